"""Perfect solitaire: one player draws from an endless pile and discards, until the hand wins."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...engine import Hand, Rules, Tile
from ...engine.rules import as_rules
from ...engine.tiles import TypedTiles
from ..counting.supplies import TileSupply, supply_of
from . import disk_cache
from .hand_numbering import HandClasses

FAR = 1_000.0  # more draws than any hand takes
SETTLED = 1e-11
DIGITS = 10  # later ones depend on the order in which a processor adds
BLOCK = 16_384  # hands at a time, to stay in the processor's cache


@dataclass(frozen=True)
class Solution:
    """Expected draws to a win from a dealt hand that is one tile short of full."""

    hands: int
    classes: int  # hands up to symmetry
    mean: float
    best: float
    worst: float

    def __repr__(self) -> str:
        draws = f"{self.mean:.4f} draws to a win on average, {self.best:.4f} at best and {self.worst:.4f} at worst"
        size = f"{self.hands:,} hands, in {self.classes:,} classes"
        return f"<Solitaire, for one player with an endless pile: {draws}. {size}. For two players, see open_hands>"


def _least_draws(classes: HandClasses) -> NDArray[np.float64]:
    """Improve every hand's value until none changes.

    A drawn tile can always be thrown straight back. So a hand waits, for 1/p draws on average,
    for one of the faces (of total chance p) that lead to a better hand, and goes on from there.
    """
    after_draw, chances = classes.after_draw(), classes.chances
    short = np.full(classes.count(), FAR)
    full = np.where(classes.winning(), 0.0, FAR)  # a full hand is worth its best discard
    floor = 0.0
    while floor < FAR:
        waiting, floor = np.flatnonzero(short >= floor), FAR
        for start in range(0, len(waiting), BLOCK):
            hands = waiting[start : start + BLOCK]
            drawn, now = after_draw[hands], short[hands]
            then = full[drawn]
            better = (then < now[:, None]) * chances
            with np.errstate(divide="ignore"):
                value = (1 + np.einsum("ij,ij->i", better, then)) / np.einsum("ij->i", better)
            changed = value < now - SETTLED
            if changed.any():
                short[hands[changed]] = value[changed]
                np.minimum.at(full, drawn[changed].ravel(), np.repeat(value[changed], len(chances)))
                # A hand only ever moves to a better one, so those better than every change are final.
                floor = min(floor, value[changed].min())
    return short


@lru_cache(maxsize=4)
def _solved(supply: TileSupply) -> tuple[HandClasses, NDArray[np.float64]]:
    supply.pairing.check_winnable()
    classes = HandClasses(supply)
    key = classes.fingerprint()
    return classes, disk_cache.remembered(f"solitaire-{key.hex()[:16]}", key, lambda: _least_draws(classes))


def _endless(rules: Rules | None) -> TileSupply:
    return supply_of(as_rules(rules).but(sets=math.inf))


def solve(rules: Rules | None = None) -> Solution:
    """Solve solitaire, for every hand. Only the tiles, what they count, the target and the hand's size matter."""
    rules = as_rules(rules)
    classes, draws = _solved(_endless(rules))
    hands = math.comb(len(classes.chances) + rules.hand_size - 2, rules.hand_size - 1)
    figures = draws @ classes.dealt_chances(), draws.min(), draws.max()
    return Solution(hands, len(draws), *(round(float(figure), DIGITS) for figure in figures))


def expected_draws(hand: TypedTiles, rules: Rules | None = None) -> float:
    """The mean number of draws to a win with perfect play. A full hand that does not win discards first."""
    hand = Hand(hand, rules)
    rules = hand.check(hand.rules.but(sets=math.inf))
    if len(hand) == rules.hand_size:
        return (
            0.0 if hand.is_winning(rules) else min(expected_draws(hand.minus(face), rules) for face in hand)
        )
    classes, draws = _solved(_endless(rules))
    return round(float(draws[classes.number_of(hand)]), DIGITS)


def best_discard(hand: TypedTiles, rules: Rules | None = None) -> Tile:
    """A discard that achieves `expected_draws` for a full hand."""
    hand = Hand(hand, rules)
    rules = hand.check(hand.rules.but(sets=math.inf))
    if len(hand) < rules.hand_size or hand.is_winning(rules):
        raise ValueError(f"Only a hand of {rules.hand_size} tiles that does not win has to discard.")
    return min(hand, key=lambda face: round(expected_draws(hand.minus(face), rules), 9))

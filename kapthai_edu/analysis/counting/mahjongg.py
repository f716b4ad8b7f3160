"""The chance of a dealt win in Mah-jongg, by the same generating functions as for Collecting Tens."""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

import sympy as sp

from ...engine.text.arguments import one_of, truth
from .polynomials import x

COPIES, SUITS, RANKS, HONOURS, HAND = 4, 3, 9, 7, 14


@cache
def _complete_parts(ranks: int, with_eye: bool) -> set[tuple[int, ...]]:
    """What a family can hold as triples and runs. It is a set, so a part that splits in two ways counts once."""
    groups = [(r, r, r) for r in range(ranks)] + [(r, r + 1, r + 2) for r in range(ranks - 2)]
    eyes: list[tuple[int, ...]] = [(r, r) for r in range(ranks)] if with_eye else [()]
    parts = {
        tuple(sorted(sum(chosen, eye)))
        for count in range(HAND // 3 + 1)
        for chosen in combinations_with_replacement(groups, count)
        for eye in eyes
    }
    return {part for part in parts if max(Counter(part).values(), default=0) <= COPIES}


def mahjong_polynomials(family: str = "suit", *, distinct: bool = False) -> tuple[Any, Any]:
    """For one "suit", or one "honour" face: its polynomial in x without the eye, and with it."""
    family, distinct = one_of("family", family, ("suit", "honour")), truth("distinct", distinct)

    def polynomial(with_eye: bool) -> Any:
        ways: Counter[int] = Counter()
        for part in _complete_parts(RANKS if family == "suit" else 1, with_eye):
            ways[len(part)] += (
                1 if distinct else math.prod(math.comb(COPIES, n) for n in Counter(part).values())
            )
        return sum(n * x**size for size, n in ways.items())

    return polynomial(False), polynomial(True)


@dataclass(frozen=True)
class MahjongCensus:
    """Hands of an eye and four groups from 136 tiles. Special hands, such as seven pairs, are left out."""

    distinct_winning: int
    winning_deals: int
    deals: int
    distinct_in_one_suit: int

    @property
    def win_chance(self) -> Fraction:
        return Fraction(self.winning_deals, self.deals)


def mahjong_census() -> MahjongCensus:
    def wins(distinct: bool) -> int:
        # Only the family with the eye holds 3k + 2 tiles, so no hand is counted twice.
        suit, suit_eye = mahjong_polynomials("suit", distinct=distinct)
        honour, honour_eye = mahjong_polynomials("honour", distinct=distinct)
        whole = SUITS * suit_eye * suit ** (SUITS - 1) * honour**HONOURS
        whole += HONOURS * honour_eye * honour ** (HONOURS - 1) * suit**SUITS
        return int(sp.Poly(whole, x).nth(HAND))

    in_one_suit = int(mahjong_polynomials(distinct=True)[1].coeff(x, HAND))
    return MahjongCensus(
        wins(True), wins(False), math.comb(COPIES * (SUITS * RANKS + HONOURS), HAND), in_one_suit
    )

"""How often the banker is dealt a hand that is sure to take every trick."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb

from ...engine.tiles import CIVIL, MILITARY, ONE_SET
from ..four_players import Tiles
from .bots import unsure
from .game import HAND
from .tricks import FAMILIES, in_order


def _candidates() -> Iterator[Tiles]:
    """The hands that might need 0.

    A civil tile of no family is sure only if the hand holds a copy of each higher one. That rules out most hands.
    """
    for faces in range(len(FAMILIES), HAND + 1):
        for counts in product((0, 1, 2) if faces == len(FAMILIES) else (1, 2), repeat=faces):
            civil = [face for face, count in zip(CIVIL, counts) for _ in range(count)]
            if len(civil) <= HAND:
                for military in combinations(MILITARY, HAND - len(civil)):
                    yield in_order([*civil, *military])


def sure_hands() -> list[Tiles]:
    return [hand for hand in _candidates() if not unsure(hand)]


@cache
def dealt_win_chance() -> Fraction:
    """The chance that the banker's hand needs 0. Either copy of a lone civil tile will do."""
    deals = sum(2 ** sum(hand.count(face) == 1 for face in CIVIL) for hand in sure_hands())
    return Fraction(deals, comb(len(ONE_SET), HAND))

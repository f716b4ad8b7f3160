"""The order in which a player keeps a hand, with the tiles that they have put together."""

from collections.abc import Iterable
from itertools import chain

Arrangement = list[list[str]]  # faces from left to right: alone, or two together


def fitted(arrangement: Arrangement, hand: Iterable[object]) -> Arrangement:
    """The arrangement, less the tiles that have left the hand. Those that have come in follow it."""
    unplaced, kept = list(map(str, hand)), []
    for group in arrangement:
        held = []
        for face in group:
            if face in unplaced:
                unplaced.remove(face)
                held.append(face)
        if held:
            kept.append(held)
    return kept + [[face] for face in unplaced]


def without_place(arrangement: Arrangement, place: int) -> Arrangement:
    """The arrangement with one tile taken out. Of two alike, the one that the player pressed must go."""
    places = iter(range(len(list(chain(*arrangement)))))
    return [[tile for tile in group if next(places) != place] for group in arrangement]

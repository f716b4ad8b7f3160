"""The order in which a player keeps a hand, with the tiles that they have put together."""

from collections.abc import Iterable, Sequence
from itertools import chain

from ...engine import Hand, Rules, Tile

Arrangement = list[tuple[Tile, ...]]  # from left to right: tiles alone, and two together


def in_order(tiles: Iterable[Tile], rules: Rules, newest: Tile | None = None) -> list[Tile]:
    """By count, with the newest tile at the right, where the player looks for it."""
    ordered = sorted(tiles, key=lambda face: (rules.values(face), face))
    if newest in ordered:
        ordered.remove(newest)
        ordered.append(newest)
    return ordered


def fitted(arrangement: Sequence[Sequence[Tile]], hand: Hand, newest: Tile | None = None) -> Arrangement:
    """The arrangement, less the tiles that have left the hand. Those that have come in follow it."""
    unplaced, kept = list(hand), []
    for group in arrangement:
        held = []
        for face in group:
            if face in unplaced:
                unplaced.remove(face)
                held.append(face)
        if held:
            kept.append(tuple(held))
    return kept + [(face,) for face in in_order(unplaced, hand.rules, newest)]


def without_place(arrangement: Arrangement, face: Tile, place: int) -> Arrangement:
    """Of two tiles alike, the one that the player pressed must be the one that goes."""
    if list(chain(*arrangement))[place : place + 1] != [face]:
        return arrangement
    places = iter(range(sum(map(len, arrangement))))
    return [tuple(tile for tile in group if next(places) != place) for group in arrangement]

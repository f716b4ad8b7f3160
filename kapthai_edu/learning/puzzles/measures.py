"""The exact measure of a take or a discard: the fewest tiles needed, and then the most live copies that help."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine import Hand, Tile


class Outlook(NamedTuple):
    """What a player is left with, after taking or discarding `face`."""

    face: Tile
    kept: Hand
    needs: int
    helpers: dict[Tile, int]  # the live copies of each useful face

    @property
    def live(self) -> int:
        return sum(self.helpers.values())

    @property
    def merit(self) -> tuple[int, int]:
        return -self.needs, self.live


def live_copies(faces: Iterable[Tile], hand: Hand, table: Sequence[Tile]) -> dict[Tile, int]:
    seen = Counter([*hand, *table])
    return {face: int(hand.rules.copies(face)) - seen[face] for face in faces}


def discards(hand: Hand, table: Sequence[Tile]) -> list[Outlook]:
    """The outlook after each discard, the best first."""
    outlooks = []
    for face in dict.fromkeys(hand):
        kept = hand.minus(face)
        outlooks.append(Outlook(face, kept, kept.needs(), live_copies(kept.useful(), hand, table)))
    return _best_first(outlooks)


def takes(hand: Hand, table: Sequence[Tile]) -> list[Outlook]:
    """The outlook after each take, the best first. A take is followed by its best discard, unless it wins."""
    outlooks = []
    for face in dict.fromkeys(table if hand.rules.discards == "any" else table[-1:]):
        full, rest = hand.plus(face), list(table)
        rest.remove(face)
        if full.needs() == 0:
            outlooks.append(Outlook(face, full, 0, {}))
        else:
            outlooks.append(discards(full, rest)[0]._replace(face=face))
    return _best_first(outlooks)


def _best_first(outlooks: list[Outlook]) -> list[Outlook]:
    return sorted(outlooks, key=lambda outlook: outlook.merit, reverse=True)

"""In how many different ways a hand can win."""

from collections import Counter
from functools import cache
from typing import Any

from ...engine import Rules
from ...engine.needs.families import Counts, Family
from ...engine.tile_sets import TileSet
from ...engine.winning import Partners, repeated_faces, without
from .effort import Effort
from .hands_by_family import NO_TILES, Part, Status, complete_parts
from .supplies import supply_of
from .tallies import Tally, combine, tally

MOST_PAIRINGS = 400_000


def _by_splits(
    family: Family[Any], parts: list[tuple[Part, Status]], partners: Partners[Any], effort: Effort
) -> Tally[Status]:
    linked = [{place for place, b in enumerate(family.faces) if b in partners[a]} for a in family.faces]

    @cache
    def pairings(tiles: Counts, lowest: int) -> int:
        """The ways to put some tiles into pairs.

        Copies of one face take their partners in rising order, so that no set of pairs is counted twice.
        """
        effort.spend(1)
        if not tiles:
            return 1
        first, *rest = tiles
        others = {
            other: without(rest, other) for other in linked[first].intersection(rest) if other >= lowest
        }
        return sum(pairings(tuple(left), other if first in left else 0) for other, left in others.items())

    def splits(part: Part) -> Status:
        tiles = [place for place, copies in enumerate(part.held) for _ in range(copies)]
        with_eye = sum(pairings(tuple(without(tiles, eye, eye)), 0) for eye in repeated_faces(tiles))
        return Status(pairings(tuple(tiles), 0), with_eye)

    return tally((part.size, splits(part), part.distinct) for part, _ in parts)


def hands_by_splits(
    rules: Rules | None = None, *, tiles: TileSet | None = None, target: int | None = None
) -> dict[int, int]:
    """How many distinct hands win in 1, 2, 3, ... different ways."""
    supply, effort = supply_of(rules, tiles, target), Effort(MOST_PAIRINGS, "part hands to pair off")
    pairing = supply.pairing
    tallies = (
        _by_splits(family, parts, pairing.partners, effort)
        for family, parts in zip(pairing.families, complete_parts(supply))
    )
    hands: Counter[int] = Counter()
    for (size, status), n in combine(tallies, pairing.hand_size, NO_TILES, Status.counted_with).items():
        if size == pairing.hand_size and status.eye:
            hands[status.eye] += n
    return dict(sorted(hands.items()))

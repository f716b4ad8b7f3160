"""The winning rule: take out an eye, and pair off the rest.

An *eye* is two tiles of one face. A *decimal pair* is two tiles that count a multiple of ten.
The rule suits faces of any sort. Here each face is a number, and counts as itself:

>>> partners = partners_of({2: [2], 3: [3], 7: [7], 8: [8]})
>>> list(ways_to_win([2, 2, 2, 3, 7, 8], partners))
[(2, ((2, 8), (3, 7)))]
>>> wins([2, 2, 3, 3, 7, 8], partners)
False
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

TEN = 10
Face = TypeVar("Face", bound=Hashable)
Partners = Mapping[Face, frozenset[Face]]  # for each face, the faces that it pairs with
Pairs = tuple[tuple[Face, Face], ...]


def wins(tiles: Sequence[Face], partners: Partners[Face]) -> bool:
    first_way = next(ways_to_win(tiles, partners), None)
    return first_way is not None


def ways_to_win(tiles: Sequence[Face], partners: Partners[Face]) -> Iterator[tuple[Face, Pairs[Face]]]:
    """Take out an eye, and pair off the rest."""
    for eye in repeated_faces(tiles):
        rest = without(tiles, eye, eye)
        for pairs in ways_to_pair_off(rest, partners):
            yield eye, pairs


def ways_to_pair_off(tiles: Sequence[Face], partners: Partners[Face]) -> Iterator[Pairs[Face]]:
    """Find the first tile a partner, and pair off the rest. The same pairs may come again in another order."""
    if not tiles:
        yield ()
        return
    first, *rest = tiles
    for partner in partners[first].intersection(rest):
        for pairs in ways_to_pair_off(without(rest, partner), partners):
            yield ((first, partner), *pairs)


def repeated_faces(tiles: Sequence[Face]) -> set[Face]:
    """The faces of which there are two or more. Any of them could be the eye."""
    seen, repeated = set(), set()
    for tile in tiles:
        if tile in seen:
            repeated.add(tile)
        seen.add(tile)
    return repeated


def partners_of(counts: Mapping[Face, Sequence[int]], target: int = TEN) -> Partners[Face]:
    """For each face, the faces that it makes a decimal pair with.

    Each face has a list of counts, because under one rule 4-2 may count either three or six.
    """

    def is_pair(a: Face, b: Face) -> bool:
        return any((x + y) % target == 0 for x in counts[a] for y in counts[b])

    return {a: frozenset(b for b in counts if is_pair(a, b)) for a in counts}


def without(tiles: Iterable[Face], *taken_out: Face) -> list[Face]:
    rest = list(tiles)
    for tile in taken_out:
        rest.remove(tile)
    return rest

"""The tiles that a count is about: the Chinese set under some rules, or any other set and target."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ...engine import FACES, Hand, Rules, Tile
from ...engine.needs.families import Family
from ...engine.needs.pairing import Pairing
from ...engine.rules import as_rules
from ...engine.text.arguments import whole_number
from ...engine.text.words import quoted

MOST_FACES, MOST_COPIES, LARGEST_COUNT = 100, 16, 1_000


@dataclass(frozen=True, init=False)
class TileSet:
    """One set of any tiles: `TileSet({"ace": (1, 4), "nine": (9, 4)})` gives each face its count and copies.

    A face that may count in two ways has a pair of counts: `{"ace": ((1, 11), 4)}`.

    >>> from kapthai_edu.analysis import decimal_pairs
    >>> decimal_pairs(Rules(sets=1), tiles=TileSet({"ace": (1, 4), "nine": (9, 4)}))
    {('ace', 'nine'): 16}
    """

    faces: tuple[tuple[Any, tuple[int, ...], int], ...]

    def __init__(self, faces: Mapping[Hashable, tuple[int | Iterable[int], int]]) -> None:
        if not isinstance(faces, Mapping) or not 1 <= len(faces) <= MOST_FACES:
            raise ValueError(f"A TileSet is a dict of 1 to {MOST_FACES} faces, like {{'ace': (1, 4)}}.")
        object.__setattr__(self, "faces", tuple(_checked_face(*item) for item in faces.items()))


def _checked_face(face: Hashable, details: Any) -> tuple[Any, tuple[int, ...], int]:
    if not isinstance(details, tuple | list) or len(details) != 2:
        raise ValueError(f"Give the face {quoted(face)} as (count, copies), not {quoted(details)}.")
    counts = (
        details[0] if isinstance(details[0], tuple | list) and 1 <= len(details[0]) <= 2 else [details[0]]
    )
    return (
        face,
        tuple(whole_number(f"The count of {quoted(face)}", count, 0, LARGEST_COUNT) for count in counts),
        whole_number(f"The copies of {quoted(face)}", details[1], 1, MOST_COPIES),
    )


WESTERN = TileSet({f"{a}-{b}": (a + b, 1) for a in range(7) for b in range(a + 1)})


@dataclass(frozen=True, eq=False)
class TileSupply:
    pairing: Pairing[Any]
    per_set: Mapping[Any, int]
    is_endless: bool
    rules: Rules  # for the hands that it makes

    def name_of(self, family: Family[Any]) -> str:
        """A family is named by what its faces count, modulo the target: "3/7"."""
        pairing = self.pairing
        if not family.links:
            return "no partner"
        return "/".join(
            map(str, sorted({n % pairing.target for f in family.faces for n in pairing.values[f]}))
        )

    def hand_of(self, tiles: Iterable[Any]) -> Any:
        """A Hand for Chinese tiles, and a tuple of faces for any others."""
        tiles = tuple(tiles)
        return Hand(tiles, self.rules) if all(isinstance(tile, Tile) for tile in tiles) else tiles


def supply_of(rules: Rules | None, tiles: TileSet | None = None, target: int = 10) -> TileSupply:
    rules = as_rules(rules)
    if tiles is None:
        tiles = TileSet({face: (rules.values(face), face.copies) for face in FACES})
    if not isinstance(tiles, TileSet):
        raise ValueError(f"tiles must be WESTERN or a TileSet({{...}}), not {quoted(tiles)}.")
    counted_under = Rules(sets=rules.sets, hand_size=rules.hand_size, four_two=rules.four_two)
    return _supply(tiles, counted_under, whole_number("target", target, 2, LARGEST_COUNT))


@lru_cache(maxsize=16)
def _supply(tiles: TileSet, rules: Rules, target: int) -> TileSupply:
    values = {face: counts for face, counts, _ in tiles.faces}
    per_set = {face: copies for face, _, copies in tiles.faces}
    pairing = Pairing(values, {face: n * rules.sets for face, n in per_set.items()}, rules.hand_size, target)
    return TileSupply(pairing, per_set, rules.sets == math.inf, rules)

"""All hands up to symmetry, numbered 0, 1, 2, ... so that the solver can keep them in arrays."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine.needs.families import Counts, Family, shifted
from ..counting.hands_by_family import Part, like_faces, parts_of
from ..counting.supplies import TileSupply
from ..counting.symmetry import Renaming, symmetries_of

MOST_DRAWS = 60_000_000


class _FamilyClasses:
    """One family's parts up to symmetry, from the smallest up."""

    def __init__(
        self, supply: TileSupply, family: Family[Any], parts: list[Part], exchanges: list[Renaming]
    ) -> None:
        self.family, self._groups = family, like_faces(supply, family)
        inner = [e for e in exchanges if e[family.faces[0]] in family.faces]
        self._orders = {tuple(family.faces.index(e[face]) for face in family.faces) for e in inner}
        ways: dict[Counts, float] = defaultdict(float)
        for part in parts:
            ways[self._standard(part.held)] += float(part.ways)
        self.parts = {held: i for i, held in enumerate(ways)}
        self.ways = np.array(list(ways.values()))
        self.sizes = np.array([sum(held) for held in ways], np.int8)

    def _standard(self, held: Counts) -> Counts:
        counts = list(held)
        for places in self._groups:
            for place, n in zip(places, sorted([held[i] for i in places], reverse=True)):
                counts[place] = n
        return max(tuple([counts[i] for i in order]) for order in self._orders)

    def number_of(self, held: Counts) -> int:
        return self.parts[self._standard(held)]

    def after_draw(self, place: int) -> NDArray[np.int32]:
        """A part that already fills a hand cannot draw, and gets 0."""
        return np.array(
            [self.parts.get(self._standard(shifted(held, place, 1)), 0) for held in self.parts], np.int32
        )


class HandClasses:
    """Numbers the hands up to symmetry. A class is one part from each family. Classes are numbered in dictionary order."""

    def __init__(self, supply: TileSupply) -> None:
        self._pairing, exchanges = supply.pairing, symmetries_of(supply).exchanges
        self._size = size = supply.pairing.hand_size
        self._families = [
            _FamilyClasses(supply, family, parts, exchanges)
            for family, parts in zip(supply.pairing.families, parts_of(supply))
        ]
        self._one_set = sum(supply.per_set.values())
        self.chances = np.array([supply.per_set[face] / self._one_set for face in supply.pairing.faces])
        # _before[f][room, part]: how many ways to fill `room` tiles from family f on start with an earlier part.
        self._before: list[NDArray[np.int32]] = []
        fillings = np.array([1] + [0] * size)
        for family in reversed(self._families):
            left = np.arange(size + 1)[:, None] - family.sizes
            each = np.where(left >= 0, fillings[left], 0)
            self._before.insert(0, (each.cumsum(axis=1) - each).astype(np.int32))
            fillings = each.sum(axis=1)
            if fillings[size - 1] * len(self.chances) > MOST_DRAWS or fillings[size] > MOST_DRAWS:
                raise ValueError(
                    f"The solver's limit is {MOST_DRAWS:,} ways for a hand to draw, up to symmetry, and these rules "
                    "have more. Use a smaller hand."
                )
        self._counts = fillings

    def count(self) -> int:
        return int(self._counts[self._size - 1])

    def fingerprint(self) -> bytes:
        """A name for this numbering, which changes if the numbering does."""
        pairing = self._pairing
        described = [
            pairing.target,
            self.chances.tolist(),
            *((pairing.values[face], face) for face in pairing.faces),
        ]
        return hashlib.sha256(repr((described, [list(f.parts) for f in self._families])).encode()).digest()

    def _numbers(self, parts: Sequence[Any], size: int) -> Any:
        number, room = 0, size
        for family, before, part in zip(self._families, self._before, parts):
            number, room = number + before[room, part], room - family.sizes[part]
        return number

    def number_of(self, tiles: Iterable[Any]) -> int:
        held = self._pairing.holdings(tiles)
        return int(
            self._numbers([f.number_of(part) for f, part in zip(self._families, held)], self._size - 1)
        )

    def _all(self, size: int) -> list[NDArray[np.int32]]:
        """For each family, its part in every class of this size."""
        number = np.arange(self._counts[size], dtype=np.int32)
        room, parts = np.full(len(number), size, np.int8), []
        for family, before in zip(self._families, self._before):
            part = np.zeros(len(number), np.int32)
            for tiles in range(size + 1):
                here = room == tiles
                part[here] = np.searchsorted(before[tiles], number[here], side="right") - 1
            number, room = number - before[room, part], room - family.sizes[part]
            parts.append(part)
        return parts

    def after_draw(self) -> NDArray[np.int32]:
        """By short class and face, the full class that drawing the face gives."""
        parts = self._all(self._size - 1)
        table = np.empty((self.count(), len(self.chances)), np.int32)
        draws = (
            (i, family, place)
            for i, family in enumerate(self._families)
            for place in range(len(family.family.faces))
        )
        for column, (i, family, place) in enumerate(draws):
            table[:, column] = self._numbers(
                [*parts[:i], family.after_draw(place)[parts[i]], *parts[i + 1 :]], self._size
            )
        return table

    def winning(self) -> NDArray[np.bool_]:
        """Whether each full class wins."""
        all_pairs, with_eye = np.True_, np.False_
        for own, part in zip(self._families, self._all(self._size)):
            pairs = np.array([own.family.balances(held) for held in own.parts])[part]
            eye = np.array([own.family.balances_with_eye(held) for held in own.parts])[part]
            all_pairs, with_eye = all_pairs & pairs, with_eye & pairs | all_pairs & eye
        return np.asarray(with_eye)

    def dealt_chances(self) -> NDArray[np.float64]:
        """The chance that each short class is dealt."""
        size = self._size - 1
        ways = math.prod(family.ways[part] for family, part in zip(self._families, self._all(size)))
        return np.asarray(ways * (math.factorial(size) / self._one_set**size))

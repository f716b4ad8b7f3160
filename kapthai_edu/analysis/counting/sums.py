"""A sum over a hand's tiles or faces, turned into small whole numbers so that it can be an exponent."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

Number = int | float | Fraction
Adds = tuple[tuple[int, ...], ...]  # for each face, by its number: what none, one, two, ... of it add


class Sum(NamedTuple):
    """A hand's sum is `least` for each tile, and `step` for each unit of its total of `adds`."""

    adds: Adds
    least: Fraction
    step: Fraction
    is_decimal: bool

    @classmethod
    def of(cls, values: list[list[Fraction]], is_decimal: bool) -> Sum:
        """From what one, two, ... copies of each face add."""
        shares = [value / copies for row in values for copies, value in enumerate(row, 1)]
        least = min(shares) if min(shares) in (row[0] for row in values) else min(math.floor(min(shares)), 0)
        extras = [
            [value - least * copies for copies, value in enumerate([Fraction(0), *row])] for row in values
        ]
        scale = math.lcm(*(extra.denominator for row in extras for extra in row))
        step = Fraction(math.gcd(*(int(extra * scale) for row in extras for extra in row)) or 1, scale)
        adds = tuple(tuple(int(extra / step) for extra in row) for row in extras)
        return cls(adds, Fraction(least), step, is_decimal)

    def value(self, total: int, size: int) -> Number:
        exact = self.least * size + self.step * total
        return float(exact) if self.is_decimal else int(exact) if exact.denominator == 1 else exact


def highest_total(adds: Adds, size: int) -> int:
    """A total that no hand of this size passes."""
    return max((add * size // copies for row in adds for copies, add in enumerate(row) if copies), default=0)


class Digits:
    """Several sums as the digits of one number, so that only one exponent is needed."""

    def __init__(self, sums: Iterable[Sum], faces: int, size: int) -> None:
        self._bases = {each: highest_total(each.adds, size) + 1 for each in sums}
        self.adds: Adds = ((0,) * (size + 1),) * faces
        for each, base in reversed(self._bases.items()):
            self.adds = tuple(
                tuple(old * base + new for old, new in zip(*rows)) for rows in zip(self.adds, each.adds)
            )

    def read(self, number: int) -> Mapping[Sum, int]:
        """The total of each sum."""
        totals = {}
        for each, base in self._bases.items():
            number, totals[each] = divmod(number, base)
        return totals

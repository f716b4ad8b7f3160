"""A sum over a hand's tiles, turned into small whole numbers so that it can be an exponent."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from ...engine.text.words import quoted

Number = int | float | Fraction
LONGEST_NUMBER = 100  # digits


class Sum(NamedTuple):
    """A function of each face, in whole numbers. A face adds `least + step * adds[its number]`."""

    adds: tuple[int, ...]
    least: Fraction
    step: Fraction
    is_decimal: bool

    @classmethod
    def of(cls, function: Callable[[Any], Any], faces: Sequence[Any]) -> Sum:
        given = [_asked(function, face) for face in faces]
        if all(value is False for value in given) and _compares_with_text(function, faces):
            raise ValueError('A tile never equals a text. Compare it with a tile, as in tile == Tile("6-6").')
        values = [_exact(value, face) for value, face in zip(given, faces)]
        least, scale = min(values), math.lcm(*(value.denominator for value in values))
        step = Fraction(math.gcd(*(int((value - least) * scale) for value in values)) or 1, scale)
        is_decimal = any(isinstance(value, float) for value in given)
        return cls(tuple(int((value - least) / step) for value in values), least, step, is_decimal)

    def value(self, total: int, size: int) -> Number:
        exact = self.least * size + self.step * total
        return float(exact) if self.is_decimal else int(exact) if exact.denominator == 1 else exact


def _asked(function: Callable[[Any], Any], face: Any) -> Any:
    try:
        return function(face)
    except Exception as error:
        raise ValueError(
            f"For the face {quoted(face)}, the function raised {type(error).__name__}: {str(error)[:200]}. "
            "It should take one tile and give a number, like lambda tile: tile.pips."
        ) from error


def _compares_with_text(function: Callable[[Any], Any], faces: Sequence[Any]) -> bool:
    with suppress(Exception):
        return any(function(str(face)) is True for face in faces)
    return False


def _exact(value: Any, face: Any) -> Fraction:
    """A number as a Fraction. It goes by way of its text, so that 0.1 is a tenth, and NumPy's and sympy's serve too."""
    try:
        text = {"True": "1", "False": "0"}.get(str(value), str(value))
        if not isinstance(value, str) and len(text) <= LONGEST_NUMBER:
            return Fraction(text)
    except ValueError:
        pass
    raise ValueError(
        f"For the face {quoted(face)}, the function gave {quoted(value)}. To be summed, that must be True, False "
        f"or a number of up to {LONGEST_NUMBER} digits."
    )


class Totals(NamedTuple):
    """Several sums that are fixed at once. They are the digits of one number, so that only one exponent is needed."""

    sums: tuple[tuple[Sum, int], ...] = ()

    def as_one(self, faces: int, size: int) -> tuple[tuple[int, ...], int, int]:
        """What each face adds, the total that is wanted, and the worth of the next digit."""
        adds, wanted, worth = [0] * faces, 0, 1
        for each, total in self.sums:
            adds = [old + worth * new for old, new in zip(adds, each.adds)]
            wanted, worth = wanted + worth * total, worth * (max(each.adds) * size + 1)
        return tuple(adds), wanted, worth

    def plus(self, more: Iterable[tuple[Sum, int]]) -> Totals:
        return Totals(tuple(dict.fromkeys([*self.sums, *more])))

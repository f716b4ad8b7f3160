"""How numbers are spelled for comparing, and the roundings of one that are right or nearly so."""

import math
from collections.abc import Iterator
from decimal import Context, Decimal
from fractions import Fraction

ENOUGH_DIGITS, MOST_DIGITS = 4, 12  # significant ones. Past the second, a program's floats are noise


def spelled(number: Fraction) -> str:
    """A whole number in full, and any other to four significant digits."""
    return str(number) if number.denominator == 1 else f"about {float(number):.{ENOUGH_DIGITS}g}"


def in_full(number: Fraction) -> str:
    if number.denominator == 1:
        return str(number)
    digits = Context(prec=MOST_DIGITS)
    return f"about {digits.divide(number.numerator, number.denominator).normalize(digits)}"


def significant_digits(decimal: str) -> int:
    return len(Decimal(decimal).normalize().as_tuple().digits)


def _unit(number: Fraction, digits: int) -> Fraction:
    return Fraction(10) ** (math.floor(math.log10(abs(number))) + 1 - digits)


def rounded(number: Fraction, digits: int) -> tuple[Fraction, Fraction]:
    """A number rounded to the nearest, in both of the ways that people round a tie.

    >>> [float(near) for near in rounded(Fraction(5, 32), 4)]
    [0.1562, 0.1563]
    """
    unit, half = _unit(number, digits), Fraction(1, 2)
    return math.ceil(number / unit - half) * unit, math.floor(number / unit + half) * unit


def shortened(number: Fraction, fewest: int, most: int) -> Iterator[Fraction]:
    """A number at each count of digits, both rounded and cut off."""
    for digits in range(fewest, most + 1):
        yield from rounded(number, digits)
        yield math.trunc(number / _unit(number, digits)) * _unit(number, digits)


def close_enough(number: Fraction) -> set[Fraction]:
    """The number, rounded to four digits or more; or cut off after five or more, as a calculator shows it."""
    if number.denominator == 1:
        return {number}
    near = {*rounded(number, ENOUGH_DIGITS), *shortened(number, ENOUGH_DIGITS + 1, MOST_DIGITS)}
    return {number, *(value for value in near if value.denominator != 1)}

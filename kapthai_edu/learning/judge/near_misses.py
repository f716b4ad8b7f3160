"""Answers that are right but for their rounding or their form, each with the words that say so."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from .numbers import number_in
from .spellings import SIGNIFICANT_DIGITS, number_spelling

MORE_DIGITS = "That is right but for rounding. Give a fraction, or four significant digits."
FEWER_DIGITS = "That is right but for rounding. Round it as the question says."
SIGN = "The size is right, and only the sign is off."
PER_CENT = "That is right as a percentage. Add the % sign."


def _roundings(number: Fraction, most_digits: int) -> Iterator[Fraction]:
    """To two significant digits and more, both rounded and cut off."""
    first_digit = math.floor(math.log10(abs(number)))
    for digits in range(2, most_digits + 1):
        unit = Fraction(10) ** (first_digit + 1 - digits)
        yield round(number / unit) * unit
        yield math.trunc(number / unit) * unit


def near_misses(right: Any, unrounded: Any = None) -> dict[str, str]:
    """By spelling. `unrounded` is the true figure, where the question asks for it to be rounded.

    >>> near_misses(Fraction(37, 64))["about 0.578"]
    'That is right but for rounding. Give a fraction, or four significant digits.'
    """
    number = number_in(right) if isinstance(right, str) else Fraction(str(right))
    if not number:
        return {}
    misses = {-number: SIGN}
    if number_spelling(number).startswith("about"):
        rounded = list(_roundings(number, SIGNIFICANT_DIGITS))
        misses |= dict.fromkeys(rounded, MORE_DIGITS)
        if 0 < number < 1:
            misses |= {100 * share: PER_CENT for share in (*rounded, number)}
    if unrounded is not None:
        misses |= dict.fromkeys(_roundings(Fraction(str(unrounded)), SIGNIFICANT_DIGITS + 2), FEWER_DIGITS)
    spelled = {number_spelling(miss): words for miss, words in misses.items()}
    spelled.pop(number_spelling(number), None)
    return spelled

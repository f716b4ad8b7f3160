"""The grammar of a number with no sign: 1,250, 2.5 million, twenty-first, three quarters, 1 2/5.

Each rule takes what it reads from the cursor. One that does not fit gives None, and takes nothing.
"""

from fractions import Fraction

from .tokens import Cursor
from .vocabulary import ORDINAL_ENDINGS, ORDINALS, OTHER_NUMBERS, PART, PARTS, SCALES, SMALL, TENS

LONGEST_NUMERAL = 60
_DIGITS = {word: n for word, n in SMALL.items() if n < 10}
_AFTER_TENS = {word: n for word, n in (SMALL | ORDINALS).items() if 0 < n < 10}


def _take_hyphenated(cursor: Cursor, words: dict[str, int]) -> int | None:
    """The number of the next word, which a hyphen may join to the last."""
    has_hyphen = cursor.peek().text == "-" and cursor.peek().is_glued and cursor.peek(1).is_glued
    if cursor.peek(has_hyphen).text not in words:
        return None
    cursor.place += has_hyphen
    return words[cursor.next().text]


def _numeral(cursor: Cursor) -> Fraction | None:
    if cursor.peek().kind != "numeral" or len(cursor.peek().text) > LONGEST_NUMERAL:
        return None
    value = Fraction(cursor.next().text)
    if cursor.peek().is_glued:
        cursor.take_any(ORDINAL_ENDINGS)
    return value


def _under_a_hundred(cursor: Cursor) -> Fraction | None:
    if word := cursor.take_any(TENS):
        return Fraction(TENS[word] + (_take_hyphenated(cursor, _AFTER_TENS) or 0))
    if word := cursor.take_any(SMALL):
        return Fraction(SMALL[word])
    if word := cursor.take_any(ORDINALS):
        cursor.take("one")  # "the third one"
        return Fraction(ORDINALS[word])
    return None


def _scaled(cursor: Cursor, scales: list[str]) -> Fraction | None:
    """So many of the first scale, and the rest in smaller ones: "three thousand, four hundred and five"."""
    if not scales:
        if cursor.peek(1).text in SCALES and cursor.take("a"):
            return Fraction(1)
        return _numeral(cursor) if cursor.peek().kind == "numeral" else _under_a_hundred(cursor)
    scale, *smaller = scales
    value = _scaled(cursor, smaller)
    if not cursor.take(scale):
        return value
    value, end = (Fraction(1) if value is None else value) * SCALES[scale], cursor.place
    cursor.take(",")
    cursor.take("and")
    rest = _scaled(cursor, smaller) if cursor.peek().kind == "word" else None
    if rest and rest < SCALES[scale]:
        return value + rest
    cursor.place = end
    return value


def plain_number(cursor: Cursor) -> Fraction | None:
    """A whole number or a decimal, in digits or in words."""
    value = _scaled(cursor, list(SCALES))
    if cursor.peek().text == "point" and cursor.peek(1).text in _DIGITS and (value or 0) % 1 == 0:
        cursor.next()
        value, unit = value or Fraction(0), Fraction(1, 10)
        while word := cursor.take_any(_DIGITS):
            value, unit = value + _DIGITS[word] * unit, unit / 10
    return value


def _fraction_in_words(cursor: Cursor) -> Fraction | None:
    """Read a fraction that is written in words. "A third" and "two thirds" are fractions, but "the third" is a place."""
    start = cursor.place
    if word := cursor.take_any(("half", "quarter")):
        return Fraction(1, PART[word])
    top = (
        Fraction(1) if cursor.peek(1).text in PART and cursor.take_any(("a", "an")) else plain_number(cursor)
    )
    if top and (bottom := _take_hyphenated(cursor, PART if top == 1 else PARTS)):
        return top / bottom
    cursor.place = start
    return None


def _proper_fraction(cursor: Cursor) -> Fraction | None:
    """The second half of a mixed number."""
    start = cursor.place
    cursor.take("and")
    value = _fraction_in_words(cursor)
    if value is None and not cursor.peek().is_glued:
        top = _numeral(cursor)
        if top and top.denominator == 1 and cursor.take("/") and (bottom := _numeral(cursor)):
            value = top / bottom
    if value and value < 1:
        return value
    cursor.place = start
    return None


def magnitude(cursor: Cursor) -> Fraction | None:
    if word := cursor.take_any(OTHER_NUMBERS):
        return Fraction(OTHER_NUMBERS[word])
    if cursor.take("no", "one") or cursor.take("no", "-", "one"):
        return Fraction(0)
    if (value := _fraction_in_words(cursor)) is not None:
        return value
    value = plain_number(cursor)
    if value and value.denominator == 1:
        return value + (_proper_fraction(cursor) or 0)
    return value

"""The number in an answer: "57 counters", "player three", "11th", "1 in 110", "26.3%"."""

import re
from fractions import Fraction

from ...engine.text.words import listing, quoted
from .number_words import SCALES, in_digits

LONGEST_NUMBER = 60
_GROUPED = r"[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+|(?:_\d{3})+)(?!\d)(?:\.\d+)?"
_PLAIN = r"(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[-+]?\d{1,2}(?!\d))?"
_DECIMAL = rf"(?:{_GROUPED}|{_PLAIN})"
_NUMBER = re.compile(
    rf"""
    (?P<sign> (?<!\w) [-+] \ ? )?
    (?P<top> {_DECIMAL.replace(" ", "[ ]")} )
    (?: \ ? (?: / | (?:[a-z]+\ )? (?:in|out\ of|over) (?:\ every)? ) \ ? (?P<bottom> {_DECIMAL.replace(" ", "[ ]")} ) )?
    (?P<ending> \ ?% | st\b | nd\b | rd\b | th\b | \ ?[x×](?!\w) )?
    """,
    re.VERBOSE,
)
# With one of these beside it, a number is not what the answer means.
_HEDGES = re.compile(r"\b(not|than|least|most|under|over|above|below|except|between)\b|n't|[<>≤≥≠]")
_ARITHMETIC = re.compile(
    rf"[+*^!√π/%]|\b(sqrt|root|squared?|cubed?|power|plus|point|pi|log|factorial|choose|[km]|{'|'.join(SCALES)})s?\b"
)
_TILE_NAME = re.compile(r"(?<![\d-])[1-6]-[1-6](?![\d-])")


def _decimal(digits: str) -> Fraction:
    if re.fullmatch(_GROUPED, digits):
        return Fraction(re.sub("[ ,_]", "", digits))
    return Fraction(digits.replace(",", "."))


def _value(found: re.Match[str]) -> Fraction:
    value = _decimal(found["top"]) / _decimal(found["bottom"] or "1")
    if "%" in (found["ending"] or ""):
        value /= 100
    return -value if "-" in (found["sign"] or "") else value


def number_in(text: str) -> Fraction:
    """The text must be in lower case, with single spaces.

    >>> [str(number_in(text)) for text in ("about twenty-one faces", "1 in 110", "26.3%")]
    ['21', '1/110', '263/1000']
    """
    no_number = ValueError(f"{quoted(text)} is not a number. Write one like 12, 3/8, 0.375 or 37.5%.")
    digits = _TILE_NAME.sub("a tile", in_digits(text))
    found = list(_NUMBER.finditer(digits))
    if not found or any(len(number[0]) > LONGEST_NUMBER or _is_in_a_word(number) for number in found):
        raise no_number
    try:
        values = {_value(number): number[0].strip() for number in found}
    except ZeroDivisionError:
        raise no_number from None
    other_words = _NUMBER.sub(" ", digits)
    if _ARITHMETIC.search(other_words):
        raise ValueError(f"What does {quoted(text)} come to? Work it out, and give that number alone.")
    if len(values) > 1:
        raise ValueError(f"Which do you mean: {listing(list(values.values())[:4], 'or')}? Give one number.")
    if _HEDGES.search(other_words):
        raise ValueError(f"Which number do you mean by {quoted(text)}? Give that number alone.")
    return next(iter(values))


def _is_in_a_word(number: re.Match[str]) -> bool:
    """As in "l0" or "1e999", where it would be a guess to read the digits alone."""
    before, after = number.string[: number.start()][-1:], number.string[number.end() :][:2]
    return (before.isalnum() and before != "x") or bool(re.match(r"[^\W\d](?![a-z])", after))

"""Small helpers for messages that read like sentences."""

from collections.abc import Iterable
from enum import StrEnum

LONGEST_QUOTE = 50


class Word(StrEnum):
    """One of a few fixed words. It equals its text, and prints like it."""

    def __repr__(self) -> str:
        return repr(self.value)


def listing(items: Iterable[object], last: str = "and") -> str:
    """Items in a sentence.

    >>> listing(["6-1", "5-2", "4-3"], "or")
    '6-1, 5-2 or 4-3'
    """
    *most, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def plural(number: float, noun: str, nouns: str = "") -> str:
    """A number with its noun.

    >>> plural(1, "tile"), plural(1000, "copy", "copies")
    ('1 tile', '1,000 copies')
    """
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {nouns or noun + 's'}"


def quoted(value: object) -> str:
    """A value as it would be typed, cut short if it is long."""
    if isinstance(value, type):
        return f"the class {value.__name__} itself"
    if callable(value) and hasattr(value, "__name__"):
        return f"the function {value.__name__}"
    text = repr(value).partition("\n")[0]
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."

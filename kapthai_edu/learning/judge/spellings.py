"""An answer in one standard spelling, however it was given, so that two answers can be compared."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice
from typing import Any

from ...engine import Hand, Tile
from ...engine.rules import USUAL_RULES
from ...engine.text.words import quoted
from ...engine.tiles import any_tiles
from .number_words import in_digits
from .numbers import number_in

LONGEST_LIST, LONGEST_TEXT, SIGNIFICANT_DIGITS = 5_000, 1_000, 4
TRUTHS = {
    **dict.fromkeys(["yes", "y", "yeah", "yep", "true", "1"], "yes"),
    **dict.fromkeys(["no", "n", "nope", "false", "not", "0"], "no"),
}
KEY_PATTERNS = {  # for a key that is given as text
    "tiles": r"\d-\d([ ,]+\d-\d)*",
    "truth": r"(?i)yes|no|true|false",
    "family": r"1/9|2/8|3/7|4/6",
    "number": r"-?[\d.,]*\d(/\d+|%)?",
}
FILLERS = {"the", "a", "an", "it", "is", "it's", "its", "i", "think", "as", "marked"}


def kind_of(answer: Any) -> str:
    """How answers like this one are read: as a number, truth, word, family or tiles, or a list of one of those."""
    if isinstance(answer, str):
        return next((kind for kind, pattern in KEY_PATTERNS.items() if re.fullmatch(pattern, answer)), "word")
    if isinstance(answer, Tile | Hand):
        return "tiles"
    if isinstance(answer, Iterable):
        items = _items(answer)
        return "tiles" if all(isinstance(item, Tile) for item in items) else f"list of {kind_of(items[0])}"
    return "truth" if str(answer) in ("True", "False") else "number"


def spelling(answer: Any, kind: str) -> str:
    """The standard spelling. A ValueError says what sort of answer was expected, or asks which one was meant.

    >>> spelling("Player three", "number"), spelling("the 1:3 and double two", "tiles")
    ('3', '2-2 3-1')
    """
    if kind.startswith("list of "):
        return f"[{'; '.join(spelling(item, kind.removeprefix('list of ')) for item in _items(answer))}]"
    return _SPELLERS[kind](answer)


def _text(answer: Any) -> str:
    """In lower case, with single spaces, plain digits and dashes, and no full stop."""
    text = str(answer)
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"That is too long to be an answer: the limit is {LONGEST_TEXT:,} characters.")
    # Plain digits would turn 1½ into 11/2, and 3² into 32.
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " + ", re.sub("[²³]", "^", text))
    text = unicodedata.normalize("NFKC", text).casefold().translate(str.maketrans("−–—‐⁄’", "----/'"))
    return " ".join(text.split()).rstrip(".!?")


def _items(answer: Any) -> list[Any]:
    if isinstance(answer, str):
        return re.findall(r"[^\s,;&\[\]()]+", re.sub(r"\b(and|then)\b", " ", in_digits(_text(answer))))
    if isinstance(answer, Mapping) or not isinstance(answer, Iterable):
        raise ValueError(f"The answer should be a list, in square brackets, not {quoted(answer)}.")
    return list(islice(answer, LONGEST_LIST))


def _number(answer: Any) -> str:
    text = _text(answer)
    if not isinstance(answer, str) and not re.fullmatch(r"[\d\-+./e]+", text):  # such as a formula, or a list
        raise ValueError(f"{quoted(answer)} is not a number. Give one like 12, Fraction(3, 8) or 0.375.")
    return number_spelling(number_in(text))


def number_spelling(number: Fraction) -> str:
    if abs(number - round(number)) < 1e-12:
        return str(round(number))
    return f"about {float(number):.{SIGNIFICANT_DIGITS}g}"


def _tiles(answer: Any, read: Callable[[Any], list[Tile]]) -> str:
    """In words, a face counts once however often it is named. A program's list is taken as it is."""
    if isinstance(answer, str):
        faces = list(set(read(_without_prose(_text(answer)))))
    else:
        faces = read(_items(answer) if isinstance(answer, Iterator) else answer)
    return " ".join(map(str, sorted(faces)))


def _without_prose(text: str) -> str:
    if re.search(r"\b(not|but|except|without|all|every|other)\b|n't", text):
        raise ValueError(f"Which tiles do you mean by {quoted(text)}? Name each of them, and no others.")
    digits = re.sub(r"\bdouble[ -]([1-6])\b", r"\1-\1", in_digits(text))
    names = re.sub(r"[a-z']+|[&{}.]", " ", digits)
    return names if names.strip(" ,") else text  # with no tile in it, the whole text is what was wrong


def _truth(answer: Any) -> str:
    said = {
        TRUTHS[word] for word in re.findall(r"\w+", _text(answer).replace("n't", " not")) if word in TRUTHS
    }
    is_plain = isinstance(answer, str) or _text(answer) in TRUTHS
    if len(said) != 1 or not is_plain or re.search(r"\b(sure|know|maybe|idea)\b", _text(answer)):
        raise ValueError(f"Answer True or False (or 'yes' or 'no'), not {quoted(answer)}.")
    return said.pop()


def _word(answer: Any) -> str:
    return " ".join(word for word in re.findall(r"[\w'/-]+", _text(answer).strip("'")) if word not in FILLERS)


def _family(answer: Any) -> str:
    """A family is named by its one or two last digits, in either order."""
    digits = (
        re.findall(r"\d+", in_digits(_text(answer))) if isinstance(answer, str | int | tuple | list) else []
    )
    if not 1 <= len(digits) <= 2:
        raise ValueError(f'Name one family, in quotes, like "1/9". {quoted(answer)} is not one.')
    return "/".join(sorted(set(digits)))


_SPELLERS: dict[str, Callable[[Any], str]] = {
    "number": _number,
    "tiles": lambda answer: _tiles(answer, USUAL_RULES.read),
    "dominoes": lambda answer: _tiles(answer, any_tiles),  # of any set
    "truth": _truth,
    "word": _word,
    "family": _family,
}

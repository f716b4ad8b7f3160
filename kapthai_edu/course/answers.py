"""An answer in one standard spelling, however it was typed, so that two answers can be compared."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice
from typing import Any

from ..engine import Hand, Tile
from ..engine.text.words import quoted
from ..engine.tiles import read_tiles

LONGEST_LIST = 5_000
YES_NO = {"yes": "yes", "y": "yes", "true": "yes", "no": "no", "n": "no", "false": "no"}
NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def kind_of(answer: Any) -> str:
    """How answers like this one are read: as a number, truth, word, tiles, or a list of one of those."""
    if isinstance(answer, str):
        return "word"
    if isinstance(answer, Tile | Hand):
        return "tiles"
    if isinstance(answer, Iterable):
        items = list(answer)
        return "tiles" if all(isinstance(item, Tile) for item in items) else f"list of {kind_of(items[0])}"
    return "truth" if str(answer) in ("True", "False") else "number"


def spelling(answer: Any, kind: str) -> str:
    """The standard spelling. A ValueError says what sort of answer was expected."""
    if kind.startswith("list of "):
        return f"[{'; '.join(spelling(item, kind.removeprefix('list of ')) for item in _items(answer))}]"
    if kind == "tiles":
        return " ".join(
            map(str, sorted(read_tiles(_items(answer) if isinstance(answer, Iterator) else answer)))
        )
    text = " ".join(unicodedata.normalize("NFKC", str(answer)).casefold().split()).rstrip(".")
    if kind == "word":
        return text
    if kind == "truth":
        if text not in YES_NO:
            raise ValueError(f"Answer True or False (or 'yes' or 'no'), not {quoted(answer)}.")
        return YES_NO[text]
    number = _number(text)
    if abs(number - round(number)) < 1e-12:
        return str(round(number))
    return f"about {float(number):.4g}"


def _items(answer: Any) -> list[Any]:
    if isinstance(answer, str):
        return re.split(r"[\s,;]+", answer.strip("[]() "))
    if isinstance(answer, Mapping) or not isinstance(answer, Iterable):
        raise ValueError(f"The answer should be a list, in square brackets, not {quoted(answer)}.")
    return list(islice(answer, LONGEST_LIST))


def _number(text: str) -> Fraction:
    if text in NUMBER_WORDS:
        return Fraction(NUMBER_WORDS.index(text))
    plain = text.replace("−", "-").replace("⁄", "/").replace(" in ", "/")
    plain = re.sub(r"(?<=\d)[ ,_](?=\d{3}(?!\d))", "", plain) if not re.match(r"-?0,", plain) else plain
    plain = re.sub(r" ?([/%]) ?", r"\1", plain.replace(",", "."))
    scale = Fraction(1, 100) if plain.endswith("%") else 1
    try:
        if len(plain) > 200 or re.search(r"e[-+]?\d{3}", plain):
            raise ValueError
        return Fraction(plain.removesuffix("%")) * scale
    except (ValueError, ZeroDivisionError):
        raise ValueError(f"{quoted(text)} is not a number. Write one like 12, 3/8, 0.375 or 37.5%.") from None

"""Students' names, as they are typed."""

import re
import unicodedata
from functools import lru_cache

LONGEST_NAME = 80
_SPELLED_OUT = {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "ı": "i"}


def tidy(name: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return unicodedata.normalize("NFC", " ".join(printable.split()))[:LONGEST_NAME]


def _in_letters(text: str) -> list[str]:
    """A text's words. The marks of some scripts, such as Hindi's vowels, are parts of their letters."""
    return "".join(sign if unicodedata.category(sign)[0] in "LNM" else " " for sign in text).split()


def as_a_file_name(name: str) -> str:
    """A name, without what a file's name cannot hold.

    >>> as_a_file_name("../रिया <शर्मा>")
    'रिया शर्मा'
    """
    return " ".join(_in_letters(name))[:50]


def plain_words(text: str) -> list[str]:
    """A name's words, in lower case and without accents.

    >>> plain_words("O'Brien-Núñez, ZOË")
    ['obrien', 'nunez', 'zoe']
    >>> plain_words("रिया") == plain_words("राया")
    False
    """
    return _in_letters(re.sub("['’`\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold()))


def _base_letter(letter: str) -> str:
    """The plain letter behind one that is no accented form of another, such as ø or ł."""
    found = re.match(r"LATIN SMALL LETTER ([A-Z]) WITH", unicodedata.name(letter, ""))
    return found[1].lower() if found else _SPELLED_OUT.get(letter, letter)


@lru_cache(maxsize=20_000)
def name_words(text: str) -> tuple[str, ...]:
    """A name's words, as on an English keyboard. A quiz's numbers follow from `plain_words`, which must not change.

    >>> name_words("Søren Łuk")
    ('soren', 'luk')
    """
    return tuple(word if word.isascii() else "".join(map(_base_letter, word)) for word in plain_words(text))


def name_key(name: str) -> tuple[str, ...]:
    """A name for comparing: the same in any order, case or accents."""
    return tuple(sorted(name_words(name)))

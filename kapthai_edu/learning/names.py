"""Students' names, as they are typed."""

import re
import unicodedata

LONGEST_NAME = 80


def tidy(name: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return unicodedata.normalize("NFC", " ".join(printable.split()))[:LONGEST_NAME]


def _in_letters(text: str) -> list[str]:
    """Its words. The marks of some scripts, such as Hindi's vowels, are parts of their letters."""
    return "".join(sign if unicodedata.category(sign)[0] in "LNM" else " " for sign in text).split()


def as_a_file_name(name: str) -> str:
    """
    >>> as_a_file_name("../रिया <शर्मा>")
    'रिया शर्मा'
    """
    return " ".join(_in_letters(name))[:50]


def plain_words(text: str) -> list[str]:
    """
    >>> plain_words("O'Brien-Núñez, ZOË")
    ['obrien', 'nunez', 'zoe']
    >>> plain_words("रिया") == plain_words("राया")
    False
    """
    return _in_letters(re.sub("['’`\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold()))


def name_key(name: str) -> frozenset[str]:
    """The same for one name in any order, case or accents."""
    return frozenset(plain_words(name))

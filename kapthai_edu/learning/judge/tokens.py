"""Cutting an answer into numerals, words and symbols. Nothing is dropped."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

from .vocabulary import SMALL, TENS

LONGEST_ANSWER = 1_000  # characters
_LOOK_ALIKES = {"−": "-", "⁄": "/", "∕": "/", "’": "'", "‘": "'", "“": '"', "”": '"', "。": ".", "、": ","}
_UNSEEN = dict.fromkeys("\u200b\ufeff", "")
_NO_APOSTROPHE = re.compile(r"\b(does|do|did|is|are|was|ca|wo)nt\b")
_TENS_AND_UNITS = re.compile(rf"\b({'|'.join(TENS)}) ?(?=(?:{'|'.join(list(SMALL)[1:10])})\b)")
_TOKEN = re.compile(
    r"""
      (?P<grouped> [1-9]\d{0,2} (?: (?:,\d{3})+ | (?:\ \d{3})+ | (?:_\d{3})+ ) (?!\d) (?:\.\d+)? )
    | (?P<numeral> (?: \d+ (?:[.,]\d+)? | (?<![\w.]) \.\d+ ) (?: e[-+]?\d{1,2} (?!\d) )? )
    | (?P<word> [^\W\d_]+ (?:'[^\W\d_]+)* )
    | (?P<symbol> \S )
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    kind: str  # numeral, word or symbol; or empty, past either end
    text: str
    is_glued: bool = False  # to the one before it


NOTHING = Token("", "")


def _plain_letter(letter: str) -> str:
    """A character in its plain form.

    Full-width forms and other scripts' digits become plain ones. A raised digit stays raised.
    """
    if letter.isdecimal():
        return str(unicodedata.decimal(letter))
    if unicodedata.category(letter) == "Pd":
        return "-"
    form = unicodedata.decomposition(letter).partition(" ")[0]
    if form == "<fraction>":
        return f" {unicodedata.normalize('NFKC', letter).replace('⁄', '/')} "
    if form in ("<wide>", "<small>"):
        return unicodedata.normalize("NFKC", letter)
    return _LOOK_ALIKES.get(letter) or _UNSEEN.get(letter, letter)


def plain(text: str) -> str:
    """The text in lower case, with single spaces, and plain digits and dashes.

    >>> plain("Minus  １½, or ‒2⁴")
    'minus 1 1/2 , or -2⁴'
    """
    text = " ".join("".join(map(_plain_letter, unicodedata.normalize("NFC", text))).casefold().split())
    return _NO_APOSTROPHE.sub(r"\1n't", _TENS_AND_UNITS.sub(r"\1-", text))


def without_its_reason(text: str) -> str:
    """An answer without the reason that the learner gave for it, which is not marked."""
    return re.split(r"(?i)(?<=\S)[ ,]+(?:because|since)\b", text)[0]


def tokens_of(text: str) -> list[Token]:
    """Cut a text into tokens. A numeral's text is as `Fraction` takes it.

    >>> [token.text for token in tokens_of("-1,250 tiles, or 0,5")]
    ['-', '1250', 'tiles', ',', 'or', '0.5']
    """
    text, tokens = plain(text), []
    for found in _TOKEN.finditer(text):
        kind, letters = str(found.lastgroup), found[0]
        if kind == "grouped":
            kind, letters = "numeral", re.sub("[ ,_]", "", letters)
        elif kind == "numeral":
            letters = letters.replace(",", ".")
        tokens.append(Token(kind, letters, text[: found.start()][-1:] not in ("", " ")))
    return tokens


class Cursor:
    """A place in a list of tokens. A rule of the grammar that does not fit puts `place` back."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.place = tokens, 0

    def peek(self, offset: int = 0) -> Token:
        place = self.place + offset
        return self.tokens[place] if 0 <= place < len(self.tokens) else NOTHING

    def next(self) -> Token:
        self.place += 1
        return self.peek(-1)

    def take(self, *texts: str) -> bool:
        """Move past these tokens, if they come next, in this order."""
        if all(self.peek(offset).text == text for offset, text in enumerate(texts)):
            self.place += len(texts)
            return True
        return False

    def take_any(self, texts: Container[str]) -> str:
        """Move past the next token, and give it, if it is one of these."""
        return self.next().text if self.peek().kind and self.peek().text in texts else ""

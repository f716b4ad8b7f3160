"""The 21 faces of Chinese dominoes, and how people type them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from numbers import Integral
from typing import NamedTuple

from .drawable import Drawable
from .words import quoted

LONGEST_TEXT = 5_000


class _Ends(NamedTuple):
    high: int
    low: int


class Tile(_Ends, Drawable):
    """One face. `Tile(2, 4)` and `Tile(4, 2)` are equal, and are written 4-2."""

    __slots__ = ()

    def __new__(cls, high: int, low: int) -> Tile:
        if not all(isinstance(end, Integral) and 1 <= end <= 6 for end in (high, low)):
            raise ValueError(f"A {high}-{low} tile does not exist: each end has 1 to 6 pips.")
        return super().__new__(cls, int(max(high, low)), int(min(high, low)))

    @classmethod
    def parse(cls, text: str | Tile) -> Tile:
        """Read one tile, typed as 6-4, 4:6, [6|4], 64 or the like."""
        if isinstance(text, Tile):
            return text
        tiles = read_tiles(text)
        if len(tiles) != 1:
            raise ValueError(f"Give one tile, such as 6-4. {quoted(text)} names {len(tiles)}.")
        return tiles[0]

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def value(self) -> int:
        """What the tile counts under the usual rules: its pips, but three for 4-2."""
        return 3 if self == (4, 2) else self.pips

    @property
    def suit(self) -> str:
        return "civil" if self in CIVIL else "military"

    @property
    def copies(self) -> int:
        """How many tiles of this face one set holds."""
        return 2 if self in CIVIL else 1

    def __repr__(self) -> str:
        return f"{self.high}-{self.low}"


TypedTiles = str | Tile | Iterable[Tile | str]
_DASHES = r"\-:|/‐-―−"
_TYPED_TILE = re.compile(
    rf"(?<![0-9{_DASHES}])"
    rf"(?:([0-9]{{1,3}})[ \t]*[{_DASHES}][ \t]*([0-9]{{1,3}})|([0-9])([0-9]))"
    rf"(?![0-9]|[ \t]*[{_DASHES}])"
)
_SEPARATORS = re.compile(r"[\s,;、\[\]()\"'\ufeff]+")
# Unicode has every domino from 0-0 to 6-6 twice: lying down, then standing up.
_DOMINO_CHARACTERS = {
    first + 7 * a + b: f" {a}-{b} " for first in (0x1F031, 0x1F063) for a in range(7) for b in range(7)
}


def read_tiles(tiles: str | Tile | Iterable[Tile | str]) -> list[Tile]:
    """The tiles in a text or a collection, in the order given."""
    if isinstance(tiles, Tile):
        return [tiles]
    if not hasattr(tiles, "__iter__"):
        raise ValueError(f"{quoted(tiles)} is not a tile. Write tiles in quotes, like '6-4 5-5'.")
    if not isinstance(tiles, str):
        return [tile if isinstance(tile, Tile) else Tile.parse(tile) for tile in tiles]
    if len(tiles) > LONGEST_TEXT:
        raise ValueError(f"That text is too long to be tiles: the limit is {LONGEST_TEXT:,} characters.")
    text = unicodedata.normalize("NFKC", tiles).translate(_DOMINO_CHARACTERS)
    if unread := _SEPARATORS.sub(" ", _TYPED_TILE.sub(" ", text)).split():
        raise ValueError(
            f"{quoted(unread[0])} is not a tile. Give both ends of each tile, "
            "with spaces between tiles, like 6-4 5-5."
        )
    return [Tile(int(a or c), int(b or d)) for a, b, c, d in _TYPED_TILE.findall(text)]


CIVIL = tuple(read_tiles("6-6 1-1 4-4 3-1 5-5 3-3 2-2 6-5 6-4 6-1 5-1"))
MILITARY = tuple(read_tiles("6-3 5-4 6-2 5-3 5-2 4-3 4-1 3-2 4-2 2-1"))
FACES = CIVIL + MILITARY
ONE_SET = tuple(face for face in FACES for _ in range(face.copies))
FOUR_TWO = Tile(4, 2)

"""A tuple, a list and a dict of tiles, in which a tile can also be looked up by its name."""

from typing import Any, TypeVar

from .notation import LARGEST_END, ends_of

T = TypeVar("T")
V = TypeVar("V")
_TYPED = (str, int)  # a number is 6-4 without its quotes, and reading it says so


class FindsByName:
    """A collection in which a tile can be looked up by its text.

    >>> "4-6" in TileTuple([(6, 4), (5, 5)])
    True
    """

    __slots__ = ()

    @staticmethod
    def _read(item: Any) -> Any:
        return ends_of(item, LARGEST_END)  # a tile equals the pair of its ends

    def _meant(self, item: Any) -> Any:
        return self._read(item) if isinstance(item, str) else item

    def __contains__(self: Any, item: object) -> bool:
        if isinstance(item, _TYPED):
            item = self._read(item)
        return super().__contains__(item)  # type: ignore[misc]


class _SearchesByName(FindsByName):
    __slots__ = ()

    def count(self: Any, item: Any) -> int:
        return super().count(self._meant(item))  # type: ignore[misc]

    def index(self: Any, item: Any, *span: Any) -> int:
        return super().index(self._meant(item), *span)  # type: ignore[misc]


class TileTuple(_SearchesByName, tuple[T, ...]):
    __slots__ = ()


class TileList(_SearchesByName, list[T]):
    __slots__ = ()

    def remove(self, item: Any) -> None:
        super().remove(self._meant(item))


class TileDict(FindsByName, dict[T, V]):
    __slots__ = ()

    def __missing__(self, tile: Any) -> V:
        if tile not in self:
            raise KeyError(tile)
        return self[self._meant(tile)]

    def get(self, tile: Any, default: Any = None) -> Any:
        return super().get(self._meant(tile), default)

"""Checks on what a caller gives. Each returns the value, or raises a ValueError that names the cause and the remedy."""

from collections.abc import Iterable
from itertools import islice
from numbers import Integral
from typing import Any, TypeVar

from .words import listing, quoted

T = TypeVar("T")


def whole_number(name: str, value: Any, low: int, high: int) -> int:
    is_whole = isinstance(value, (int, Integral)) and not isinstance(value, bool)
    if not is_whole or not low <= int(value) <= high:
        raise ValueError(f"{name} must be a whole number from {low:,} to {high:,}, not {quoted(value)}.")
    return int(value)


def truth(name: str, value: Any) -> bool:
    try:
        return bool(value)
    except ValueError:  # an array is neither
        raise ValueError(f"{name} must be True or False, not {quoted(value)}.") from None


def one_of(name: str, value: Any, options: Iterable[T]) -> T:
    """The option that `value` names, in any letter case."""
    options = list(options)
    for option in options:
        if str(option).lower() == str(value).strip().lower():
            return option
    raise ValueError(f"{name} must be {listing(map(repr, options), 'or')}, not {quoted(value)}.")


def instance_of(kind: type[T], name: str, value: Any, example: str) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"{name} must be a {kind.__name__}, such as {example}, not {quoted(value)}.")
    return value


def list_of(name: str, values: Any, example: str, most: int) -> list[Any]:
    """The items of any collection. The limit also stops one that never ends."""
    try:
        items = iter(values)
    except TypeError:
        raise ValueError(f"{name} must be a list, such as {example}, not {quoted(values)}.") from None
    listed = list(islice(items, most + 1))
    if len(listed) > most:
        raise ValueError(f"{name} may hold {most:,} items at most. Give fewer.")
    return listed

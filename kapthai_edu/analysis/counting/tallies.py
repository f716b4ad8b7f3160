"""Counts of hands by their size and by a key, which multiply like polynomials."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar

Key = TypeVar("Key", bound=Hashable)

Tally = Mapping[tuple[int, Key], Any]  # a weight for each number of tiles and key


def tally(entries: Iterable[tuple[int, Key, Any]]) -> Tally[Key]:
    totals: dict[tuple[int, Key], Any] = defaultdict(int)
    for size, key, weight in entries:
        totals[size, key] += weight
    return totals


def combine(
    tallies: Iterable[Tally[Key]], room: int, start: Key, join: Callable[[Key, Key], Key]
) -> Tally[Key]:
    """Multiply tallies like polynomials: sizes add, keys join and weights multiply."""
    product: Tally[Key] = {(0, start): 1}
    for factor in tallies:
        product = tally(
            (size + more, join(key, other), weight * times)
            for (size, key), weight in product.items()
            for (more, other), times in factor.items()
            if size + more <= room
        )
    return product

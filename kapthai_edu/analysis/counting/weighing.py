"""Counting the hands of a choice by some sum over their tiles, and finding any one of them by its place."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, islice
from typing import Any

from .choices import Choice
from .effort import Effort
from .hand_codes import code_of
from .sums import Adds, highest_total
from .supplies import TileSupply

WIDEST_PACKED_SUM, MOST_TERMS = 4_096, 1_500_000
FEW = 1_000  # parts. So many are listed once and kept, and more are made as they are wanted
Share = tuple[Choice, int, Choice, int]  # an option, with the sum that each side makes


class Weighing:
    """Counts, numbers and lists the hands of a choice, by the value of a sum.

    Each hand counts once, or else once for each deal.

    A choice's counts are a polynomial, with the number of parts that make the sum s as the coefficient of x**s.
    """

    def __init__(self, supply: TileSupply, whole: Choice, adds: Adds, by_deal: bool) -> None:
        self._supply, self._adds, self._by_deal = supply, adds, by_deal
        self._is_ordered = by_deal and supply.is_endless
        self._effort = Effort(
            MOST_TERMS, "terms", "Split by a sum with fewer values, or narrow the hands first."
        )
        self.counts, self.shares = cache(self._read_counts), cache(self._find_shares)
        self._few = lru_cache(1_024)(lambda choice, total: list(self._each(choice, total)))
        # Python multiplies whole numbers far faster than dicts. With x a large power of two, a polynomial is one.
        faces = len(supply.faces)
        most = (
            max(map(supply.all_deals, range(whole.size + 1)))
            if by_deal
            else math.comb(faces + whole.size, faces)
        )
        self._bits = most.bit_length() if highest_total(adds, whole.size) <= WIDEST_PACKED_SUM else 0
        self._polynomials: dict[Choice, Any] = {}
        for choice in whole.with_all_below():
            self._polynomials[choice] = self._packed(choice) if self._bits else self._sparse(choice)

    def _ways(self, choice: Choice, number: int) -> int:
        return self._supply.ways_to_hold(self._supply.faces[number], choice.size) if self._by_deal else 1

    def _orders(self, left: Choice, right: Choice) -> int:
        return math.comb(left.size + right.size, left.size) if self._is_ordered else 1

    def _packed(self, choice: Choice) -> int:
        if choice.number is not None:
            return self._ways(choice, choice.number) << self._bits * self._adds[choice.number][choice.size]
        known = self._polynomials
        if self._is_ordered:
            packed = sum([self._orders(a, b) * known[a] * known[b] for a, b in choice.options])
        else:
            packed = sum([known[a] * known[b] for a, b in choice.options])
        self._effort.spend(len(choice.options) * (packed.bit_length() / 1_200) ** 1.6)
        return packed

    def _sparse(self, choice: Choice) -> dict[int, int]:
        if choice.number is not None:
            return {self._adds[choice.number][choice.size]: self._ways(choice, choice.number)}
        known, counts = self._polynomials, Counter[int]()
        self._effort.spend(sum(len(known[a]) * len(known[b]) for a, b in choice.options))
        for left, right in choice.options:
            orders = self._orders(left, right)
            for other, times in known[right].items():
                for total, number in known[left].items():
                    counts[total + other] += number * times * orders
        return counts

    def _read_counts(self, choice: Choice) -> dict[int, int]:
        """By their sum, how many parts there are."""
        polynomial, bits = self._polynomials[choice], self._bits
        if not bits:
            return dict(polynomial)
        digits = (polynomial >> start & (1 << bits) - 1 for start in range(0, polynomial.bit_length(), bits))
        return {total: number for total, number in enumerate(digits) if number}

    def _find_shares(self, choice: Choice, total: int) -> tuple[list[Share], list[int]]:
        """Every way to make the total, and the place at which the parts of each way start."""
        shares, starts = [], [0]
        for left, right in choice.options:
            lefts = self.counts(left)
            for other, times in self.counts(right).items():
                if total - other in lefts:
                    shares.append((left, total - other, right, other))
                    starts.append(starts[-1] + lefts[total - other] * times * self._orders(left, right))
        return shares, starts

    def part(self, choice: Choice, total: int, place: int) -> int:
        """The code of one part, of those that make the total."""
        if choice.number is not None:
            return code_of(choice.number, choice.size)
        shares, starts = self.shares(choice, total)
        way = bisect_right(starts, place) - 1
        left, own, right, other = shares[way]
        on_the_left, on_the_right = divmod(place - starts[way], self.counts(right)[other])
        return self.part(left, own, on_the_left % self.counts(left)[own]) + self.part(
            right, other, on_the_right
        )

    def parts(self, choice: Choice, total: int) -> Iterable[int]:
        """The codes of all the parts that make the total, in the order of their places."""
        is_few = self.counts(choice).get(total, 0) <= FEW
        return self._few(choice, total) if is_few else self._each(choice, total)

    def _each(self, choice: Choice, total: int) -> Iterable[int]:
        if choice.number is not None:
            return [code_of(choice.number, choice.size)]
        return chain.from_iterable(self._lists(choice, total))

    def _lists(self, choice: Choice, total: int) -> Iterator[Iterable[int]]:
        for left, own, right, other in self.shares(choice, total)[0]:
            if self.counts(right)[other] > FEW:
                yield from (map(first.__add__, self._each(right, other)) for first in self.parts(left, own))
                continue
            firsts, seconds = iter(self.parts(left, own)), self._few(right, other)
            while some := [first + second for first in islice(firsts, FEW // 10) for second in seconds]:
                yield some

"""One family of faces, and the row for any tiles of it that a hand holds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from functools import cache, lru_cache
from itertools import accumulate, chain, combinations_with_replacement, pairwise
from typing import Generic

from ..winning import Face, Partners
from .rows import IMPOSSIBLE, REMEMBERED, ByPairs, Row, better_of, merge, row_of

Counts = tuple[int, ...]  # a number of tiles for each face of a family, or for each kind


def shifted(counts: Counts, place: int, step: int) -> Counts:
    """
    >>> shifted((2, 0, 1), place=1, step=+1)
    (2, 1, 1)
    """
    return (*counts[:place], counts[place] + step, *counts[place + 1 :])


def spans_of(groups: Iterable[Sized]) -> list[slice]:
    """Where each group lies, when they are put end to end."""
    edges = accumulate(map(len, groups), initial=0)
    return [slice(start, stop) for start, stop in pairwise(edges)]


class Family(Generic[Face]):
    """Faces that are linked by pairs. Those with the same partners are one *kind*.

    In the family of threes and sevens, the kinds are [4-2, 2-1] and [6-1, 5-2, 4-3], and one *link* joins them.
    Within a pair only the kind matters. Only an eye tells one face from another.
    """

    def __init__(
        self, faces: Iterable[Face], partners: Partners[Face], copies: Mapping[Face, float], hand_size: int
    ) -> None:
        by_partners: dict[frozenset[Face], list[Face]] = {}
        for face in faces:
            by_partners.setdefault(partners[face], []).append(face)
        self.kinds = list(by_partners.values())
        self.faces = tuple(chain(*self.kinds))
        self.limits = tuple(int(min(copies[face], hand_size)) for face in self.faces)
        self.links = [
            (one, other)
            for one, other in combinations_with_replacement(range(len(self.kinds)), 2)
            if self.kinds[other][0] in partners[self.kinds[one][0]]
        ]
        self._numbers_of_pairs = range(hand_size // 2)
        self._spans = spans_of(self.kinds)
        self._supply = self._by_kind(self.limits)
        # Each family remembers its own results. It has few enough holdings to remember them all.
        self.row = cache(self._work_out_row)
        self.useful = cache(self._find_useful)
        self.spare = cache(self._find_spare)
        self._kept_in_pairs = lru_cache(REMEMBERED)(self._count_kept_in_pairs)
        self._plans = cache(self._list_plans)

    def _by_kind(self, held: Counts) -> Counts:
        return tuple([sum(held[span]) for span in self._spans])

    def _list_plans(self, pairs: int, supply: Counts) -> set[Counts]:
        """Every way to build so many pairs from the supply. A *plan* is the number of tiles of each kind."""
        plans = set()
        for links in combinations_with_replacement(self.links, pairs):
            used = Counter(chain(*links))
            if all(used[kind] <= most for kind, most in enumerate(supply)):
                plans.add(tuple(used[kind] for kind in range(len(supply))))
        return plans

    def _count_kept_in_pairs(self, by_kind: Counts, supply: Counts) -> ByPairs:
        """Of each kind, a plan keeps as many tiles as it asks for or as we hold, whichever is fewer."""
        return tuple(
            max((sum(map(min, plan, by_kind)) for plan in self._plans(pairs, supply)), default=IMPOSSIBLE)
            for pairs in self._numbers_of_pairs
        )

    def _work_out_row(self, held: Counts) -> Row:
        by_kind = self._by_kind(held)
        with_eye = (IMPOSSIBLE,) * len(self._numbers_of_pairs)
        for kind, span in enumerate(self._spans):
            # An eye needs a face with two copies. The best is the one that we hold most of.
            eyes = [count for count, most in zip(held[span], self.limits[span]) if most >= 2]
            if eyes:
                in_eye = min(2, max(eyes))
                rest = self._kept_in_pairs(shifted(by_kind, kind, -in_eye), shifted(self._supply, kind, -2))
                with_eye = better_of(with_eye, [in_eye + kept for kept in rest])
        return row_of(self._kept_in_pairs(by_kind, self._supply), with_eye)

    def _kept(self, held: Counts, rest: Row) -> float:
        """The tiles that a whole hand keeps, if `rest` is the row of its other families."""
        return merge(self.row(held), rest).kept

    def _find_useful(self, held: Counts, rest: Row) -> frozenset[Face]:
        now = self._kept(held, rest)
        return frozenset(
            face
            for place, face in enumerate(self.faces)
            if held[place] < self.limits[place] and self._kept(shifted(held, place, +1), rest) > now
        )

    def _find_spare(self, held: Counts, rest: Row) -> frozenset[Face]:
        now = self._kept(held, rest)
        return frozenset(
            face
            for place, face in enumerate(self.faces)
            if held[place] > 0 and self._kept(shifted(held, place, -1), rest) == now
        )

    def balances(self, held: Counts) -> bool:
        """Whether these tiles all go into pairs."""
        return self._by_kind(held) in self._plans(sum(held) // 2, self._supply)

    def balances_with_eye(self, held: Counts) -> bool:
        """Whether they all go into an eye and pairs."""
        return any(count >= 2 and self.balances(shifted(held, place, -2)) for place, count in enumerate(held))

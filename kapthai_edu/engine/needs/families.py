"""One family of faces, and the row for any tiles of it that a hand holds."""

from collections.abc import Iterable, Mapping, Sized
from functools import cache, lru_cache
from itertools import accumulate, chain, pairwise
from operator import sub
from typing import Generic

from ..winning import Face, Partners
from .rows import IMPOSSIBLE, REMEMBERED, ByPairs, Row, better_of, merge, row_of

Counts = tuple[int, ...]  # a number of tiles for each face of a family, or for each kind
NO_EYE = -1  # in place of the tiles that we hold of an eye, where the game has too few copies for one


def shifted(counts: Counts, place: int, step: int) -> Counts:
    """The counts, with one of them raised or lowered.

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

    In the family of threes and sevens, the kinds are [4-2, 2-1] and [6-1, 5-2, 4-3], and each is *linked* to the other.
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
        self.linked = [
            [place for place, other in enumerate(self.kinds) if other[0] in partners[kind[0]]]
            for kind in self.kinds
        ]
        self._pairs_in_a_win = hand_size // 2 - 1
        self._spans = spans_of(self.kinds)
        self._supply = self.by_kind(self.limits)
        # Each family remembers its own results.
        self.row = lru_cache(REMEMBERED)(self._work_out_row)
        self.row_by_kind = lru_cache(REMEMBERED)(self._work_out_row_by_kind)
        self.useful = lru_cache(REMEMBERED)(self._find_useful)
        self.spare = lru_cache(REMEMBERED)(self._find_spare)
        self._most_pairs = lru_cache(REMEMBERED)(self._count_most_pairs)
        self._most_partnered = lru_cache(REMEMBERED)(self._count_most_partnered)

    def by_kind(self, held: Counts) -> Counts:
        return tuple([sum(held[span]) for span in self._spans])

    def _count_most_pairs(self, tiles: Counts, enough: int) -> int:
        """How many pairs the tiles held can make at once.

        Some best pairing uses the first tile, if it has a partner at all. So only its partners need trying.
        """
        if not enough or not any(tiles):
            return 0
        first = tiles.index(next(filter(None, tiles)))
        rest, best = shifted(tiles, first, -1), 0
        for other in self.linked[first]:
            if rest[other] and best < enough:
                best = max(best, 1 + self._most_pairs(shifted(rest, other, -1), enough - 1))
        return best or self._most_pairs(shifted(tiles, first, -tiles[first]), min(enough, sum(rest) // 2))

    def _count_most_partnered(self, held: Counts, unheld: Counts) -> int:
        """How many of the tiles held can have a partner at once, among themselves or in the rest of the game."""
        if not any(held):
            return 0
        first = held.index(next(filter(None, held)))
        rest, best, everyone = shifted(held, first, -1), 0, sum(held)
        for other in self.linked[first]:
            if rest[other] and best < everyone:
                best = max(best, 2 + self._most_partnered(shifted(rest, other, -1), unheld))
            elif unheld[other] and best < everyone:
                best = max(best, 1 + self._most_partnered(rest, shifted(unheld, other, -1)))
        return best or self._most_partnered(rest, unheld)

    def _has_partners_to_spare(self, held: Counts, unheld: Counts) -> bool:
        """Whether every tile held can get a partner from the rest of the game.

        A quick try, which nearly always succeeds: hand out the tiles that we do not hold, as they come.
        """
        left = list(unheld)
        for single, others in zip(held, self.linked):
            for other in others:
                if single <= left[other]:
                    left[other] -= single
                    break
                single, left[other] = single - left[other], 0
            else:
                return False
        return True

    def _kept_in_pairs(self, held: Counts, supply: Counts) -> ByPairs:
        """How many of the tiles held stay, in so many pairs.

        The pairs that we hold keep two tiles each. Each further pair keeps one, while there are tiles to partner.
        """
        most = self._pairs_in_a_win
        whole, possible = self._most_pairs(held, sum(held) // 2), self._most_pairs(supply, most)
        unheld = tuple(map(sub, supply, held))
        is_easy = 2 * whole == sum(held) or self._has_partners_to_spare(held, unheld)
        partnered = sum(held) if is_easy else self._most_partnered(held, unheld)
        return _kept_by_pairs(whole, partnered, possible, most)

    def _work_out_row(self, held: Counts) -> Row:
        # An eye needs a face with two copies. In each kind, the best is the one that we hold most of.
        in_eye = [min(2, count) if most >= 2 else NO_EYE for count, most in zip(held, self.limits)]
        return self.row_by_kind(self.by_kind(held), tuple([max(in_eye[span]) for span in self._spans]))

    def _work_out_row_by_kind(self, by_kind: Counts, in_eye: Counts) -> Row:
        with_eye = (IMPOSSIBLE,) * (self._pairs_in_a_win + 1)
        for kind, eye in enumerate(in_eye):
            if eye != NO_EYE:
                rest = self._kept_in_pairs(shifted(by_kind, kind, -eye), shifted(self._supply, kind, -2))
                with_eye = better_of(with_eye, [eye + kept for kept in rest])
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

    def left_over(self, by_kind: Counts) -> int:
        return sum(by_kind) - 2 * self._most_pairs(by_kind, sum(by_kind) // 2)

    def pairs_off(self, by_kind: Counts) -> bool:
        return not self.left_over(by_kind)

    def balances(self, held: Counts) -> bool:
        """Whether these tiles all go into pairs."""
        return self.pairs_off(self.by_kind(held))

    def balances_with_eye(self, held: Counts) -> bool:
        """Whether they all go into an eye and pairs."""
        return any(count >= 2 and self.balances(shifted(held, place, -2)) for place, count in enumerate(held))


@cache
def _kept_by_pairs(whole: int, partnered: int, possible: int, most: int) -> ByPairs:
    return tuple(
        min(2 * pairs, whole + pairs, partnered) if pairs <= possible else IMPOSSIBLE
        for pairs in range(most + 1)
    )

"""A row says how many of some tiles a win could use. Two rows merge into the row of both lots of tiles."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from itertools import accumulate

ByPairs = tuple[float, ...]  # a number of tiles for 0 pairs, 1 pair, 2 pairs, ...
IMPOSSIBLE = -math.inf  # the game lacks the tiles for such a win. Add any number, and it is still impossible
REMEMBERED = 2**17  # the same few rows come up again and again, so their results are kept


@dataclass(frozen=True, eq=False)
class Row:
    """The most of these tiles that can go into so many pairs: without the eye, and along with it."""

    without_eye: ByPairs
    with_eye: ByPairs

    @property
    def kept(self) -> float:
        """The most that can go into a whole win: the eye and all the pairs."""
        return self.with_eye[-1]


@cache
def row_of(without_eye: ByPairs, with_eye: ByPairs) -> Row:
    """The row with these numbers.

    Equal rows are one and the same object, so that looking a row up never has to read its numbers.
    """
    return Row(without_eye, with_eye)


@cache
def empty_row(hand_size: int) -> Row:
    """The row of no family at all, which can supply neither a pair nor an eye. Merging it changes nothing."""
    most_pairs = hand_size // 2 - 1
    no_pairs = (IMPOSSIBLE,) * most_pairs
    return row_of((0, *no_pairs), (IMPOSSIBLE, *no_pairs))


@lru_cache(REMEMBERED)
def merge(left: Row, right: Row) -> Row:
    eye_on_the_left = _share_pairs(left.with_eye, right.without_eye)
    eye_on_the_right = _share_pairs(left.without_eye, right.with_eye)
    no_eye = _share_pairs(left.without_eye, right.without_eye)
    return row_of(no_eye, better_of(eye_on_the_left, eye_on_the_right))


@lru_cache(REMEMBERED)
def _share_pairs(left: ByPairs, right: ByPairs) -> ByPairs:
    """For each number of pairs, try every way to take some from the left and the others from the right."""
    return tuple(
        max(left[some] + right[pairs - some] for some in range(pairs + 1)) for pairs in range(len(left))
    )


def better_of(one: Sequence[float], other: Sequence[float]) -> ByPairs:
    return tuple(map(max, one, other))


@lru_cache(REMEMBERED)
def all_merged(rows: tuple[Row, ...]) -> Row:
    return reduce(merge, rows)


@lru_cache(REMEMBERED)
def others(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """For each row, all the other rows merged: those before it, with those after it."""
    nothing = empty_row(hand_size=2 * len(rows[0].with_eye))
    before = list(accumulate(rows[:-1], merge, initial=nothing))
    after = list(accumulate(reversed(rows[1:]), merge, initial=nothing))
    return tuple(map(merge, before, reversed(after)))

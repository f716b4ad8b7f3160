"""Exact odds for the next few draws, when each draw is any of the unseen tiles."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache

from ...engine import Hand, Rules, Tile
from ...engine.needs.families import Counts, shifted
from ...engine.needs.rows import Row, merge, others
from ...engine.text.arguments import whole_number
from ...engine.text.words import plural
from ...engine.tiles import TypedTiles
from ..counting.effort import Effort

MOST_PLANNED_DRAWS, MOST_POSITIONS = 5, 400_000
FEWER_DRAWS, SLOWING = "Ask for fewer draws, or use chance_to_improve or expected_draws.", 1.5


def short_hand(hand: TypedTiles, rules: Rules | None) -> tuple[Hand, Rules]:
    hand = Hand(hand, rules)
    rules = hand.check(rules)
    if len(hand) == rules.hand_size:
        raise ValueError(
            f"A hand that draws has {len(hand) - 1} tiles. Discard one first, with hand.minus(tile)."
        )
    return hand, rules


def _unseen(hand: Hand, seen: TypedTiles, rules: Rules) -> dict[Tile, int]:
    """Copies still to be drawn; for an endless pile, those of one set, which drawing never uses up."""
    gone = Counter([*hand, *rules.read(seen)])
    for face, n in gone.items():
        if n > rules.copies(face):
            raise ValueError(
                f"The hand and the seen tiles hold {n} copies of {face}, and the game has {rules.copies(face)}. "
                "Leave the hand's own tiles out of `seen`."
            )
    if rules.sets == math.inf:
        return Counter(rules.one_set)
    return {face: int(rules.copies(face)) - gone[face] for face in rules.faces}


def _sequences(tiles: int, draws: int, rules: Rules) -> int:
    return tiles**draws if rules.sets == math.inf else math.perm(tiles, draws)


def _checked_draws(draws: int, unseen: int, rules: Rules) -> int:
    draws = whole_number("draws", draws, 0, 1_000)
    if not _sequences(unseen, draws, rules):
        raise ValueError(f"Only {plural(unseen, 'tile')} can still be drawn. Ask for fewer draws.")
    return draws


def chance_to_improve(
    hand: TypedTiles, draws: int = 1, seen: TypedTiles = "", rules: Rules | None = None
) -> Fraction:
    """The chance that a hand, kept as it is, meets a tile that lowers its needs. For a ready hand that is a win."""
    hand, rules = short_hand(hand, rules)
    unseen = _unseen(hand, seen, rules)
    total, helpful = sum(unseen.values()), sum(unseen[face] for face in hand.useful(rules))
    draws = _checked_draws(draws, total, rules)
    return 1 - Fraction(_sequences(total - helpful, draws, rules), _sequences(total, draws, rules))


def chance_to_win(
    hand: TypedTiles, draws: int = 1, seen: TypedTiles = "", rules: Rules | None = None
) -> Fraction:
    """The chance of a win within so many draws, with the best discard after each."""
    hand, rules = short_hand(hand, rules)
    unseen = _unseen(hand, seen, rules)
    total = sum(unseen.values())
    if _checked_draws(draws, total, rules) > MOST_PLANNED_DRAWS:
        raise ValueError(
            f"Best play can be worked out for {MOST_PLANNED_DRAWS} draws at most. "
            "For more, use chance_to_improve or expected_draws."
        )
    return Fraction(_Planner(rules).wins(hand, unseen, draws), _sequences(total, draws, rules))


class _Planner:
    """Tries every draw and discard. A position is, for each family, its faces' (held, unseen) copies."""

    def __init__(self, rules: Rules) -> None:
        # The unseen copies already say what can be drawn, so judge hands with no limit on copies.
        self.rules, self.pairing = rules, rules.but(sets=math.inf).pairing
        self.families = self.pairing.families
        self.effort = Effort(MOST_POSITIONS, "positions to search", FEWER_DRAWS)
        self.used_up = int(rules.sets != math.inf)
        self.parts: list[tuple[int, Counts, Counts]] = []  # numbered, so that positions are short tuples
        self.rows: list[Row] = []
        self.number = cache(self._number)
        self.draws = cache(self._draws)
        self.discards = cache(self._discards)
        self.search = cache(self._search)
        self.best_discard = cache(self._best_discard)
        self.live = cache(self._live)
        self.within_reach = cache(self._within_reach)
        self.helpful = cache(self._helpful)

    def wins(self, hand: Hand, unseen: dict[Tile, int], draws: int) -> int:
        holdings = enumerate(zip(self.families, self.pairing.holdings(hand)))
        start = tuple(
            self.part(i, held, tuple(unseen[f] for f in family.faces)) for i, (family, held) in holdings
        )
        if (
            draws > 2
        ):  # each draw multiplies the positions by less than the one before, so the work can be foreseen
            fewer, more = (self._positions_in(start, sum(unseen.values()), draws - less) for less in (2, 1))
            Effort(MOST_POSITIONS, "positions to search", FEWER_DRAWS).spend(more**2 / fewer / SLOWING)
        return self.search(start, sum(unseen.values()), draws)

    def _positions_in(self, start: Counts, unseen: int, draws: int) -> int:
        before = self.search.cache_info().currsize
        self.search(start, unseen, draws)
        return self.search.cache_info().currsize - before

    def part(self, family: int, held: Counts, unseen: Counts) -> int:
        """One family's share of a position.

        Faces of one kind differ only in their copies, so sorting them merges equal positions.
        """
        own = self.families[family]
        kinds = [k for k, kind in enumerate(own.kinds) for _ in kind]
        order = sorted(range(len(held)), key=lambda i: (kinds[i], held[i], unseen[i]))
        return self.number(family, tuple(held[i] for i in order), tuple(unseen[i] for i in order))

    def _number(self, family: int, held: Counts, unseen: Counts) -> int:
        self.parts.append((family, held, unseen))
        self.rows.append(self.families[family].row(held))
        return len(self.parts) - 1

    def _draws(self, part: int) -> Counter[int]:
        family, held, unseen = self.parts[part]
        after: Counter[int] = Counter()
        for i, copies in enumerate(unseen):
            if copies:
                after[self.part(family, shifted(held, i, 1), shifted(unseen, i, -self.used_up))] += copies
        return after

    def _discards(self, part: int) -> set[int]:
        family, held, unseen = self.parts[part]
        return {self.part(family, shifted(held, i, -1), unseen) for i, n in enumerate(held) if n}

    def _live(self, part: int, rest: Row) -> int:
        size = self.rules.hand_size
        return sum(n for after, n in self.draws(part).items() if merge(self.rows[after], rest).kept == size)

    def _search(self, position: Counts, unseen: int, draws: int) -> int:
        """How many sequences of draws bring a win."""
        self.effort.spend(1)
        rests = others(tuple([self.rows[part] for part in position]))
        if draws <= 1:
            return draws * sum(map(self.live, position, rests))
        left, total = unseen - self.used_up, 0
        for family, (part, rest) in enumerate(zip(position, rests)):
            before, after = position[:family], position[family + 1 :]
            total += self.live(part, rest) * _sequences(left, draws - 1, self.rules)
            for drawn, copies in self.helpful(part, rest, draws):
                total += copies * self.best_discard((*before, drawn, *after), left, draws - 1)
        return total

    def _helpful(self, part: int, rest: Row, draws: int) -> list[tuple[int, int]]:
        """The draws that do not win, but after which the draws that are left could still be enough."""
        size, after = self.rules.hand_size, self.draws(part).items()
        return [
            (drawn, copies)
            for drawn, copies in after
            if 0 < size - merge(self.rows[drawn], rest).kept < draws
        ]

    def _best_discard(self, full: Counts, unseen: int, draws: int) -> int:
        rests, fewest = others(tuple([self.rows[part] for part in full])), self.rules.hand_size - draws
        return max(
            self.search((*full[:family], kept, *full[family + 1 :]), unseen, draws)
            for family, part in enumerate(full)
            for kept in self.within_reach(part, rests[family], fewest)
        )

    def _within_reach(self, part: int, rest: Row, fewest: int) -> list[int]:
        """The discards after which the draws that are left could still be enough."""
        return [kept for kept in self.discards(part) if merge(self.rows[kept], rest).kept >= fewest]

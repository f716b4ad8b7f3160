"""The census: every hand counted, by multiplying the families' tallies instead of listing hands."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from ...engine import Rules
from ...engine.needs.families import shifted
from ...engine.needs.rows import Row, empty_row, merge
from ...engine.rules import as_rules
from .hands_by_family import NO_TILES, Part, Status, as_deals, lumped_parts
from .tallies import Tally, combine, tally
from .tile_sets import TileSet, TileSupply, supply_of


@dataclass(frozen=True)
class Census:
    """Exact counts. A *distinct* hand is a multiset of faces; a *deal* tells every physical tile apart."""

    sets: float
    hand_size: int
    four_two: int | str
    distinct_hands: int
    distinct_winning: int
    deals: int
    winning_deals: int
    full_deals_by_needs: list[int]
    short_deals_by_needs: list[int]
    ready_hands_by_waits: list[int]

    @property
    def win_chance(self) -> Fraction:
        """The chance that a full hand wins as dealt."""
        return Fraction(self.winning_deals, self.deals or 1)

    @property
    def ready_chance(self) -> Fraction:
        """The chance that a hand of one tile fewer is ready as dealt."""
        return Fraction(self.short_deals_by_needs[1], sum(self.short_deals_by_needs) or 1)


def census(rules: Rules | None = None, *, tiles: TileSet | None = None, target: int = 10) -> Census:
    """Count all hands. If the tiles can form no win at all, no hand has `needs`, and those lists are zeros."""
    rules, supply = as_rules(rules), supply_of(rules, tiles, target)
    size = rules.hand_size
    distinct, deals, waits = _count(supply)

    def by_needs(held: int) -> list[int]:
        return _as_list(
            {size - int(kept): n for (tiles, kept), n in deals.items() if tiles == held and kept >= 0}, 7
        )

    return Census(
        rules.sets,
        size,
        rules.four_two,
        distinct_hands=sum(n for (held, _), n in distinct.items() if held == size),
        distinct_winning=distinct.get((size, size), 0),
        deals=sum(n for (held, _), n in deals.items() if held == size),
        winning_deals=deals.get((size, size), 0),
        full_deals_by_needs=by_needs(size),
        short_deals_by_needs=by_needs(size - 1),
        ready_hands_by_waits=_as_list(waits, 9),
    )


def _as_list(counts: Mapping[int, int], shortest: int) -> list[int]:
    return [counts.get(i, 0) for i in range(max(shortest, max(counts, default=0) + 1))]


@lru_cache(maxsize=16)
def _count(supply: TileSupply) -> tuple[Tally[float], Tally[float], Counter[int]]:
    """Distinct hands and deals by size and by the most tiles shared with a win; and ready hands by waits."""
    size, lumps = supply.pairing.hand_size, lumped_parts(supply)
    judged = [
        [(part, family.row(part.held)) for part in parts]
        for family, parts in zip(supply.pairing.families, lumps)
    ]

    def by_kept(weight: str) -> Tally[float]:
        tallies = (tally((part.size, row, getattr(part, weight)) for part, row in rows) for rows in judged)
        whole: Tally[Row] = combine(tallies, size, empty_row(size), merge)
        return tally((held, row.kept, n) for (held, row), n in whole.items())

    deals = {(held, kept): as_deals(supply, ways, held) for (held, kept), ways in by_kept("ways").items()}
    return by_kept("distinct"), deals, _ready_by_waits(supply, lumps)


def _ready_by_waits(supply: TileSupply, lumps: list[list[Part]]) -> Counter[int]:
    """A ready hand has one family with an odd number of tiles, and all its waits are in that family."""
    room, families = supply.pairing.hand_size - 1, list(zip(supply.pairing.families, lumps))
    tallies = [
        tally((part.size, Status.of(family, part), part.distinct) for part in parts if part.size % 2 == 0)
        for family, parts in families
    ]
    ready: Counter[int] = Counter()
    for odd, (family, parts) in enumerate(families):
        rests = combine(tallies[:odd] + tallies[odd + 1 :], room, NO_TILES, Status.possible_with)
        for part in parts:
            if part.size % 2 == 0:
                continue
            grown = [shifted(part.held, i, 1) for i, most in enumerate(family.limits) if part.held[i] < most]
            results = [(family.balances(held), family.balances_with_eye(held)) for held in grown]
            for (held, rest), hands in rests.items():
                if held + part.size == room:
                    waits = sum(bool(pairs and rest.eye or eye and rest.pairs) for pairs, eye in results)
                    ready[waits] += hands * part.distinct
    del ready[0]  # a hand with no wait is not ready
    return ready

"""The structures of a winning hand: which family has the eye, and how many pairs each has."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from ...engine import Rules
from ...engine.text.words import listing
from ...engine.tile_sets import TileSet
from .effort import Effort
from .hand_sets import Hands, wins_among
from .hands_by_family import Part, Status, as_deals, complete_parts
from .sorting import Pattern
from .supplies import TileSupply, supply_of

ANY_PAIRS, PAIRS_NO_EYE = "pairs", "pairs, no two alike"
EYE_ONLY, EYE_OR_PAIRS = "an eye and pairs", "pairs, two alike"
STATUSES = {
    ANY_PAIRS: frozenset({Status(pairs=1, eye=0), Status(pairs=1, eye=1)}),
    PAIRS_NO_EYE: frozenset({Status(pairs=1, eye=0)}),
    EYE_ONLY: frozenset({Status(pairs=0, eye=1)}),
    EYE_OR_PAIRS: frozenset({Status(pairs=1, eye=1)}),
}
MOST_STRUCTURES = 40_000


class _Factor(NamedTuple):
    """The parts that one family may contribute to a hand, counted."""

    family: str
    sort: str
    size: int
    distinct: int
    ways: Any


_Term = tuple[_Factor, ...]  # one for each family


@dataclass(frozen=True, repr=False)
class Structure:
    """The winning hands with the eye in one family and so many decimal pairs from each family."""

    eye: str
    pairs: dict[str, int]
    distinct: int
    deals: int
    _rules: Rules = field(compare=False)
    _terms: list[_Term] = field(compare=False)

    @property
    def hands(self) -> Hands:
        return wins_among(self._rules, map(_pattern, self._terms))

    @property
    def example(self) -> Any:
        return self.hands[self.distinct // 2]

    @property
    def formula(self) -> str:
        """`distinct` as a sum of products, each factor the choices in one family."""
        terms = (
            " × ".join(
                f"{it.distinct:,} [{it.family}: {it.size} tiles as {it.sort}]" for it in term if it.size
            )
            for term in self._terms
        )
        return f"{' + '.join(terms)} = {self.distinct:,}"

    def __repr__(self) -> str:
        return f"eye from {self.eye}; pairs: {listing(f'{n} from {name}' for name, n in self.pairs.items())}"


def _pattern(term: _Term) -> Pattern:
    return tuple((factor.size, STATUSES[factor.sort]) for factor in term)


def _factors(name: str, parts: list[tuple[Part, Status]]) -> dict[tuple[str, int], _Factor]:
    """A family's complete parts, by sort and size."""
    alike = defaultdict(list)
    for part, status in parts:
        for sort in (sort for sort, statuses in STATUSES.items() if status in statuses):
            alike[sort, part.size].append(part)
    return {
        key: _Factor(name, *key, sum(part.distinct for part in found), sum(part.ways for part in found))
        for key, found in alike.items()
    }


def _terms(factors: list[dict[tuple[str, int], _Factor]], eye: int, pairs: Counter[int]) -> Iterator[_Term]:
    # If the eye's family also balances without it, another family might supply the eye instead.
    # Such a hand is filed under the first family that can, so the earlier ones must have no eye.
    for own, earlier in ((EYE_ONLY, ANY_PAIRS), (EYE_OR_PAIRS, PAIRS_NO_EYE)):
        sorts = [earlier] * eye + [own] + [ANY_PAIRS] * (len(factors) - eye - 1)
        keys = [(sort, 2 * (pairs[i] + (i == eye))) for i, sort in enumerate(sorts)]
        if all(key in options for key, options in zip(keys, factors)):
            yield tuple(options[key] for key, options in zip(keys, factors))


def structures(
    rules: Rules | None = None, *, tiles: TileSet | None = None, target: int | None = None
) -> list[Structure]:
    """Every structure of a win, the most often dealt first. Each winning hand is in exactly one."""
    return list(_structures(supply_of(rules, tiles, target)))


@lru_cache(maxsize=4)
def _structures(supply: TileSupply) -> list[Structure]:
    names, size = [supply.name_of(family) for family in supply.pairing.families], supply.pairing.hand_size
    factors = list(map(_factors, names, complete_parts(supply)))
    shapes = len(names) * math.comb(len(names) + size // 2 - 2, size // 2 - 1)
    Effort(MOST_STRUCTURES, "structures", "Use a smaller hand, or ask hands().").spend(shapes)
    found = []
    for eye, name in enumerate(names):
        for pairs in map(Counter, combinations_with_replacement(range(len(names)), size // 2 - 1)):
            if terms := list(_terms(factors, eye, pairs)):
                distinct = sum(math.prod(factor.distinct for factor in term) for term in terms)
                ways = sum(math.prod(factor.ways for factor in term) for term in terms)
                shape = {names[i]: n for i, n in pairs.items()}
                found.append(
                    Structure(name, shape, distinct, as_deals(supply, ways, size), supply.rules, terms)
                )
    return sorted(found, key=lambda structure: -structure.deals)

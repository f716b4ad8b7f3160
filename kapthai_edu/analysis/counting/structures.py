"""The structures of a winning hand, and all winning hands as a list that is never written out."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, combinations_with_replacement
from random import Random
from typing import Any

from ...engine import Rules, Tile
from ...engine.luck import Seed, as_seed
from ...engine.needs.families import Counts, Family
from ...engine.text.arguments import whole_number
from ...engine.text.words import listing, plural
from ...engine.tiles import read_tiles
from ...engine.winning import Pairs, ways_to_pair_off, ways_to_win
from .hands_by_family import NO_TILES, Part, Status, as_deals, complete_parts, like_faces, orderings, tiles_in
from .tallies import combine, tally
from .tile_sets import TileSet, TileSupply, supply_of

ANY_PAIRS, PAIRS_NO_EYE = "pairs", "pairs, no two alike"
EYE_ONLY, EYE_OR_PAIRS = "an eye and pairs", "pairs, two alike"


class _Choice:
    """The parts that one family may contribute to one term."""

    def __init__(self, supply: TileSupply, family: Family[Any], sort: str, parts: list[Part]) -> None:
        self.name, self.family, self.sort, self.parts = supply.name_of(family), family, sort, parts
        self.groups = like_faces(supply, family)
        self.ends = list(accumulate(part.distinct for part in parts))
        self.ways = sum(part.ways for part in parts)

    def offers(self, tiles: Counter[Any]) -> bool:
        """Whether one of its parts is what `tiles` hold of this family. Like faces may have traded places."""

        def pattern(held: Sequence[int]) -> list[list[int]]:
            return [sorted(held[i] for i in places) for places in self.groups]

        wanted = pattern([tiles[face] for face in self.family.faces])
        return any(pattern(part.held) == wanted for part in self.parts)

    def tiles(self, index: int) -> list[Any]:
        place = bisect_right(self.ends, index)
        part = self.parts[place]
        index -= self.ends[place] - part.distinct
        held = list(part.held)
        for places in self.groups:
            counts = [part.held[i] for i in places]
            index, order = divmod(index, orderings(counts))
            for i, n in zip(places, _nth_ordering(counts, order)):
                held[i] = n
        return tiles_in(self.family, tuple(held))


def _nth_ordering(counts: list[int], index: int) -> Counts:
    for first in dict.fromkeys(counts):
        rest = counts.copy()
        rest.remove(first)
        if index < orderings(rest):
            return (first, *_nth_ordering(rest, index))
        index -= orderings(rest)
    return ()


_Term = tuple[_Choice, ...]  # one free choice in each family


class WinningHands(Sequence[Any]):
    """Distinct winning hands, each made only when it is asked for. It has a length and takes an index."""

    def __init__(self, supply: TileSupply, terms: list[_Term]) -> None:
        self._supply, self._terms = supply, terms
        self._ends = [0, *accumulate(math.prod(choice.ends[-1] for choice in term) for term in terms)]

    def __len__(self) -> int:
        return self._ends[-1]

    def __getitem__(self, index: Any) -> Any:
        index = range(len(self))[index]
        if isinstance(index, range):
            return [self[i] for i in index]
        place = bisect_right(self._ends, index) - 1
        index -= self._ends[place]
        tiles = []
        for choice in self._terms[place]:
            index, own = divmod(index, choice.ends[-1])
            tiles += choice.tiles(own)
        return self._supply.hand_of(tiles)

    def __contains__(self, hand: Any) -> bool:
        """Asked of each family, and so without going through the hands."""
        if not isinstance(hand, Iterable):
            return False
        pairing = self._supply.pairing
        is_typed = isinstance(hand, str) and isinstance(pairing.faces[0], Tile)
        tiles = Counter(read_tiles(hand) if is_typed else hand)
        is_whole = sum(tiles[face] for face in pairing.faces) == tiles.total() == pairing.hand_size
        return is_whole and any(all(choice.offers(tiles) for choice in term) for term in self._terms)

    def sample(self, count: int = 1, seed: Seed = None) -> list[Any]:
        """Different hands, every distinct hand as likely as any other."""
        count = whole_number("The size of a sample", count, 0, min(len(self), 1_000_000))
        return [self[i] for i in Random(as_seed(seed)).sample(range(len(self)), count)]

    def __repr__(self) -> str:
        return f"<{plural(len(self), 'winning hand')}>"


@dataclass(frozen=True, repr=False)
class Structure:
    """The winning hands with the eye in one family and so many decimal pairs from each family."""

    eye: str
    pairs: dict[str, int]
    distinct: int
    deals: int
    hands: WinningHands = field(compare=False)

    @property
    def example(self) -> Any:
        return self.hands[len(self.hands) // 2]

    @property
    def formula(self) -> str:
        """`distinct` as a sum of products, each factor the choices in one family."""
        factors = ([c for c in term if c.parts[0].size] for term in self.hands._terms)
        terms = (
            " × ".join(f"{c.ends[-1]:,} [{c.name}: {c.parts[0].size} tiles as {c.sort}]" for c in t)
            for t in factors
        )
        return f"{' + '.join(terms)} = {self.distinct:,}"

    def __repr__(self) -> str:
        return f"eye from {self.eye}; pairs: {listing(f'{n} from {name}' for name, n in self.pairs.items())}"


def _choices(supply: TileSupply) -> list[dict[tuple[str, int], _Choice]]:
    """For each family, its complete parts by sort and size."""
    by_family = []
    for family, parts in zip(supply.pairing.families, complete_parts(supply)):
        sorted_parts = defaultdict(list)
        for part, status in parts:
            if status.pairs:
                sorted_parts[ANY_PAIRS, part.size].append(part)
            sort = PAIRS_NO_EYE if not status.eye else EYE_OR_PAIRS if status.pairs else EYE_ONLY
            sorted_parts[sort, part.size].append(part)
        by_family.append({key: _Choice(supply, family, key[0], found) for key, found in sorted_parts.items()})
    return by_family


def _terms(choices: list[dict[tuple[str, int], _Choice]], eye: int, pairs: Counter[int]) -> Iterator[_Term]:
    # If the eye's family also balances without it, another family might supply the eye instead.
    # Such a hand is filed under the first family that can, so the earlier ones must have no eye.
    for own, earlier in ((EYE_ONLY, ANY_PAIRS), (EYE_OR_PAIRS, PAIRS_NO_EYE)):
        sorts = [earlier] * eye + [own] + [ANY_PAIRS] * (len(choices) - eye - 1)
        keys = [(sort, 2 * (pairs[i] + (i == eye))) for i, sort in enumerate(sorts)]
        if all(key in options for key, options in zip(keys, choices)):
            yield tuple(options[key] for key, options in zip(keys, choices))


def structures(
    rules: Rules | None = None, *, tiles: TileSet | None = None, target: int = 10
) -> list[Structure]:
    """Every structure of a win, the most often dealt first. Each winning hand is in exactly one."""
    supply = supply_of(rules, tiles, target)
    choices, size = _choices(supply), supply.pairing.hand_size
    names = [supply.name_of(family) for family in supply.pairing.families]
    found = []
    for eye, name in enumerate(names):
        for pairs in map(Counter, combinations_with_replacement(range(len(names)), size // 2 - 1)):
            if terms := list(_terms(choices, eye, pairs)):
                hands = WinningHands(supply, terms)
                ways = sum(math.prod(Fraction(choice.ways) for choice in term) for term in terms)
                shape = {names[i]: n for i, n in pairs.items()}
                found.append(Structure(name, shape, len(hands), as_deals(supply, ways, size), hands))
    return sorted(found, key=lambda structure: -structure.deals)


def winning_hands(
    rules: Rules | None = None, *, tiles: TileSet | None = None, target: int = 10
) -> WinningHands:
    terms = [
        term for structure in structures(rules, tiles=tiles, target=target) for term in structure.hands._terms
    ]
    return WinningHands(supply_of(rules, tiles, target), terms)


def hands_by_splits(
    rules: Rules | None = None, *, tiles: TileSet | None = None, target: int = 10
) -> dict[int, int]:
    """How many distinct hands win in 1, 2, 3, ... different ways."""
    supply = supply_of(rules, tiles, target)
    pairing = supply.pairing

    def unordered(pairs: Pairs[Any]) -> frozenset[Any]:
        return frozenset(Counter(pairs).items())

    def splits(family: Family[Any], part: Part) -> Status:
        held = tiles_in(family, part.held)
        in_pairs = {unordered(pairs) for pairs in ways_to_pair_off(held, pairing.partners)}
        with_eye = {(eye, unordered(pairs)) for eye, pairs in ways_to_win(held, pairing.partners)}
        return Status(len(in_pairs), len(with_eye))

    tallies = (
        tally((part.size, splits(family, part), part.distinct) for part, _ in parts)
        for family, parts in zip(pairing.families, complete_parts(supply))
    )
    hands: Counter[int] = Counter()
    for (size, status), n in combine(tallies, pairing.hand_size, NO_TILES, Status.counted_with).items():
        if size == pairing.hand_size and status.eye:
            hands[status.eye] += n
    return dict(sorted(hands.items()))

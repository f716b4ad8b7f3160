"""Any question about hands: a set of them that can be narrowed, split, counted, sampled and listed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from numbers import Integral
from random import Random
from typing import Any

from ...engine import Rules
from ...engine.drawable import Drawable
from ...engine.luck import Seed, as_seed
from ...engine.rules import as_rules
from ...engine.text.arguments import instance_of, list_of, one_of, whole_number
from ...engine.text.words import listing, plural, quoted
from ...engine.tile_sets import MOST_FACES, TileSet
from . import sorting
from .breakdowns import Breakdown
from .choices import Choice, either
from .exports import Exportable, Rows, latex_table
from .hand_codes import hands_from
from .hands_by_family import Status
from .sums import Number, Sum, Totals
from .supplies import TileSupply, supply_of
from .weighing import Weighing

LARGEST_SAMPLE, MOST_EXPORTED = 50_000, 250_000
Wanted = frozenset[int] | None  # None lets any number through


def hands(rules: Rules | None = None, size: int | None = None) -> Hands:
    """Every hand that the rules allow, of full size unless you give another.

    >>> wins = hands().where(needs=0)
    >>> wins.distinct, wins.holding("4-2").distinct
    (220394, 90985)
    """
    rules = as_rules(rules)
    size = rules.hand_size if size is None else whole_number("size", size, 1, rules.hand_size)
    return Hands(rules, size, sorting.Bounds.widest(supply_of(rules)))


def winning_hands(
    rules: Rules | None = None, *, tiles: TileSet | None = None, target: int | None = None
) -> Hands:
    """Another name for `hands(rules).where(needs=0)`."""
    return hands(supply_of(rules, tiles, target).rules).where(needs=0)


def wins_among(rules: Rules, patterns: Iterable[sorting.Pattern]) -> Hands:
    return replace(winning_hands(rules), _patterns=frozenset(patterns))


@lru_cache(maxsize=16)
def _choice(bounds: sorting.Bounds, size: int, needs: Wanted, waits: Wanted) -> Choice:
    if needs is None and waits is None:
        return sorting.every_hand(bounds, size)
    full, found = bounds.supply.pairing.hand_size, []
    left = set(range(full + 1) if needs is None else needs)
    if size == full and 0 in left:
        found.append(sorting.wins(bounds))
    if size == full - 1 and 1 in left:
        found += [ready for number, ready in sorting.ready_by_waits(bounds).items() if _is_in(number, waits)]
    # Take out those just found, and any that are too few to be possible.
    left -= set(range(full - size + (size >= full - 1)))
    if left and _is_in(0, waits):
        found += [choice for number, choice in sorting.by_needs(bounds, size).items() if number in left]
    return either(found, size)


_weighing = lru_cache(maxsize=16)(Weighing)


@dataclass(frozen=True, repr=False)
class Hands(Drawable, Exportable):
    """A set of hands. It is counted without being listed. Narrowing it gives a new set, and leaves this one as it is."""

    rules: Rules
    size: int
    _bounds: sorting.Bounds
    _needs: Wanted = None
    _waits: Wanted = None
    _totals: Totals = field(default_factory=Totals)
    _patterns: frozenset[sorting.Pattern] | None = None  # of one structure of a win

    def where(
        self, *, needs: int | Iterable[int] | None = None, waits: int | Iterable[int] | None = None
    ) -> Hands:
        """The hands with these needs and waits.

        Each is a number, or several, such as range(3, 6). A hand that is not ready has no waits.
        """
        if waits is not None and self.size != self.rules.hand_size - 1:
            raise ValueError(
                f"Only a hand that is one tile short has waits. Start from hands(rules, size={self.rules.hand_size - 1})."
            )
        return replace(
            self,
            _needs=_both(self._needs, _wanted("needs", needs)),
            _waits=_both(self._waits, _wanted("waits", waits)),
        )

    def holding(self, tiles: Any) -> Hands:
        """The hands with at least these tiles. Name a face twice to ask for two of it."""
        held, bounds = self._supply.read_own(tiles), self._bounds
        fewest = (max(old, held[face]) for old, face in zip(bounds.fewest, self._supply.faces))
        return replace(self, _bounds=bounds._replace(fewest=tuple(fewest)))

    def without(self, faces: Any) -> Hands:
        """The hands with no tile of any of these faces."""
        lacking, bounds = self._supply.read_own(faces), self._bounds
        most = (0 if face in lacking else old for old, face in zip(bounds.most, self._supply.faces))
        return replace(self, _bounds=bounds._replace(most=tuple(most)))

    def __and__(self, other: Hands) -> Hands:
        other = instance_of(Hands, "The other set", other, "hands().holding('4-2')")
        if (other._supply.rules, other.size) != (self._supply.rules, self.size):
            raise ValueError(
                "These two sets differ in their rules or their size of hand. Start both from one hands(...)."
            )
        ours, theirs = self._bounds, other._bounds
        bounds = ours._replace(
            fewest=tuple(map(max, ours.fewest, theirs.fewest)), most=tuple(map(min, ours.most, theirs.most))
        )
        needs, waits = _both(self._needs, other._needs), _both(self._waits, other._waits)
        totals, patterns = self._totals.plus(other._totals.sums), _both(self._patterns, other._patterns)
        return Hands(self.rules, self.size, bounds, needs, waits, totals, patterns)

    def by(self, what: Callable[[Any], Any] | str) -> Breakdown:
        """Split by the sum of a function of each tile, such as lambda tile: tile.pips; or by "needs" or "waits"."""
        parts: dict[Number, Hands]
        if callable(what):
            name = getattr(what, "__name__", "").replace("_", " ").replace("<lambda>", "") or "sum"
            parts = self._by_sum(Sum.of(what, self._supply.faces))
        else:
            name = one_of("What to split by, unless it is a function of a tile,", what, ("needs", "waits"))
            most = self.rules.hand_size if name == "needs" else len(self._supply.faces)
            parts = {n: part for n in range(most + 1) if (part := self.where(**{name: n}))}
        return Breakdown(parts, name)

    def _by_sum(self, new: Sum) -> dict[Number, Hands]:
        faces, whole = len(new.adds), self._whole
        _, wanted, worth = self._totals.as_one(faces, self.size)
        adds, _, _ = Totals((*self._totals.sums, (new, 0))).as_one(faces, self.size)
        distinct, deals = (
            _weighing(self._supply, whole, adds, by_deal).counts(whole) for by_deal in (False, True)
        )
        if len(distinct) > LARGEST_SAMPLE:
            raise ValueError(
                f"This sum takes over {LARGEST_SAMPLE:,} values, the limit. Round what each tile adds."
            )
        parts, totals = {}, sorted(total for total in distinct if total % worth == wanted)
        for total in totals:
            part = replace(self, _totals=self._totals.plus([(new, total // worth)]))
            vars(part).update(distinct=distinct[total], deals=deals[total])  # they are known already
            parts[new.value(total // worth, self.size)] = part
        if len(parts) < len(totals):
            raise ValueError(
                "Some of these sums differ by less than a float can show. Round what each tile adds."
            )
        return parts

    @property
    def _supply(self) -> TileSupply:
        return self._bounds.supply

    @property
    def _whole(self) -> Choice:
        if self._patterns is not None and self._needs:
            return sorting.wins_that_fit(self._bounds, self._patterns)
        return _choice(self._bounds, self.size, self._needs, self._waits)

    def _weighed(self, by_deal: bool) -> tuple[Weighing, Choice, int]:
        adds, total, _ = self._totals.as_one(len(self._supply.faces), self.size)
        return _weighing(self._supply, self._whole, adds, by_deal), self._whole, total

    def _count(self, by_deal: bool) -> int:
        weighing, whole, total = self._weighed(by_deal)
        return weighing.counts(whole).get(total, 0)

    @cached_property
    def distinct(self) -> int:
        """How many hands there are, if tiles of one face are not told apart."""
        return self._count(by_deal=False)

    @cached_property
    def deals(self) -> int:
        """How many there are, if every tile is told apart. From an endless pile, these are ordered draws."""
        return self._count(by_deal=True)

    def chance(self, given: Any = None) -> Fraction:
        """The chance that a dealt hand is in this set. `given` is another set, or tiles that the hand is known to hold."""
        if given is None:
            return Fraction(self.deals, self._supply.all_deals(self.size) or 1)
        if not isinstance(given, Hands):
            given = hands(self.rules, self.size).holding(given)
        both = self & given
        if not given.deals:
            raise ValueError("No hand fits what is given, so there is no chance to speak of. Give less.")
        return Fraction(both.deals, given.deals)

    def sample(self, count: int = 1, seed: Seed = None, *, by: str = "hand") -> list[Any]:
        """Some of the hands, at random.

        By "hand": different hands, each as likely as any other. By "deal": as often as they are dealt, with repeats.
        """
        by_deal, random = one_of("by", by, ("hand", "deal")) == "deal", Random(as_seed(seed))
        count = whole_number("The size of a sample", count, 0, LARGEST_SAMPLE)
        if count > self.distinct and not (by_deal and self.distinct):
            raise ValueError(
                f"This set has {plural(self.distinct, 'hand')}, too few for a sample of {count:,}."
            )
        places = (
            [random.randrange(self.deals) for _ in range(count)]
            if by_deal
            else random.sample(range(len(self)), count)
        )
        return self._at(places, by_deal)

    def _at(self, places: Iterable[int], by_deal: bool = False) -> list[Any]:
        weighing, whole, total = self._weighed(by_deal)
        return list(
            hands_from((weighing.part(whole, total, place) for place in places), self._supply, self.rules)
        )

    def __len__(self) -> int:
        return self.distinct

    def __iter__(self) -> Iterator[Any]:
        weighing, whole, total = self._weighed(by_deal=False)
        return hands_from(weighing.parts(whole, total), self._supply, self.rules)

    def __getitem__(self, index: Any) -> Any:
        places = range(len(self))[index]
        return self._at(places) if isinstance(places, range) else self._at([places])[0]

    def __contains__(self, hand: Any) -> bool:
        """Whether a hand is in the set. The hand itself is judged, so nothing is searched."""
        supply, bounds = self._supply, self._bounds
        held = supply.read(hand) if isinstance(hand, Iterable) else Counter()
        counts = [held[face] for face in supply.faces]
        if not held.total() == sum(counts) == self.size:
            return False
        is_within = all(fewest <= n <= most for fewest, n, most in zip(bounds.fewest, counts, bounds.most))
        adds, total, _ = self._totals.as_one(len(counts), self.size)
        return (
            is_within
            and sum(n * each for n, each in zip(counts, adds)) == total
            and self._fits(tuple(held.elements()))
        )

    def _fits(self, tiles: tuple[Any, ...]) -> bool:
        pairing = self._supply.pairing
        if self._needs is None and self._waits is None:
            return True
        if not pairing.can_be_won:
            return False
        needs = pairing.needs(tiles)
        if self._patterns is not None:
            parts = [
                (sum(held), Status.of(it, held))
                for it, held in zip(pairing.families, pairing.holdings(tiles))
            ]
            if not any(
                all(n == m and it in its for (n, it), (m, its) in zip(parts, p)) for p in self._patterns
            ):
                return False
        return _is_in(needs, self._needs) and _is_in(
            len(pairing.useful(tiles)) if needs == 1 else 0, self._waits
        )

    def conditions(self) -> str:
        faces, (_, fewest, most) = self._supply.faces, self._bounds
        held = [face for face, copies in zip(faces, fewest) for _ in range(copies)]
        lacking = [face for face, copies in zip(faces, most) if not copies]
        said = [
            f"{name} {_span(wanted)}"
            for name, wanted in (("needs", self._needs), ("waits", self._waits))
            if wanted is not None
        ]
        said += [
            f"{word} {' '.join(map(str, tiles))}"
            for word, tiles in (("holding", held), ("without", lacking))
            if tiles
        ]
        said += ["of one structure"] * (self._patterns is not None)
        said += [f"sum {each.value(total, self.size)}" for each, total in self._totals.sums]
        return f"of {plural(self.size, 'tile')}" + "".join(f", {condition}" for condition in said)

    def __repr__(self) -> str:
        return f"<{plural(self.distinct, 'hand')} {self.conditions()}: {plural(self.deals, 'deal')}>"

    def _rows(self) -> Rows:
        if self.distinct > MOST_EXPORTED:
            raise ValueError(
                f"These are {self.distinct:,} hands, and a table holds {MOST_EXPORTED:,} at most. "
                "Narrow the set first, or loop over it."
            )
        return [
            ("hand", "deals"),
            *((" ".join(map(str, hand)), self._supply.deals_of(hand)) for hand in self),
        ]

    def to_sympy(self) -> Any:
        """The chance, as a sympy Rational."""
        import sympy

        return sympy.Rational(self.chance())

    def to_latex(self) -> str:
        """The counts and the chance, as a table."""
        row = (self.conditions(), self.distinct, self.deals, self.chance())
        return latex_table([("hands", "distinct", "deals", "chance"), row])


def _wanted(name: str, numbers: Any) -> Wanted:
    if numbers is None:
        return None
    if isinstance(numbers, str | bytes) or not isinstance(numbers, Integral | Iterable):
        raise ValueError(
            f"{name} must be a whole number, or several such as range(3, 6), not {quoted(numbers)}."
        )
    listed = [numbers] if isinstance(numbers, Integral) else list_of(name, numbers, "[1, 2]", MOST_FACES + 1)
    return frozenset(whole_number(name, number, 0, MOST_FACES) for number in listed)


def _both(one: frozenset[Any] | None, other: frozenset[Any] | None) -> frozenset[Any] | None:
    return other if one is None else one if other is None else one & other


def _is_in(number: int, wanted: Wanted) -> bool:
    return wanted is None or number in wanted


def _span(numbers: frozenset[int]) -> str:
    is_unbroken = len(numbers) > 2 and max(numbers) - min(numbers) == len(numbers) - 1
    return f"{min(numbers)} to {max(numbers)}" if is_unbroken else listing(sorted(numbers), "or")

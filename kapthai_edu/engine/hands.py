"""A hand: whether it wins, how, and what it lacks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from .drawable import Drawable
from .rules import Rules, as_rules
from .tiles import Tile, TypedTiles, read_tiles
from .words import listing, plural

LARGEST_HAND = 10


@dataclass(frozen=True)
class Split(Drawable):
    """Tiles laid out as an eye, decimal pairs and what is left over. A winning split leaves nothing."""

    eye: Tile | None
    pairs: tuple[tuple[Tile, Tile], ...]
    loose: tuple[Tile, ...] = ()
    rules: Rules = Rules()

    def __repr__(self) -> str:
        parts = [f"the eye {self.eye} {self.eye}"] if self.eye else []
        parts += [f"{a} with {b}" for a, b in self.pairs]
        return ", ".join(parts + ([f"{listing(self.loose)} left over"] if self.loose else []))


@dataclass(frozen=True, init=False)
class Hand(Drawable):
    """Up to ten tiles. Their order does not matter."""

    tiles: tuple[Tile, ...]

    def __init__(self, tiles: TypedTiles = ()) -> None:
        ordered = tuple(sorted(read_tiles(tiles), reverse=True))
        if len(ordered) > LARGEST_HAND:
            raise ValueError(f"A hand holds at most {LARGEST_HAND} tiles, and this has {len(ordered)}.")
        object.__setattr__(self, "tiles", ordered)

    @classmethod
    def parse(cls, text: str) -> Hand:
        return cls(text)

    def __repr__(self) -> str:
        return " ".join(map(str, self.tiles))

    def __iter__(self) -> Iterator[Tile]:
        return iter(self.tiles)

    def __len__(self) -> int:
        return len(self.tiles)

    def plus(self, tile: Tile | str) -> Hand:
        return Hand((*self.tiles, tile))

    def minus(self, tile: Tile | str) -> Hand:
        tiles, tile = list(self.tiles), Tile.parse(tile)
        if tile not in tiles:
            raise ValueError(f"There is no {tile} in the hand {self}.")
        tiles.remove(tile)
        return Hand(tiles)

    def check(self, rules: Rules | None = None, any_size: bool = False) -> Rules:
        """Refuse a hand that could not be held under these rules; else return the rules."""
        rules = as_rules(rules)
        full = rules.hand_size
        if len(self) > full or (len(self) < full - 1 and not any_size):
            raise ValueError(
                f"This hand has {plural(len(self), 'tile')}. Under these rules a hand has {full}, "
                f"or {full - 1} between turns."
            )
        for face, held in Counter(self.tiles).items():
            if held > rules.copies(face):
                raise ValueError(
                    f"This hand has {held} copies of {face}, but with {plural(rules.sets, 'set')} the game "
                    f"has only {rules.copies(face)}. Remove {held - rules.copies(face)}, or use more sets."
                )
        return rules

    def needs(self, rules: Rules | None = None) -> int:
        """How many tiles the hand lacks. A win needs 0."""
        return self.check(rules).pairing.needs(self.tiles)

    def is_winning(self, rules: Rules | None = None) -> bool:
        return self.needs(rules) == 0

    def useful(self, rules: Rules | None = None) -> tuple[Tile, ...]:
        """The faces that would lower the hand's needs."""
        return tuple(sorted(self.check(rules).pairing.useful(self.tiles), reverse=True))

    def waits(self, rules: Rules | None = None) -> tuple[Tile, ...]:
        """The faces that complete a ready hand. Any other hand has none."""
        is_ready = self.needs(rules) == 1 and len(self) < as_rules(rules).hand_size
        return self.useful(rules) if is_ready else ()

    def splits(self, rules: Rules | None = None) -> tuple[Split, ...]:
        """Every different way in which the hand wins."""
        rules = self.check(rules)
        if len(self) < rules.hand_size:
            return ()
        return tuple(Split(eye, pairs, (), rules) for eye, pairs in rules.pairing.splits(self.tiles))

    def arrange(self, rules: Rules | None = None) -> Split:
        """A layout with as few tiles left over as can be. It takes a hand of any size."""
        rules = self.check(rules, any_size=True)
        eyes = [face for face, held in Counter(self.tiles).items() if held >= 2]
        for leave in range(len(self) % 2, len(self) + 1, 2):
            for eye in [*eyes, None]:
                rest = self.minus(eye).minus(eye).tiles if eye else self.tiles
                for pairs in rules.pairing.pair_off(rest, leave) if leave <= len(rest) else ():
                    loose = Counter(rest) - Counter(chain(*pairs))
                    return Split(eye, pairs, tuple(loose.elements()), rules)
        raise AssertionError("leaving every tile over is always a layout")

    def explain(self, rules: Rules | None = None) -> str:
        """In plain words: how the hand wins, or why it does not."""
        rules = self.check(rules)
        needs, best = self.needs(rules), self.arrange(rules)
        if needs == 0:
            return f"It wins, with {best}."
        if waits := self.waits(rules):
            return f"It is one tile short of a win, and ready: {listing(waits, 'or')} completes it."
        return f"It does not win. {_fault(best)} It needs {plural(needs, 'tile')} that it does not have."


def _fault(best: Split) -> str:
    """What keeps the best layout of a hand from being a win."""
    pairs = plural(len(best.pairs), "decimal pair")
    if not best.loose:
        return f"It makes {pairs}, but one pair must be an eye, and no eye leaves the rest in tens."
    fault = f"At best it makes {'an eye and ' if best.eye else 'no eye and '}{pairs}, "
    fault += f"which leaves {listing(best.loose)}."
    if len(best.loose) != 2:
        return fault
    a, b = best.loose
    counts_a, counts_b = best.rules.values(a), best.rules.values(b)
    if a == b:
        return f"{fault} Those would be a second eye, and a hand has only one."
    if not best.eye and (shared := set(counts_a) & set(counts_b)):
        return f"{fault} Both count {min(shared)}, but an eye is two of the same tile."
    totals = listing(sorted({x + y for x in counts_a for y in counts_b}), "or")
    return f"{fault} Together they count {totals}, which is no multiple of ten."

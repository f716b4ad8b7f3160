"""Laying tiles out as an eye and pairs, whether or not they win, and saying what is wrong with the result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from .drawable import Drawable
from .rules import USUAL_RULES, Rules
from .text.by_name import TileTuple
from .text.words import listing, plural
from .tiles import Tile
from .winning import TEN, Pairs, Partners, repeated_faces, without


@dataclass(frozen=True)
class Split(Drawable):
    """Tiles laid out as an eye, decimal pairs and what is left over. A winning split leaves nothing.

    >>> from kapthai_edu import Hand
    >>> Hand("6-6 6-6 6-1 2-1 5-5").arrange()
    the eye 6-6 6-6, 6-1 with 2-1, 5-5 left over
    """

    eye: Tile | None
    pairs: Pairs[Tile]
    loose: tuple[Tile, ...] = ()
    rules: Rules = USUAL_RULES

    def __repr__(self) -> str:
        parts = [f"the eye {self.eye} {self.eye}"] if self.eye else []
        parts += [f"{a} with {b}" for a, b in self.pairs]
        if self.loose:
            parts.append(f"{listing(self.loose)} left over")
        return ", ".join(parts)


def best_layout(tiles: Sequence[Tile], rules: Rules) -> Split:
    """Try each eye, and then none, and keep the layout that leaves the fewest tiles over."""
    layouts = []
    for eye in [*sorted(repeated_faces(tiles), reverse=True), None]:
        rest = without(tiles, eye, eye) if eye else tiles
        pairs = _most_pairs(rest, rules.partners)
        loose = without(rest, *chain(*pairs))
        layouts.append(Split(eye, pairs, TileTuple(loose), rules))
    return min(layouts, key=lambda layout: len(layout.loose))


def _most_pairs(tiles: Sequence[Tile], partners: Partners[Tile]) -> Pairs[Tile]:
    """As many decimal pairs as some tiles can make.

    The first tile takes one of its partners, if it has any. That never costs a pair.
    """
    if not tiles:
        return ()
    first, *rest = tiles
    paired = [
        ((first, partner), *_most_pairs(without(rest, partner), partners))
        for partner in _one_of_each_kind(sorted(partners[first].intersection(rest), reverse=True), partners)
    ]
    return max(paired, key=len) if paired else _most_pairs(rest, partners)


def _one_of_each_kind(faces: Sequence[Tile], partners: Partners[Tile]) -> list[Tile]:
    """One face for each set of partners. Faces with the same partners would all lead to as many pairs."""
    kinds = [partners[face] for face in faces]
    return [face for place, face in enumerate(faces) if kinds.index(kinds[place]) == place]


def pair_name(rules: Rules) -> str:
    return "decimal pair" if rules.target == TEN else "pair"


def fault_in(best: Split) -> str:
    """What keeps the best layout of a hand from being a win."""
    pairs = plural(len(best.pairs), pair_name(best.rules))
    if not best.loose:
        return f"It makes {pairs}, but one pair must be an eye, and no eye leaves the rest in pairs."
    eye = "an eye" if best.eye else "no eye"
    fault = f"At best it makes {eye} and {pairs}, which leaves {listing(best.loose)}."
    if len(best.loose) != 2:
        return fault
    a, b = best.loose
    if a == b:
        return f"{fault} Those would be a second eye, and a hand has only one."
    counts_a, counts_b = best.rules.values(a), best.rules.values(b)
    shared = set(counts_a) & set(counts_b)
    if shared and not best.eye:
        return f"{fault} Both count {min(shared)}, but an eye is two of the same tile."
    totals = sorted({x + y for x in counts_a for y in counts_b})
    target = "ten" if best.rules.target == TEN else best.rules.target
    return f"{fault} Together they count {listing(totals, 'or')}, which is no multiple of {target}."

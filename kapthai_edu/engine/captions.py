"""The words that go with tiles when they are shown."""

from collections.abc import Sequence
from itertools import product

from .layouts import Split
from .rules import Rules
from .tiles import Tile

Group = tuple[str, Sequence[Tile]]


def count_label(tile: Tile, rules: Rules) -> str:
    return "/".join(map(str, rules.values(tile)))


def pair_caption(a: Tile, b: Tile, rules: Rules) -> str:
    """Two tiles' sum, in figures. Where a tile can count in two ways, one that makes a decimal pair is chosen."""
    x, y = min(product(rules.values(a), rules.values(b)), key=lambda counts: sum(counts) % rules.target != 0)
    return f"{x} + {y} = {x + y}"


def groups_of(split: Split) -> list[Group]:
    groups: list[Group] = [("eye", (split.eye, split.eye))] if split.eye else []
    groups += [(pair_caption(a, b, split.rules), (a, b)) for a, b in split.pairs]
    return groups + ([("left over", split.loose)] if split.loose else [])

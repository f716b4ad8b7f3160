"""A question about hands, as it is built by clicking, and the line of code that asks it."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from ...analysis.counting.breakdowns import Breakdown
from ...analysis.counting.hand_sets import Hands, hands
from ...engine import Rules, Tile
from ...engine.rules import USUAL_RULES
from ...engine.tile_sets import WESTERN

ANY = "any"
JOINTS = {"|": ("or", operator.or_), "&": ("and", operator.and_), "-": ("but not", operator.sub)}


class Split(NamedTuple):
    code: str
    of: Callable[[Hands], Breakdown]


SPLITS = {
    "needs": Split('by("needs")', lambda hands: hands.by("needs")),
    "waits": Split('by("waits")', lambda hands: hands.by("waits")),
    "pips": Split("by(lambda tile: tile.pips)", lambda hands: hands.by(lambda tile: tile.pips)),
    "doubles": Split(
        "by(lambda tile: tile.high == tile.low)", lambda hands: hands.by(lambda tile: tile.high == tile.low)
    ),
    "different faces": Split(
        "by_face(lambda face, copies: 1)", lambda hands: hands.by_face(lambda face, copies: 1)
    ),
    "faces held twice or more": Split(
        "by_face(lambda face, copies: copies >= 2)",
        lambda hands: hands.by_face(lambda face, copies: copies >= 2),
    ),
    "high and low ends": Split(
        "by(lambda tile: (tile.high, tile.low))", lambda hands: hands.by(lambda tile: (tile.high, tile.low))
    ),
}


@dataclass(frozen=True)
class Query:
    """Some conditions. They may be turned round, and may be joined to an `earlier` query."""

    rules: Rules
    is_short: bool = False  # of one tile
    needs: int | str = 0
    waits: int | str = ANY
    held: tuple[Tile, ...] = ()
    lacking: tuple[Tile, ...] = ()
    split: str = ""
    is_negated: bool = False
    earlier: Query | None = None
    joint: str = ""

    @property
    def size(self) -> int:
        return self.rules.hand_size - self.is_short

    def under(self, rules: Rules) -> Query:
        """The same question, less any tiles and needs that these rules do not have."""
        held, lacking = (
            tuple(it for it in faces if it in rules.faces) for faces in (self.held, self.lacking)
        )
        needs = self.needs if self.needs in range(rules.hand_size + 1) else ANY
        earlier = self.earlier and self.earlier.under(rules)
        return replace(self, rules=rules, needs=needs, held=held, lacking=lacking, earlier=earlier)

    def sized(self, is_short: bool) -> Query:
        """The same question about hands of the other size. A win becomes a ready hand, and back."""
        return replace(
            self,
            is_short=is_short,
            needs=int(is_short) if self.needs == int(not is_short) else self.needs,
            waits=ANY,
            split="" if self.split == "waits" else self.split,
            earlier=self.earlier and self.earlier.sized(is_short),
        )

    def as_choice(self) -> dict[str, Any]:
        own = {it.name: getattr(self, it.name) for it in fields(self) if it.name != "rules"}
        tiles = {"held": list(map(str, self.held)), "lacking": list(map(str, self.lacking))}
        return own | tiles | {"earlier": self.earlier and self.earlier.as_choice()}

    @classmethod
    def chosen(cls, choice: dict[str, Any], rules: Rules) -> Query:
        tiles = {name: tuple(map(rules.tile, choice[name])) for name in ("held", "lacking")}
        earlier = cls.chosen(choice["earlier"], rules) if choice.get("earlier") else None
        given: dict[str, Any] = choice | tiles | {"rules": rules, "earlier": earlier}
        return cls(**given)

    @property
    def _where(self) -> dict[str, Any]:
        return {name: n for name, n in (("needs", self.needs), ("waits", self.waits)) if n != ANY}

    @property
    def with_the_tiles(self) -> Hands:
        return hands(self.rules, self.size).holding(self.held).without(self.lacking)

    @cached_property
    def found(self) -> Hands:
        own = hands(self.rules, self.size).where(**self._where) & self.with_the_tiles
        own = ~own if self.is_negated else own
        return JOINTS[self.joint][1](self.earlier.found, own) if self.earlier else own

    @cached_property
    def answer(self) -> Hands | Breakdown:
        return SPLITS[self.split].of(self.found) if self.split else self.found

    def code_of_the_set(self, is_an_operand: bool) -> str:
        start = [_rules_code(self.rules), f"size={self.size}" if self.is_short else ""]
        calls = {
            "where": ", ".join(f"{name}={number}" for name, number in self._where.items()),
            "holding": _quoted(self.held),
            "without": _quoted(self.lacking),
        }
        chained = "".join(f".{name}({arguments})" for name, arguments in calls.items() if arguments)
        code = f"{'~' * self.is_negated}analysis.hands({', '.join(filter(None, start))}){chained}"
        if self.earlier:
            code = f"{self.earlier.code_of_the_set(True)} {self.joint} {code}"
        return f"({code})" if is_an_operand and (self.earlier or self.is_negated) else code

    @property
    def code(self) -> str:
        return (
            f"{self.code_of_the_set(True)}.{SPLITS[self.split].code}"
            if self.split
            else self.code_of_the_set(False)
        )


def _quoted(tiles: tuple[Tile, ...]) -> str:
    return f'"{" ".join(map(str, tiles))}"' if tiles else ""


def _rules_code(rules: Rules) -> str:
    """The code for some rules, with only the options that change a count."""
    counting = {name: getattr(rules, name) for name in ("hand_size", "four_two", "target", "tiles")}
    changed = {name: value for name, value in counting.items() if value != getattr(USUAL_RULES, name)}
    if rules.sets != Rules(**changed).sets:
        changed["sets"] = rules.sets
    spelled = {math.inf: 'float("inf")', WESTERN: '"western"', "either": '"either"'}
    options = (
        f"{name}={spelled.get(value) or ('analysis.' if name == 'tiles' else '') + repr(value)}"
        for name, value in changed.items()
    )
    return f"Rules({', '.join(options)})" if changed else ""

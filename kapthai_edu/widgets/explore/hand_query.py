"""A question about hands, as it is built by clicking, and the line of code that asks it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...analysis.counting.breakdowns import Breakdown
from ...analysis.counting.hand_sets import Hands, hands
from ...engine import Rules, Tile
from ...engine.rules import USUAL_RULES
from ...engine.tile_sets import WESTERN

ANY = "any"


class Split(NamedTuple):
    code: str
    by: Callable[[Tile], int] | str


SPLITS = {
    "needs": Split('"needs"', "needs"),
    "waits": Split('"waits"', "waits"),
    "pips": Split("lambda tile: tile.pips", lambda tile: tile.pips),
    "doubles": Split("lambda tile: tile.high == tile.low", lambda tile: tile.high == tile.low),
}


@dataclass(frozen=True)
class Query:
    rules: Rules
    is_short: bool = False  # of one tile
    needs: int | str = 0
    waits: int | str = ANY
    held: tuple[Tile, ...] = ()
    lacking: tuple[Tile, ...] = ()
    split: str = ""

    @property
    def size(self) -> int:
        return self.rules.hand_size - self.is_short

    @property
    def _where(self) -> dict[str, Any]:
        return {name: n for name, n in (("needs", self.needs), ("waits", self.waits)) if n != ANY}

    @property
    def with_the_tiles(self) -> Hands:
        return hands(self.rules, self.size).holding(self.held).without(self.lacking)

    @property
    def found(self) -> Hands:
        return self.with_the_tiles.where(**self._where)

    @property
    def answer(self) -> Hands | Breakdown:
        return self.found.by(SPLITS[self.split].by) if self.split else self.found

    @property
    def code(self) -> str:
        start = [_rules_code(self.rules), f"size={self.size}" if self.is_short else ""]
        calls = {
            "where": ", ".join(f"{name}={number}" for name, number in self._where.items()),
            "holding": _quoted(self.held),
            "without": _quoted(self.lacking),
            "by": SPLITS[self.split].code if self.split else "",
        }
        chained = "".join(f".{name}({arguments})" for name, arguments in calls.items() if arguments)
        return f"analysis.hands({', '.join(filter(None, start))}){chained}"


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

"""All the structures of a winning hand in one picture."""

from itertools import groupby

from ...analysis.counting.structures import Structure, structures
from ...draw.layouts import groups_of
from ...draw.picture import GOLD, PALE, Picture, box, on_felt, text
from ...draw.treemap import treemap
from ...engine import Rules
from ...engine.rules import as_rules
from ..controls import attributes, bar, button, felt, option_selects, para, picture, select, tile_groups
from ..panel import Panel, captioned

WIDTH, HEIGHT, GAP = 640, 320, 5
SHADES = ["#4fa883", "#5f8fd0", "#c9824a", "#a277b8", "#9aa64c", "#c96a72"]
WEIGHTS = {"deals": "how often it is dealt", "distinct": "its distinct hands"}


class StructureBrowser(Panel):
    """Each box is a structure, with its weight as its area. Click one for its count, formula and examples."""

    _title = "Structure browser"

    def __init__(self, rules: Rules | None = None) -> None:
        self._rules, self._weight = as_rules(rules), "deals"
        self._rebuild()

    def _rebuild(self) -> None:
        self._all = sorted(structures(self._rules), key=lambda shape: -self._weight_of(shape))
        self._do_choose(0)

    def _weight_of(self, shape: Structure) -> int:
        return getattr(shape, self._weight)

    @property
    def structure(self) -> Structure:
        return self._all[self._rank]

    def _do_choose(self, rank: int | str) -> None:
        self._rank, self._examples = int(rank) % len(self._all), 0

    def _do_more(self) -> None:
        self._examples += 1

    def _do_weight(self, weight: str) -> None:
        self._weight = weight
        self._rebuild()

    def _do_rule(self, change: list[str]) -> None:
        self._rules = self._rules.but(**{change[0]: change[1]})
        self._rebuild()

    def _map(self) -> Picture:
        by_eye = sorted(enumerate(self._all), key=lambda entry: entry[1].eye)
        groups = {eye: list(entries) for eye, entries in groupby(by_eye, lambda entry: entry[1].eye)}
        totals = [sum(self._weight_of(shape) for _, shape in entries) for entries in groups.values()]
        cells, labels = "", text(10, 19, "The family of the eye:", 12, PALE, "start")
        x, room = 10.0, WIDTH - 20 - GAP * (len(groups) - 1)
        for (eye, entries), shade, total in zip(groups.items(), SHADES, totals):
            column = room * total / sum(totals)
            labels += text(x + column / 2, 38, eye)
            areas = treemap([self._weight_of(shape) for _, shape in entries], (x, 44, column, HEIGHT - 54))
            x += column + GAP
            for (rank, _), area in zip(entries, areas):
                left, top, width, height = (round(n, 1) for n in area)
                place = attributes(
                    x=left, y=top, width=width, height=height, data_act="choose", data_value=rank
                )
                cells += f'<rect{place} fill="{shade}"/>'
                if rank == self._rank:
                    labels += box(left, top, width, height, GOLD, "#fff", 0)
        body = f'<g stroke="#0f3f2e" stroke-width=".6">{cells}</g>{labels}'
        return on_felt(body, WIDTH, HEIGHT, f"{len(self._all)} structures, grouped by the family of the eye")

    def _status(self) -> str:
        shape = self.structure
        share = shape.deals / sum(other.deals for other in self._all)
        return (
            f"Number {self._rank + 1} of {len(self._all)}: {shape}. Distinct hands: {shape.distinct:,}. "
            f"Deals: {shape.deals:,}, or {100 * share:.3g}% of all dealt wins."
        )

    def _render(self) -> str:
        hands = self.structure.hands
        examples = hands.sample(min(2, len(hands)), self._examples)
        rows = (
            tile_groups("Example", groups_of(h.splits(self._rules)[0]), size="kt-small") for h in examples
        )
        return (
            bar(
                select("A box's area is", "weight", WEIGHTS, self._weight),
                option_selects(self._rules, ["four_two", "hand_size"]),
            )
            + picture(self._map().svg)
            + bar(
                button("‹ Larger", "choose", self._rank - 1),
                button("Smaller ›", "choose", self._rank + 1),
                button("Other examples", "more"),
            )
            + para(self._status(), "kt-note")
            + para(
                f"Distinct hands, as a product of each family's choices: {self.structure.formula}", "kt-quiet"
            )
            + felt(*rows)
            + self._alert()
        )

    def _still(self) -> str:
        return captioned(self._map(), self._status())

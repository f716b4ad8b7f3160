"""The graph of decimal pairs, to click and to change."""

from typing import Any

from ...analysis.counting.graphs import families, pair_graph
from ...analysis.counting.tile_sets import WESTERN
from ...draw.graphs import graph_picture
from ...engine import Rules
from ...engine.rules import as_rules
from ...engine.text.words import listing, plural
from ..controls import bar, option_selects, para, picture, select, svg_button
from ..panel import Panel, captioned

TILE_SETS = {"Chinese": None, "Western": WESTERN}


class GraphExplorer(Panel):
    """Click a face to light its partners. Change a rule, and watch the families split or merge."""

    _title = "Graph explorer"

    def __init__(self, rules: Rules | None = None) -> None:
        self._rules, self._tiles, self._target = as_rules(rules), "Chinese", 10
        self._chosen: Any = None
        self._rebuild()

    def _rebuild(self) -> None:
        tiles = TILE_SETS[self._tiles]
        self.graph = pair_graph(self._rules, tiles=tiles, target=self._target)
        self._families = families(self._rules, tiles=tiles, target=self._target)
        self._chosen = self._chosen if self._chosen in self.graph else None

    def _do_face(self, name: str) -> None:
        face = next(node for node in self.graph if str(node) == name)
        self._chosen = None if face == self._chosen else face

    def _do_rule(self, change: list[str]) -> None:
        self._rules = self._rules.but(**{change[0]: change[1]})
        self._rebuild()

    def _do_tiles(self, name: str) -> None:
        self._tiles = name
        self._rebuild()

    def _do_target(self, target: str) -> None:
        self._target = int(target)
        self._rebuild()

    def _status(self) -> str:
        whole = (
            f"{plural(self.graph.number_of_edges(), 'pair')} of faces, in "
            f"{plural(len(self._families), 'family', 'families')}: {listing(self._families)}."
        )
        if self._chosen is None:
            return f"{whole} Click a face."
        return f"{whole} {self._chosen} pairs with {listing(self.graph[self._chosen])}."

    def _render(self) -> str:
        lit = [] if self._chosen is None else self.graph.edges(self._chosen)
        drawing = graph_picture(
            self.graph,
            lit,
            lambda node, shape: svg_button(shape, f"Face {node}", "face", node, node == self._chosen),
        )
        return (
            bar(
                select("Tiles", "tiles", list(TILE_SETS), self._tiles),
                select("Pairs make a multiple of", "target", range(2, 21), self._target),
                option_selects(self._rules, ["four_two"] if self._tiles == "Chinese" else []),
            )
            + para(self._status(), "kt-say")
            + picture(drawing.svg)
            + self._alert()
        )

    def _still(self) -> str:
        return captioned(graph_picture(self.graph), self._status())

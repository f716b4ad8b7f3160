"""Click tiles, and get their names as text to paste into an answer."""

import ipywidgets
from markupsafe import Markup

from ...draw.markup import tag
from ...draw.objects import show
from ...engine import FACES, Tile
from ..controls import bar
from ..html_parts import captioned, felt, heading, palette, tile, tile_row
from ..panel import Panel


class TilePicker(Panel):
    """It judges nothing, so it gives no answer away.

    >>> TilePicker().status
    '""'
    """

    _title = "Tile picker"

    def __init__(self) -> None:
        self.tiles: list[Tile] = []
        super().__init__()

    def _parts(self) -> list[ipywidgets.Widget]:
        return [self._surface, bar(self._controls.button("Clear", "clear")), self._alert()]

    def _do_add(self, face: str) -> None:
        self.tiles.append(Tile.parse(face))

    def _do_remove(self, face: str) -> None:
        if Tile.parse(face) in self.tiles:
            self.tiles.remove(Tile.parse(face))

    def _do_clear(self) -> None:
        self.tiles = []

    def _status(self) -> str:
        return f'"{" ".join(map(str, self.tiles))}"'

    def _html(self) -> Markup:
        chosen = (tile(face, "Remove {}", action="remove") for face in self.tiles)
        return felt(
            palette(lambda face: tile(face, "Add {}", action="add", repeats=True)),
            heading("Chosen"),
            tile_row("Chosen", chosen, "kt-small", "Click tiles above."),
        ) + tag("p", "Copy this in place of the dots: ", tag("code", self._status(), class_="kt-copy"))

    def _still(self) -> Markup:
        return captioned(show(FACES), "Click tiles to get their names as text.")

"""Click tiles, and get their names as text to paste into an answer."""

from html import escape

from ...draw.objects import show
from ...engine import FACES, Tile
from ..controls import bar, button, felt, palette, tile, tile_row
from ..panel import Panel, captioned


class TilePicker(Panel):
    """It judges nothing, so it gives no answer away."""

    _title = "Tile picker"

    def __init__(self) -> None:
        self.tiles: list[Tile] = []

    def _do_add(self, face: str) -> None:
        self.tiles.append(Tile.parse(face))

    def _do_remove(self, face: str) -> None:
        self.tiles.remove(Tile.parse(face))

    def _do_clear(self) -> None:
        self.tiles = []

    def _status(self) -> str:
        return f'"{" ".join(map(str, self.tiles))}"'

    def _render(self) -> str:
        chosen = tile_row(
            "Chosen",
            (tile(face, "remove", once=True) for face in self.tiles),
            "kt-small",
            "Click tiles above.",
        )
        text = f'<span>Copy this in place of the dots: <code class="kt-copy">{escape(self._status())}</code></span>'
        return felt(palette(lambda face: tile(face, "add")), "<h4>Chosen</h4>", chosen) + bar(
            button("Clear", "clear"), text
        )

    def _still(self) -> str:
        return captioned(show(FACES), "Click tiles to get their names as text.")

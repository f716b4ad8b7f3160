"""The board, and a panel that shows one."""

from functools import lru_cache
from typing import Any

import traitlets
from markupsafe import Markup

from ...draw.markup import tag
from ...draw.tiles import HEIGHT, WIDTH, die_shape, look_western, tile_shape
from ...engine import Rules, Tile
from ...engine.captions import count_label
from ..panel import Panel
from ..surface import Surface, script, styles
from .rules_page import RulesPage
from .scenes import Scene


def as_svg(shape: str, width: int, height: int) -> str:
    """It stretches, so that a tile can turn over as it travels."""
    size = {"viewBox": f"0 0 {width} {height}", "preserveAspectRatio": "none"}
    return str(tag("svg", Markup(shape), xmlns="http://www.w3.org/2000/svg", **size))


@lru_cache(maxsize=8)
def domino_art(faces: tuple[Tile, ...]) -> dict[str, str]:
    is_western = look_western(faces)
    tiles = {str(face): as_svg(tile_shape(face, is_western), WIDTH, HEIGHT) for face in faces}
    return tiles | {f"die {pips}": as_svg(die_shape(pips), 30, 30) for pips in range(1, 7)}


class Board(Surface):
    """Its script holds no rule of any game. It shows a scene, and slides the tiles that lie differently in the next."""

    _esm = script("board/board.js")
    _css = styles("sheet.css", "board/board.css", "board/relatives.css")
    scene = traitlets.Dict().tag(sync=True)
    art = traitlets.Dict(help="an SVG for each face and each die").tag(sync=True)
    counts = traitlets.Dict(help="what each face counts").tag(sync=True)
    spoken = traitlets.Dict(help="each face in words, where its name and count would not do").tag(sync=True)
    verbs = traitlets.Dict(help="for each zone that can be pressed: its action, words and keys").tag(
        sync=True
    )
    shows_counts = traitlets.Bool(True).tag(sync=True)
    in_pairs = traitlets.Bool(False).tag(sync=True)


class BoardPanel(Panel):
    _surface_kind = Board

    def __init__(self, *styles: str) -> None:
        super().__init__("kt-with-board", *styles)

    def _do_rules(self) -> None:
        self._show_guest(RulesPage(self._rules_shown()))

    def _scene(self) -> Scene:
        raise NotImplementedError

    def _rules_shown(self) -> Rules:
        raise NotImplementedError

    def _send_faces(self) -> None:
        rules = self._rules_shown()
        self._surface.counts = {str(face): count_label(face, rules) for face in rules.faces}
        self._surface.art = domino_art(rules.faces)

    def _draw(self) -> None:
        scene = self._scene()
        if self._notice:  # the board shows the status, so a refusal is where the player is looking
            scene["tone"] = "refusal"
        self._send_faces()
        self._surface.scene = _compact(scene)


def _compact(part: Any) -> Any:
    """The page takes a missing key as empty, so empty things are not sent."""
    if isinstance(part, list):
        return [_compact(item) for item in part]
    if isinstance(part, dict):
        return {key: _compact(value) for key, value in part.items() if not _is_empty(value)}
    return part


def _is_empty(value: object) -> bool:
    is_zero = value == 0 and value is not False  # a purse of 0, or seat 0, must be sent
    return not (value or is_zero)

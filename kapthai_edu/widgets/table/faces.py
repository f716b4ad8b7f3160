"""The pictures of tiles and dice that a board is sent."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from ...draw.markup import tag
from ...draw.tiles.shapes import HEIGHT, WIDTH, die_shape, look_western, tile_shape
from ...engine import Tile


class Faces(NamedTuple):
    """How a game's faces look and sound, each by its name."""

    art: dict[str, str]
    counts: dict[str, str] = {}  # shown beneath it
    spoken: dict[str, str] = {}  # in words, where its name and count would not do


def as_svg(shape: str, width: int, height: int) -> str:
    """A shape as an SVG that stretches, so that a tile can turn over as it travels."""
    size = {"viewBox": f"0 0 {width} {height}", "preserveAspectRatio": "none"}
    return str(tag("svg", Markup(shape), xmlns="http://www.w3.org/2000/svg", **size))


@lru_cache(maxsize=8)
def domino_art(faces: tuple[Tile, ...]) -> dict[str, str]:
    is_western = look_western(faces)
    tiles = {str(face): as_svg(tile_shape(face, is_western), WIDTH, HEIGHT) for face in faces}
    return tiles | {f"die {pips}": as_svg(die_shape(pips), 30, 30) for pips in range(1, 7)}

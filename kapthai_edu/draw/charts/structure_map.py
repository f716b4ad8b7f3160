"""All the structures of a winning hand in one picture: a box for each, in a column for each family of the eye."""

from collections.abc import Sequence
from itertools import cycle, groupby

from ...analysis.counting.structures import Structure
from ..markup import tag
from ..picture import GOLD, PALE, Picture, box, on_felt, text
from .treemap import treemap

WIDTH, HEIGHT, GAP = 640, 320, 5
SHADES = ["#4fa883", "#5f8fd0", "#c9824a", "#a277b8", "#9aa64c", "#c96a72"]


def structure_map(structures: Sequence[Structure], weights: Sequence[int], chosen: int) -> Picture:
    """Draw a box for each structure.

    A box's area is its weight. A press on one acts as "choose", with its place in `structures`.
    """

    def eye_of(place: int) -> str:
        return structures[place].eye

    columns = {
        eye: list(places) for eye, places in groupby(sorted(range(len(structures)), key=eye_of), eye_of)
    }
    cells, labels = "", text(10, 19, "The family of the eye:", 12, PALE, "start")
    x, room = 10.0, WIDTH - 20 - GAP * (len(columns) - 1)
    for (eye, places), shade in zip(columns.items(), cycle(SHADES)):
        in_column = [weights[place] for place in places]
        column = room * sum(in_column) / sum(weights)
        labels += text(x + column / 2, 38, eye)
        for place, area in zip(places, treemap(in_column, (x, 44, column, HEIGHT - 54))):
            left, top, width, height = (round(n, 1) for n in area)
            size = {"x": left, "y": top, "width": width, "height": height}
            cells += str(tag("rect", **size, fill=shade, data_act="choose", data_value=place))
            if place == chosen:
                labels += box(left, top, width, height, GOLD, "#fff", 0)
        x += column + GAP
    body = f'<g stroke="#0f3f2e" stroke-width=".6">{cells}</g>{labels}'
    return on_felt(body, WIDTH, HEIGHT, f"{len(structures)} structures, grouped by the family of the eye")

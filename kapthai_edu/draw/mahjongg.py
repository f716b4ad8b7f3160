"""Mah-jongg tiles, and a hand of Collecting Tens changed into a Mah-jongg hand one rule at a time."""

from typing import NamedTuple

from ..engine import Tile
from .picture import CHALK, GOLD, PALE, Picture, box, dot, on_felt, placed, text
from .tiles import HEIGHT, WIDTH, tile_shape

BLUE, GREEN, RED = "#1f4e9c", "#1b7a45", "#c9261e"
# Where a suit's marks lie, on a grid three wide and three high.
PATTERNS = {2: "17", 3: "048", 4: "0268", 5: "02468", 6: "023568", 9: "012345678"}
NUMERALS = "一二三四五六七八九"
SUIT_NAMES = {"d": "dots", "b": "bamboos", "c": "myriads"}


class Stage(NamedTuple):
    title: str
    sentence: str
    # A caption, and tiles: "6-4" is a domino, "3d" the three of dots, "R" the red dragon.
    groups: list[tuple[str, str]]


def _groups(captions: str, tiles: str) -> list[tuple[str, str]]:
    return list(zip(captions.split(", "), tiles.split(", "), strict=True))


STAGES = [
    Stage(
        "Collecting Tens",
        "An eye and four pairs, each counting 10 or 20.",
        _groups("eye, 10, 10, 10, 20", "6-6 6-6, 6-1 2-1, 2-2 3-3, 4-1 3-2, 6-5 6-3"),
    ),
    Stage(
        "Triples",
        "Change one rule: each group has three tiles. The hand is now an eye and four triples, fourteen tiles.",
        _groups("eye, 20, 20, 20, 30", "6-6 6-6, 6-1 2-1 5-5, 2-2 3-3 6-4, 4-1 3-2 5-5, 6-5 6-3 6-4"),
    ),
    Stage(
        "Alike",
        "Stop adding pips: a triple is three of the same tile.",
        _groups(
            "eye, alike, alike, alike, alike", "6-6 6-6, 6-1 6-1 6-1, 2-2 2-2 2-2, 5-5 5-5 5-5, 6-5 6-5 6-5"
        ),
    ),
    Stage(
        "Suits",
        "Change the tiles for three suits numbered 1 to 9, and some honours. These are the suits of money cards.",
        _groups("eye, alike, alike, alike, alike", "R R, 3d 3d 3d, 4b 4b 4b, 7c 7c 7c, 9d 9d 9d"),
    ),
    Stage(
        "Runs",
        "Let a group be a run of three numbers in one suit. This is a winning hand of Mah-jongg.",
        _groups("eye, run, run, run, alike", "R R, 3d 4d 5d, 4b 5b 6b, 6c 7c 8c, 9d 9d 9d"),
    ),
]


def mahjong_shape(name: str) -> str:
    body = box(0, 0, WIDTH, 58, CHALK, radius=5)
    if name == "R":
        return body + text(20, 39, "中", 28, RED)
    number, suit = int(name[0]), name[1]
    if suit == "c":
        return body + text(20, 25, NUMERALS[number - 1], 20, BLUE) + text(20, 50, "萬", 20, RED)
    spots = [(9 + 11 * (int(cell) % 3), 12 + 17 * (int(cell) // 3)) for cell in PATTERNS[number]]
    if suit == "d":
        return body + "".join(dot(x, y, 5, BLUE) + dot(x, y, 1.8, CHALK) for x, y in spots)
    return body + "".join(box(x - 2.5, y - 7, 5, 14, GREEN, radius=2) for x, y in spots)


def _spoken(name: str) -> str:
    return name if "-" in name else "red dragon" if name == "R" else f"{name[0]} {SUIT_NAMES[name[1]]}"


def _row(stage: Stage, top: float, colour: str) -> str:
    body, x = text(14, top, stage.title, 14, colour, "start"), 14
    for caption, tiles in stage.groups:
        body += text(x, top + 20, caption, 12, PALE, "start")
        for name in tiles.split():
            if "-" in name:
                body += placed(x, top + 27, tile_shape(Tile.parse(name)))
            else:
                body += placed(
                    x,
                    top + 40,
                    mahjong_shape(name) + text(20, 73, name[0] if name != "R" else "red", 11, PALE),
                )
            x += WIDTH + 3
        x += 12
    return body


def stage_picture(step: int) -> Picture:
    """A stage, below the one before it. The first stands above the last, to show where the steps lead."""
    upper, lower = (
        (STAGES[step - 1], STAGES[step]) if step else (STAGES[0], STAGES[-1]._replace(title="Mah-jongg"))
    )
    body = _row(upper, 24, CHALK if step else GOLD) + _row(lower, HEIGHT + 78, GOLD if step else CHALK)
    hand = "; ".join(
        f"{caption}: {', '.join(map(_spoken, tiles.split()))}" for caption, tiles in STAGES[step].groups
    )
    return on_felt(body, 676, 2 * HEIGHT + 120, f"{STAGES[step].title}. {hand}")

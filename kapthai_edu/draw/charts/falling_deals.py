"""Deals as a histogram, beneath the exact distribution. It is plain SVG, so it keeps up with a slider."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ...engine.text.words import plural
from ..picture import CHALK, GOLD, PALE, Picture, line, on_felt, text

WIDTH, HEIGHT, LEFT, RIGHT, TOP, FLOOR = 640, 300, 52, 626, 62, 252
HIT, MISS, EXACT = "#7fd6ff", "#7fa896", GOLD


def growing_bar(x: float, width: float, bottom: float, height: float, fill: str) -> str:
    """A bar that a browser grows smoothly."""
    shape = f"translate({x:.1f}px,{bottom:.1f}px) scale({width:.1f},{-height:.1f})"
    attribute = shape.replace("px", "")
    return f'<rect class="kt-grows" width="1" height="1" fill="{fill}" transform="{attribute}" style="transform:{shape}"/>'


def falling_tile(x: float, top: float, floor: float, count: int) -> str:
    """A tile that drops onto a bar. Its key changes with the count, so a page makes it anew, and it falls again."""
    shape = f'x="{x - 3:.0f}" y="{top - 26}" width="6" height="14" opacity="0" fill="{CHALK}"'
    tile = f'<rect class="kt-falls" style="--drop:{floor - top + 12:.0f}px" {shape}/>'
    return f'<g data-key="{count}">{tile * bool(count)}</g>'


def label_of(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def histogram_picture(exact: Mapping[Any, Fraction], found: Counter[Any], axis: str) -> Picture:
    """The scale is that of the exact chances. While the deals are few, the tallest bar is held to it."""
    highest, total, slot = (
        min(1, 1.3 * float(max(exact.values()))),
        found.total(),
        (RIGHT - LEFT) / len(exact),
    )
    deals_to_fill = max(total * highest, *found.values(), 8 * highest)
    every = 1 + int(9 * max(len(label_of(value)) + 1 for value in exact) / slot)
    body = ""
    step = next(it for it in (1, 2, 5, 10, 20, 25) if 4 * it >= 100 * highest)
    for percent in range(0, int(100 * highest) + 1, step):
        y = round(FLOOR - percent / 100 / highest * (FLOOR - TOP))
        body += line(LEFT, y, RIGHT, y, "#3f7a63", 1) + text(LEFT - 5, y + 4, f"{percent}%", 12, PALE, "end")
    for place, (value, chance) in enumerate(exact.items()):
        left, height = LEFT + slot * place, (FLOOR - TOP) * found[value] / deals_to_fill
        level = round(FLOOR - (FLOOR - TOP) * float(chance) / highest, 1)
        body += growing_bar(left + slot * 0.12, slot * 0.76, FLOOR, height, HIT)
        body += line(round(left + slot * 0.04, 1), level, round(left + slot * 0.96, 1), level, EXACT, 3)
        body += falling_tile(left + slot / 2, TOP, FLOOR - height, found[value])
        body += "" if place % every else text(round(left + slot / 2), FLOOR + 17, label_of(value), 13)
    body += text(LEFT, 24, f"▮ {plural(total, 'deal')}", 15, HIT, "start") + text(
        RIGHT, 24, "━ exact", 15, EXACT, "end"
    )
    counts = ", ".join(f"{label_of(value)}: {found[value]}" for value in exact if found[value])
    alt = f"{plural(total, 'deal')} by {axis}, beneath the exact chances. {counts}".strip()
    return on_felt(body + text(WIDTH / 2, HEIGHT - 10, axis, 14, PALE), WIDTH, HEIGHT, alt)

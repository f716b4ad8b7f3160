"""Reading the numbers for a chart, in whichever form a student has them."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from ...analysis.simulation.estimates import Estimate
from ...engine.text.arguments import list_of
from ...engine.text.words import quoted

MOST_BARS, MOST_LINES, MOST_POINTS = 1_000, 1_000, 1_000_000


class Series(NamedTuple):
    keys: list[Any]
    heights: list[float]
    reaches: list[tuple[float, float]] | None  # of the error bars, downwards and upwards


def number(name: str, value: Any) -> float:
    try:
        result = float(value)
    except (TypeError, ValueError, OverflowError):
        result = math.nan
    if not math.isfinite(result):
        raise ValueError(f"{name} must be a number, not {quoted(value)}.")
    return result


def keyed(name: str, values: Any, most: int) -> dict[Any, Any]:
    """Values by key. A dict as it is. A list's items are keyed by their places: 0, 1, 2, ..."""
    example = "[3, 5] or {'a': 3, 'b': 5}"
    if isinstance(values, str | bytes):
        raise ValueError(f"{name} must be a list or a dict, such as {example}, not {quoted(values)}.")
    if isinstance(values, Estimate):
        entries: dict[Any, Any] = {0: values}
    elif isinstance(values, Mapping):
        entries = dict(list_of(name, values.items(), example, most))
    else:
        entries = dict(enumerate(list_of(name, values, example, most)))
    if not entries:
        raise ValueError(f"{name} is empty, so there is nothing to draw.")
    return entries


def series(name: str, values: Any, most: int, errors: Any = None) -> Series:
    """Heights and their errors. Estimates bring their own error bars."""
    entries = keyed(name, values, most)
    heights = [number(f"Each item of {name}", value) for value in entries.values()]
    reaches = None
    if errors is not None:
        given = keyed("errors", errors, most)
        in_order = [given[key] for key in entries] if given.keys() == entries.keys() else given.values()
        sizes = [abs(number("Each error", error)) for error in in_order]
        if len(sizes) != len(heights):
            raise ValueError(f"Give one error for each of the {len(heights)} values, not {len(sizes)}.")
        reaches = [(size, size) for size in sizes]
    elif all(isinstance(value, Estimate) and math.isfinite(value.error) for value in entries.values()):
        reaches = [(value - low, high - value) for value, low, high in entries.values()]
    return Series(list(entries), heights, reaches)


def named_series(lines: Any) -> dict[str, Series]:
    """Several lines, or one that stands alone: as its heights, or as (x, y) points."""
    entries = keyed("lines", lines, MOST_POINTS)
    first = next(iter(entries.values()))
    are_points = not isinstance(lines, Mapping) and all(
        type(p) is tuple and len(p) == 2 for p in entries.values()
    )
    if are_points:
        entries = {"The line": {number("Each x of a line", x): y for x, y in entries.values()}}
    elif isinstance(first, Estimate) or not hasattr(first, "__iter__"):
        entries = {"The line": entries}
    return {
        str(name): series(f"the line {quoted(name)}", points, MOST_POINTS)
        for name, points in keyed("lines", entries, MOST_LINES).items()
    }


def labelled_level(level: Any) -> tuple[str, float]:
    """A chart's level line, from a number or a (label, number) pair."""
    if isinstance(level, tuple | list) and len(level) == 2:
        return str(level[0]), number("The second part of level", level[1])
    height = number("level, unless it is a (label, number) pair,", level)
    return f"{height:.4g}", height

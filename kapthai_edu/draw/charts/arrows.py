"""Complex numbers as arrows: from the middle of a circle, and then head to tail."""

import cmath
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import accumulate, pairwise
from typing import Any

from ...engine.text.words import quoted
from ..picture import CHALK, GOLD, PALE, Picture, arrow_head, dot, line, on_felt, text
from .numbers import keyed

WIDTH, HEIGHT, RADIUS, MOST_ARROWS = 620, 330, 100, 100
CIRCLE, WALK = 155 + 170j, 465 + 170j  # their middles
BLUE = "#7fd6ff"


def _as_complex(value: Any) -> complex:
    try:
        if not isinstance(value, str) and cmath.isfinite(number := complex(value)):
            return number.conjugate()  # a picture's y runs downwards
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"Each arrow must be a number, such as 1j, not {quoted(value)}.")


def _arrow(tail: complex, head: complex, colour: str, width: float = 2) -> str:
    end = head - 6 * (head - tail) / (abs(head - tail) or 1)
    return line(tail.real, tail.imag, end.real, end.imag, colour, width) + arrow_head(
        head, head - tail, colour, 5 * width
    )


def _labelled(arrows: Iterable[tuple[str, complex, complex]], is_at_the_head: bool) -> str:
    """Arrows that lie on top of each other share one label."""
    labels, shapes = defaultdict(list), ""
    for label, *ends in arrows:
        labels[tuple(complex(round(it.real, 1), round(it.imag, 1)) for it in ends)].append(label)
    for (tail, head), names in labels.items():
        words, along = ", ".join(names[:4]) + "…" * (len(names) > 4), (head - tail) / (abs(head - tail) or 1)
        start, away = (head, along) if is_at_the_head else ((tail + head) / 2, along * 1j)
        at = start + complex(away.real * (9 + 3.6 * len(words)), away.imag * 14)
        shapes += _arrow(tail, head, BLUE) + text(round(at.real, 1), round(at.imag + 5, 1), words, 14)
    return shapes


def draw_arrows(arrows: Mapping[Any, complex] | Iterable[complex]) -> Picture:
    """Draw complex numbers as arrows round a circle, and add them up. A dict gives them labels.

    >>> draw_arrows({1: 1j, 2: -1, 3: -1j, 4: 1})
    4 arrows. They cancel: their sum is 0.
    """
    steps = {str(key)[:6]: _as_complex(it) for key, it in keyed("arrows", arrows, MOST_ARROWS).items()}
    longest, stops = max(map(abs, steps.values())) or 1, [0j, *accumulate(steps.values())]
    xs, ys = [it.real for it in stops], [it.imag for it in stops]
    scale = min(2 * RADIUS / (max(max(xs) - min(xs), max(ys) - min(ys)) or 1), 1.3 * RADIUS / longest)
    walk = [WALK + (it - complex(max(xs) + min(xs), max(ys) + min(ys)) / 2) * scale for it in stops]
    left_over = abs(stops[-1]) if abs(stops[-1]) > 1e-9 * longest else 0
    finding = (
        f"They do not cancel: their sum is {left_over:.3g} long."
        if left_over
        else "They cancel: their sum is 0."
    )
    body = f'<circle cx="{CIRCLE.real}" cy="{CIRCLE.imag}" r="{RADIUS}" fill="none" stroke="{PALE}" stroke-dasharray="3"/>'
    body += _labelled(((name, CIRCLE, CIRCLE + it * RADIUS / longest) for name, it in steps.items()), True)
    body += _labelled(((name, *ends) for name, ends in zip(steps, pairwise(walk))), False)
    body += (_arrow(walk[0], walk[-1], GOLD, 3) if left_over else "") + dot(
        walk[0].real, walk[0].imag, 5, GOLD
    )
    body += text(WIDTH / 2, 26, finding, 17, GOLD)
    body += text(CIRCLE.real, HEIGHT - 12, "from the middle", 14, CHALK) + text(
        WALK.real, HEIGHT - 12, "head to tail", 14
    )
    return on_felt(body, WIDTH, HEIGHT, f"{len(steps)} arrows. {finding}")

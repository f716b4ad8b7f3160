"""Cutting a rectangle into pieces whose areas follow given weights."""

from collections.abc import Sequence
from itertools import accumulate

Rectangle = tuple[float, float, float, float]  # x, y, width, height


def treemap(weights: Sequence[int], area: Rectangle) -> list[Rectangle]:
    """Cut a rectangle into one piece for each weight.

    Halve the weights, cut the longer side in the same ratio, and go on in each half.
    """
    if len(weights) == 1:
        return [area]
    x, y, width, height = area
    sums = list(accumulate(weights))
    cut = min(range(1, len(weights)), key=lambda i: abs(2 * sums[i - 1] - sums[-1]))
    share = sums[cut - 1] / sums[-1]
    if width >= height:
        first, second = (x, y, width * share, height), (x + width * share, y, width * (1 - share), height)
    else:
        first, second = (x, y, width, height * share), (x, y + height * share, width, height * (1 - share))
    return treemap(weights[:cut], first) + treemap(weights[cut:], second)

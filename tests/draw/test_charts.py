from fractions import Fraction

import numpy as np
import pytest

from kapthai_edu import bar_chart, line_chart
from kapthai_edu.analysis.simulation.estimates import Estimate

SHARES = [Estimate(0.25, 0.2, 0.35), Estimate(0.5, 0.4, 0.6)]


@pytest.mark.parametrize(
    "values",
    [[0.25, 0.5], {3: Fraction(1, 4), 4.5: 0.5}, np.array([0.25, 0.5]), SHARES, (n / 4 for n in (1, 2))],
)
def test_bars_come_from_numbers_in_any_form(values):
    [axes] = bar_chart(values, "title", "x", "y", errors=np.array([0.1, 0.2]), level=0.25).axes
    assert [bar.get_height() for bar in axes.patches] == [0.25, 0.5]
    assert list(axes.lines[-1].get_ydata()) == [0.25, 0.25]


def test_estimates_bring_their_error_bars():
    [axes] = bar_chart(SHARES, "title", "x", "y").axes
    assert [[y for _, y in bar] for bar in axes.collections[0].get_segments()] == [[0.2, 0.35], [0.4, 0.6]]


@pytest.mark.parametrize("lines", [[0.25, 0.5], {0: 0.25, 1: 0.5}, {7: [0.25, 0.5]}, {"a": SHARES}, SHARES])
def test_lines_come_from_numbers_in_any_form(lines):
    [axes] = line_chart(lines, "title", "x", "y").axes
    assert axes.lines[0].get_xydata().tolist() == [[0, 0.25], [1, 0.5]]


def test_errors_follow_their_keys_and_points_make_one_line():
    [axes] = bar_chart({"a": 1, "b": 2}, "t", "x", "y", errors={"b": 0.5, "a": 0.25}).axes
    assert [[y for _, y in bar] for bar in axes.collections[0].get_segments()] == [[0.75, 1.25], [1.5, 2.5]]
    assert line_chart([(1, 2), (3, 4)], "t", "x", "y").axes[0].lines[0].get_xydata().tolist() == [
        [1, 2],
        [3, 4],
    ]
    assert len(bar_chart(SHARES[0], "t", "x", "y").axes[0].patches) == 1


@pytest.mark.parametrize(
    ("slip", "remedy"),
    [
        (lambda: bar_chart([1, 2], [3, 4], "x", "y"), "dict.zip"),
        (lambda: SHARES[0] * 100, r"\.value"),
        (lambda: sum(SHARES), r"\.value"),
    ],
)
def test_what_would_draw_nonsense_is_refused(slip, remedy):
    with pytest.raises(ValueError, match=remedy):
        slip()

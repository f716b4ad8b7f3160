import warnings
from io import BytesIO
from itertools import combinations

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from panels import html, press, send

from kapthai_edu import FamilyTree, Likeness, Tile, TileNames, Timeline, TraitMatrix, Trick
from kapthai_edu.draw.history.likeness import CHANGES
from kapthai_edu.engine.tiles import read_tiles


@pytest.mark.parametrize(
    ("make", "actions"), [(Timeline, []), (Timeline, ["Only since"]), (FamilyTree, []), (TraitMatrix, [])]
)
def test_labels_neither_overlap_nor_leave_the_figure_nor_need_a_chinese_font(make, actions):
    panel = make()
    for action in actions:
        press(panel, action, True)
    chart = panel.chart
    with warnings.catch_warnings(action="error"):
        chart.savefig(BytesIO(), format="png")
    renderer = FigureCanvasAgg(chart).get_renderer()
    boxes = {t.get_text(): t.get_window_extent(renderer) for t in chart.axes[0].texts if t.get_gid()}
    assert len(boxes) >= 13
    assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].overlaps(boxes[b])] == []
    assert [name for name, box in boxes.items() if box.x0 < 0 or box.x1 > chart.bbox.x1] == []


@pytest.mark.parametrize("make", [Timeline, FamilyTree, TraitMatrix])
def test_filtering_and_opening_a_source(make):
    panel = make()
    shown = html(panel).count('data-act="open"')
    press(panel, "inferred", False)
    assert 0 < html(panel).count('data-act="open"') < shown
    send(panel, "open", "0")
    assert "Source: " in html(panel) and panel.status.endswith("]")
    for mark in ("documented", "disputed", "legend"):
        press(panel, mark, False)
    assert "<svg" in html(panel)


def test_the_rival_accounts_switch_off():
    tree = FamilyTree()
    press(tree, "From dominoes", False)
    assert "Collecting Tens → Mah-jongg" not in html(tree) and "Money-suited cards → Mah-jongg" in html(tree)


@pytest.mark.parametrize(
    ("left_out", "relative"),
    [
        (["runs", "money suits", "four of each"], "Collecting Tens"),
        (["solid tiles", "stacked wall", "dice start"], "Penghu"),
    ],
)
def test_the_nearest_relative_changes_as_lesson_12_says(left_out, relative):
    matrix = TraitMatrix()
    for trait in left_out:
        press(matrix, trait, False)
    assert relative in matrix.status


def test_the_likeness_steps_add_up():
    for stage in CHANGES[:2]:
        assert [sum(t.value for t in read_tiles(tiles)) for _, tiles in stage.groups[1:]] == [
            int(c) for c, _ in stage.groups[1:]
        ]
    stepper = Likeness()
    stepper.step = 9
    assert "winning hand of Mah-jongg" in stepper.status and "not a recorded sequence" in html(stepper)


def test_the_trick_and_name_widgets():
    trick, names = Trick(), TileNames()
    for face in ("6-3", "6-3"):
        send(trick, "play", face)
    assert "only 1 copy" in trick.status and trick.played == [Tile(6, 3)]
    send(names, "name", "2-2")
    assert "板凳" in names.status

from kapthai_edu.draw.charts.treemap import treemap


def test_areas_follow_weights():
    assert [round(w * h, 6) for *_, w, h in treemap([6, 3, 2, 1], (0, 0, 4, 3))] == [6, 3, 2, 1]

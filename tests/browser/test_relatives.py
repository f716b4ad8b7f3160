import re

import pages
import pytest
from pages import choose, expect, press

from kapthai_edu.relatives import mahjongg, ta_tin_kau


@pytest.mark.parametrize(
    ("kind", "name", "how"), [(ta_tin_kau.Game, "Ta t'in kau", "tap"), (mahjongg.Game, "Mah-jongg", "click")]
)
def test_a_game_to_its_end_with_a_reload(page, play, folder, kind, name, how):
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 390, "height": 720} if how == "tap" else {"width": 1366, "height": 650})
    page.goto(play)
    table = pages.skip_the_stages(page, name)
    choose(table, "Bots", "instant")
    pages.follow_a_hint(table, how)
    expect(table.locator(".kt-board")).to_be_in_viewport(ratio=1)
    before = table.locator(".kt-near").aria_snapshot()
    page.reload()
    expect(table.locator(".kt-near")).to_match_aria_snapshot(before)
    while not table.get_by_role("button", name="Next game").count():
        pages.follow_a_hint(table, how)
    expect(table.get_by_role("status")).to_contain_text(re.compile("the last trick|wins?[ ,]|drawn"))
    (kept,) = (folder / "kapthai-games").glob(f"{kind.KEY}-*.json")
    assert kind.from_json(kept.read_text()).is_over
    press(table, "Next game")
    expect(table).to_contain_text("Game 2")

"""The table, in JupyterLab and on the play page."""

import re

import pages
import pytest
from pages import answer_from, choose, drag, expect, make_a_move, play_a_game, press, set_up

# What the page gets wrong about fitting: things outside the screen or the board, words too small, tiles that overlap.
MISFITS = """(panel) => {
  const shown = (selector) => [...panel.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const box = (e) => e.getBoundingClientRect();
  const seen = (e) => e.contains(document.elementFromPoint(box(e).x + box(e).width / 2, box(e).y + box(e).height / 2));
  const board = box(panel.querySelector(".kt-board"));
  const sticksOut = (e) => box(e).left < board.left || box(e).right > board.right || box(e).bottom > board.bottom;
  const hasWords = (e) => [...e.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isSmall = (e) => parseFloat(getComputedStyle(e).fontSize) < 11;
  const words = shown(".kt-who > *, .kt-caption, .kt-last, .kt-box, .kt-pile-words, .kt-corner, .kt-say");
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const isCut = (e) => e.scrollWidth > e.clientWidth + 1;
  return [
    ...shown("[role=button], button, .kt-say, .kt-who > b, .kt-box").filter((e) => !seen(e)).map((e) => ["hidden", e]),
    ...shown(".kt-board .kt-piece, .kt-seat").filter(sticksOut).map((e) => ["outside", e]),
    ...shown(".kt-board *").filter((e) => hasWords(e) && isSmall(e)).map((e) => ["small", e]),
    ...words.filter((e) => words.some((other) => other !== e && meet(box(e), box(other)))).map((e) => ["overlaps", e]),
    ...shown(".kt-who, .kt-last, .kt-hand").filter(isCut).map((e) => ["cut", e]),
  ].map(([fault, e]) => `${fault}: ${e.className} ${e.ariaLabel ?? e.textContent}`);
}"""


SCREENS = [(1366, 650), (390, 720)]
in_both = pytest.mark.parametrize("table", ["lab", "play"], indirect=True)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_timeout(500)  # JupyterLab lays itself out, and then the board does


def own_faces(table):
    return table.locator(".kt-near .kt-name").all_text_contents()


def reach_my_turn(table):
    choose(table, "Bots", "instant")
    while not table.locator("[data-legal]").count():
        press(table, "Next game")


def reach_a_discard(table):
    reach_my_turn(table)
    while not table.get_by_role("button", name=re.compile("^Discard")).count():
        make_a_move(table)
        reach_my_turn(table)


@in_both
def test_a_whole_game_by_mouse_drag_touch_and_keys(table):
    choose(table, "Bots", "instant")
    is_lab = table.page.locator("#jp-main-statusbar").count()
    for how in ("drag", "keys") if is_lab else ("click", "tap", "finger"):
        actions = set()
        while actions != {"Take", "Draw", "Discard"}:  # a game can end before each sort of move has come up
            actions |= play_a_game(table, how)
            expect(table.locator(".kt-seat.kt-open")).to_have_count(4)
            expect(table.locator(".kt-last").filter(has_text=re.compile("lacked|winning"))).to_have_count(4)
            if how == "keys":
                with answer_from(table):
                    table.page.keyboard.press("g")
            else:
                press(table, "Next game")


def test_arrows_make_a_move_and_a_dragged_tile_shows_a_sum(table):
    move_by_arrows(table)
    drag_within_the_hand(table)


def move_by_arrows(table):
    reach_a_discard(table)
    first = own_faces(table)[0]
    table.locator(".kt-board").press("ArrowRight")
    with answer_from(table):
        table.page.keyboard.press("Enter")
    expect(table.locator(".kt-near .kt-piece")).to_have_count(9)
    assert table.evaluate("panel => panel.contains(document.activeElement)")
    assert (
        f"discarded {first}" in table.locator(".kt-near .kt-last").text_content()
        or "lacked" in table.inner_text()
    )


def drag_within_the_hand(table):
    reach_a_discard(table)
    tiles, before = table.locator(".kt-near .kt-piece"), own_faces(table)
    counts = [count.get_attribute("data-words") for count in table.locator(".kt-near .kt-count").all()]
    with answer_from(table):
        drag(tiles.first, tiles.nth(5), past=6)
    arranged = [*before[1:6], before[0], *before[6:]]
    caption = (
        "eye" if before[0] == before[5] else f"{counts[5]} + {counts[0]} = {int(counts[5]) + int(counts[0])}"
    )
    assert (
        own_faces(table) == arranged
        and tiles.nth(4).locator(".kt-caption").get_attribute("data-words") == caption
    )
    for _ in range(2):
        pages.wait_out_a_double(table.page)
        table.get_by_label("Pairs").click()
    make_a_move(table)
    assert own_faces(table) == arranged[:-1] or table.get_by_role("button", name="Next game").count()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_things_travel_unless_motion_is_reduced(page, play, motion):
    page.emulate_media(reduced_motion=motion)
    page.goto(play)
    table = pages.go_to(page, "Play", "Table")
    table.evaluate("""() => {
      window.moved = new Set();
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) {
        window.moved.add(this.closest(".kt-dice, .kt-coin, .kt-hand, .kt-table")?.className);
        return animate.apply(this, how);
      };
    }""")
    press(table, "Deal")
    expect(table.locator(".kt-badge:not(:empty)")).to_have_count(1)
    expect(table.locator("[data-legal], .kt-table .kt-piece, .kt-top-side .kt-open").first).to_be_visible()
    play_a_game(table)
    moved = set(page.evaluate("[...window.moved]"))
    assert moved >= {"kt-dice", "kt-coin", "kt-hand"} if motion == "no-preference" else not moved


@in_both
def test_a_whole_turn_fits_a_laptop_and_a_phone(table):
    page = table.page
    page.emulate_media(reduced_motion="reduce")
    if is_lab := page.locator("#jp-left-stack:visible").count():
        page.keyboard.press("Control+b")  # shuts the file browser
    choose(table, "Bots", "instant")
    for players in (
        (4, 10) if is_lab else (2, 4, 6, 7, 10)
    ):  # the seats lie differently from 3, 7 and 9 players up
        set_up(table, players)
        for _ in range(2):
            reach_my_turn(table)
            make_a_move(table)
        reach_my_turn(table)
        for width, height in SCREENS:
            resize(page, width, height)
            if page.locator(".jp-Notebook .jp-InputArea-editor").count():
                table.evaluate("panel => panel.scrollIntoView({ block: 'center' })")
            assert table.evaluate(MISFITS) == [], (players, width)


def test_the_laid_out_hands_can_be_read(page, play):
    page.emulate_media(reduced_motion="reduce")
    page.goto(play)
    table = pages.go_to(page, "Play", "Table")
    choose(table, "Bots", "instant")
    for players in (4, 6, 10):
        set_up(table, players)
        play_a_game(table)
        for screen in SCREENS:
            resize(page, *screen)
            assert [fault for fault in table.evaluate(MISFITS) if not fault.startswith("hidden")] == [], (
                players
            )


def test_the_board_grows_for_a_projector(page, play):
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.goto(play)
    table = pages.go_to(page, "Play", "Table")
    reach_my_turn(table)
    assert table.locator(".kt-say").evaluate("words => parseFloat(getComputedStyle(words).fontSize)") >= 24
    pages.middle_of(table)
    assert table.evaluate(MISFITS) == []

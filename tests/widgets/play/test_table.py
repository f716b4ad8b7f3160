import json
from base64 import b64encode
from dataclasses import replace
from pathlib import Path

import ipywidgets
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import seeds, tables

from kapthai_edu import DealStepper, Game, HandBuilder, Replay, Rules, Table, Tile, play_out
from kapthai_edu.bots import greedy


def make_a_move(table):
    table.act("uncover")
    move = greedy(table.game.view())
    table.act(move.action, move.tile and str(move.tile))


def my_turn(**options):
    return Table(seed=4, pace="instant", **options)


@settings(max_examples=15)
@given(tables().filter(lambda rules: rules.players <= 10), seeds, st.data())
def test_any_mix_of_seats_plays_a_run(rules, seed, data):
    seats = [data.draw(st.sampled_from(["person", "greedy", "random"])) for _ in range(rules.players)]
    table = Table(rules, seats, seed, pace="instant")
    for _ in range(2):
        while not table.game.is_over:
            make_a_move(table)
            assert 'kt-alert"></div>' in table.html
        assert ("The winning hand" in table.html) == (table.game.winner is not None)
        assert sum(table.run.purses) + table.run.house == 100 * rules.players
        table.act("next")
    assert table.run.number == 3


def test_an_illegal_click_says_why_and_changes_nothing():
    table = my_turn()
    before = table.game
    table.act("discard", str(before.hands[0].tiles[0]))
    assert (
        table.game == before and "cannot discard yet" in table.status and "cannot discard yet" in table.html
    )


def test_undo_goes_back_past_the_bots():
    table = my_turn()
    table.act("draw")
    drawn = table.game
    make_a_move(table)
    assert len(table.game.moves) > len(drawn.moves) + 1
    table.act("undo")
    assert table.game == drawn


def test_the_hint_names_a_move_with_its_reason():
    table = my_turn()
    table.act("draw")
    table.act("hint")
    assert (
        table.status.startswith("Hint: Discard")
        and "live cop" in table.status
        and "kt-suggested" in table.html
    )


def test_the_page_holds_no_hidden_tile():
    game = my_turn().game
    other = replace(game, hands=(game.hands[0], *game.hands[:0:-1]), pile=game.pile[::-1])
    pages = []
    for position in (game, other):
        table = Table(game=position, seed=1)
        table.act("hint")
        table.act("replay")
        pages.append((table.widget.page, table._repr_mimebundle_()[0]["text/html"]))
    assert pages[0] == pages[1]


def test_hands_are_hidden_between_people():
    table = Table(seats=["person", "person"], seed=7)
    assert "Discard " not in table.html
    table.act("discard", str(table.game.hands[table.game.to_move].tiles[0]))
    assert not table.game.moves
    table.act("uncover")
    assert table.html.count('aria-label="Discard ') == 10
    make_a_move(table)
    assert "Discard " not in table.html and "Pass the screen" in table.status


def test_a_bots_error_shows_as_text_and_the_game_goes_on():
    def broken(view):
        raise KeyError("<script>")

    broken.__name__ = "<img src=x>"
    table = my_turn(seats=["person", broken, broken, broken])
    assert "raised KeyError" in table.status and table.game.to_move == 0
    assert "<script>" not in table.html and "<img" not in table.html


def test_a_doubled_click_is_one_move():
    table = my_turn()
    for _ in range(3):
        table._repr_mimebundle_()
    table.act("draw")
    click = {"action": "discard", "value": "1-1", "revision": table.widget.page["revision"]}
    table.widget._handle_custom_msg(click, [])
    after = table.game, table.status
    table.widget._handle_custom_msg(click, [])
    assert (table.game, table.status) == after and (0, "discard", Tile(1, 1)) in table.game.events


def test_set_up_seats_kap_shap_and_refuses_too_few_tiles():
    table = my_turn()
    table.act("setup")
    table.act("rule", ["sets", "1"])
    table.act("start")
    assert "need 40 tiles" in table.status
    table.act("game", "K'ap shap")
    table.act("start")
    assert table.game.rules == Rules(players=2, sets=1, hand_size=8)


def test_scrubbing_leaks_no_widget():
    stepper = DealStepper(seed=3)
    stepper._repr_mimebundle_()
    live = len(ipywidgets.widgets.widget._instances)
    for step in range(200):
        stepper.act("go", step % 24)
    assert len(ipywidgets.widgets.widget._instances) == live and stepper.html.count("<svg") == 1


@pytest.mark.parametrize("players", [2, 4, 10])
def test_the_deal_plays_itself_through(players):
    stepper = DealStepper(Rules(players=players), seed=5)
    stepper.act("play")
    said = [stepper.status]
    while stepper.widget.page["delay"]:
        stepper.act("tick")
        said.append(stepper.status)
    assert len(said) == 4 + sum(stepper.game.setup.dice) + 2 * players - 1
    assert any(f"player {stepper.game.leader + 1}, who is now the leader" in sentence for sentence in said)


def test_replay_saves_opens_and_hands_over():
    game = play_out(Game.deal(seed=11))
    Path("game.json").write_text(game.to_json(), encoding="utf-16")
    replay = Replay("game.json", seat=0)
    replay.act("go", 1)
    assert replay.html.count('aria-label="face-down tile"') == 27
    replay.act("skip")
    assert replay.position.moves[-1].action == "discard" and replay.step > 1
    replay.act("take_over")
    assert replay._guest.game == replay.position
    replay.act("back")
    replay.act("open", b64encode(game.to_json()[:90].encode()).decode())
    assert "cut short" in replay.status and replay.game == game
    other = play_out(Game.deal(Rules(players=3, sets=1), seed=2))
    replay.act("open", b64encode(other.to_json().encode()).decode())
    for step in range(len(other.moves) + 1):
        replay.act("go", step)
    assert replay.position == other and json.loads(other.to_json())["version"] == 1


def test_the_builder_judges_as_you_go():
    builder = HandBuilder("6-6 6-6 5-5 6-4 6-5 6-3 1-1 4-4")
    builder.act("add", "4-2")
    assert "6-1, 5-2 or 4-3 completes it" in builder.status
    builder.act("rule", ["four_two", "6"])
    assert "3-1 or 2-2 completes it" in builder.status
    builder.act("add", "2-2")
    assert builder.status.startswith("It wins")
    builder.act("type", '"><b>7-2')
    assert "not a tile" in builder.status and "<b>7-2" not in builder.html and len(builder.hand) == 10


@pytest.mark.parametrize("make", [Table, DealStepper, Replay, HandBuilder])
def test_a_widget_brings_a_still_picture(make):
    still = make()._repr_mimebundle_()[0]["text/html"]
    assert still.startswith('<img src="data:image/svg+xml') and "<svg" not in still

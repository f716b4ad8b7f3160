from base64 import b64encode
from dataclasses import replace

import learners
import pytest
from panels import front, go, html, press, scene, send, sent_to_the_page, wait, words

from kapthai_edu import Mahjongg, Replay, TaTinKau
from kapthai_edu.work import games
from kapthai_edu.work.facts import GameInHand

both = pytest.mark.parametrize("kind", [TaTinKau, Mahjongg])


def make(table, move):
    """Only by what the page offers."""
    if isinstance(table, TaTinKau):
        places = dict(enumerate(table.game.hands[0]))
        for tile in move.tiles:
            place = next(place for place, held in places.items() if held == tile)
            send(table, "choose", str(places.pop(place)), place)
    elif move.action in ("draw", "discard"):
        assert scene(table)["legal"]["hand" if move.tiles else "pile"]
        return send(table, move.action, *move.tiles)
    buttons = [scene(table)["button"], *scene(table).get("more_buttons", [])]
    (button,) = [button for button in buttons if button["values"] in ([move.action], [str(move)])]
    send(table, button["action"], *button["values"])


def play(table, moves=1_000):
    for _ in range(moves):
        if not table.game.is_over:
            make(table, table._look.sensible(table.game.view()))
    return table


@both
def test_the_stages_take_only_their_answers_and_lead_to_a_game(kind):
    for place, stage in enumerate(kind._look.STAGES):
        table = kind()  # it goes on from the last one
        assert table.status == stage.task and not stage.game.to_move
        right = [
            move
            for move in stage.game.legal_moves()
            if stage.game.play(move) in map(stage.game.play, stage.right)
        ]
        assert len(right) == len(stage.right)
        for move in stage.game.legal_moves():
            if move not in right:
                make(table, move)
                assert table.status == stage.slip and table.game == stage.game, (place, move)
        make(table, right[-1])
        assert table.status == stage.praise
    go(table)
    assert scene(table)["corner"] == scene(kind())["corner"] == "Game 1"


@both
def test_a_game_is_played_kept_and_followed_by_the_next(kind):
    table = play(kind(3, pace="instant"))
    end = table.game
    assert end == kind._look.GAME.deal(3).play_out(kind._look.sensible)
    assert [game.record for game in games.kept(learners.record(), kind._look.KEY)] == [end.to_json()]
    go(table)
    again = kind(3)
    assert again.game == table.game != end and scene(again)["corner"] == "Game 2"
    if kind is TaTinKau:
        assert [seat["purse"] - 100 for seat in scene(again)["seats"]] == end.payouts
        assert again.game.banker == end.winner


@both
def test_the_bots_wait_to_be_started_and_then_take_turns(kind):
    table = kind(next(seed for seed in range(9) if kind._look.GAME.deal(seed).to_move == 1))
    assert wait(table) == [] and scene(table)["button"]["label"] == "Begin"
    press(table, "Hint")
    assert "Choose Begin" in table.status
    go(table)
    assert wait(table) and table.game.to_move == 0


@both
def test_a_hint_is_the_bots_move_and_undo_takes_a_move_back(kind):
    table = play(kind(3, pace="instant"), 1)
    before = table.game
    press(table, "Hint")
    assert table.status.startswith(f"Hint: {kind._look.in_words(kind._look.sensible(before.view()))}.")
    assert play(table, 1).game != before
    press(table, "Undo")
    assert table.game == before == kind(3).game


@both
def test_a_stale_tab_catches_up_and_overwrites_nothing(kind):
    table = play(kind(3, pace="instant"), 1)
    stale = kind(3, pace="instant")
    play(table, 2)
    press(stale, "Undo")
    assert "another tab" in stale.status and stale.game == table.game == kind(3).game


@both
def test_no_hidden_tile_reaches_the_page(kind):
    table = play(kind(3, pace="instant"), 1)
    while kind is TaTinKau and all(play.is_up or not play.seat for play in table.game.latest_trick):
        assert not play(table, 1).game.is_over
    sent, game = sent_to_the_page(table), table.game
    assert any(game.hands[1:])
    other = replace(
        game, hands=(game.hands[0], *((game.ALL_TILES[0],) * len(hand) for hand in game.hands[1:]))
    )
    if kind is TaTinKau:
        hidden = (
            p if p.is_up or not p.seat else p._replace(tiles=game.ALL_TILES[: len(p.tiles)])
            for p in game.plays
        )
        other = replace(other, plays=tuple(hidden))
    else:
        other = replace(other, wall=game.wall[::-1])
    table.set_trait("game", other)
    table._refresh()
    assert (
        sent_to_the_page(table).replace(*[f'"revision": {table._surface.revision - n}' for n in (0, 1)])
        == sent
    )


@both
def test_a_replay_never_shows_the_game_in_hand_and_opens_a_record(kind):
    table = play(kind(3, pace="instant"), 1)
    press(table, "Replay or save")
    assert "a sample game" in front(table).status
    press(table, "← Return")
    press(play(table), "Replay or save")
    replay = front(table)
    assert "a game of yours" in replay.status
    told = []
    while replay.step < replay.last_step:
        press(replay, "Next")
        told.append(replay.status)
    assert told[-1] == table.status
    send(replay, "open", b64encode(b"[]").decode())
    assert "not a whole record" in replay.status
    send(replay, "open", b64encode(kind._look.GAME.deal(9).to_json().encode()).decode())
    assert "the game that you opened" in replay.status and replay.last_step == 0


@both
def test_the_rules_mark_our_choices_and_link_to_their_sources(kind):
    table = kind()
    press(table, "Rules")
    assert "Our choice:" in words(front(table)) and html(front(table)).count('href="http') == 3


@both
def test_saved_work_carries_the_games(kind, tmp_path, monkeypatch):
    table = play(kind(3, pace="instant"))
    record = table.game.to_json()
    go(table)
    carried = learners.saved_work()
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    assert (
        "is added" in learners.open_work(carried).status and "already" in learners.open_work(carried).status
    )
    assert [game.record for game in games.kept(learners.record(), kind._look.KEY)] == [record] and kind(
        3
    ).game == table.game


@both
def test_a_damaged_game_in_hand_gives_a_new_one(kind):
    play(kind(3, pace="instant"), 1)
    learners.record().add(GameInHand(f"{kind._look.KEY} 3", "{"))
    assert kind(3).game == kind._look.GAME.deal(3)


@both
def test_our_own_replay_says_that_it_is_another_game(kind):
    with pytest.raises(ValueError, match="not a game record of Collecting Tens"):
        Replay(kind._look.GAME.deal(1).to_json())


def test_a_claim_that_is_outranked_is_explained_though_the_bots_play_on():
    for seed in range(30):
        table = Mahjongg(seed, pace="instant")
        while not (before := table.game).is_over:
            move = Mahjongg._look.sensible(before.view())
            make(table, move)
            is_lost = move.action == "chow" and table.game.shown[0] == before.shown[0]
            assert is_lost or "outranked your chow" not in table.status
            if is_lost and not table.game.is_over:
                assert "pung outranked your chow" in table.status
                return
    raise AssertionError("no chow was outranked")

from base64 import b64encode
from pathlib import Path

import pytest
from panels import front, go, press, scene, send, wait

from kapthai_edu import DealStepper, Game, Replay, Rules, play_out


@pytest.mark.parametrize("players", [2, 4, 10])
def test_the_deal_plays_itself_through_and_runs_on_into_play(players):
    stepper = DealStepper(Rules(players=players), seed=5)
    press(stepper, "Play")
    said = [stepper.status, *wait(stepper)]
    assert len(said) == 4 + sum(stepper.game.setup.dice) + 2 * players - 1
    assert any(f"player {stepper.game.leader + 1}, who is now the leader" in sentence for sentence in said)
    dealt = scene(stepper)
    assert [seat["backs"] for seat in dealt["seats"]] == list(map(len, stepper.game.hands))
    go(stepper)
    assert front(stepper).game == stepper.game and scene(stepper)["stacks"] == dealt["stacks"][2 * players :]


def test_every_step_of_the_deal_shows_every_tile():
    stepper = DealStepper(seed=3)
    for step in range(stepper.last_step + 1):
        stepper.step = step
        shown = scene(stepper)
        held = sum(seat.get("backs", 0) for seat in shown["seats"])
        assert held + shown.get("heap", 0) + sum(shown.get("stacks", [])) == 64
    press(stepper, "Jump to", "moving tiles")
    assert scene(stepper)["stacks"][:4] == [5, 5, 4, 5]


def test_replay_opens_records_and_hands_over():
    game = play_out(Game.deal(seed=11))
    Path("game.json").write_text(game.to_json(), encoding="utf-16")
    replay = Replay("game.json", seat=0)
    replay.step = 1
    assert [seat.get("backs") for seat in scene(replay)["seats"]] == [None, 9, 9, 9]
    press(replay, "Next discard")
    assert replay.position.moves[-1].action == "discard" and replay.step > 1
    press(replay, "Take over")
    assert front(replay).game == replay.position
    press(replay, "← Return")
    send(replay, "open", b64encode(game.to_json()[:90].encode()).decode())
    assert "cut short" in replay.status and replay.game == game
    other = play_out(Game.deal(Rules(players=3, sets=1), seed=2))
    send(replay, "open", b64encode(other.to_json().encode()).decode())
    press(replay, "Play")
    assert len(wait(replay)) == len(other.moves) and replay.position == other == Replay(other.to_json()).game

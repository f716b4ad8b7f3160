"""The widgets under other hand sizes, targets and dominoes."""

import pytest
from panels import finish, press, scene, send, surface, words

from kapthai_edu import DealStepper, Drill, HandBuilder, Replay, Review, Rules, Table, analysis
from kapthai_edu.learning.drills import KINDS

OWN = analysis.TileSet("12-12 12-12 9-7 9-7 8-0 8-0 3-1 3-1 6-6 6-6 5-0 7-0 11-1")
each_variant = pytest.mark.parametrize(
    "rules",
    [
        Rules(hand_size=14, sets=3),
        Rules(hand_size=6, target=14, tiles="western"),
        Rules(2, hand_size=4, target=4, tiles=OWN),
    ],
    ids=["fourteen", "western", "own"],
)


@each_variant
def test_a_game_is_played_kept_and_looked_back_on(rules):
    table = Table(rules, seed=3, pace="instant")
    assert {str(face) for face in rules.faces} <= surface(table).art.keys()
    press(table, "Hint")
    assert table.status.startswith("Hint:")
    press(table, "Rules")
    assert "A winning hand" in surface(table._guest).html and "left over" not in words(table._guest)
    press(table, "← Return")
    finish(table)
    assert Table(rules, seed=3, pace="instant").game == table.game
    replay = Replay(table.game.to_json())
    replay.step = replay.last_step
    assert replay.position == table.game and Review(table.game).status
    stepper = DealStepper(rules, seed=1)
    stepper.step = stepper.last_step
    assert {seat["backs"] for seat in scene(stepper)["seats"]} == {rules.hand_size, rules.hand_size - 1}


@each_variant
def test_hands_are_built_and_drilled(rules):
    (win,), builder = analysis.hands(rules).where(needs=0).sample(1, seed=0), HandBuilder(rules=rules)
    for tile in win:
        send(builder, "add", str(tile))
    assert builder.status.startswith("It wins")
    for kind in KINDS:
        drill = Drill(kind, rules)
        answer = drill._question.solution()
        assert drill.answer(
            " ".join(map(str, answer)) if type(answer) is list or kind == "completes" else answer
        )

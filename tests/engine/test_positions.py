import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import seeds, tables

from kapthai_edu import ONE_SET, Game, Hand, Rules, Tile, analysis, play_out

READY = "6-6 6-6 5-5 6-4 6-5 6-3 1-1 4-4 4-2"


def test_what_is_said_is_so():
    game = Game.set_up(READY, table="6-1 3-2", others=["2-1 2-1", "", "5-4"], pile="5-2 3-3")
    assert game.hands[game.to_move] == Hand(READY) and game.table == (Tile(6, 1), Tile(3, 2))
    assert (
        game.hands[1].tiles.count(Tile(2, 1)) == 2 and "5-4" in game.hands[3] and game.pile[1] == Tile(3, 3)
    )
    assert game.phase == "take" and game.play("draw").winner == game.play("take 6-1").winner == 0
    assert Game.set_up(f"{READY} 3-3").phase == "discard" and Game.set_up(f"{READY} 6-1").winner == 0
    assert Game.set_up(READY, seed=1) == Game.set_up(READY, seed=1) != Game.set_up(READY, seed=2)
    assert Game.set_up(Hand(READY, Rules(four_two=6))).rules.four_two == 6


@given(tables(), seeds, st.data())
def test_any_position_plays_out_and_its_record_opens(rules, seed, data):
    tiles = data.draw(st.permutations(ONE_SET * rules.sets))
    held = rules.hand_size - data.draw(st.integers(0, 1))
    face_up = data.draw(st.integers(0, len(tiles) - held - (rules.players - 1) * (rules.hand_size - 1)))
    game = Game.set_up(tiles[:held], tiles[held : held + face_up], rules, seed)
    assert Counter([*game.table, *game.pile, *(tile for hand in game.hands for tile in hand)]) == Counter(
        tiles
    )
    ended = play_out(game)
    assert Game.from_json(ended.to_json()) == ended and ended.history()[0] == game


@pytest.mark.parametrize("rules", [Rules(), Rules(discards="latest")])
@pytest.mark.parametrize("hand", [READY, f"{READY} 3-3"])
def test_the_coach_advises_every_seat_in_it(hand, rules):
    for position in play_out(Game.set_up(hand, "2-2 3-1 3-2", rules, seed=3)).history()[:-1]:
        assert analysis.coach(position, play_outs=100).best.move in position.legal_moves()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"hand": "6-6 6-6"}, "has 2 tiles. Give 10"),
        ({"table": "4-2 4-2"}, "3 copies of 4-2"),
        ({"others": [f"{READY} 3-3"]}, "holds 9 tiles"),
        ({"table": [t for t in ONE_SET * 2 if t not in Hand(READY)]}, "Too few tiles are left"),
    ],
)
def test_an_impossible_position_is_explained(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game.set_up(**{"hand": READY} | arguments)


def test_a_set_up_opens_from_either_version_of_the_record():
    record = json.loads((game := Game.set_up(READY)).to_json())
    assert Game.from_json(json.dumps(record | {"version": 2})) == game
    with pytest.raises(ValueError, match="damaged"):
        Game.from_json(json.dumps(record | {"face_up": 99}))

"""Typed tiles serve wherever tiles do, and a hand keeps its game's rules."""

import pytest

from kapthai_edu import FACES, Action, Game, Hand, IllegalMoveError, Phase, Rules, Tile, analysis, play_out


def test_a_tile_may_be_typed_anywhere():
    game = Game.deal(seed=7).play("discard 6-6")
    assert (
        Rules().is_decimal(Tile(6, 4), "5-5") and Rules().values("4-2") == (3,) and Rules().copies("46") == 4
    )
    assert (
        "6-6" in Hand("6-6 1-1") and "5-5" not in Hand("6-6 1-1") and "4:6" in FACES and "6-6" in game.table
    )
    assert game.view().live()["6-6"] == game.view().live()[Tile(6, 6)] and "take 6-6" in game.legal_moves()
    assert Tile("6", "4") == Tile("4-6") == Tile(6, 4) and Hand([(6, 4), "5-5"]) == Hand("5-5 6-4")


def test_a_typed_hand_is_found_among_the_wins():
    wins = analysis.winning_hands()
    assert str(wins[5]) in wins and "6-6 6-6 5-5 6-4 6-5 6-3 1-1 4-4 4-2 4-2" not in wins


def test_a_tile_without_its_quotes_is_explained():
    with pytest.raises(ValueError, match="in quotes"):
        assert 6 - 4 in Hand("6-4")


def test_tiles_are_not_added_like_pairs():
    with pytest.raises(ValueError, match="tile.value"):
        Tile(6, 4) + Tile(1, 1)


def test_a_hand_from_a_game_is_judged_under_its_rules():
    games = (play_out(Game.deal(Rules(four_two=6), seed)) for seed in range(100))
    hand = next(game.hands[game.winner] for game in games if game.hands[game.winner].tiles.count("4-2") == 1)
    assert hand.is_winning() and not hand.is_winning(Rules())
    ready = hand.minus("4-2")
    assert "4-2" in ready.waits() and analysis.chance_to_win(ready) == analysis.chance_to_win(
        str(ready), rules=hand.rules
    )


def test_words_equal_their_text_and_an_illegal_move_is_a_value_error():
    game = Game.deal(seed=7)
    assert game.phase is Phase.DISCARD == "discard" and game.legal_moves()[0].action is Action.DISCARD
    with pytest.raises(IllegalMoveError) as refusal:
        game.play("draw")
    assert isinstance(refusal.value, ValueError)

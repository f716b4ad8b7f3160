import pytest
from hypothesis import given, settings
from strategies import seeds, tables

from kapthai_edu import Game, play_out
from kapthai_edu.bots import LADDER, greedy


@pytest.mark.parametrize("name", LADDER)
@settings(max_examples=15)
@given(tables(), seeds)
def test_the_contract(name, rules, seed):
    """A bot moves legally, repeats itself on an equal view, and finishes its game."""
    bot = LADDER[name]
    end = play_out(Game.deal(rules, seed), bot, seed)
    for game, move in list(zip(end.history(), end.moves))[:60]:
        view = game.view(luck=seed)
        assert bot(view) == move and move in view.legal_moves()
        if name != "random" and view.phase == "take" and set(view.hand.waits(rules)) & set(view.takeable):
            assert game.play(move).winner == view.seat


@given(tables(), seeds)
def test_greedy_follows_its_definition(rules, seed):
    end = play_out(Game.deal(rules, seed), greedy, seed)
    for game, move in zip(end.history(), end.moves):
        view = game.view()
        hand = view.hand
        if move.action == "discard":
            assert hand.minus(move.tile).needs(rules) == min(hand.minus(tile).needs(rules) for tile in hand)
        elif view.phase == "take":
            helpful = [face for face in view.takeable if hand.plus(face).needs(rules) < hand.needs(rules)]
            assert move.tile in (helpful or [None])


@pytest.mark.parametrize(
    ("bots", "cause"),
    [(lambda view: 1 / 0, "raised ZeroDivisionError"), (lambda view: None, "illegal move"), ("clever", "'greedy'"),
     (["greedy"], "4 seats and 1 bots")],
)  # fmt: skip
def test_faults_are_named(bots, cause):
    with pytest.raises(ValueError, match=cause):
        play_out(Game.deal(seed=7), bots)

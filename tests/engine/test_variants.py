"""Any hand size, target and dominoes."""

import pickle
from collections import Counter
from itertools import chain

import brute
import pytest
from hypothesis import given, settings
from strategies import seeds, variants

from kapthai_edu import Game, Hand, Rules, Tile, analysis, play_out
from kapthai_edu.analysis import WESTERN, TileSet

NINES = TileSet([f"{a}-{b}" for a in range(10) for b in range(a + 1)])


@settings(max_examples=50)
@given(variants, seeds)
def test_every_game_ends_rightly_and_its_record_opens(rules, seed):
    game = play_out(
        Game.deal(rules, seed), ["greedy", "expert", "random", "counter", "greedy"][: rules.players], seed
    )
    assert Game.from_json(game.to_json()) == game == pickle.loads(pickle.dumps(game))
    assert Counter(chain(game.table, game.pile, *game.hands)) == Counter(rules.one_set * rules.sets)
    is_pair = brute.pair_test({face: rules.values(face) for face in rules.faces}, rules.target)
    for seat, hand in enumerate(game.hands):
        wins = len(hand) == rules.hand_size and hand.is_winning()
        assert wins == (seat == game.winner) == hand.explain().startswith("It wins")
        assert Hand(str(hand), rules) == hand and "<img" in hand._repr_html_()
        if wins and rules.hand_size <= 10:
            assert len(brute.splits(hand.tiles, is_pair)) == len(hand.splits())
    assert "<img" in game._repr_html_()


def test_a_record_holds_any_variant():
    games = [Game.deal(), Game.set_up("6-6 6-6 5-5 6-4 6-5 6-3 1-1 4-4 4-2"), Game.deal(Rules(hand_size=12))]
    games += [Game.set_up("9-9 9-0 2-0", "8-4", Rules(hand_size=4, tiles=NINES))]
    assert [Game.from_json(game.to_json()) for game in games] == games
    assert games[3].play("take 4:8").table == () and "9-9" in games[3].hands[0]


def test_western_tiles_count_their_pips():
    rules = Rules(hand_size=6, target=14, tiles=WESTERN)
    hand = Hand("0-0 0-0 4-2 6-2 3-0", rules)
    assert (
        str(hand.waits()) == "(6-5, 3-0)"
        and rules.values("4-2") == (6,)
        and rules == rules.but(tiles="Western")
    )
    assert Hand("0-0 0-0 4-2 6-2 3-0 6-5").is_winning(rules) and Tile("0:3") == Tile(3, 0)
    assert analysis.chance_to_win(hand) == analysis.chance_to_improve(hand) == pytest.approx(3 / 51)
    assert analysis.coach(Game.set_up(hand, "6-5"), play_outs=100).best.move == ("take", (6, 5))


def test_the_solver_follows_the_rules():
    rules = Rules(hand_size=4, target=7, tiles=TileSet("3-0 4-0 1-0 1-0"))
    # With the pair held, a 3-0 or 4-0 drawn can be kept for the eye, but a 1-0 comes as often as both together.
    assert analysis.expected_draws("3-0 4-0 1-0", rules) == 2
    assert analysis.solve(rules).mean != analysis.solve(rules.but(target=5)).mean


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Game.deal(Rules(target=99)), "No hand can win"),
        (lambda: Game.deal(Rules(players=2, sets=1, tiles=WESTERN)), "No hand can win"),
        (lambda: Game.deal(Rules(tiles=TileSet({"ace": (5, 16)}))), "only dominoes"),
        (lambda: Game.deal(Rules(tiles=TileSet("5-5"))), "fewer players"),
        (lambda: Game.deal(Rules(tiles=NINES, sets=16)), "800 tiles at most"),
        (lambda: Hand("7-2", Rules(tiles=WESTERN)), "does not exist in this set"),
        (lambda: Tile(3, 0).suit, "Only Chinese"),
        (lambda: Rules(hand_size=16), "hand_size"),
        (lambda: analysis.solve(Rules(hand_size=14, tiles=WESTERN)), "smaller hand"),
    ],
)
def test_what_cannot_be_played_says_why(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()

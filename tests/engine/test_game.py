import math
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import chain, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import seeds, tables

from kapthai_edu import ONE_SET, Game, Hand, Rules, Run, play_out
from kapthai_edu.bots import greedy
from kapthai_edu.engine.deal import leader_after, share_out

bots = st.sampled_from(["random", "greedy"])


@given(tables(), seeds, bots)
def test_every_game_ends_with_every_tile_and_replays(rules, seed, bot):
    end = play_out(Game.deal(rules, seed), bot, seed)
    assert end.is_over and not end.legal_moves()
    history = end.history()
    for game in history:
        assert Counter(chain(*game.hands, game.table, game.pile)) == Counter(ONE_SET * rules.sets)
    for game in (history[len(history) // 2], end):
        assert Game.from_json(game.to_json()) == game
    assert [s for s, hand in enumerate(end.hands) if hand.is_winning(rules)] in ([end.winner], [])


@given(tables(), seeds, st.integers(0, 37))
def test_counters_are_conserved(rules, seed, wager):
    run = Run.start(rules, seed, wager=wager)
    for _ in range(3):
        assert sum(run.purses) + run.box + run.house == 100 * rules.players
        run = replace(run, game=play_out(run.game))
        assert sum(run.purses) + run.box + run.house == 100 * rules.players
        run = run.next_game()


@given(tables(), seeds)
def test_a_view_holds_no_hidden_tile(rules, seed):
    rng = random.Random(seed)
    game = rng.choice(play_out(Game.deal(rules, seed)).history())
    seat = rng.randrange(rules.players)
    hidden = [*game.pile, *chain(*(hand for s, hand in enumerate(game.hands) if s != seat))]
    rng.shuffle(hidden)
    hands = [h if s == seat else Hand([hidden.pop() for _ in h]) for s, h in enumerate(game.hands)]
    setup = replace(game.setup, mixed=game.setup.mixed[::-1])
    assert replace(game, setup=setup, hands=tuple(hands), pile=tuple(hidden)).view(seat) == game.view(seat)
    assert all(event.tile is None for event in game.events if event.action == "draw")
    assert min(game.view(seat).live().values()) >= 0


def test_the_tops_of_stacks_3_5_and_7_go_to_the_far_end():
    hands, stacks = share_out(range(64), Rules())
    assert hands == [list(range(10)), list(range(11, 20)), list(range(21, 30)), list(range(31, 40))]
    assert stacks[-2:] == [[60, 61, 62, 63], [30, 20, 10]]


def test_the_count_starts_on_the_throwers_right():
    leads = Counter(leader_after(sum(dice), 4) for dice in product(range(1, 7), repeat=4))
    assert [leads[seat] for seat in (1, 2, 3, 0)] == [324, 326, 324, 322]
    game = Game.deal(seed=7)
    assert [len(game.hands[(game.leader + place) % 4]) for place in range(4)] == [10, 9, 9, 9]


def test_the_house_takes_exactly_five_percent():
    game = play_out(Game.deal(Rules(players=3), seed=1, wager=7))
    assert game.payouts[game.winner] == Fraction(259, 20)
    assert sum(game.payouts) == Fraction(-21, 20)


def test_an_empty_woodpile_voids_the_game():
    games = [play_out(Game.deal(Rules(players=3, sets=1), seed)) for seed in range(20)]
    void = next(game for game in games if game.winner is None)
    assert not void.pile and Run.around(void).purses == (100, 100, 100)


def test_taking_and_discarding_the_same_tile_voids_the_game():
    def stubborn(view):
        if view.phase == "take":
            return f"take {view.table[-1]}"
        return f"discard {view.events[-1].tile}" if view.events else greedy(view)

    game = play_out(Game.deal(Rules(turn="either"), seed=7), stubborn)
    assert (game.turn, game.winner, game.payouts) == (1000, None, (0, 0, 0, 0))
    assert Game.from_json(game.to_json()) == game


@given(tables(), seeds)
def test_only_the_legal_moves_can_be_played(rules, seed):
    game = random.Random(seed).choice(play_out(Game.deal(rules, seed)).history())
    legal = {str(move) for move in game.legal_moves()}
    for move in ["draw", "pass", None, *(f"{act} {face}" for act in ("take", "discard") for face in ONE_SET)]:
        if move in legal:
            assert len(game.play(move).moves) == len(game.moves) + 1
        else:
            with pytest.raises(ValueError):
                game.play(move)


@pytest.mark.parametrize(
    ("rules", "cause"), [(Rules(sets=1), "Use 2 sets"), (Rules(sets=math.inf), "endless")]
)
def test_deals_that_cannot_be_made(rules, cause):
    with pytest.raises(ValueError, match=cause):
        Game.deal(rules)

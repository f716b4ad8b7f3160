"""A seed gives today what it gave in release 1."""

import hashlib
import json
import random
from dataclasses import replace

import pytest
from reference import RELEASE_1

from kapthai_edu import Drill, Game, Hand, Rules, Run, analysis, play_out

GAMES = [json.loads(line) for line in (RELEASE_1 / "games.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("row", GAMES, ids=lambda row: f"{row['bot']} {row['rules']}")
def test_a_seed_and_a_bot_give_the_same_game(row):
    game = play_out(Game.deal(Rules(**row["rules"]), row["seed"]), row["bot"], row["seed"])
    record = json.dumps(json.loads(game.to_json()) | {"version": 1}, sort_keys=True)
    assert (len(game.moves), game.winner) == (row["moves"], row["winner"])
    assert hashlib.sha256(record.encode()).hexdigest()[:16] == row["record"]


def test_a_run_and_a_generator():
    run = Run.start(seed=5)
    for _ in range(3):
        run = replace(run, game=play_out(run.game)).next_game()
    assert run.purses == (60, 60, 98, 136) and run.game.hands[0] == Hand("66 64 64 63 61 51 41 31 31")
    assert Game.deal(seed=random.Random(1)).hands[0] == Hand("66 55 54 52 44 33 31 31 21 11")


@pytest.mark.parametrize(
    ("games", "by_seat", "by_position"),
    [(40, [17, 14, 8, 1], [9, 10, 9, 12]), (2000, [885, 643, 427, 45], [504, 527, 528, 441])],
)
def test_a_simulation(games, by_seat, by_position):
    result = analysis.simulate(games=games, seed=9, bots=["expert", "counter", "greedy", "random"])
    assert (result.wins_by_seat, result.wins_by_position) == (by_seat, by_position)


def test_samples_and_drills():
    assert analysis.winning_hands().sample(2, 1) == analysis.hands().where(needs=0).sample(2, 1)
    assert "with 6-1" in Drill("partner", seed=3).status
    assert "Player 4 throws 6, 2, 4 and 5" in Drill("leads", seed=3).status

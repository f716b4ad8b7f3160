from datetime import date

import pytest
from learners import record
from panels import finish, go, html, press, scene, send, words

from kapthai_edu import Puzzle, Table, bots
from kapthai_edu.learning.puzzles.position import Theme
from kapthai_edu.work import scores
from kapthai_edu.work.facts import PuzzleAnswered


def click(puzzle, faces):
    for face in faces:
        send(puzzle, "discard" if "hand" in scene(puzzle)["legal"] else "take", str(face))
    if scene(puzzle).get("button", {}).get("label") == "Check":
        go(puzzle)


def solve(puzzle):
    click(puzzle, set(puzzle._puzzle.answer) ^ puzzle._picked)
    assert puzzle.is_right and puzzle.status.startswith("Right.")


def miss(puzzle):
    (faces,) = scene(puzzle)["legal"].values()
    click(puzzle, [next(face for face in faces if face not in map(str, puzzle._puzzle.answer))])
    assert puzzle.is_right is False and "Try again" in puzzle.status


@pytest.mark.parametrize("theme", Theme)
def test_a_miss_can_be_tried_again_and_comes_back_until_it_is_right_first_time(theme):
    puzzle = Puzzle(theme, 2)
    missed = puzzle.game
    miss(puzzle)
    assert "kt-tile" not in html(puzzle)
    solve(puzzle)
    assert "kt-tile" in html(puzzle) and record().facts(PuzzleAnswered, f"{theme} 2") == [
        PuzzleAnswered(f"{theme} 2", False)
    ]
    tomorrow = Puzzle(theme, 2)
    assert tomorrow.game != missed
    press(tomorrow, "Retry mistakes (1)")
    assert tomorrow.game == missed
    solve(tomorrow)
    press(tomorrow, "Retry mistakes (0)")
    assert "no mistake to retry" in tomorrow.status


def test_a_reload_shows_the_same_puzzle_and_a_seed_the_same_ones():
    puzzle, seeded = Puzzle(), Puzzle(seed=4)
    first = seeded.game
    solve(puzzle)
    go(puzzle)
    assert Puzzle().game == puzzle.game and Puzzle(seed=4).game == first and "Find the waits" in words(puzzle)
    press(seeded, "Show the answer")
    go(seeded)
    assert seeded.game != first


def test_only_the_first_try_at_the_days_puzzle_counts():
    for attempt in (miss, solve):
        press(puzzle := Puzzle(), "Today's puzzle")
        attempt(puzzle)
    assert scores.daily_result(record(), date.today()) is False


def test_a_slip_in_ones_own_game_can_be_retried():
    table = Table(seed=4, pace="instant")
    finish(table, bots.random)
    press(puzzle := Puzzle(), "Retry mistakes")
    held = [position.hands[0] for position in table.game.history()]
    assert "From one of your games" in words(puzzle) and puzzle.game.hands[0] in held
    solve(puzzle)

"""Puzzles against a list of every winning hand, which shares no code with the kit."""

from collections import Counter
from datetime import date
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
import pytest

from kapthai_edu import Game, play_out
from kapthai_edu.learning.puzzles import making, mistakes, wording
from kapthai_edu.learning.puzzles.position import LEVELS, Theme

FACES = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
DOUBLED = [(n, n) for n in range(1, 7)] + [(3, 1), (5, 1), (6, 1), (6, 4), (6, 5)]
COPIES = {face: 4 if face in DOUBLED else 2 for face in FACES}
COUNT = {face: sum(face) for face in FACES} | {(4, 2): 3}
FIRST_BIT = {face: sum(COPIES[other] for other in FACES[:place]) for place, face in enumerate(FACES)}


def bits(tiles):
    """One bit for each of the 64 tiles. Of a face's copies, the lowest are the ones held."""
    return np.uint64(sum((2**n - 1) << FIRST_BIT[tuple(face)] for face, n in Counter(tiles).items()))


@cache
def every_win():
    pairs = [(a, b) for a, b in combinations_with_replacement(FACES, 2) if (COUNT[a] + COUNT[b]) % 10 == 0]
    wins = set()
    for eight in {tuple(sorted(sum(four, ()))) for four in combinations_with_replacement(pairs, 4)}:
        held = Counter(eight)
        if all(n <= COPIES[face] for face, n in held.items()):
            base = int(bits(eight))
            wins |= {base | 3 << FIRST_BIT[eye] + held[eye] for eye in FACES if held[eye] + 2 <= COPIES[eye]}
    assert len(wins) == 220_394
    return np.array(list(wins), np.uint64)


def needs_and_helpers(hand):
    shared = np.bitwise_count(every_win() & bits(hand))
    lacking = int(np.bitwise_or.reduce(every_win()[shared == shared.max()] & ~bits(hand)))
    return 10 - int(shared.max()), {f for f in FACES if lacking >> FIRST_BIT[f] & 2 ** COPIES[f] - 1}


def less(tiles, tile):
    return list((Counter(tiles) - Counter([tile])).elements())


def brute_answer(theme, hand, table):
    live = {face: COPIES[face] - (hand + table).count(face) for face in FACES}

    def merit(kept):
        needs, helpers = needs_and_helpers(kept)
        return -needs, sum(live[face] for face in helpers)

    if theme == "discard":
        merits = {face: merit(less(hand, face)) for face in set(hand)}
    elif theme == "take":
        merits = {t: max(merit(less([*hand, t], face)) for face in {*hand, t}) for t in set(table)}
    else:
        needs, waits = needs_and_helpers(hand)
        assert needs == 1
        return {"waits": waits, "win": waits & set(table), "live": {f for f in waits if not live[f]}}[theme]
    return {face for face in merits if merits[face] == max(merits.values())}


def check(puzzle):
    hand, table = [tuple(tile) for tile in puzzle.hand], [tuple(tile) for tile in puzzle.table]
    assert set(puzzle.answer) == brute_answer(puzzle.theme, hand, table), puzzle
    assert len(puzzle.answer) == 1 or puzzle.theme == "waits"
    assert (
        puzzle.game.hands[0] == puzzle.hand and puzzle.game.table == puzzle.table and not puzzle.game.is_over
    )
    assert wording.explanation(puzzle, set()) and wording.verdict(puzzle)


@pytest.mark.parametrize(("theme", "level"), list(product(Theme, LEVELS)))
def test_a_thousand_puzzles_have_the_stated_answer(theme, level):
    puzzles = {making.make(theme, level, seed) for seed in range(70)}
    assert len(puzzles) >= 67
    for puzzle in puzzles:
        check(puzzle)


def test_slips_in_a_game_become_sound_puzzles():
    games = [play_out(Game.deal(seed=seed), ["random", *["greedy"] * 3]) for seed in range(60)]
    puzzles = [puzzle for game in games for puzzle in mistakes.made_in(game, 0)]
    assert {puzzle.theme for puzzle in puzzles} == {"win", "take", "discard"}
    for puzzle in puzzles:
        check(puzzle)


def test_the_puzzle_of_the_day_is_the_same_for_everyone():
    puzzle = making.of_the_day(date(2027, 1, 1))
    assert f"{puzzle.theme} {puzzle.hand}" == "take 6-4 6-2 5-3 5-2 4-4 4-4 3-3 1-1 1-1"
    assert puzzle != making.of_the_day(date(2027, 1, 6))

"""A series of numbered games. Each has its own seed, so any of them can be played anywhere, in any order."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...bots import LADDER, Bot, play_out
from ...engine import Game, Rules
from ...engine.luck import scramble


class Totals(NamedTuple):
    wins: Counter[tuple[int, int]]  # by seat and position
    turns: Counter[int]


def are_built_in(bots: Sequence[Bot]) -> bool:
    return all(bot in LADDER.values() for bot in bots)


def numbered_game(rules: Rules, bots: Sequence[Bot], seed: int, number: int) -> Game:
    """One game of a simulation, from its seed and number.

    The dice go round the table, so every seat leads equally often in the long run.
    """
    game = Game.deal(rules, scramble(seed, 2 * number), thrower=number % rules.players)
    luck = scramble(seed, 2 * number + 1)
    if are_built_in(bots):
        return play_out(game, bots, luck)
    saved = random.getstate()
    random.seed(luck)  # a student's bot may well call random.choice
    try:
        return play_out(game, bots, luck)
    except ValueError as error:
        raise ValueError(f"In game {number}: {error}") from error.__cause__
    finally:
        random.setstate(saved)


def play_plainly(rules: Rules, bots: Sequence[Bot], seed: int, numbers: range) -> Totals:
    totals = Totals(Counter(), Counter())
    for number in numbers:
        game = numbered_game(rules, bots, seed, number)
        totals.turns[game.turn] += 1
        if game.winner is not None:
            totals.wins[game.winner, (game.winner - game.leader) % rules.players] += 1
    return totals


def play_compiled(rules: Rules, bots: Sequence[Bot], seed: int, numbers: range) -> Totals:
    from ..kernel.calls import play_games

    return _totals(*play_games(rules, bots, seed, numbers)[:2])


def play_in_batches(rules: Rules, _greedy_bots: Sequence[Bot], seed: int, numbers: range) -> Totals:
    from ..kernel.batches import play_games

    return _totals(*play_games(rules, seed, numbers))


def _totals(wins: Any, turns: Any) -> Totals:
    return Totals(
        Counter({(seat, place): n for seat, row in enumerate(wins.tolist()) for place, n in enumerate(row)}),
        Counter({turn: n for turn, n in enumerate(turns.tolist()) if n}),
    )

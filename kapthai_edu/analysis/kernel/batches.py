"""Greedy games with NumPy alone: thousands side by side, a turn at a time. They are the engine's games, move for move.

An array's last axis is the games. Hands are kept by position, so that in each turn the same one moves in every game.
Plain indexing is used throughout: in a browser, `take` is far slower.
"""

from itertools import chain
from typing import Any

import numpy as np

from ...engine import Rules
from ...engine.deal import DICE, share_out
from ...engine.luck import MASK
from ...engine.rules import TURN_LIMIT
from .tables import SLOTS, Tables, numbers_of, tables_for

ONE = np.uint32(1)


def _scramble(seed: Any, step: Any) -> Any:
    """The twin of engine/luck.py. `step` is one number, or one for each game."""
    golden = 0x9E3779B97F4A7C15
    bits = seed + (
        np.uint64((step + 1) * golden & MASK) if isinstance(step, int) else (step + 1) * np.uint64(golden)
    )
    bits ^= bits >> 30
    bits *= np.uint64(0xBF58476D1CE4E5B9)
    bits ^= bits >> 27
    bits *= np.uint64(0x94D049BB133111EB)
    bits ^= bits >> 31
    return bits


def _below(limit: Any, bits: Any) -> Any:
    return ((bits >> 32) * np.asarray(limit, np.uint64) >> 32).astype(np.intp)


def _lowest(masks: Any) -> Any:
    return np.bitwise_count((masks & (~masks + ONE)) - ONE).astype(np.intp)


def _bit(faces: Any) -> Any:
    return ONE << faces.astype(np.uint32)


def _cells(table: Any, rows: Any, columns: Any) -> Any:
    """table[rows, columns], but quicker."""
    return table.ravel()[rows.astype(np.intp) * table.shape[1] + columns.astype(np.intp)]


def _shuffled(stock: Any, seeds: Any) -> Any:
    mixed, games = np.repeat(stock[:, None], len(seeds), axis=1), np.arange(len(seeds))
    for place in range(1, len(stock)):
        others = _below(place + 1, _scramble(seeds, place)) * len(seeds) + games
        swapped = mixed.ravel()[others]
        mixed.ravel()[others] = mixed[place].copy()
        mixed[place] = swapped
    return mixed


class _Batch:
    """Many greedy games, held in arrays and played in step.

    Each method takes the games that it is for, as their places in the batch.
    """

    def __init__(self, rules: Rules, tables: Tables, seed: int, numbers: Any) -> None:
        self.rules, self.tables, size, faces = rules, tables, len(numbers), len(tables.slot)
        number_of = numbers_of(rules.pairing)
        stock = np.array([number_of[tile] for tile in rules.one_set * int(rules.sets)], np.uint8)
        start = _scramble(_scramble(np.uint64(seed), 2 * numbers), 0)
        mixed = _shuffled(stock, start)
        dice = sum(1 + _below(6, _scramble(start, len(stock) + die)) for die in range(DICE))
        self.leader = ((numbers % rules.players).astype(np.intp) + dice) % rules.players
        self.luck, self.events = _scramble(np.uint64(seed), 2 * numbers + 1), np.zeros(size, np.uint64)
        hands, stacks = share_out(range(len(stock)), rules)
        self.pile, self.drawn = mixed[list(chain(*stacks))], np.zeros(size, np.intp)
        self.table, self.offered = np.zeros((faces, size), np.int8), np.zeros(size, np.uint32)
        self.held = np.zeros((rules.players, faces, size), np.int8)
        self.states = np.tile(tables.empty[None, :, None], (rules.players, 1, size))
        self.last_turn, self.is_won = np.zeros(size, np.intp), np.zeros(size, bool)
        self.size, self.turn, everyone = size, 0, np.arange(size)
        for position, hand in enumerate(hands):
            self.position = position
            for place in hand:
                self._change_hand(everyone, mixed[place].astype(np.intp), +1)

    def _change_hand(self, games: Any, faces: Any, step: int) -> None:
        self.held[self.position].ravel()[faces * self.size + games] += step
        states, places = (
            self.states[self.position].ravel(),
            self.tables.slot[faces].astype(np.intp) * self.size + games,
        )
        states[places] = _cells(self.tables.gain if step > 0 else self.tables.lose, states[places], faces)

    def _judge(self, games: Any, masks: Any) -> tuple[Any, Any]:
        """The twin of board.judge."""
        merged, states = (
            self.tables.merged,
            [held[games].astype(np.intp) for held in self.states[self.position]],
        )
        rows = [self.tables.row[state] for state in states]
        a, b, c = (_cells(merged, rows[slot], rows[slot + 1]) for slot in (0, 2, 4))
        beyond = _cells(merged, b, c), _cells(merged, a, c), _cells(merged, a, b)
        found = np.zeros(len(games), np.uint32)
        for slot in range(SLOTS):
            rest = _cells(merged, rows[slot ^ 1], beyond[slot // 2])
            found |= _cells(masks, states[slot], rest)
        return _cells(self.tables.needs, rows[-1], rest), found

    def _pick(self, games: Any, masks: Any, weights: Any = None) -> Any:
        """One face of each mask: evenly, or by the copies of it in `weights`."""
        bits = _scramble(self.luck[games], self.events[games])
        # Each round counts off the next face of every mask that has one left.
        rounds, left, totals = [], np.arange(len(games)), np.zeros(len(games), np.intp)
        while len(left):
            faces = _lowest(masks)
            rounds.append((left, faces, totals[left]))
            totals[left] += 1 if weights is None else weights.ravel()[faces * self.size + games[left]]
            masks = masks & (masks - ONE)
            more = np.flatnonzero(masks)
            left, masks = left[more], masks[more]
        places, picked = _below(totals, bits), np.zeros(len(games), np.intp)
        for left, faces, before in rounds:
            reached = np.flatnonzero(before <= places[left])
            picked[left[reached]] = faces[reached]
        return picked

    def _win_or_discard(self, games: Any) -> None:
        needs, spare = self._judge(games, self.tables.spare)
        won = games[needs == 0]
        self.last_turn[won], self.is_won[won] = self.turn, True
        games, spare = games[needs > 0], spare[needs > 0]
        faces = self._pick(games, spare, self.held[self.position])
        self._change_hand(games, faces, -1)
        self.table.ravel()[faces * self.size + games] += 1
        self.offered[games] = _bit(faces) | (self.offered[games] if self.rules.discards == "any" else 0)
        self.events[games] += 1

    def _take(self, games: Any) -> Any:
        """Let each mover take a tile if it helps, and say which of the games did."""
        wanted = self._judge(games, self.tables.useful)[1] & self.offered[games]
        takes = wanted != 0
        games = games[takes]
        faces = self._pick(games, wanted[takes])
        places = faces * self.size + games
        self.table.ravel()[places] -= 1
        self.offered[games] ^= _bit(faces) * (self.table.ravel()[places] == 0)
        self._receive(games, faces)
        return takes

    def _draw(self, games: Any) -> None:
        is_empty = self.drawn[games] == len(self.pile)
        self.last_turn[games[is_empty]] = self.turn
        games = games[~is_empty]
        faces = _cells(self.pile, self.drawn[games], games).astype(np.intp)
        self.drawn[games] += 1
        self._receive(games, faces)

    def _receive(self, games: Any, faces: Any) -> None:
        self._change_hand(games, faces, +1)
        self.events[games] += 1
        self._win_or_discard(games)

    def _unfinished(self, games: Any) -> Any:
        return games[self.last_turn[games] == 0]

    def play(self) -> None:
        games, self.turn, self.position = np.arange(self.size), 1, 0
        self._win_or_discard(games)
        while len(games := self._unfinished(games)) and self.turn < TURN_LIMIT:
            self.position, self.turn = self.turn % self.rules.players, self.turn + 1
            took = self._take(games)
            self._draw(self._unfinished(games) if self.rules.turn == "both" else games[~took])
        self.last_turn[games] = TURN_LIMIT


def play_games(rules: Rules, seed: int, numbers: range) -> tuple[Any, Any]:
    """Wins by seat and position, and games by their last turn."""
    tables, players = tables_for(rules.pairing), rules.players
    assert tables, "ask kernel.can_batch first"
    batch = _Batch(rules, tables, seed, np.arange(len(numbers), dtype=np.uint64) + np.uint64(numbers.start))
    batch.play()
    positions = (batch.last_turn[batch.is_won] - 1) % players
    seats = (batch.leader[batch.is_won] + positions) % players
    wins = np.bincount(seats * players + positions, minlength=players**2).reshape(players, players)
    return wins, np.bincount(batch.last_turn)

"""Compiled: playing games to the end."""

from typing import Any, NamedTuple

import numpy as np

from .board import Board, Setting, copy, give, judge, next_seat, remove
from .choices import DRAW, GREEDY, RANDOM, lookahead_discard, lookahead_take, pick, pick_tile
from .compiling import compiled, inlined
from .luck import below, scramble, shuffle
from .masks import bit, faces_in, nth_face
from .tables import Tables

TAKE, MUST_DRAW, DISCARD, DISCARD_THEN_DRAW = range(4)
FREE = -2  # no move is forced
VOID = -1
DISCARDS = 32  # in the log, a take is its face and a discard is its face plus this


class Moment(NamedTuple):
    """Where a game stands, besides its Board."""

    seat: int
    phase: int
    turn: int
    offered: int  # the mask of faces that may be taken
    discarded: int  # the mask of faces that have ever been discarded
    events: int


@inlined
def finish(
    tables: Tables, setting: Setting, board: Board, now: Moment, forced: int, luck: Any
) -> tuple[Any, int, int]:
    """Play `forced` and then let the bots play. Returns the winner, the last turn and the number of moves."""
    phase, turn, offered, discarded, events = now.phase, now.turn, now.offered, now.discarded, now.events
    seat, drawn = np.uint64(now.seat), 0
    while True:
        kind, bits = setting.kinds[seat], scramble(luck, events)
        if phase >= DISCARD:
            needs, spare = judge(tables, board.states[seat], tables.spare)
            if needs == 0:
                return np.int64(seat), turn, events
            if forced != FREE:
                face = forced
            elif kind == GREEDY:
                face = pick_tile(spare, board.held[seat], bits)
            elif kind == RANDOM:
                face = pick(board.faces[seat], bits)
            else:
                face = lookahead_discard(
                    tables, setting, board, seat, offered, phase == DISCARD_THEN_DRAW, bits
                )
            remove(tables, board, seat, face)
            board.table[np.uint64(face)] += 1
            shown = board.shown[seat]
            shown[np.uint64(face)] = max(0, shown[np.uint64(face)] - 1)
            offered, discarded = offered * setting.any_discard | bit(face), discarded | bit(face)
            board.log[np.uint64(events)] = face + DISCARDS
            if phase == DISCARD_THEN_DRAW:
                phase = MUST_DRAW
            elif turn == setting.turn_limit:
                return VOID, turn, events + 1
            else:
                seat, phase, turn = next_seat(setting, seat), TAKE, turn + 1
                board.passed[seat] = discarded
        else:
            face = DRAW
            if forced != FREE:
                face = forced
            elif phase == TAKE:
                face = _take(tables, setting, board, seat, offered, bits)
            board.log[np.uint64(events)] = face
            if face != DRAW:
                board.table[np.uint64(face)] -= 1
                board.shown[seat, face] += 1
                offered ^= bit(face) * (board.table[np.uint64(face)] == 0)
                phase = DISCARD_THEN_DRAW if setting.take_and_draw else DISCARD
            elif drawn == len(board.pile):
                return VOID, turn, events + 1
            else:
                face, drawn, phase = int(board.pile[np.uint64(drawn)]), drawn + 1, DISCARD
            give(tables, board, seat, face)
        forced, events = FREE, events + 1


@inlined
def _take(tables: Tables, setting: Setting, board: Board, seat: Any, offered: int, bits: Any) -> int:
    if setting.kinds[seat] == GREEDY:
        wanted = judge(tables, board.states[seat], tables.useful)[1] & offered
        return pick(wanted, bits) if wanted else DRAW
    if setting.kinds[seat] == RANDOM:
        place = below(faces_in(offered) + 1, bits)
        return nth_face(offered, place - 1) if place else DRAW
    return lookahead_take(tables, setting, board, seat, offered, bits)


@inlined
def _reset(tables: Tables, setting: Setting, board: Board) -> None:
    for seat in range(setting.players):
        copy(board.states[seat], tables.empty)
        board.faces[seat] = board.passed[seat] = 0
    board.held.fill(0)
    board.shown.fill(0)
    board.table.fill(0)


@compiled
def play_games(
    tables: Tables, setting: Setting, board: Board, stock: Any, mixed: Any, hands: Any, pile: Any,
    seed: Any, first: int, stop: int, wins: Any, turns: Any,
) -> int:  # fmt: skip
    """Deal and play numbered games, as `numbered_game` does. `hands` and `pile` are places in `mixed`."""
    moves = 0
    for number in range(first, stop):
        start = scramble(scramble(seed, 2 * number), 0)
        copy(mixed, stock)
        shuffle(mixed, start)
        count = number
        for die in range(4):
            count += 1 + below(6, scramble(start, len(mixed) + die))
        leader = count % setting.players
        _reset(tables, setting, board)
        seat = np.uint64(leader)
        for place in range(setting.players):
            for i in range(hands.shape[1] - (place > 0)):
                give(tables, board, seat, mixed[hands[place, i]])
            seat = next_seat(setting, seat)
        for i in range(len(pile)):
            board.pile[i] = mixed[pile[i]]
        opening = Moment(leader, np.int64(DISCARD), np.int64(1), np.int64(0), np.int64(0), np.int64(0))  # type: ignore[arg-type]
        winner, turn, moves = finish(
            tables, setting, board, opening, np.int64(FREE), scramble(seed, 2 * number + 1)
        )
        turns[turn] += 1
        if winner != VOID:
            wins[winner, (winner - leader) % setting.players] += 1
    return moves

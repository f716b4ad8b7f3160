"""Compiled: the arrays of a game. A hand is six states, one for each slot."""

from typing import Any, NamedTuple

import numpy as np

from .compiling import inlined
from .masks import bit
from .tables import Tables


class Board(NamedTuple):
    """The arrays of one game, reused for the next."""

    states: Any  # by seat and slot
    held: Any  # by seat and face
    faces: Any  # by seat: the mask of `held`
    shown: Any  # by seat and face: taken in plain sight, and not discarded since
    passed: Any  # by seat: the mask of faces discarded before its last turn began
    table: Any  # by face
    live: Any  # by face: room for a bot's counting
    pile: Any
    log: Any  # the moves played


class Setting(NamedTuple):
    """The rules and the bots."""

    players: int
    any_discard: bool
    take_and_draw: bool
    turn_limit: int
    copies: Any  # by face
    kinds: Any  # by seat
    weights: Any  # by seat: a record with the fields of bots.lookahead.Weights


@inlined
def copy(target: Any, source: Any) -> None:
    for i in range(len(source)):
        target[i] = source[i]


@inlined
def next_seat(setting: Setting, seat: Any) -> Any:
    """The seat on the right. A test is far quicker than a remainder."""
    return np.uint64(np.int64(seat) + 1 if np.int64(seat) + 1 < setting.players else 0)


@inlined
def step(tables: Tables, states: Any, moves: Any, face: Any) -> None:
    """Add or remove a tile: `moves` is tables.gain or tables.lose."""
    slot = tables.slot[np.uint64(face)]
    states[slot] = moves[states[slot], np.uint64(face)]


@inlined
def give(tables: Tables, board: Board, seat: Any, face: Any) -> None:
    step(tables, board.states[seat], tables.gain, face)
    board.held[seat, np.uint64(face)] += 1
    board.faces[seat] |= bit(face)


@inlined
def remove(tables: Tables, board: Board, seat: Any, face: Any) -> None:
    step(tables, board.states[seat], tables.lose, face)
    board.held[seat, np.uint64(face)] -= 1
    board.faces[seat] ^= bit(face) * (board.held[seat, np.uint64(face)] == 0)


@inlined
def judge(tables: Tables, states: Any, masks: Any) -> tuple[int, int]:
    """A hand's needs, and its faces in `masks`, which is tables.useful or tables.spare."""
    merged, row = tables.merged, tables.row
    s0, s1, s2, s3, s4, s5 = states[0], states[1], states[2], states[3], states[4], states[5]
    r0, r1, r2, r3, r4, r5 = row[s0], row[s1], row[s2], row[s3], row[s4], row[s5]
    # Each family needs the other five rows merged. Merging them two by two shares most of that work.
    r01, r23, r45 = merged[r0, r1], merged[r2, r3], merged[r4, r5]
    not01, not23, not45 = merged[r23, r45], merged[r01, r45], merged[r01, r23]
    found = masks[s0, merged[r1, not01]] | masks[s1, merged[r0, not01]]
    found |= masks[s2, merged[r3, not23]] | masks[s3, merged[r2, not23]]
    found |= masks[s4, merged[r5, not45]] | masks[s5, merged[r4, not45]]
    return np.int64(tables.needs[r0, merged[r1, not01]]), np.int64(found)  # type: ignore[return-value]

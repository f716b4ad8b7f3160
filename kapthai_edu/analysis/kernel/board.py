"""Compiled: the arrays of a game. A hand is six states, one for each family."""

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
    weights: Any  # by seat, as in bots.lookahead.Weights


@inlined
def copy(target: Any, source: Any) -> None:
    for i in range(len(source)):
        target[i] = source[i]


@inlined
def step(t: Tables, states: Any, moves: Any, face: Any) -> None:
    """Add or remove a tile: `moves` is t.gain or t.lose."""
    slot = t.slot[np.uint64(face)]
    states[slot] = moves[states[slot], np.uint64(face)]


@inlined
def give(t: Tables, b: Board, seat: Any, face: Any) -> None:
    step(t, b.states[seat], t.gain, face)
    b.held[seat, np.uint64(face)] += 1
    b.faces[seat] |= bit(face)


@inlined
def remove(t: Tables, b: Board, seat: Any, face: Any) -> None:
    step(t, b.states[seat], t.lose, face)
    b.held[seat, np.uint64(face)] -= 1
    b.faces[seat] ^= bit(face) * (b.held[seat, np.uint64(face)] == 0)


@inlined
def judge(t: Tables, s: Any, masks: Any) -> tuple[int, int]:
    """A hand's needs, and its faces in `masks`, which is t.useful or t.spare."""
    m = t.merged
    r0, r1, r2, r3, r4, r5 = t.row[s[0]], t.row[s[1]], t.row[s[2]], t.row[s[3]], t.row[s[4]], t.row[s[5]]
    a, b, c = m[r0, r1], m[r2, r3], m[r4, r5]
    bc, ac, ab = m[b, c], m[a, c], m[a, b]
    found = masks[s[0], m[r1, bc]] | masks[s[1], m[r0, bc]] | masks[s[2], m[r3, ac]]
    found |= masks[s[3], m[r2, ac]] | masks[s[4], m[r5, ab]] | masks[s[5], m[r4, ab]]
    return np.int64(t.needs[r0, m[r1, bc]]), np.int64(found)  # type: ignore[return-value]

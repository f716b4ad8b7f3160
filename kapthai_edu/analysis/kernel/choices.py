"""Compiled: the twins of the bots. Each choice is a face, or DRAW."""

from typing import Any

import numpy as np

from .board import Board, Setting, judge, step
from .compiling import compiled, inlined
from .luck import below
from .masks import bit, faces_in, lowest, nth_face, total
from .tables import Tables

RANDOM, GREEDY, LOOKAHEAD = 0, 1, 2
DRAW = -1
WORST = -(2**62)


@inlined
def pick(mask: int, bits: Any) -> int:
    return nth_face(mask, below(faces_in(mask), bits))


@inlined
def pick_tile(mask: int, held: Any, bits: Any) -> int:
    """Evenly among tiles, and not faces."""
    place = below(total(mask, held), bits) - held[lowest(mask)]
    while place >= 0:
        mask &= mask - 1
        place -= held[lowest(mask)]
    return nth_face(mask, 0)


@inlined
def _count_live(g: Setting, b: Board, seat: Any) -> int:
    unseen = 0
    for face in range(len(b.live)):
        live = g.copies[face] - b.held[seat, face] - b.table[face] + b.shown[seat, face]
        for other in range(g.players):
            live -= b.shown[other, face]
        b.live[face] = live
        unseen += live
    return unseen


@inlined
def _partners(t: Tables, mask: int) -> int:
    found = 0
    while mask:
        found |= t.partners[lowest(mask)]
        mask &= mask - 1
    return found


@compiled
def _score(t: Tables, g: Setting, b: Board, seat: Any, offered: int, draws_next: bool, unseen: int) -> int:
    w = g.weights[seat]
    needs, useful = judge(t, b.states[seat], t.useful)
    face_up = min(3, total(useful & offered, b.table)) if g.any_discard else 0
    if draws_next and not g.any_discard:
        offered = 0
    served = _partners(t, offered)
    served_before = _partners(t, offered & b.passed[(np.int64(seat) + 1) % g.players])
    points = w[1] * (needs == 1) - w[0] * needs + w[4] * (face_up > 0) + w[5] * max(0, face_up - 1)
    shares = (w[2] + w[3] * draws_next) * total(useful, b.live) - w[6] * total(served, b.live)
    shares -= w[8] * total(served & ~served_before, b.live) + w[7] * total(offered, b.live)
    return points * unseen + 100 * shares


@compiled
def _best_discards(
    t: Tables, g: Setting, b: Board, seat: Any, faces: int, offered: int, draws_next: bool, unseen: int
) -> tuple[int, int]:
    best, chosen = WORST, 0
    while faces:
        face = lowest(faces)
        faces &= faces - 1
        step(t, b.states[seat], t.lose, face)
        b.table[face] += 1
        score = _score(t, g, b, seat, offered * g.any_discard | bit(face), draws_next, unseen)
        b.table[face] -= 1
        step(t, b.states[seat], t.gain, face)
        if score >= best:
            best, chosen = score, chosen * (score == best) | bit(face)
    return best, chosen


@compiled
def lookahead_discard(
    t: Tables, g: Setting, b: Board, seat: Any, offered: int, draws_next: bool, bits: Any
) -> int:
    return pick(
        _best_discards(t, g, b, seat, b.faces[seat], offered, draws_next, _count_live(g, b, seat))[1], bits
    )


@compiled
def lookahead_take(t: Tables, g: Setting, b: Board, seat: Any, offered: int, bits: Any) -> int:
    needs, useful = judge(t, b.states[seat], t.useful)
    if needs == 1 and useful & offered:
        return pick(useful & offered, bits)
    unseen = _count_live(g, b, seat)
    best, chosen = _score(t, g, b, seat, offered, True, unseen) if g.take_and_draw else WORST, 0
    options = offered if g.take_and_draw else offered & useful
    while options:
        face = lowest(options)
        options &= options - 1
        step(t, b.states[seat], t.gain, face)
        b.table[face] -= 1
        left = offered if b.table[face] else offered ^ bit(face)
        score = _best_discards(t, g, b, seat, b.faces[seat] | bit(face), left, g.take_and_draw, unseen)[0]
        b.table[face] += 1
        step(t, b.states[seat], t.lose, face)
        if score > best or (score == best and chosen):
            best, chosen = score, chosen * (score == best) | bit(face)
    return pick(chosen, bits) if chosen else DRAW

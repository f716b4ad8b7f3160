"""Compiled: the twins of the bots. Each choice is a face, or DRAW."""

from typing import Any

from ...bots.lookahead import WORST
from .board import Board, Setting, judge, next_seat, step
from .compiling import compiled, inlined
from .luck import below
from .masks import bit, faces_in, lowest, nth_face, total
from .tables import Tables

RANDOM, GREEDY, LOOKAHEAD = 0, 1, 2
DRAW = -1


@inlined
def pick(mask: int, bits: Any) -> int:
    return nth_face(mask, below(faces_in(mask), bits))


@inlined
def pick_tile(mask: int, held: Any, bits: Any) -> int:
    """Pick a face, evenly among tiles and not among faces."""
    place = below(total(mask, held), bits) - held[lowest(mask)]
    while place >= 0:
        mask &= mask - 1
        place -= held[lowest(mask)]
    return nth_face(mask, 0)


@inlined
def _count_live(setting: Setting, board: Board, seat: Any) -> int:
    unseen = 0
    for face in range(len(board.live)):
        live = setting.copies[face] - board.held[seat, face] - board.table[face] + board.shown[seat, face]
        for other in range(setting.players):
            live -= board.shown[other, face]
        board.live[face] = live
        unseen += live
    return unseen


@inlined
def _partners(tables: Tables, mask: int) -> int:
    found = 0
    while mask:
        found |= tables.partners[lowest(mask)]
        mask &= mask - 1
    return found


@inlined
def _score(
    tables: Tables, setting: Setting, board: Board, seat: Any, offered: int, draws_next: bool, unseen: int
) -> int:
    weights = setting.weights[seat]
    needs, useful = judge(tables, board.states[seat], tables.useful)
    face_up = min(3, total(useful & offered, board.table)) if setting.any_discard else 0
    if draws_next and not setting.any_discard:
        offered = 0
    served = _partners(tables, offered)
    served_before = _partners(tables, offered & board.passed[next_seat(setting, seat)])
    points = -weights.needs * needs
    if needs == 1:
        points += weights.ready
    if face_up:
        points += weights.face_up + weights.more_face_up * (face_up - 1)
    for_each_helper = weights.live + weights.live_now if draws_next else weights.live
    shares = for_each_helper * total(useful, board.live)
    shares -= weights.offer * total(served, board.live)
    shares -= weights.fresh_offer * total(served & ~served_before, board.live)
    shares -= weights.offer_eye * total(offered, board.live)
    return points * unseen + 100 * shares


@inlined
def _best_discards(
    tables: Tables,
    setting: Setting,
    board: Board,
    seat: Any,
    faces: int,
    offered: int,
    draws_next: bool,
    unseen: int,
) -> tuple[int, int]:
    best, chosen = WORST, 0
    while faces:
        face = lowest(faces)
        faces &= faces - 1
        step(tables, board.states[seat], tables.lose, face)
        board.table[face] += 1
        on_offer = offered | bit(face) if setting.any_discard else bit(face)
        score = _score(tables, setting, board, seat, on_offer, draws_next, unseen)
        board.table[face] -= 1
        step(tables, board.states[seat], tables.gain, face)
        if score >= best:
            best, chosen = score, chosen * (score == best) | bit(face)
    return best, chosen


@compiled
def lookahead_discard(
    tables: Tables, setting: Setting, board: Board, seat: Any, offered: int, draws_next: bool, bits: Any
) -> int:
    unseen = _count_live(setting, board, seat)
    _, best_faces = _best_discards(
        tables, setting, board, seat, board.faces[seat], offered, draws_next, unseen
    )
    return pick(best_faces, bits)


@compiled
def lookahead_take(tables: Tables, setting: Setting, board: Board, seat: Any, offered: int, bits: Any) -> int:
    needs, useful = judge(tables, board.states[seat], tables.useful)
    if needs == 1 and useful & offered:
        return pick(useful & offered, bits)
    unseen = _count_live(setting, board, seat)
    best = _score(tables, setting, board, seat, offered, True, unseen) if setting.take_and_draw else WORST
    chosen = 0
    options = offered if setting.take_and_draw else offered & useful
    while options:
        face = lowest(options)
        options &= options - 1
        step(tables, board.states[seat], tables.gain, face)
        board.table[face] -= 1
        left = offered if board.table[face] else offered ^ bit(face)
        score = _best_discards(
            tables, setting, board, seat, board.faces[seat] | bit(face), left, setting.take_and_draw, unseen
        )[0]
        board.table[face] += 1
        step(tables, board.states[seat], tables.lose, face)
        if score > best or (score == best and chosen):
            best, chosen = score, chosen * (score == best) | bit(face)
    return pick(chosen, bits) if chosen else DRAW

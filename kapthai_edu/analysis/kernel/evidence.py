"""What a seat has seen the others do, as arrays for `beliefs`."""

from random import Random

import numpy as np

from ...engine import Tile, View
from .beliefs import Evidence
from .choices import DRAW
from .games import DISCARDS
from .tables import Numbers, mask_of

STIRRING_BUDGET, MOST_STIRS = 2_000, 30  # tiles and moves replayed, and swaps for each seat, in a round


def _table_at_the_start(view: View) -> list[Tile]:
    """The tiles that lay face up before the first move: none, unless the position was set up."""
    table = list(view.table)
    for _, action, tile in reversed(view.events):
        if tile and action == "take":
            table.append(tile)
        elif tile:
            del table[-1 - table[::-1].index(tile)]
    return table


def _moves_by_seat(view: View, number: Numbers) -> list[list[tuple[int, int]]]:
    """Each move's code, with the faces that were on offer if it opened a turn."""
    moves: list[list[tuple[int, int]]] = [[] for _ in range(view.rules.players)]
    table = _table_at_the_start(view)
    previous = view.leader
    for seat, action, tile in view.events:
        offered = mask_of(view._replace(table=tuple(table)).takeable, number) if seat != previous else 0
        moves[seat].append((number[tile] + DISCARDS * (action == "discard") if tile else DRAW, offered))
        if tile and action == "take":
            table.remove(tile)
        elif tile:
            table.append(tile)
        previous = seat
    moves[view.seat] = []
    return moves


def _unveiled(moves: list[tuple[int, int]]) -> list[int]:
    """The discards that were not first taken from the table, and so must have been dealt or drawn."""
    taken, unveiled = [], []
    for code, _ in moves:
        if code < DISCARDS:
            taken.append(code)
        elif code - DISCARDS in taken:
            taken.remove(code - DISCARDS)
        else:
            unveiled.append(code - DISCARDS)
    return unveiled


def evidence_of(view: View, number: Numbers, seed: int) -> Evidence:
    """What a view tells of the hidden tiles, as arrays.

    It starts from an arrangement that is possible, with each seat's discards first in its stretch.
    """
    rules, moves = view.rules, _moves_by_seat(view, number)
    unseen = [number[face] for face, live in view.live().items() for _ in range(live)]
    Random(seed).shuffle(unseen)
    start, dealt, stop = (np.zeros(rules.players, np.int64) for _ in range(3))
    codes, offered = (np.zeros((rules.players, max(map(len, moves))), np.int64) for _ in range(2))
    pool: list[int] = []
    free = 0
    for seat in sorted(set(range(rules.players)) - {view.seat}, key=lambda seat: not moves[seat]):
        began_full = bool(moves[seat]) and moves[seat][0][0] >= DISCARDS
        start[seat], dealt[seat] = len(pool), rules.hand_size - (not began_full)
        stop[seat] = start[seat] + dealt[seat] + sum(code == DRAW for code, _ in moves[seat])
        pool += _unveiled(moves[seat])
        pool += [unseen.pop() for _ in range(stop[seat] - len(pool))]
        if moves[seat]:
            codes[seat, : len(moves[seat])], offered[seat, : len(moves[seat])] = zip(*moves[seat])
            free = len(pool)
    made = np.array(list(map(len, moves)), np.int64)
    stirs = max(1, min(MOST_STIRS, STIRRING_BUDGET // max(1, free + int(made.sum()))))
    tiles = np.array(pool + unseen, np.uint8)
    return Evidence(
        pool=tiles,
        start=start,
        dealt=dealt,
        stop=stop,
        free=free,
        moves=codes,
        offered=offered,
        made=made,
        weight=np.zeros(rules.players),
        stirs=stirs,
    )

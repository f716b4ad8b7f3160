"""The engine's pairing arithmetic, written out as look-up tables.

A face is its place in ORDER, and a set of faces is a bit mask. A family's part of a hand is a
*state*, and each different row has a number.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine import FACES, Tile
from ...engine.needs.families import Counts, shifted
from ...engine.needs.pairing import Pairing
from ...engine.needs.rows import Row, empty_row, merge

ORDER = sorted(FACES, reverse=True)  # as in a Hand, so that random picks fall on the same tile
NUMBER = {face: i for i, face in enumerate(ORDER)}
SLOTS = 6  # the most families that any rules give; a spare slot holds an empty family


class Tables(NamedTuple):
    slot: NDArray[np.uint8]  # by face
    partners: NDArray[np.uint32]  # by face
    empty: NDArray[np.uint32]  # the state with no tiles, by slot
    gain: NDArray[np.uint32]  # the next state, by state and face
    lose: NDArray[np.uint32]
    row: NDArray[np.uint16]  # by state
    merged: NDArray[np.uint16]  # by two rows
    needs: NDArray[np.uint8]  # by two rows that make up a whole hand
    useful: NDArray[np.uint32]  # by state, and the row of the other families
    spare: NDArray[np.uint32]


def mask_of(faces: Iterable[Tile]) -> int:
    return sum(1 << NUMBER[face] for face in set(faces))


def _states(limits: Counts, room: int) -> list[Counts]:
    states: list[Counts] = [()]
    for most in limits:
        states = [(*state, n) for state in states for n in range(min(most, room - sum(state)) + 1)]
    return states


def _merges(slots: list[set[Row]]) -> tuple[dict[tuple[Row, Row], Row], set[Row]]:
    """Every merge that `board.judge` can ask for, and the rows that it can end with."""
    known = {}

    def join(lefts: set[Row], rights: set[Row]) -> set[Row]:
        found = {pair: merge(*pair) for pair in product(lefts, rights)}
        known.update(found)
        return set(found.values())

    a, b, c = (join(slots[i], slots[i + 1]) for i in (0, 2, 4))
    beyond = [join(b, c), join(a, c), join(a, b)]
    return known, set().union(*(join(slots[i ^ 1], beyond[i // 2]) for i in range(SLOTS)))


@lru_cache(maxsize=4)
def tables_for(pairing: Pairing[Tile]) -> Tables:
    size, families = pairing.hand_size, pairing.families
    slots = [{held: family.row(held) for held in _states(family.limits, size)} for family in families]
    slots += [{(): empty_row(size)}] * (SLOTS - len(slots))
    states = {key: i for i, key in enumerate((slot, held) for slot in range(SLOTS) for held in slots[slot])}
    merges, rests = _merges([set(rows.values()) for rows in slots])
    # Rests come first, so that the two large tables need columns for them alone.
    rows = list(dict.fromkeys([*rests, *(row for pair in merges for row in pair)]))
    number = {row: i for i, row in enumerate(rows)}

    merged = np.zeros((len(rows), len(rows)), np.uint16)
    for (left, right), result in merges.items():
        merged[number[left], number[right]] = number[result]
    # A flat row, read backwards, lines up each share of a win with the share that completes it.
    values = np.array([row.without_eye + row.with_eye for row in rows]).clip(min=-99).astype(np.int16)
    needs = (size - (values[:, None, :] + values[None, : len(rests), ::-1]).max(axis=2)).astype(np.uint8)
    row = np.array([number[slots[slot][held]] for slot, held in states], np.uint16)

    gain, lose = (np.zeros((len(states), len(ORDER)), np.uint32) for _ in range(2))
    useful, spare = (np.zeros((len(states), len(rests)), np.uint32) for _ in range(2))
    slot_of = np.zeros(len(ORDER), np.uint8)
    for slot, family in enumerate(families):
        for place, face in enumerate(NUMBER[face] for face in family.faces):
            steps = [
                (states[slot, held], states.get((slot, shifted(held, place, 1)))) for held in slots[slot]
            ]
            before, after = np.array([step for step in steps if step[1] is not None]).T
            slot_of[face], gain[before, face], lose[after, face] = slot, after, before
            helps = needs[row[after]] < needs[row[before]]
            useful[before] |= helps * np.uint32(1 << face)
            spare[after] |= ~helps * np.uint32(1 << face)

    partners = np.array([mask_of(pairing.partners[face]) for face in ORDER], np.uint32)
    empty = np.array([states[slot, next(iter(slots[slot]))] for slot in range(SLOTS)], np.uint32)
    return Tables(slot_of, partners, empty, gain, lose, row, merged, needs, useful, spare)

"""The engine's pairing arithmetic, written out as look-up tables.

A face has a number, and a set of faces is a bit mask. A hand is held in six *slots*, each for one family or a few.
A slot's part of a hand is a *state*, and each different row has a number.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine import Tile
from ...engine.needs.families import Counts, Family, shifted, spans_of
from ...engine.needs.pairing import Pairing
from ...engine.needs.rows import Row, empty_row, merge

SLOTS = 6
MOST_FACES, MOST_COPIES = 32, 100  # a mask has 32 bits, and a count has 8
MOST_STATES, MOST_MERGES, MOST_CELLS = (
    120_000,
    400_000,
    30_000_000,
)  # past these, tables cost more than they save
Numbers = Mapping[Tile, int]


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


class _TooLarge(Exception):
    pass


def numbers_of(pairing: Pairing[Tile]) -> Numbers:
    """A number for each face. In the order of a Hand, so that random picks fall on the same tile."""
    return {face: number for number, face in enumerate(sorted(pairing.faces, reverse=True))}


def mask_of(faces: Iterable[Tile], numbers: Numbers) -> int:
    return sum(1 << numbers[face] for face in set(faces))


class _Slot:
    def __init__(self, families: list[Family[Tile]], size: int) -> None:
        self.families, self._size = families, size
        self.faces = [face for family in families for face in family.faces]
        self._limits = tuple(most for family in families for most in family.limits)

    def number_of_states(self) -> int:
        by_size = Counter({0: 1})
        for most in self._limits:
            by_size = Counter(
                {size: sum(by_size[size - n] for n in range(most + 1)) for size in range(self._size + 1)}
            )
        return by_size.total()

    def rows(self) -> dict[Counts, Row]:
        spans = spans_of(family.faces for family in self.families)
        return {
            held: reduce(
                merge, [f.row(held[span]) for f, span in zip(self.families, spans)], empty_row(self._size)
            )
            for held in _states(self._limits, self._size)
        }


def _slots(pairing: Pairing[Tile]) -> list[_Slot]:
    """Share the families out among the kernel's slots.

    While there are too many, the two smallest share one. A spare slot holds no family.
    """
    size = pairing.hand_size
    slots = [_Slot([family], size) for family in pairing.families]
    while len(slots) > SLOTS:
        one, other, *slots = sorted(slots, key=_Slot.number_of_states)
        slots.append(_Slot(one.families + other.families, size))
    return slots + [_Slot([], size)] * (SLOTS - len(slots))


def _states(limits: Counts, room: int) -> list[Counts]:
    states: list[Counts] = [()]
    for most in limits:
        states = [(*state, n) for state in states for n in range(min(most, room - sum(state)) + 1)]
    return states


def _merges(slots: list[set[Row]]) -> tuple[dict[tuple[Row, Row], Row], set[Row]]:
    """Every merge that `board.judge` can ask for, and the rows that it can end with."""
    known: dict[tuple[Row, Row], Row] = {}

    def join(lefts: set[Row], rights: set[Row]) -> set[Row]:
        if len(known) + len(lefts) * len(rights) > MOST_MERGES:
            raise _TooLarge
        found = {pair: merge(*pair) for pair in product(lefts, rights)}
        known.update(found)
        return set(found.values())

    a, b, c = (join(slots[i], slots[i + 1]) for i in (0, 2, 4))
    beyond = [join(b, c), join(a, c), join(a, b)]
    return known, set().union(*(join(slots[i ^ 1], beyond[i // 2]) for i in range(SLOTS)))


@lru_cache(maxsize=4)
def tables_for(pairing: Pairing[Tile]) -> Tables | None:
    """The kernel's look-up tables, or None for rules that are beyond it."""
    if len(pairing.faces) > MOST_FACES or max(pairing.copies.values()) > MOST_COPIES:
        return None
    slots = _slots(pairing)
    try:
        return _tables(pairing, slots) if sum(map(_Slot.number_of_states, slots)) <= MOST_STATES else None
    except _TooLarge:
        return None


def _tables(pairing: Pairing[Tile], layout: list[_Slot]) -> Tables:
    size, numbers, slots = pairing.hand_size, numbers_of(pairing), [slot.rows() for slot in layout]
    states = {key: i for i, key in enumerate((slot, held) for slot in range(SLOTS) for held in slots[slot])}
    merges, rests = _merges([set(rows.values()) for rows in slots])
    # Rests come first, so that the two large tables need columns for them alone.
    rows = list(dict.fromkeys([*rests, *(row for pair in merges for row in pair)]))
    number = {row: i for i, row in enumerate(rows)}

    if max(len(states), len(rows) * size) * len(rests) > MOST_CELLS:
        raise _TooLarge

    merged = np.zeros((len(rows), len(rows)), np.uint16)
    for (left, right), result in merges.items():
        merged[number[left], number[right]] = number[result]
    # A flat row, read backwards, lines up each share of a win with the share that completes it.
    values = np.array([row.without_eye + row.with_eye for row in rows]).clip(min=-99).astype(np.int16)
    needs = (size - (values[:, None, :] + values[None, : len(rests), ::-1]).max(axis=2)).astype(np.uint8)
    row = np.array([number[slots[slot][held]] for slot, held in states], np.uint16)

    gain, lose = (np.zeros((len(states), len(numbers)), np.uint32) for _ in range(2))
    useful, spare = (np.zeros((len(states), len(rests)), np.uint32) for _ in range(2))
    slot_of = np.zeros(len(numbers), np.uint8)
    for slot in range(SLOTS):
        for place, face in enumerate(numbers[face] for face in layout[slot].faces):
            steps = [
                (states[slot, held], states.get((slot, shifted(held, place, 1)))) for held in slots[slot]
            ]
            before, after = np.array([step for step in steps if step[1] is not None]).T
            slot_of[face], gain[before, face], lose[after, face] = slot, after, before
            helps = needs[row[after]] < needs[row[before]]
            useful[before] |= helps * np.uint32(1 << face)
            spare[after] |= ~helps * np.uint32(1 << face)

    partners = np.array([mask_of(pairing.partners[face], numbers) for face in numbers], np.uint32)
    empty = np.array([states[slot, next(iter(slots[slot]))] for slot in range(SLOTS)], np.uint32)
    return Tables(slot_of, partners, empty, gain, lose, row, merged, needs, useful, spare)

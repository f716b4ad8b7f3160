"""The worth of every position of a small game for two with open hands, from an empty woodpile upwards.

Each turn ends with a draw, so a position leads only to those with a smaller woodpile. For one woodpile, the worths are a
table with a row for each hand of the player to move, and a column for each of the other's. The remaining tiles are face up.
A worth is the mover's chance of winning less the other's. With n tiles in the woodpile it is multiplied by n!, to be whole.
"""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ...engine import Game, Tile
from ...engine.needs.families import Counts, shifted
from ..counting.effort import Effort
from ..counting.hand_sets import hands

LARGEST_PILE = 20  # so that its factorial fits in 64 bits
MOST_STEPS, STEPS_FOR_A_CALL = 600_000_000, 5_000
SMALLER = "Use fewer tiles, such as Rules(players=2, hand_size=4, sets=2, tiles=TileSet('6-3 6-5 3-2 5-3 6-1 4-3'))."
Table = NDArray[np.int64]


class TwoPlayerValues:
    def __init__(self, game: Game) -> None:
        rules, self._faces = game.rules, game.rules.faces
        short, full, pile = hands(rules, rules.hand_size - 1), hands(rules), self._counts(game.pile)
        if len(game.pile) > LARGEST_PILE:
            raise ValueError(
                f"The woodpile has {len(game.pile)} tiles, and the limit is {LARGEST_PILE}. {SMALLER}"
            )
        for_a_pile = (short.distinct * max(short.distinct, full.distinct) + STEPS_FOR_A_CALL) * len(pile)
        Effort(MOST_STEPS, "steps", SMALLER).spend(for_a_pile * math.prod(copies + 1 for copies in pile))
        self._only_the_latest = rules.discards == "latest"
        self._short = {self._counts(hand): row for row, hand in enumerate(short)}
        fulls = {self._counts(hand): row for row, hand in enumerate(full)}
        faces = range(len(self._faces))
        # For each face: the row of a hand with one more of it, or with one fewer. -1 where there is no such hand.
        self._plus = np.array(
            [[fulls.get(shifted(it, face, +1), -1) for it in self._short] for face in faces]
        )
        self._minus = np.array(
            [[self._short.get(shifted(it, face, -1), -1) for it in fulls] for face in faces]
        )
        self._wins = np.array([hand.is_winning() for hand in full])
        held, copies = (
            np.array(list(self._short), np.int16).T,
            np.array([*map(rules.copies, self._faces)], np.int16),
        )
        self._not_held = copies[:, None, None] - held[:, :, None] - held[:, None, :]
        self._before_drawing = self._every_pile_within(pile)

    def _counts(self, tiles: Iterable[Tile]) -> Counts:
        return tuple(map(Counter(tiles).__getitem__, self._faces))

    def _every_pile_within(self, largest: Counts) -> dict[Counts, Table]:
        by_size: dict[int, list[Counts]] = {}
        for pile in product(*(range(copies + 1) for copies in largest)):
            by_size.setdefault(sum(pile), []).append(pile)
        before_drawing, after_drawing = {}, dict[Counts, Table]()
        for size in sorted(by_size):
            for pile in by_size[size]:
                before_drawing[pile] = total = np.zeros(
                    (len(self._short),) * 2, np.int64
                )  # with no tile, it is void
                for face in np.flatnonzero(pile).tolist():
                    total += pile[face] * after_drawing[shifted(pile, face, -1)][self._plus[face]]
            after_drawing = {pile: self._ending_a_turn(pile, before_drawing[pile]) for pile in by_size[size]}
        return before_drawing

    def _best_discard(self, after: Iterable[Table], win: int) -> Table:
        """The worth of each full hand. `after` has, for each face, the worths once that has been discarded."""
        best = np.full((len(self._wins), len(self._short)), -win, np.int64)
        for kept, worths in zip(self._minus, after):
            holders = kept >= 0
            best[holders] = np.maximum(best[holders], worths[kept[holders]])
        best[self._wins] = win
        return best

    def _ending_a_turn(self, pile: Counts, before_drawing: Table) -> Table:
        """The worth of each full hand that has just drawn. The other may then take and discard, and must draw."""
        win = math.factorial(sum(pile))
        after_taking = self._best_discard([before_drawing] * len(pile), win)[self._plus]
        if self._only_the_latest:
            return self._best_discard((-np.maximum(before_drawing, it).T for it in after_taking), win)
        is_face_up = self._not_held > np.array(pile, np.int16)[:, None, None]
        turn = np.maximum(before_drawing, after_taking.max(axis=0, where=is_face_up, initial=-win))
        return self._best_discard([np.ascontiguousarray(-turn.T)] * len(pile), win)

    def of_a_draw(self, game: Game) -> Fraction:
        """What it is worth to the player to move, to draw now."""
        row, column = (
            self._short[self._counts(game.hands[seat])] for seat in (game.to_move, 1 - game.to_move)
        )
        worth = self._before_drawing[self._counts(game.pile)][row, column]
        return Fraction(int(worth), math.factorial(len(game.pile)))

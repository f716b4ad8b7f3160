"""The options of the game."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from .needs.pairing import Pairing
from .text.arguments import instance_of, one_of, whole_number
from .text.words import plural, quoted
from .tiles import FACES, FOUR_TWO, ONE_SET, Tile
from .winning import Partners

HOUSE_SHARE = Fraction(5, 100)
TURN_LIMIT = 1_000
MOST_PLAYERS = 20
MOST_SETS = 16
CHOICES: dict[str, tuple[int | str, ...]] = {
    "hand_size": (10, 8),
    "four_two": (3, 6, "either"),  # what the tile 4-2 counts
    "discards": ("any", "latest"),  # which face-up tiles may be taken
    "turn": ("both", "either"),  # in one turn: both a take and a draw, or only one of them
}


@dataclass(frozen=True, init=False)
class Rules:
    """One reading of the rules. docs/rules.md explains each option.

    >>> Rules(players=6).sets
    3
    >>> Rules().is_decimal("4-2", "6-1")
    True
    >>> Rules().but(four_two=6).is_decimal("4-2", "6-1")
    False
    """

    players: int
    sets: int | float  # math.inf is an endless pile, for analysis
    hand_size: int
    four_two: int | str
    discards: str
    turn: str

    def __init__(
        self,
        players: int = 4,
        sets: float | None = None,
        hand_size: int = 10,
        four_two: int | str = 3,
        discards: str = "any",
        turn: str = "both",
    ) -> None:
        vars(self).update(  # the way to fill in an object that is frozen against later changes
            players=whole_number("players", players, 2, MOST_PLAYERS),
            sets=_checked_sets(sets, players),
            hand_size=one_of("hand_size", hand_size, CHOICES["hand_size"]),
            four_two=one_of("four_two", four_two, CHOICES["four_two"]),
            discards=one_of("discards", discards, CHOICES["discards"]),
            turn=one_of("turn", turn, CHOICES["turn"]),
        )

    def but(self, **changes: object) -> Rules:
        """These rules with some options changed. The sets stay as they are, unless you give sets=None."""
        options = dict(vars(self))
        for name, value in changes.items():
            options[one_of("An option", name, options)] = value
        return Rules(**options)

    def values(self, tile: Tile | str) -> tuple[int, ...]:
        """What a tile may count: one number, or two for 4-2 under four_two="either"."""
        tile = Tile.parse(tile)
        if tile != FOUR_TWO:
            return (tile.pips,)
        if self.four_two == "either":
            return (3, 6)
        return (int(self.four_two),)

    def is_decimal(self, a: Tile | str, b: Tile | str) -> bool:
        return Tile.parse(b) in self.partners[Tile.parse(a)]

    def copies(self, tile: Tile | str) -> float:
        """How many tiles of this face the game holds: a whole number, or math.inf."""
        return Tile.parse(tile).copies * self.sets

    @property
    def partners(self) -> Partners[Tile]:
        """For each face, the faces that it pairs with. `winning.partners_of` works them out, just once."""
        return self.pairing.partners

    @property
    def pairing(self) -> Pairing[Tile]:
        """The fast arithmetic for these rules."""
        return _shared_pairing(self.sets, self.hand_size, self.four_two)

    @property
    def stack_height(self) -> int:
        return self.hand_size // 2

    def check_dealable(self) -> None:
        if self.sets == math.inf:
            raise ValueError(f"An endless pile cannot be stacked and dealt. Choose 1 to {MOST_SETS} sets.")
        wanted, available = self.hand_size * self.players, len(ONE_SET) * self.sets
        if available < wanted:
            raise ValueError(
                f"{self.players} players need {wanted} tiles, and there are {available} in "
                f"{plural(self.sets, 'set')}. Use {math.ceil(wanted / len(ONE_SET))} sets or more."
            )


def _checked_sets(sets: float | None, players: int) -> float:
    if sets is None:  # two for every five players, and at least two
        return max(2, math.ceil(2 * players / 5))
    if str(sets) in ("inf", "oo"):  # infinity, as Python and sympy print it
        return math.inf
    return whole_number("sets (unless it is math.inf)", sets, 1, MOST_SETS)


@lru_cache(maxsize=16)
def _shared_pairing(sets: float, hand_size: int, four_two: int | str) -> Pairing[Tile]:
    """A Pairing remembers its work, so all rules that agree on these three options share one."""
    rules = Rules(sets=sets, hand_size=hand_size, four_two=four_two)
    values = {face: rules.values(face) for face in FACES}
    copies = {face: rules.copies(face) for face in FACES}
    return Pairing(values, copies, hand_size)


USUAL_RULES = Rules()


def as_rules(rules: Rules | None) -> Rules:
    """What a caller gave as `rules`. None stands for the usual ones."""
    if isinstance(rules, int):
        raise ValueError(
            f"The rules come first, and {quoted(rules)} is no Rules. Give a number by name, as in seed=3."
        )
    return USUAL_RULES if rules is None else instance_of(Rules, "rules", rules, "Rules(players=3)")

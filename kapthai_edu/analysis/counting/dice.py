"""The throw for the lead, and the house's share."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import sympy as sp

from ...engine.deal import DICE
from ...engine.rules import HOUSE_SHARE, MOST_PLAYERS
from ...engine.text.arguments import list_of, whole_number
from ...engine.text.words import quoted
from .polynomials import x

MOST_DICE = 12
Dice = int | Iterable[int]  # how many; or, for dice that differ, the sides of each


def dice_polynomial(dice: Dice = DICE, sides: int = 6) -> Any:
    """The generating function of a throw. The coefficient of x**t, once expanded, is the number of throws that total t.

    >>> dice_polynomial([2, 3])
    (x**2 + x)*(x**3 + x**2 + x)
    """
    if isinstance(dice, str | bytes) or not isinstance(dice, Iterable):
        dice = [sides] * whole_number("dice", dice, 1, MOST_DICE)
    each = [whole_number("sides", die, 2, 120) for die in list_of("dice", dice, "[6, 20]", MOST_DICE)]
    whole_number("The number of dice", len(each), 1, MOST_DICE)
    return sp.Mul(*(sum(x**pips for pips in range(1, die + 1)) for die in each))


def _remainder(dice: Dice, sides: int, divisor: Any) -> Any:
    return sp.poly(dice_polynomial(dice, sides), x).rem(sp.Poly(divisor, x))


def leader_counts(players: int, dice: Dice = DICE, sides: int = 6) -> list[int]:
    """The throws that make each seat the leader, from the thrower's right round to the thrower."""
    players = whole_number("players", players, 2, MOST_PLAYERS)
    folded = _remainder(dice, sides, x**players - 1)
    return [int(folded.nth(seat % players)) for seat in range(1, players + 1)]


@dataclass(frozen=True, repr=False)
class FairnessProof:
    """The values of the dice polynomial at the roots of unity.

    The throw is fair just when the dice polynomial is zero at every root of x**players = 1 but 1 itself.
    """

    players: int
    remainders: dict[int, Any]  # for each order of root, the polynomial's value at a root w of that order

    @property
    def is_fair(self) -> bool:
        return not any(self.remainders.values())

    def _sentences(self, write: Any) -> list[str]:
        lines = [
            f"At a root w of order {order}, the dice polynomial is {write(value)}."
            for order, value in self.remainders.items()
        ]
        verdict = (
            "Every value is zero, so the throw is"
            if self.is_fair
            else "A value is not zero, so the throw is not"
        )
        return [*lines, f"{verdict} fair for {self.players} players."]

    def __repr__(self) -> str:
        return "\n".join(self._sentences(str))

    def _repr_markdown_(self) -> str:
        return "\n\n".join(self._sentences(lambda value: f"${sp.latex(value)}$"))


def fairness_proof(players: int, dice: Dice = DICE, sides: int = 6) -> FairnessProof:
    # The remainder by a cyclotomic polynomial is the value at its roots, in a form that is 0 only if the value is.
    orders = sp.divisors(whole_number("players", players, 2, MOST_PLAYERS))[1:]
    remainders = {k: _remainder(dice, sides, sp.cyclotomic_poly(k, x)).as_expr() for k in orders}
    return FairnessProof(players, {k: value.subs(x, sp.Symbol("w")) for k, value in remainders.items()})


def house_edge(players: Any = 4, win_chance: Any = None) -> Any:
    """The share of each wager that a player loses on average, in games that are not void.

    By default the player wins one game in `players`. Either argument may be a sympy symbol.
    """
    if not isinstance(players, sp.Expr):
        players = sp.Integer(whole_number("players", players, 2, MOST_PLAYERS))
    chance = 1 / players if win_chance is None else win_chance
    if not isinstance(chance, sp.Expr):
        try:
            chance = sp.Rational(str(chance))
        except (TypeError, ValueError, ZeroDivisionError):
            chance = sp.nan
    if chance.is_number and not (chance.is_real and 0 <= chance <= 1):
        raise ValueError(f"win_chance must be a number from 0 to 1, not {quoted(win_chance)}.")
    return sp.simplify(1 - chance * players * (1 - sp.Rational(HOUSE_SHARE)))

"""A set of hands, split into smaller sets by a number."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ...engine.drawable import Drawable
from ...engine.text.arguments import truth
from .exports import Exportable, Rows, latex_table
from .sums import Number

MOST_SHOWN = 20


class Breakdown(dict[Number, Any], Drawable, Exportable):
    """A dict from each number, the smallest first, to its set of hands."""

    def __init__(self, parts: Mapping[Number, Any], name: str) -> None:
        super().__init__(parts)
        self.name = name

    @property
    def chances(self) -> dict[Number, Fraction]:
        """The chance of each number, for a dealt hand that is known to be among these."""
        deals = sum(part.deals for part in self.values())
        return {number: Fraction(part.deals, deals) for number, part in self.items()}

    @property
    def mean(self) -> Number:
        """The mean of the numbers, over deals."""
        if not self:
            raise ValueError("There are no hands here, so there is no mean. Ask for a wider set.")
        return sum(number * chance for number, chance in self.chances.items())

    def _exact_rows(self) -> Rows:
        rows = (
            (number, self[number].distinct, self[number].deals, chance)
            for number, chance in self.chances.items()
        )
        return [(self.name, "distinct", "deals", "chance"), *rows]

    def _rows(self) -> Rows:
        return [
            [float(cell) if isinstance(cell, Fraction) else cell for cell in row]
            for row in self._exact_rows()
        ]

    def to_latex(self) -> str:
        return latex_table(self._exact_rows())

    def to_sympy(self, *, distinct: bool = False) -> Any:
        """The generating function. The coefficient of x**k counts the deals, or the `distinct` hands, that give k."""
        import sympy

        x, by_hand = sympy.Symbol("x"), truth("distinct", distinct)
        terms = (
            (part.distinct if by_hand else part.deals) * x ** sympy.Rational(str(number))
            for number, part in self.items()
        )
        return sympy.Add(*terms)

    def __repr__(self) -> str:
        shown = [f"{number}: {part.distinct:,}" for number, part in list(self.items())[:MOST_SHOWN]]
        return f"<Distinct hands by {self.name}. {'; '.join(shown) or 'None'}{'; ...' if len(self) > MOST_SHOWN else ''}>"

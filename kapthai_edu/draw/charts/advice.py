"""The coach's advice as a table."""

from markupsafe import Markup

from ...analysis.advice.coach import Advice
from ...analysis.simulation.estimates import percent
from ..markup import grid


class AdviceTable:
    def __init__(self, advice: Advice) -> None:
        self._options = advice.options

    def _repr_html_(self) -> Markup:
        rows = (
            (
                str(option.move).replace(" ", "\u00a0"),
                percent(option.chance) if option.chance else "",
                "✓" if option.is_tied else "",
                option.reason,
            )
            for option in self._options
        )
        return grid(["move", "chance of winning", "best, or tied", "why"], rows, "text-align:left")

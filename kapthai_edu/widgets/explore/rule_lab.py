"""Two sets of rules, side by side."""

import math
from fractions import Fraction

from ...analysis.counting.census import census
from ...analysis.counting.graphs import decimal_pairs
from ...analysis.simulation.estimates import percent
from ...analysis.simulation.many_games import affordable, simulate
from ...draw.markup import grid
from ...engine import Rules
from ...engine.rules import CHOICES, MOST_PLAYERS, MOST_SETS, as_rules
from ..controls import bar, button, option_selects, para, select
from ..panel import Panel

SETS: dict[object, str] = {**{n: str(n) for n in range(1, MOST_SETS + 1)}, math.inf: "endless"}


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.3%}"


def exact_figures(rules: Rules) -> dict[str, str]:
    counts = census(rules)
    short = counts.short_deals_by_needs
    return {
        "Decimal pairs of faces": str(len(decimal_pairs(rules))),
        "Distinct winning hands": f"{counts.distinct_winning:,}",
        "Winning deals": f"{counts.winning_deals:,}",
        "All deals": f"{counts.deals:,}",
        "The leader is dealt a win": f"{_percent(counts.win_chance)}, 1 in {float(1 / counts.win_chance):.1f}",
        "Another player is dealt a ready hand": _percent(counts.ready_chance),
        "That player's mean needs": f"{sum(needs * n for needs, n in enumerate(short)) / sum(short):.4f}",
    }


def measured_figures(rules: Rules) -> dict[str, str]:
    result = simulate(rules, affordable(100_000))
    shares = result.position_shares
    best = max(range(rules.players), key=lambda place: shares[place].value)
    return {
        "Games among greedy bots": f"{result.games:,}",
        "Turns in a game": f"{result.mean_turns:.2f} ± {result.length.error:.2f}",
        "Void games": percent(result.void_share),
        "The leader wins": percent(shares[0]),
        "The position that won most": f"{best + 1}, with {percent(shares[best])}",
    }


class RuleLab(Panel):
    """Change either set of rules, and compare their exact odds and their games."""

    _title = "Rule laboratory"

    def __init__(self, a: Rules | None = None, b: Rules | None = None) -> None:
        self.rules = [as_rules(a), as_rules(a).but(four_two=6) if b is None else as_rules(b)]

        self._played: list[dict[str, str]] = []

    def _do_play(self) -> None:
        self._played = [measured_figures(rules) for rules in self.rules]

    def _change(self, side: int, name: str, value: str) -> None:
        setting = (math.inf if value == "inf" else int(value)) if name in ("players", "sets") else value
        self.rules[side] = self.rules[side].but(**{name: setting})
        self._played = []

    def _do_a(self, change: list[str]) -> None:
        self._change(0, *change)

    def _do_b(self, change: list[str]) -> None:
        self._change(1, *change)

    def _status(self) -> str:
        a, b = (census(rules).win_chance for rules in self.rules)
        if a == b:
            return "A dealt win is exactly as likely under A as under B."
        likelier, rarer = "AB" if a > b else "BA"
        return f"A dealt win is {float(max(a, b) / min(a, b)):.3f} times as likely under {likelier} as under {rarer}."

    def _table(self) -> str:
        tables = {"Exact": list(map(exact_figures, self.rules)), "Measured, with 95% intervals": self._played}
        return "".join(
            grid([title, "A", "B"], ([name, *(side[name] for side in sides)] for name in sides[0]))
            for title, sides in tables.items()
            if sides
        )

    def _render(self) -> str:
        forms = (
            f'<div role="group" aria-label="Rules {side.upper()}"><h4>Rules {side.upper()}</h4>'
            + bar(
                select("Players", side, range(2, MOST_PLAYERS + 1), rules.players, key="players"),
                select("Sets", side, SETS, rules.sets, key="sets"),
                option_selects(rules, CHOICES, side),
            )
            + "</div>"
            for side, rules in zip("ab", self.rules)
        )
        return (
            f'<div class="kt-columns">{"".join(forms)}</div>'
            + self._table()
            + para(self._status(), "kt-note")
            + bar(button("Play games under both", "play", once=True))
            + self._alert()
        )

    def _still(self) -> str:
        return para(f"A: {self.rules[0]}") + para(f"B: {self.rules[1]}") + self._table()

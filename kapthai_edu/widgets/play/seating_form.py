"""The form that chooses a table's rules and players."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets
from markupsafe import Markup

from ...bots.seating import LADDER, name_of
from ...engine import Rules, Run
from ...engine.rules import MOST_SETS
from ...work.facts import PERSON
from ..controls import OPTION_NAMES, bar
from ..html_parts import heading, para
from ..panel import Panel
from .seats import SEAT_COUNTS, Seat, for_players

GAMES = {
    "tens": ("Collecting Tens", Rules()),
    "kap shap": ("K'ap shap", Rules(players=2, sets=1, hand_size=8)),
}


class SeatingForm(Panel):
    _title = "Set up the table"

    def __init__(
        self, rules: Rules, seats: Sequence[Seat], seed: int, tell_table: Callable[..., None]
    ) -> None:
        self._rules, self._seed, self._tell_table = rules, seed, tell_table
        self._seats = [*seats, *[LADDER["greedy"]] * max(SEAT_COUNTS)]
        self._kinds: list[Seat] = [None, *LADDER.values()]
        for seat in seats:
            if seat not in self._kinds:  # a bot of the player's own
                self._kinds.append(seat)
        super().__init__()

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        kinds = {number: name_of(kind) if kind else PERSON for number, kind in enumerate(self._kinds)}

        def kind_in(seat: int) -> int:
            return self._kinds.index(self._seats[seat])

        def seat_menu(seat: int) -> ipywidgets.Widget:
            menu = controls.menu(f"Player {seat + 1}", lambda: kinds, partial(kind_in, seat), "seat", seat)
            return controls.only_if(lambda: seat < self._rules.players, menu)

        return [
            self._surface,
            bar(*(controls.button(name, "game", key) for key, (name, _) in GAMES.items())),
            bar(
                controls.menu("Players", lambda: SEAT_COUNTS, lambda: self._rules.players, "players"),
                controls.menu(
                    "Sets", lambda: range(1, MOST_SETS + 1), lambda: self._rules.sets, "rule", "sets"
                ),
                *controls.rule_menus(lambda: self._rules, OPTION_NAMES),
            ),
            controls.words(lambda: heading("Who plays")),
            bar(*map(seat_menu, range(max(SEAT_COUNTS)))),
            controls.words(
                lambda: para(
                    f"People share this screen. The bots, weakest first: {', '.join(LADDER)}.", "kt-quiet"
                )
            ),
            self._alert(),
            bar(
                controls.button("Start afresh, with full purses", "start", style="main"),
                controls.button("Start over, as this table was made", "start_over"),
            ),
        ]

    def _html(self) -> Markup:
        return heading("Choose a game, or change any rule")

    def _do_game(self, key: str) -> None:
        _, self._rules = GAMES[key]

    def _do_players(self, players: int) -> None:
        self._rules = for_players(self._rules, players)

    def _do_rule(self, name: str, value: object) -> None:
        self._rules = self._rules.but(**{name: value})

    def _do_seat(self, seat: int, kind: int) -> None:
        self._seats[seat] = self._kinds[kind]

    def _do_start(self) -> None:
        self._tell_table("sit", Run.start(self._rules, self._seed), self._seats[: self._rules.players])

    def _do_start_over(self) -> None:
        self._tell_table("start_over")

    def _status(self) -> str:
        return f"Setting up a table for {self._rules.players}."

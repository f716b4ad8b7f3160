"""Who sits at a table on the screen, and the form that chooses them."""

from collections.abc import Callable, Sequence

from ...bots.seating import LADDER, Bot, as_bot, name_of
from ...engine import Rules
from ...engine.rules import CHOICES, MOST_SETS, as_rules
from ...engine.text.arguments import one_of
from ..controls import bar, button, option_selects, para, select
from ..panel import Panel

SEAT_COUNTS = range(2, 11)
PERSON = "person"
Seat = Bot | None  # None is a person
GAMES = {"Collecting Tens": Rules(), "K'ap shap": Rules(players=2, sets=1, hand_size=8)}


def checked_rules(rules: Rules | None) -> Rules:
    rules = as_rules(rules)
    if rules.players not in SEAT_COUNTS:
        raise ValueError(f"A table on the screen has 2 to 10 seats, not {rules.players}. Use fewer players.")
    return rules


def for_players(rules: Rules, players: int) -> Rules:
    return rules.but(players=players, sets=None)


def as_seat(who: Bot | str) -> Seat:
    if callable(who):
        return who
    name = one_of("A seat, unless it is a function,", who, [PERSON, *LADDER])
    return None if name == PERSON else as_bot(name)


class SeatingForm(Panel):
    _title = "Set up the table"

    def __init__(
        self, rules: Rules, seats: Sequence[Seat], start: Callable[[Rules, list[Seat]], None]
    ) -> None:
        self._rules, self._seats, self._start = rules, list(seats), start
        self._kinds: dict[str, Seat] = {PERSON: None, **LADDER}
        for seat in seats:
            if seat and seat not in self._kinds.values():
                self._kinds[f"{name_of(seat)} ({len(self._kinds) - len(LADDER)})"] = seat

    def _use(self, rules: Rules) -> None:
        self._rules = rules
        self._seats = (self._seats + [LADDER["greedy"]] * rules.players)[: rules.players]

    def _do_game(self, name: str) -> None:
        self._use(GAMES[name])

    def _do_players(self, players: str) -> None:
        self._use(for_players(self._rules, int(players)))

    def _do_rule(self, change: list[str]) -> None:
        name, value = change
        self._use(self._rules.but(**{name: int(value) if name == "sets" else value}))

    def _do_seat(self, change: list[str]) -> None:
        self._seats[int(change[0])] = self._kinds[change[1]]

    def _do_start(self) -> None:
        self._start(self._rules, self._seats)

    def _status(self) -> str:
        return f"Setting up a table for {self._rules.players}."

    def _render(self) -> str:
        rules, names = self._rules, {id(seat): name for name, seat in self._kinds.items()}
        seats = (
            select(f"Seat {i + 1}", "seat", list(self._kinds), names[id(seat)], key=i)
            for i, seat in enumerate(self._seats)
        )
        return (
            "<h4>The game</h4>"
            + bar(*(button(name, "game", name, pressed=game == rules) for name, game in GAMES.items()))
            + bar(
                select("Players", "players", SEAT_COUNTS, rules.players),
                select("Sets", "rule", range(1, MOST_SETS + 1), rules.sets, key="sets"),
                option_selects(rules, CHOICES),
            )
            + "<h4>The players</h4>"
            + bar(*seats)
            + para(f"People share this screen. The bots, weakest first: {', '.join(LADDER)}.", "kt-quiet")
            + self._alert()
            + bar(button("Deal, with full purses", "start", main=True, once=True))
        )

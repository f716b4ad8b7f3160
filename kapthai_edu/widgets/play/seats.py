"""Who may sit at a table on the screen."""

from collections.abc import Iterable

from ...bots.seating import LADDER, Bot, as_bot, name_of
from ...engine import Game, Rules
from ...engine.game import as_game
from ...engine.rules import as_rules
from ...engine.text.arguments import one_of
from ...work.facts import PERSON

SEAT_COUNTS = range(2, 11)
Seat = Bot | None  # None is a person


def rules_for_a_table(rules: Rules | None) -> Rules:
    rules = as_rules(rules)
    if rules.players not in SEAT_COUNTS:
        raise ValueError(f"A table on the screen has 2 to 10 seats, not {rules.players}. Use fewer players.")
    rules.check_dealable()
    return rules


def game_for_a_table(game: object) -> Game:
    game = as_game(game)
    rules_for_a_table(game.rules)
    return game


def for_players(rules: Rules, players: int) -> Rules:
    return rules.but(players=players, sets=None)


def as_seat(who: Bot | str) -> Seat:
    if callable(who):
        return who
    name = one_of("A seat, unless it is a function,", who, [PERSON, *LADDER])
    return None if name == PERSON else as_bot(name)


def seat_names(seats: Iterable[Seat]) -> list[str]:
    return [str(name_of(bot)) if bot else PERSON for bot in seats]


def seats_named(names: Iterable[str], own_bots: Iterable[Seat] = ()) -> list[Seat]:
    """A bot that is no longer to be had gives its seat to the greedy one."""
    known: dict[str, Seat] = {**LADDER, **{name_of(bot): bot for bot in own_bots if bot}, PERSON: None}
    return [known.get(name, LADDER["greedy"]) for name in names]

"""Who may sit at a table on the screen."""

from ...bots.seating import LADDER, Bot, as_bot
from ...engine import Game, Rules
from ...engine.game import as_game
from ...engine.rules import as_rules
from ...engine.text.arguments import one_of

SEAT_COUNTS = range(2, 11)
PERSON = "person"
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

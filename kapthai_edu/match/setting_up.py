"""The match that the arguments of a Table come to."""

from ..engine import Game, Rules, Run
from ..engine.luck import Seed
from ..engine.protocol import BaseGame
from ..engine.rules import MOST_PLAYERS
from ..engine.text.arguments import list_of
from .match import Match, Origin
from .seats import Seat, as_seat, game_for_a_table, rules_for_a_table


def first_match(rules: Rules | None, seats: object, seed: Seed, game: BaseGame | None) -> Match:
    if game is None:
        seated = _read_seats(seats, Game)
        if rules is None and seated:
            rules = Rules(players=len(seated))
        return Match(Run.start(rules_for_a_table(rules), seed), seated)
    run = Run.around(game_for_a_table(game), seed)
    if rules is not None and rules_for_a_table(rules) != getattr(game, "rules", None):
        raise ValueError("That game was dealt under other rules. Give the game alone, or the rules alone.")
    return Match(run, _read_seats(seats, type(game)), Origin.GIVEN)


def _read_seats(seats: object, kind: type[BaseGame]) -> list[Seat]:
    if isinstance(seats, str):
        raise ValueError("seats is a list with one entry for each seat, such as ['person', 'greedy'].")
    listed = [] if seats is None else list_of("seats", seats, "['person', 'greedy']", MOST_PLAYERS)
    return [as_seat(who, kind) for who in listed]

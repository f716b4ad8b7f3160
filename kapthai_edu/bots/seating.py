"""Sitting bots at a table, and letting them play."""

from collections.abc import Callable, Iterable
from inspect import unwrap
from typing import Any, NamedTuple, TypeVar

from ..engine import Game
from ..engine.luck import Seed, as_seed
from ..engine.protocol import BaseGame, as_any_game
from ..engine.rules import MOST_PLAYERS
from ..engine.text.arguments import list_of, one_of
from .basic import greedy, random
from .lookahead import counter, expert

G = TypeVar("G", bound=BaseGame)
Bot = Callable[[Any], Any]  # from a seat's view to a move
Bots = Bot | str | Iterable[Bot | str]
LADDER: dict[str, Bot] = {"random": random, "greedy": greedy, "counter": counter, "expert": expert}
_UNCHECKED = {id(bot): unwrap(bot) for bot in LADDER.values()}  # the views that we hand out need no check


class GamesBots(NamedTuple):
    """The bots that play one game."""

    ladder: dict[str, Bot]  # by name, the weakest first
    plain: Bot  # it sits wherever no other is asked for


BOTS_OF: dict[type[BaseGame], GamesBots] = {Game: GamesBots(LADDER, greedy)}  # each other game adds its own


def as_bot(bot: Bot | str, kind: type[BaseGame] = Game) -> Bot:
    ladder = BOTS_OF[kind].ladder
    return bot if callable(bot) else ladder[one_of("A bot, unless it is a function,", bot, ladder)]


def name_of(bot: Bot) -> str:
    return getattr(bot, "__name__", type(bot).__name__)


def seat_bots(bots: Bots, players: int, kind: type[BaseGame] = Game) -> list[Bot]:
    """One bot for each seat, from one bot for all or from a list."""
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        return [as_bot(bots, kind)] * players
    seated = [as_bot(bot, kind) for bot in list_of("bots", bots, "['greedy', 'expert']", MOST_PLAYERS)]
    if len(seated) != players:
        raise ValueError(
            f"There are {players} seats and {len(seated)} bots. Give one bot, or one for each seat."
        )
    return seated


def bot_plays(game: G, bot: Bot, seed: int) -> G:
    """The game after the bot's move. Any fault of the bot's becomes a ValueError that names it."""
    try:
        move = bot(game.view_for_a_bot(seed))
    except Exception as error:
        raise ValueError(f"The bot {name_of(bot)} raised {type(error).__name__}: {error}") from error
    try:
        return game.play(move)
    except ValueError as error:
        raise ValueError(f"The bot {name_of(bot)} made an illegal move. {error}") from None


def play_out(game: G, bots: Bots | None = None, seed: Seed = 0) -> G:
    """Let bots finish a game of any kind: by default, its plain bot. `seed` decides their random picks.

    >>> play_out(Game.deal(seed=7)).is_over
    True
    """
    kind, luck = type(as_any_game(game)), as_seed(seed)
    seated = seat_bots(BOTS_OF[kind].plain if bots is None else bots, len(game.hands), kind)
    seated = [_UNCHECKED.get(id(bot), bot) for bot in seated]
    while not game.is_over:
        game = bot_plays(game, seated[game.to_move], luck)
    return game

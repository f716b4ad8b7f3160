"""Sitting bots at a table, and letting them play."""

from collections.abc import Callable, Iterable
from inspect import unwrap

from ..engine import Game, Move, View
from ..engine.game import as_game
from ..engine.luck import Seed, as_seed
from ..engine.rules import MOST_PLAYERS
from ..engine.text.arguments import list_of, one_of
from .basic import greedy, random
from .lookahead import counter, expert

Bot = Callable[[View], Move | str]
Bots = Bot | str | Iterable[Bot | str]
LADDER: dict[str, Bot] = {"random": random, "greedy": greedy, "counter": counter, "expert": expert}
_UNCHECKED = {id(bot): unwrap(bot) for bot in LADDER.values()}  # the views that we hand out need no check


def as_bot(bot: Bot | str) -> Bot:
    return bot if callable(bot) else LADDER[one_of("A bot, unless it is a function,", bot, LADDER)]


def name_of(bot: Bot) -> str:
    return getattr(bot, "__name__", type(bot).__name__)


def seat_bots(bots: Bots, players: int) -> list[Bot]:
    """One bot for each seat, from one bot for all or from a list."""
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        return [as_bot(bots)] * players
    seated = [as_bot(bot) for bot in list_of("bots", bots, "['greedy', 'expert']", MOST_PLAYERS)]
    if len(seated) != players:
        raise ValueError(
            f"There are {players} seats and {len(seated)} bots. Give one bot, or one for each seat."
        )
    return seated


def bot_plays(game: Game, bot: Bot, luck: int) -> Game:
    """The game after the bot's move. Any fault of the bot's becomes a ValueError that names it."""
    try:
        move = bot(game.view(luck=luck))
    except Exception as error:
        raise ValueError(f"The bot {name_of(bot)} raised {type(error).__name__}: {error}") from error
    try:
        return game.play(move)
    except ValueError as error:
        raise ValueError(f"The bot {name_of(bot)} made an illegal move. {error}") from None


def play_out(game: Game, bots: Bots = greedy, seed: Seed = 0) -> Game:
    """Let bots finish a game. `seed` decides their random picks.

    >>> play_out(Game.deal(seed=7)).is_over
    True
    """
    seated, luck = seat_bots(bots, as_game(game).rules.players), as_seed(seed)
    seated = [_UNCHECKED.get(id(bot), bot) for bot in seated]
    while not game.is_over:
        game = bot_plays(game, seated[game.to_move], luck)
    return game

"""Two games that are related to Collecting Tens, and the list of all the kit's games."""

from ..engine import Game, records
from ..engine.protocol import BaseGame
from . import mahjongg, ta_tin_kau

GAMES: dict[str, type[BaseGame]] = {kind.KEY: kind for kind in (Game, ta_tin_kau.Game, mahjongg.Game)}

__all__ = ["mahjongg", "ta_tin_kau"]


def game_in(record: str | bytes) -> BaseGame:
    """The game that a record holds, of whichever kind."""
    return records.read(record, list(GAMES.values()))

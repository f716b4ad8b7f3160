"""Ta t'in kau, or Heavens and Nines: a game of tricks, with one set of our tiles. The last trick wins."""

from ...bots.seating import BOTS_OF, GamesBots
from ..four_players import careless
from .bots import needs, sensible
from .deals import dealt_win_chance
from .game import Game, settle
from .tricks import taker

BOTS_OF[Game] = GamesBots({"careless": careless, "sensible": sensible}, plain=sensible)

__all__ = ["Game", "careless", "dealt_win_chance", "needs", "sensible", "settle", "taker"]

"""Plain Mah-jongg: the wall, draws, discards, pung, chow and the win, with no scoring."""

from ...bots.seating import BOTS_OF, GamesBots
from ..four_players import careless
from .bots import sensible
from .game import Game
from .hands import needs

BOTS_OF[Game] = GamesBots({"careless": careless, "sensible": sensible}, plain=sensible)

__all__ = ["Game", "careless", "needs", "sensible"]

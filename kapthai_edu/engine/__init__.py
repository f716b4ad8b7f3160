"""The game itself, on the standard library alone.

Read it in this order: tiles, winning, rules, hands, deal, moves, game, view, run.
`protocol` is what this game has in common with the others, and `records` saves any of them.
The rest can wait. `positions` sets a game up by hand, `tile_sets` has other dominoes, `needs` is fast arithmetic,
`text` reads what people type and words the replies, and `luck` turns a seed into chance.
"""

from .deal import Deal
from .game import Game
from .hands import Hand
from .layouts import Split
from .moves import Action, Event, IllegalMoveError, Move, Phase
from .rules import Rules
from .run import Run
from .tiles import FACES, ONE_SET, Tile
from .view import View

__all__ = [
    "FACES",
    "ONE_SET",
    "Action",
    "Deal",
    "Event",
    "Game",
    "Hand",
    "IllegalMoveError",
    "Move",
    "Phase",
    "Rules",
    "Run",
    "Split",
    "Tile",
    "View",
]

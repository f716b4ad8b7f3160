"""What a player can do, and what everyone sees happen."""

from __future__ import annotations

from itertools import combinations_with_replacement
from typing import NamedTuple

from .rules import Rules
from .text.by_name import TileList
from .text.notation import LARGEST_END
from .text.words import Word, quoted
from .tiles import Tile, any_tile


class Action(Word):
    """The three moves, and the two ways in which a game ends.

    >>> Action.TAKE == "take"
    True
    """

    TAKE = "take"
    DRAW = "draw"
    DISCARD = "discard"
    WIN = "win"
    VOID = "void"


class Phase(Word):
    """What the game is waiting for.

    >>> list(Phase)
    ['take', 'draw', 'discard', 'over']
    """

    TAKE = "take"  # a take, or else a draw
    DRAW = "draw"
    DISCARD = "discard"
    OVER = "over"


class IllegalMoveError(ValueError):
    """A move that the rules do not allow now.

    >>> from kapthai_edu import Game
    >>> Game.deal(seed=7).play("draw")
    Traceback (most recent call last):
    kapthai_edu.engine.moves.IllegalMoveError: You hold 10 tiles, so you must discard one first.
    """


class _ActionAndTile(NamedTuple):
    action: Action
    tile: Tile | None


class Move(_ActionAndTile):
    """A draw, or a take or discard of one tile. Its text serves wherever a move does.

    >>> Move("take", Tile(6, 4))
    take 6-4
    >>> Move("Take 4:6").tile, Move("draw").tile
    (6-4, None)
    """

    __slots__ = ()

    def __new__(cls, action: str, tile: Tile | str | None = None) -> Move:
        needs_no_reading = isinstance(action, Action) and (tile is None or isinstance(tile, Tile))
        if needs_no_reading and (move := _ALL_MOVES.get((action, tile))):  # type: ignore[arg-type]
            return move
        return _read_move(action if tile is None else f"{action} {any_tile(tile)}")

    @classmethod
    def parse(cls, move: str | Move) -> Move:
        return move if isinstance(move, Move) else cls(move)

    def __repr__(self) -> str:
        return f"{self.action} {self.tile}" if self.tile else str(self.action)


# There are few moves, so each is made once.
DRAW = Move._make((Action.DRAW, None))
_ALL_MOVES: dict[tuple[str, Tile | None], Move] = {
    (action, tile): Move._make((action, tile))
    for action in (Action.TAKE, Action.DISCARD)
    for tile in map(Tile._make, combinations_with_replacement(range(LARGEST_END, -1, -1), 2))
}
_ALL_MOVES[Action.DRAW, None] = DRAW


def _read_move(text: object) -> Move:
    action, _, tile = " ".join(str(text).lower().split()).partition(" ")
    if action == Action.DRAW and not tile:
        return DRAW
    if action in (Action.TAKE, Action.DISCARD) and tile:
        return _ALL_MOVES[action, any_tile(tile)]
    raise ValueError(f"{quoted(text)} is not a move. A move is 'draw', 'take 6-4' or 'discard 6-4'.")


class MoveList(TileList[Move]):
    """A list of moves, in which a move can also be looked up by its text."""

    _read = staticmethod(Move)  # type: ignore[assignment]


class Event(NamedTuple):
    """Something that a seat did. Events are public, so a draw does not name its tile."""

    seat: int
    action: Action
    tile: Tile | None = None


def draw_follows(rules: Rules, events: tuple[Event, ...]) -> bool:
    """Whether the player who must now discard has only taken so far, and will go on to draw."""
    return rules.turn == "both" and bool(events) and events[-1].action == Action.TAKE

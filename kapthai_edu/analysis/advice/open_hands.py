"""Perfect play for two, in a small game in which both see both hands, but not the order of the woodpile."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import count

import networkx as nx

from ...engine import Action, Game, Move, Tile
from ...engine.drawable import Drawable
from ...engine.game import as_game
from ...engine.text.arguments import whole_number
from ...engine.text.by_name import TileDict, TileTuple
from ..counting.effort import Effort
from ..counting.exports import Exportable, Rows
from .two_player_values import TwoPlayerValues

MOST_NODES = 1_000


class GameTree(nx.DiGraph, Drawable):
    """Moves and draws, from node 0. It draws itself.

    A node has its `game`, and its `worth` to the first mover.
    An edge has a `move` and `is_best`; or after a draw, the `tile` and its `chance`.
    """

    def __repr__(self) -> str:
        return f"<A game's tree of {len(self)} positions>"


class _ByMove(TileDict[Move, Fraction]):
    _read = staticmethod(Move)  # type: ignore[assignment]


class OpenHands(Drawable, Exportable):
    """A solved position. `options` gives each move's worth: the mover's chance of winning, less the other's."""

    def __init__(self, game: Game, values: TwoPlayerValues) -> None:
        self.game, self.values = game, values
        self.options: dict[Move, Fraction] = _ByMove(self._options_in(game))
        self.best = max(self.options, key=self.options.__getitem__)

    def _options_in(self, game: Game) -> dict[Move, Fraction]:
        return {
            move: self.values.of_a_draw(game)
            if move.action == Action.DRAW
            else self._worth(game.play(move), game.to_move)
            for move in game.legal_moves()
        }

    def _worth(self, game: Game, seat: int) -> Fraction:
        best = Fraction(game.winner is not None) if game.is_over else max(self._options_in(game).values())
        return best if seat == game.to_move else -best

    def graph(self, depth: int = 2) -> GameTree:
        """The tree of the next `depth` moves. A draw branches again, by the face that is drawn."""
        tree, numbers, seat = GameTree(), count(), self.game.to_move
        effort = Effort(MOST_NODES, "positions in a tree", "Ask for less depth.")

        def node(game: Game, worth: Fraction) -> int:
            effort.spend(1)
            tree.add_node(number := next(numbers), game=game, worth=worth)
            return number

        def grow(game: Game, moves_left: int) -> int:
            here, options = node(game, self._worth(game, seat)), self._options_in(game) if moves_left else {}
            for move, worth in options.items():
                if move.action == Action.DRAW and game.pile:
                    there = node(game, worth if seat == game.to_move else -worth)
                    for tile, chance, after in _each_draw(game):
                        tree.add_edge(there, grow(after, moves_left - 1), tile=tile, chance=chance)
                else:
                    there = grow(game.play(move), moves_left - 1)
                tree.add_edge(here, there, move=move, is_best=worth == max(options.values()))
            return here

        grow(self.game, whole_number("depth", depth, 0, 20))
        return tree

    def _rows(self) -> Rows:
        return [
            ("move", "worth", "decimal"),
            *((str(move), it, float(it)) for move, it in self.options.items()),
        ]

    def __repr__(self) -> str:
        worths = "; ".join(f"{move}: {worth}" for move, worth in self.options.items())
        return f"<With open hands, it is best to {self.best}. {worths}>"


def _each_draw(game: Game) -> Iterator[tuple[Tile, Fraction, Game]]:
    """Each face that could be drawn, its chance, and the game after that."""
    for face, copies in sorted(Counter(game.pile).items(), reverse=True):
        pile = TileTuple(sorted(game.pile, key=face.__ne__))
        yield face, Fraction(copies, len(pile)), replace(game, pile=pile).play("draw")


def open_hands(game: Game) -> OpenHands:
    """Solve a small game for two, exactly. Both see both hands, and neither knows the order of the woodpile.

    >>> from kapthai_edu import Rules
    >>> from kapthai_edu.analysis import TileSet
    >>> rules = Rules(players=2, hand_size=4, sets=2, tiles=TileSet("6-3 6-5 3-2 5-3 6-1 4-3"))
    >>> open_hands(Game.set_up("3-2 6-3 6-3 6-5", "", rules, others=["3-2 4-3 6-1"]))
    <With open hands, it is best to discard 6-3. discard 6-5: 0; discard 6-3: 1/15; discard 3-2: -1/5>
    """
    rules = as_game(game).rules
    if rules.players != 2:
        raise ValueError(
            f"open_hands is for two players, and this game has {rules.players}. Try coach(game)."
        )
    if game.is_over:
        raise ValueError("This game is over, so there is no move to choose. Try one from game.history().")
    if rules.turn != "both":
        raise ValueError('If a take may stand for a draw, a game can go round for ever. Use turn="both".')
    return OpenHands(game, TwoPlayerValues(game))

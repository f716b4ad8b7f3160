"""Any game at a glance: a row for each hand, and what lies on the table."""

from collections.abc import Callable
from typing import Any

from ...engine.protocol import BaseGame
from ...relatives import mahjongg, ta_tin_kau
from ...relatives.mahjongg.tiles import spoken
from ..picture import Picture
from . import mahjongg as mahjongg_tiles
from . import shapes
from .games import Row, rows_picture


def _outcome(game: BaseGame) -> str:
    if not game.is_over:
        return f"{game.NAME}, turn {game.turn}"
    ending = "drawn" if game.winner is None else f"player {game.winner + 1} wins"
    return f"{game.NAME}: {ending} in turn {game.turn}"


def related_picture(game: BaseGame) -> Picture:
    """Draw a game that is not Collecting Tens. One that is not named here shows its hands, as dominoes."""
    hands, table, titles = list(map(tuple, game.hands)), list[Any](), dict[int, str]()
    name: Callable[[Any], str] = str
    shape: Callable[[Any], str] = shapes.tile_shape
    size = shapes.WIDTH, shapes.HEIGHT
    if isinstance(game, mahjongg.Game):
        hands = [sum(shown, hand) for hand, shown in zip(hands, game.shown)]
        titles, table, name = {game.east: "East"}, list(game.discards), spoken
        shape, size = mahjongg_tiles.mahjongg_shape, (mahjongg_tiles.WIDTH, mahjongg_tiles.HEIGHT)
    elif isinstance(game, ta_tin_kau.Game):
        table = [tile if play.is_up else None for play in game.latest_trick for tile in play.tiles]
        titles = {game.banker: "banker"}
    rows = [Row(hand, titles.get(seat, ""), seat == game.winner) for seat, hand in enumerate(hands)]
    named = {f"Player {seat + 1}": hand for seat, hand in enumerate(hands)} | {"Table": tuple(table)}
    alt = (
        f"{who}: {', '.join(map(name, filter(None, seen))) or 'nothing to see'}"
        for who, seen in named.items()
    )
    return rows_picture(_outcome(game), rows, table, shape, size, ". ".join([_outcome(game), *alt]))

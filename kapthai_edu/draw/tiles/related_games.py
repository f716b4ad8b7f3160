"""A game of Ta t'in kau or Mah-jongg at a glance."""

from ...relatives import mahjongg, ta_tin_kau
from ...relatives.four_players import FourPlayerGame
from ...relatives.mahjongg.tiles import spoken
from ..picture import Picture
from . import mahjongg as mahjongg_tiles
from . import shapes as tiles
from .games import Row, rows_picture


def _outcome(game: FourPlayerGame) -> str:
    if not game.is_over:
        return f"{game.NAME}, turn {game.turn}"
    ending = "drawn" if game.winner is None else f"player {game.winner + 1} wins"
    return f"{game.NAME}: {ending} in turn {game.turn}"


def related_picture(game: FourPlayerGame) -> Picture:
    hands = list(game.hands)
    if isinstance(game, mahjongg.Game):
        hands = [sum(shown, hand) for hand, shown in zip(hands, game.shown)]
        title, table, name = "East", list(game.discards), spoken
        shape, size = mahjongg_tiles.mahjongg_shape, (mahjongg_tiles.WIDTH, mahjongg_tiles.HEIGHT)
    else:
        assert isinstance(game, ta_tin_kau.Game)
        table = [tile if play.is_up else None for play in game.latest_trick for tile in play.tiles]
        title, name, shape, size = "banker", str, tiles.tile_shape, (tiles.WIDTH, tiles.HEIGHT)  # type: ignore[assignment]
    rows = [
        Row(hand, title * (seat == game.setup.first), seat == game.winner) for seat, hand in enumerate(hands)
    ]
    named = {f"Player {seat + 1}": hand for seat, hand in enumerate(hands)} | {"Table": tuple(table)}
    alt = (
        f"{who}: {', '.join(map(name, filter(None, seen))) or 'nothing to see'}"
        for who, seen in named.items()
    )
    return rows_picture(_outcome(game), rows, table, shape, size, ". ".join([_outcome(game), *alt]))

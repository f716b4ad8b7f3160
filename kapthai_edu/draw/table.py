"""The woodpile, and a whole game at a glance."""

from collections.abc import Collection, Sequence

from ..engine import Game, Rules, Tile
from ..engine.deal import share_out
from ..engine.text.words import plural
from .picture import BLACK, CHALK, EDGE, GOLD, PALE, Picture, on_felt, placed, text
from .tiles import HEIGHT, WIDTH, tile_shape

SLAB_WIDTH, SLAB_HEIGHT = 26, 10


def slab(fill: str = BLACK) -> str:
    """A face-down tile, seen from its end."""
    return f'<rect width="{SLAB_WIDTH}" height="{SLAB_HEIGHT}" rx="2" fill="{fill}" stroke="{EDGE}"/>'


def woodpile_picture(rules: Rules, left: int) -> Picture:
    """The last `left` tiles of the woodpile, the next draw outlined in gold."""
    stacks = share_out(range(32 * int(rules.sets)), rules)[1]
    places = [(i, level) for i, stack in enumerate(stacks) for level in range(len(stack), 0, -1)]
    floor, body = rules.stack_height * SLAB_HEIGHT + 1, ""
    for order, (column, level) in enumerate(places[len(places) - left :]):
        body += placed(
            1 + column * (SLAB_WIDTH + 3), floor - level * SLAB_HEIGHT, slab(BLACK if order else GOLD)
        )
    return Picture(body, len(stacks) * (SLAB_WIDTH + 3), floor + 1, f"Woodpile of {plural(left, 'tile')}")


def outcome(game: Game) -> str:
    if not game.is_over:
        return f"Turn {game.turn}: player {game.to_move + 1} to move"
    return (
        f"Void in turn {game.turn}"
        if game.winner is None
        else f"Player {game.winner + 1} wins in turn {game.turn}"
    )


def game_picture(game: Game, open_seats: Collection[int] | None = None) -> Picture:
    """A row for each hand, and the table below. Hands not in `open_seats` lie face down."""
    scale, left, per_row = 0.6, 130, 14
    step, row_height = WIDTH * scale + 4, HEIGHT * scale + 8
    body = text(14, 26, f"{outcome(game)}. Woodpile: {len(game.pile)}.", 15, anchor="start")
    alt, y = [outcome(game)], 40.0

    def row(tiles: Sequence[Tile | None]) -> str:
        return "".join(placed(left + i * step, y, tile_shape(tile), scale) for i, tile in enumerate(tiles))

    for seat, hand in enumerate(game.hands):
        is_open = open_seats is None or seat in open_seats
        body += text(14, y + 28, f"Player {seat + 1}", 14, GOLD if seat == game.to_move else CHALK, "start")
        body += text(14, y + 45, "leader", 12, PALE, "start") if seat == game.leader else ""
        body += row(hand.tiles if is_open else [None] * len(hand))
        alt.append(f"Player {seat + 1}: {hand if is_open else 'hidden'}")
        y += row_height
    y += 8
    body += text(14, y + 28, "Table" if game.table else "Table: empty", 14, anchor="start")
    for start in range(0, max(1, len(game.table)), per_row):
        body += row(game.table[start : start + per_row])
        y += row_height
    alt.append(f"Table: {' '.join(map(str, game.table)) or 'empty'}")
    return on_felt(body, left + per_row * step + 10, y + 6, ". ".join(alt))

"""Which picture each of the kit's objects shows as."""

from collections.abc import Mapping
from typing import Any

from ..engine import Game, Hand, Split, Tile
from ..engine.captions import groups_of
from ..engine.drawable import Drawable
from ..engine.rules import USUAL_RULES
from ..engine.tiles import TypedTiles, read_tiles
from ..relatives.playing import RelatedGame
from .layouts import groups_picture
from .picture import Picture
from .relatives import related_picture
from .table import game_picture
from .tiles import tile_picture


def picture_of(thing: Drawable) -> Any:
    if isinstance(thing, Tile):
        return tile_picture(thing)
    if isinstance(thing, Split):
        return groups_picture(groups_of(thing), thing.rules)
    if isinstance(thing, Game):
        return game_picture(thing)
    if isinstance(thing, Hand):
        return groups_picture([("", thing.tiles)], thing.rules)
    if isinstance(thing, RelatedGame):
        return related_picture(thing)
    return _picture_of_analysis(thing)


def _picture_of_analysis(thing: Drawable) -> Any:
    """These are imported late, so that drawing a tile loads neither the analysis nor matplotlib."""
    from ..analysis.advice.coach import Advice
    from ..analysis.counting.breakdowns import Breakdown
    from ..analysis.counting.hand_sets import Hands
    from ..analysis.simulation.results import Simulation
    from .advice import AdviceTable
    from .hand_sets import breakdown_chart, hands_picture

    if isinstance(thing, Advice):
        return AdviceTable(thing)
    if isinstance(thing, Hands):
        return hands_picture(thing)
    if isinstance(thing, Breakdown):
        return breakdown_chart(thing)
    from .simulations import simulation_chart

    assert isinstance(thing, Simulation)
    return simulation_chart(thing)


def show(*groups: TypedTiles | Mapping[str, TypedTiles]) -> Picture:
    """Draw tiles in the order given. Each argument is a group; a dict gives its groups captions."""
    captioned = [
        pair for group in groups for pair in (group.items() if isinstance(group, Mapping) else [("", group)])
    ]
    rules = next((tiles.rules for _, tiles in captioned if isinstance(tiles, Hand)), USUAL_RULES)
    return groups_picture(
        ((str(caption), read_tiles(tiles)) for caption, tiles in captioned or [("", "")]), rules
    )

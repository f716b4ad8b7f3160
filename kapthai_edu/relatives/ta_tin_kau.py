"""Ta t'in kau, a trick-taking game with one set of the same tiles."""

from collections.abc import Sequence

from ..engine.tiles import CIVIL, Tile


def rank(tile: Tile) -> int:
    """A tile's strength within its suit. Military tiles go by their pips, so here 4-2 is a six."""
    return -CIVIL.index(tile) if tile in CIVIL else tile.pips


def trick_taker(played: Sequence[Tile]) -> int:
    """Only a higher tile of the suit that was led beats the best so far."""
    following = [place for place, tile in enumerate(played) if tile.suit == played[0].suit]
    return max(following, key=lambda place: rank(played[place]))

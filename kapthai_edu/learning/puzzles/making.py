"""Endless puzzles. Tiles are shuffled again and again, until they make one of the theme and level."""

from collections.abc import Callable
from datetime import date
from itertools import count

from ...engine import ONE_SET, Hand, Rules, Tile
from ...engine.luck import scramble, shuffled
from .measures import discards
from .position import PuzzlePosition, Theme

USUAL = Rules()
# Where any face-up tile may be taken, a tile on the table is never lost. These puzzles need some that are.
BURIED = Rules(discards="latest")
SHORT, FULL = USUAL.hand_size - 1, USUAL.hand_size
LEVEL_OF_THE_DAY = 2
Tiles = list[Tile]


def make(theme: Theme, level: int, seed: int) -> PuzzlePosition:
    tiles = list(ONE_SET) * int(USUAL.sets)
    seed = scramble(seed, 10 * list(Theme).index(theme) + level)
    tries = (_MAKERS[theme](shuffled(tiles, scramble(seed, step)), level) for step in count())
    return next(puzzle for puzzle in tries if puzzle and puzzle.has_one_answer)


def of_the_day(day: date) -> PuzzlePosition:
    """A day's puzzle. It depends on the date alone, so everyone gets the same one."""
    return make(list(Theme)[day.toordinal() % len(Theme)], LEVEL_OF_THE_DAY, day.toordinal())


def hidden_waits(hand: Hand) -> set[Tile]:
    """The waits that one finds only by breaking up the pairs of the hand's usual layout."""
    layout = hand.arrange()
    plain = hand.rules.partners[layout.loose[0]] if layout.eye else layout.loose
    return set(hand.waits()) - set(plain)


def _win(tiles: Tiles, level: int) -> PuzzlePosition | None:
    hand, rest = Hand(tiles[:SHORT]), tiles[SHORT:]
    waits = hand.waits()
    if not waits:
        return None
    wanted = hidden_waits(hand) if level == 3 else set(waits) - hidden_waits(hand)
    winners = [face for face in rest if face in wanted]
    table = {*winners[:1], *list(dict.fromkeys(face for face in rest if face not in waits))[: 3 * level - 1]}
    return PuzzlePosition(Theme.WIN, level, hand, _jumbled(table, tiles)) if winners else None


def _waits(tiles: Tiles, level: int) -> PuzzlePosition | None:
    hand = Hand(tiles[:SHORT])
    is_fit = hand.waits() and bool(hidden_waits(hand)) == (level == 3)
    return PuzzlePosition(Theme.WAITS, level, hand) if is_fit else None


def _take(tiles: Tiles, level: int) -> PuzzlePosition | None:
    """A puzzle of which tile to take. At the top level several takes bring a win nearer, and the live copies decide."""
    hand, table = Hand(tiles[:SHORT]), tuple(dict.fromkeys(tiles[SHORT:]))[: 3 if level == 1 else 5]
    helpful = len(set(hand.useful()) & set(table))
    is_fit = hand.needs() == 2 and (helpful > 1 if level == 3 else helpful == 1)
    return PuzzlePosition(Theme.TAKE, level, hand, table) if is_fit else None


def _discard(tiles: Tiles, level: int) -> PuzzlePosition | None:
    if level == 3:
        return _discard_changed_by_the_table(tiles)
    hand = Hand(tiles[:FULL])
    if hand.needs() != level:
        return None
    puzzle = PuzzlePosition(Theme.DISCARD, level, hand, tuple(tiles[FULL : FULL + 4 * (level - 1)]))
    best, second, *_ = puzzle.outlooks
    return puzzle if best.needs == second.needs and best.live - second.live >= 2 else None


def _discard_changed_by_the_table(tiles: Tiles) -> PuzzlePosition | None:
    """A puzzle of which tile to discard. The discard that would be best at an empty table has lost some of its helpers."""
    hand, rest = Hand(tiles[:FULL], BURIED), tiles[FULL:]
    if hand.needs() != 1:
        return None
    obvious, second, *_ = discards(hand, ())
    lost = [face for face in rest if face in obvious.helpers][:4]
    table = lost + [face for face in rest if face not in obvious.helpers][:4]
    puzzle = PuzzlePosition(
        Theme.DISCARD, 3, hand, tuple(shuffled(table, tiles.index(obvious.face) + rest.index(table[0])))
    )
    return puzzle if obvious.merit > second.merit and puzzle.answer != (obvious.face,) else None


def _live(tiles: Tiles, level: int) -> PuzzlePosition | None:
    """A puzzle of which wait is dead.

    Every wait shows on the table. From level 2, a copy of the dead one hides in the hand.
    """
    hand, rest = Hand(tiles[:SHORT], BURIED), tiles[SHORT:]
    waits = [face for face in dict.fromkeys(rest) if face in hand.waits()]
    if not 2 <= len(waits) <= 4:
        return None
    dead, *others = waits
    if (dead in hand) != (level > 1) or any(rest.count(face) < 2 for face in others):
        return None
    table = [dead] * rest.count(dead)
    for face in others:
        table += [face] * min(level + 1, rest.count(face) - 1)
    *idle, latest = [face for face in rest if face not in waits][: 2 * level]
    return PuzzlePosition(
        Theme.LIVE, level, hand, (*shuffled(table + idle, rest.index(latest) + len(table)), latest)
    )


def _jumbled(faces: set[Tile], tiles: Tiles) -> tuple[Tile, ...]:
    """Some faces in no telling order.

    In the order in which they last lie among the shuffled tiles, which does not tell how they were chosen.
    """
    return tuple(sorted(faces, key=tiles[::-1].index))


_MAKERS: dict[Theme, Callable[[Tiles, int], PuzzlePosition | None]] = {
    Theme.WIN: _win,
    Theme.WAITS: _waits,
    Theme.TAKE: _take,
    Theme.DISCARD: _discard,
    Theme.LIVE: _live,
}

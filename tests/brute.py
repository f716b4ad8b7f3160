"""Plain enumeration that shares no code with the kit, to check the kit against."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement


def pairings(tiles, is_pair):
    if not tiles:
        yield ()
    for i in range(1, len(tiles)):
        if is_pair(tiles[0], tiles[i]):
            for rest in pairings(tiles[1:i] + tiles[i + 1 :], is_pair):
                yield tuple(sorted([(tiles[0], tiles[i]), *rest]))


def splits(tiles, is_pair):
    tiles = tuple(sorted(tiles))
    eyes = {tiles[i]: tiles[:i] + tiles[i + 2 :] for i in range(len(tiles) - 1) if tiles[i] == tiles[i + 1]}
    return {(eye, pairs) for eye, rest in eyes.items() for pairs in pairings(rest, is_pair)}


def hands(copies, size):
    every = combinations_with_replacement(sorted(copies), size)
    return [hand for hand in every if all(n <= copies[face] for face, n in Counter(hand).items())]


def pair_test(counts, target=10):
    return lambda a, b: any((x + y) % target == 0 for x in counts[a] for y in counts[b])


def open_hands(game):
    """What each move is worth to the mover, by plain memoised search. Only the position is read from the kit."""
    rules = game.rules
    is_pair = pair_test({face: rules.values(face) for face in rules.faces}, rules.target)
    wins = cache(lambda hand: bool(splits(hand, is_pair)))

    def plus(tiles, tile):
        return tuple(sorted((*tiles, tile)))

    def minus(tiles, tile):
        place = tiles.index(tile)
        return tiles[:place] + tiles[place + 1 :]

    def laid(table, tile):
        return (tile,) if rules.discards == "latest" else plus(table, tile)

    def options(step, mine, theirs, table, pile):
        if step == "discard, then draw":
            return {
                ("discard", t): worth("draw", minus(mine, t), theirs, laid(table, t), pile) for t in set(mine)
            }
        if step == "discard":
            return {
                ("discard", t): -worth("take", theirs, minus(mine, t), laid(table, t), pile)
                for t in set(mine)
            }
        drawn = (
            Fraction(pile.count(t), len(pile))
            * worth("discard", plus(mine, t), theirs, table, minus(pile, t))
            for t in set(pile)
        )
        takes = {
            ("take", t): worth("discard, then draw", plus(mine, t), theirs, minus(table, t), pile)
            for t in set(table if step == "take" else ())
        }
        return {("draw", None): sum(drawn, Fraction(0))} | takes

    @cache
    def worth(step, mine, *rest):
        return Fraction(1) if "discard" in step and wins(mine) else max(options(step, mine, *rest).values())

    step = "discard, then draw" if game.phase == "discard" and game.view().draw_follows else str(game.phase)
    table = game.table[-1:] if rules.discards == "latest" else game.table
    position = game.hands[game.to_move], game.hands[1 - game.to_move], table, game.pile
    return options(step, *(tuple(sorted(tiles)) for tiles in position))

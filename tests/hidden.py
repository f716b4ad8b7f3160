"""Where each game keeps its tiles, and another game that some seats could not tell from it."""

import random
from dataclasses import replace
from itertools import chain

from kapthai_edu import Game, Hand, play_out
from kapthai_edu.bots.seating import BOTS_OF
from kapthai_edu.relatives import mahjongg


def played_at_random(kind, seed):
    (ladder, plain), game = BOTS_OF[kind], kind.deal(seed=seed)
    return play_out(
        game, random.Random(seed).choices([plain, next(iter(ladder.values()))], k=len(game.hands)), seed
    )


def seats_of(kind):
    return range(len(kind.deal(seed=0).hands))


def tiles_in(game):
    if isinstance(game, Game):
        return chain(*game.hands, game.pile, game.table)
    if isinstance(game, mahjongg.Game):
        return chain(*game.hands, game.wall, game.discards, *chain(*game.shown))
    return chain(*game.hands, *(play.tiles for play in game.plays))


def with_other_hidden_tiles(game, open_seats, rng):
    def other(tiles):
        return tuple(rng.sample(game.setup.mixed, len(tiles)))

    hands = [hand if seat in open_seats else other(hand) for seat, hand in enumerate(game.hands)]
    is_seen = game.to_move in open_seats
    if isinstance(game, Game):
        setup, newest = (
            replace(game.setup, mixed=other(game.setup.mixed)),
            game.newest if is_seen else game.setup.mixed[0],
        )
        return replace(game, setup=setup, hands=tuple(map(Hand, hands)), pile=other(game.pile), newest=newest)
    changed = replace(game, hands=tuple(hands), setup=game.setup._replace(mixed=other(game.setup.mixed)))
    if isinstance(game, mahjongg.Game):
        hidden_seats = [seat for seat in range(4) if seat not in open_seats]
        to_move = rng.choice(hidden_seats) if game.phase == "claim" and not is_seen else game.to_move
        return replace(
            changed,
            wall=other(game.wall),
            claims=(),
            newest=game.newest if is_seen else "1z",
            to_move=to_move,
        )
    plays = (
        it if it.is_up or it.seat in open_seats else it._replace(tiles=other(it.tiles)) for it in game.plays
    )
    return replace(changed, plays=tuple(plays))

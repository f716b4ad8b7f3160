"""What every game must do, with no screen."""

import json
import random
from collections import Counter

import pytest
from hidden import played_at_random, seats_of, tiles_in, with_other_hidden_tiles
from reference import DATA, RELEASE_1

from kapthai_edu import Game, Run, play_out
from kapthai_edu.bots.seating import BOTS_OF
from kapthai_edu.match.match import Match
from kapthai_edu.match.screen import Screen
from kapthai_edu.relatives import game_in

each_seed = pytest.mark.parametrize("seed", range(6))


@each_seed
def test_it_ends_with_every_tile_and_replays(kind, seed):
    end = played_at_random(kind, seed)
    history = end.history()
    assert end.is_over and not end.legal_moves() and history[-1] == end == played_at_random(kind, seed)
    assert all(Counter(tiles_in(game)) == Counter(game.setup.mixed) for game in history)
    for game in (history[len(history) // 2], end):
        assert kind.from_json(game.to_json()) == game == game_in(game.to_json())
    run = Run.around(end, seed)
    assert sum(run.purses) + run.house == 100 * len(end.hands) and not run.next_game().game.moves


@each_seed
def test_only_the_legal_moves_can_be_played(kind, seed):
    history = played_at_random(kind, seed).history()
    game = random.Random(seed).choice(history)
    legal = set(map(str, game.legal_moves()))
    for move in {"", "hop", *legal, *(str(move) for other in history[::3] for move in other.legal_moves())}:
        if move in legal:
            assert game.play(move).moves[:-1] == game.moves
        else:
            with pytest.raises(ValueError):
                game.play(move)


@each_seed
def test_a_view_and_a_masked_game_do_not_depend_on_hidden_tiles(kind, seed):
    rng = random.Random(seed)
    for game in played_at_random(kind, seed).history()[:-1]:
        seat = rng.randrange(len(game.hands))
        other = with_other_hidden_tiles(game, [seat], rng)
        assert other != game and other.view(seat) == game.view(seat)
        assert vars(other.masked([seat])) == vars(game.masked([seat]))


def test_the_plain_bot_plays_by_default_and_beats_the_weakest(kind):
    ladder, plain = BOTS_OF[kind]
    assert play_out(kind.deal(seed=1)) == play_out(kind.deal(seed=1), plain)
    games, bots = 30 if kind.KEY == "mahjongg" else 300, [plain, *[next(iter(ladder))] * seats_of(kind)[-1]]
    wins = sum(play_out(kind.deal(seed=seed), bots, seed).winner == 0 for seed in range(games))
    share = 1 / len(bots)
    assert wins / games > share + 3 * (share * (1 - share) / games) ** 0.5


def test_a_stored_record_opens_and_a_damaged_one_is_explained(kind):
    text = (RELEASE_1 / "record.json" if kind is Game else DATA / f"{kind.FORMAT}-1.json").read_text()
    assert json.loads(kind.from_json("\ufeff" + text).to_json()) == json.loads(text) | {
        "version": kind.VERSION
    }
    record = json.loads(text)
    for change, cause in [
        ({"version": kind.VERSION + 1}, "Update the kit"),
        ({"format": "chess"}, "not a game record"),
        ({"mixed": record["mixed"][4:]}, "deal is damaged"),
        ({"moves": record["moves"][::-1]}, "is illegal"),
        ({"moves": record["moves"][:3]}, "do not lead"),
        ({"mixed": None}, "damaged"),
    ]:
        with pytest.raises(ValueError, match=cause):
            kind.from_json(json.dumps(record | change))


def test_one_match_serves_a_screen_for_each_seat(kind):
    match = Match(Run.around(kind.deal(seed=2), 2), [None for _ in seats_of(kind)])
    screens = [Screen(match, [seat]) for seat in seats_of(kind)]
    while not match.game.is_over:
        (mover,) = (screen for screen in screens if screen.can_move)
        assert not any(any(hand) for seat, hand in enumerate(mover.sight().game.hands) if seat != mover.near)
        move = BOTS_OF[kind].plain(match.game.view())
        with pytest.raises(ValueError, match="not your turn"):
            match.play((mover.near + 1) % len(screens), move)
        match.play(mover.near, move)

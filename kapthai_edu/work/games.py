"""A learner's finished games, and how they have fared against the bots."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from .._files import fingerprint
from ..analysis.simulation.estimates import Estimate
from ..bots.seating import LADDER
from ..engine import Game, Rules, Run
from ..engine.text.words import Word
from ..learning.puzzles.mistakes import made_in
from .facts import NO_WINNER, PERSON, GameKept
from .game_files import entry_for
from .record import Record, in_time_order
from .scores import as_mistake


class Kind(Word):
    """Only a fresh deal is a fair test of a player."""

    DEALT = "dealt"
    RETRY = "retry"
    GIVEN = "given"  # from a position that was chosen
    GUIDED = "guided"
    SET_ASIDE = "set aside"  # unfinished, for another game on the same table


def kept(record: Record, game: str = "") -> list[GameKept]:
    """The oldest first: those of one of the three games, or all. Of two entries for one, the fuller stands."""
    entries = (
        max(same, key=lambda entry: bool(entry.fact.kind)) for same in record.by_topic(GameKept).values()
    )
    return [entry.fact for entry in sorted(entries, key=in_time_order) if game in ("", entry.fact.game)]


def keep(record: Record, run: Run, seats: Sequence[str], kind: Kind, had_help: bool) -> None:
    """Keep a finished game of Collecting Tens, and its slips. One game is kept once, however often it is offered."""
    game, text = run.game, run.game.to_json()
    if fingerprint(text) in record.by_topic(GameKept):
        return
    finished = GameKept(
        fingerprint(text),
        text,
        kind=str(kind),
        day=date.today().isoformat(),
        seats=tuple(seats),
        purses=tuple(map(str, run.before)),
        winner=NO_WINNER if game.winner is None else game.winner,
        had_help=had_help,
        summary=_summary(game, kind),
    )
    slips = made_in(game, seats.index(PERSON)) if seats.count(PERSON) == 1 else []
    record.add(finished, *map(as_mistake, slips))


def keep_text(record: Record, text: str, kind: Kind) -> None:
    """Keep a game of any of the three, by its record alone."""
    game = entry_for(text, "", 0).fact
    if game.topic not in record.by_topic(GameKept):
        record.add(replace(game, kind=str(kind), day=date.today().isoformat()))


def _summary(game: Game, kind: Kind) -> dict[str, int]:
    """What a class pools, of games that can be set beside the bots' in lesson 10. A void game has position 0."""
    if kind != Kind.DEALT or game.rules != Rules():
        return {}
    position = 0 if game.winner is None else (game.winner - game.leader) % game.rules.players + 1
    return {"position": position, "turns": game.turn}


class Standing(NamedTuple):
    """How one person has fared at tables of one size, with one sort of bot in all the other seats."""

    bot: str
    players: int
    wins: int
    games: int
    with_help: int

    @property
    def share(self) -> Estimate:
        return Estimate.of_share(self.wins, self.games)


def standings(games: Sequence[GameKept]) -> list[Standing]:
    tables = defaultdict(list)
    for game in games:
        bots = set(game.seats) - {PERSON}
        if game.kind == Kind.DEALT and game.seats.count(PERSON) == 1 and len(bots) == 1:
            tables[bots.pop(), len(game.seats)].append(game)
    found = [
        Standing(
            bot,
            players,
            wins=sum(game.winner == game.seats.index(PERSON) for game in played),
            games=len(played),
            with_help=sum(game.had_help for game in played),
        )
        for (bot, players), played in tables.items()
    ]
    ladder = {bot: rung for rung, bot in enumerate(LADDER)}
    return sorted(found, key=lambda standing: (ladder.get(standing.bot, len(ladder)), standing))

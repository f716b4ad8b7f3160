"""Finished games: a record for each in a folder, and a line for each in the learner's record."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from .._files import fill_folder, fingerprint, unused_path
from ..analysis.simulation.estimates import Estimate
from ..bots.seating import LADDER
from ..engine import Game, Rules, Run
from ..engine.text.words import Word
from ..learning.puzzles import mistakes
from . import progress

FOLDER = Path("kapthai-games")
PERSON, NO_WINNER = "person", -1


class Kind(Word):
    """Only a fresh deal is a fair test of a player."""

    DEALT = "dealt"
    RETRY = "retry"
    GIVEN = "given"  # from a position that was chosen
    GUIDED = "guided"


def keep(run: Run, seats: Sequence[str], kind: Kind, had_help: bool) -> None:
    """The same game is kept once, however often it is offered."""
    game = run.game
    record = game.to_json()
    game_id = fingerprint(record)
    with progress.changing() as saved:
        if any(entry["id"] == game_id for entry in saved["games"]):
            return
        path = next_path(saved)
        fill_folder(path.parent, {path.name: record.encode()})
        saved["games"].append(
            {
                "file": path.name,
                "id": game_id,
                "day": date.today().isoformat(),
                "seats": list(seats),
                "purses": [str(purse) for purse in run.before],
                "kind": kind,
                "winner": NO_WINNER if game.winner is None else game.winner,
                "had_help": had_help,
                "summary": _summary(game, kind),
            }
        )
        if seats.count(PERSON) == 1:
            for poser in mistakes.made_in(game, seats.index(PERSON)):
                mistakes.add(saved, poser)


def _summary(game: Game, kind: Kind) -> dict[str, int]:
    """What a class pools, of games that can be set beside the bots' in lesson 10. A void game has position 0."""
    if kind != Kind.DEALT or game.rules != Rules():
        return {}
    position = 0 if game.winner is None else (game.winner - game.leader) % game.rules.players + 1
    return {"position": position, "turns": game.turn}


def next_path(saved: progress.Saved) -> Path:
    return unused_path(progress.folder() / FOLDER / f"game-{len(saved['games']) + 1:04}.json")


def path_of(entry: dict[str, Any]) -> Path:
    return progress.folder() / FOLDER / Path(entry["file"]).name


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


def standings(saved: progress.Saved) -> list[Standing]:
    tables = defaultdict(list)
    for entry in saved["games"]:
        bots = set(entry["seats"]) - {PERSON}
        if entry["kind"] == Kind.DEALT and entry["seats"].count(PERSON) == 1 and len(bots) == 1:
            tables[bots.pop(), len(entry["seats"])].append(entry)
    found = [
        Standing(
            bot,
            players,
            wins=sum(entry["winner"] == entry["seats"].index(PERSON) for entry in entries),
            games=len(entries),
            with_help=sum(entry["had_help"] for entry in entries),
        )
        for (bot, players), entries in tables.items()
    ]
    ladder = {bot: rung for rung, bot in enumerate(LADDER)}
    return sorted(found, key=lambda standing: (ladder.get(standing.bot, len(ladder)), standing))

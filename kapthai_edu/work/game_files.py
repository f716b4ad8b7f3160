"""A file for each finished game, which `Replay` opens. From these a record that has lost its games gets them back."""

import json
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from .._files import fill_folder, fingerprint, unused_path
from ..relatives import GAMES
from .facts import NO_WINNER, TENS, GameKept
from .formats import UNREADABLE
from .record import Entry, new_learner_id

FOLDER = "kapthai-games"
KEYS = {kind.FORMAT: key for key, kind in GAMES.items()}


def write(folder: Path, game: GameKept, number: int) -> None:
    if game.record:
        path = unused_path(folder / FOLDER / f"{'game' if game.game == TENS else game.game}-{number:04}.json")
        fill_folder(path.parent, {path.name: game.record.encode(errors="replace")})


def reader(folder: Path) -> Callable[[str, str], str]:
    """A function from a game's ID and its file's name to its record, or to "" if the file has gone."""

    def record_of(_id: str, name: str) -> str:
        with suppress(OSError, ValueError):
            return (folder / FOLDER / Path(name).name).read_text(encoding="utf-8")
        return ""

    return record_of


def entry_for(record: str, learner: str, place: int) -> Entry[GameKept]:
    """The entry for a game of which only the record is known."""
    data, game_id = json.loads(record), fingerprint(record)
    winner = data["result"].get("winner")
    game = GameKept(
        game_id, record, KEYS[data["format"]], winner=winner if type(winner) is int else NO_WINNER
    )
    return Entry(f"game {game_id}", learner, place, game)


def entries_for(folder: Path, known: Container[str], others: Sequence[Entry[Any]]) -> list[Entry[GameKept]]:
    """Entries for the games in the folder that are not `known`. They are given to the learner of the `others`."""
    learner, found = others[0].learner if others else new_learner_id(), []
    for place, path in enumerate(sorted((folder / FOLDER).glob("*.json"))):
        with suppress(*UNREADABLE):
            found.append(entry_for(path.read_text(encoding="utf-8"), learner, place))
    return [entry for entry in found if entry.fact.topic not in known]

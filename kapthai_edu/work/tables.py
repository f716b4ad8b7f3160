"""The game in hand at each of a learner's tables. Tables of one name share it."""

import json
from typing import Any, NamedTuple

from . import games
from .facts import GameInHand
from .formats import UNREADABLE
from .record import Record, in_time_order

PLAYED_ELSEWHERE = "You have played on in another tab. This is how the table stands now."


class _Play(NamedTuple):
    """A game's record, as far as it is needed to tell how far the game has gone."""

    deal: Any = None
    moves: list[str] = []
    is_over: bool = False

    @classmethod
    def of(cls, record: str) -> "_Play":
        try:
            data = json.loads(record)
            return cls(data["mixed"], list(data["moves"]), bool(data["result"]["over"]))
        except UNREADABLE:
            return cls()

    def leads_to(self, other: "_Play") -> bool:
        return self.deal == other.deal and self.moves == other.moves[: len(self.moves)]


def in_hand(record: Record, table: str) -> GameInHand | None:
    """Where the table was played in two places, the run that was played last, as far as either has taken it."""
    *others, latest = record.facts(GameInHand, table) or [GameInHand(table)]
    if others:
        same_run = [latest, *(state for state in others[::-1] if state.seed == latest.seed)]
        latest = max(same_run, key=lambda state: (state.number, len(_Play.of(state.game).moves)))
    return latest if latest.game else None


def last_played_first(record: Record) -> list[str]:
    """The names of the tables that have a game in hand."""
    latest = sorted(
        (entries[-1] for entries in record.by_topic(GameInHand).values() if entries), key=in_time_order
    )
    return [entry.fact.topic for entry in latest[::-1] if in_hand(record, entry.fact.topic)]


def set_aside_the_displaced(record: Record) -> int:
    """After a join, keep each unfinished game that has lost its table to another. It gives how many there were."""
    before, contested = (
        games.kept(record),
        [name for name, it in record.by_topic(GameInHand).items() if it[1:]],
    )
    finished = [_Play.of(game.record) for game in before] if contested else []
    for table in contested:
        standing = _Play.of((in_hand(record, table) or GameInHand(table)).game)
        for state in record.facts(GameInHand, table):
            play = _Play.of(state.game)
            if play.moves and not play.is_over and not any(map(play.leads_to, [standing, *finished])):
                games.keep_text(record, state.game, games.Kind.SET_ASIDE)
    return len(games.kept(record)) - len(before)


class KeptTable:
    """One page's hold on a table's game in hand. With no name, it keeps nothing."""

    def __init__(self, record: Record, name: str) -> None:
        self.record, self.name = record, name
        self._last_seen: GameInHand | None = None

    def changed_elsewhere(self) -> GameInHand | None:
        """The game in hand, if another page has put it there since this one last looked."""
        self.record.catch_up()
        state = in_hand(self.record, self.name)
        if state is None or state == self._last_seen:
            return None
        self._last_seen = state
        return state

    def keep(self, state: GameInHand) -> None:
        if self.name and state != self._last_seen:
            self.record.add(state)
            self._last_seen = state

    def clear(self) -> None:
        if in_hand(self.record, self.name):
            self.keep(GameInHand(self.name))

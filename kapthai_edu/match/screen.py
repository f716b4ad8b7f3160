"""What one screen may show of a match, and whose hand is uncovered when people share it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..bots.seating import name_of
from ..engine import Run
from .arrangement import Arrangement
from .match import Match

YOU, LONGEST_BOT_NAME = "You", 20


class Player(NamedTuple):
    name: str
    role: str = ""


def numbered_players(count: int) -> list[Player]:
    return [Player(f"Player {seat + 1}") for seat in range(count)]


class Sight(NamedTuple):
    """All that a presenter is told. Make it with `of`, which takes out every tile that is hidden."""

    run: Run
    players: Sequence[Player]
    near: int  # the seat at the bottom
    open_seats: Collection[int]
    arrangement: Arrangement = []

    @classmethod
    def of(cls, run: Run, players: Sequence[Player], near: int, open_seats: Collection[int]) -> Sight:
        return cls(replace(run, game=run.game.masked(open_seats), seed=0), players, near, open_seats)

    @property
    def game(self) -> Any:
        return self.run.game

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]


class Screen:
    """The place from which some of a match's `people` play: by default, all of them.

    `others` names those who play from other screens.
    """

    def __init__(
        self, match: Match, people: Sequence[int] | None = None, others: Mapping[int, Player] = {}
    ) -> None:
        self.others = others
        self.match, self.people = match, match.people if people is None else people
        self.near = self.people[0] if self.people else 0  # the person who has, or last had, the screen
        self._uncovered_at = 0  # the match's count of handovers

    @property
    def players(self) -> list[Player]:
        def player(seat: int) -> Player:
            if list(self.people) == [seat]:
                return Player(YOU, f"player {seat + 1}")
            if seat in self.others:
                return self.others[seat]
            bot = self.match.seats[seat]
            return Player(f"Player {seat + 1}", str(name_of(bot))[:LONGEST_BOT_NAME] if bot else "")

        return list(map(player, range(len(self.match.seats))))

    @property
    def open_seats(self) -> Sequence[int]:
        """The hands that may be shown. Where only bots play, nothing need be hidden."""
        if not self.match.people:
            return range(len(self.match.seats))
        return [self.near] if len(self.people) == 1 or self._uncovered_at == self.match.handovers else []

    @property
    def _is_due(self) -> bool:
        return not self.match.game.is_over and self.match.game.to_move in self.people

    @property
    def awaits_uncovering(self) -> bool:
        return self._is_due and not self.open_seats

    @property
    def can_move(self) -> bool:
        return self._is_due and bool(self.open_seats)

    def uncover(self) -> None:
        if self.awaits_uncovering:
            self.near, self._uncovered_at = self.match.game.to_move, self.match.handovers

    def check_turn(self) -> None:
        if self.awaits_uncovering:
            raise ValueError(
                f"Pass the screen to player {self.match.game.to_move + 1}, who must first show their hand."
            )
        self.match.check_turn(self.near)

    def sight(self) -> Sight:
        sight = Sight.of(self.match.run, self.players, self.near, self.open_seats)
        arranged = self.match.arrangements.get(self.near, []) if self.near in sight.open_seats else []
        return sight._replace(arrangement=arranged)

"""What the deal, the replay and the review share: steps on the board, from any of which a table can play on."""

from collections.abc import Collection
from copy import copy
from dataclasses import replace
from typing import Self

from ...engine import Run
from ...engine.protocol import BaseGame
from ...match.match import Match, Origin
from ...match.screen import Player, Screen, Sight, numbered_players
from ...match.seats import game_for_a_table, one_person
from ...work import tables
from ..stepper import Stepper
from .board import BoardPanel
from .paces import USUAL_PACE
from .playing_on import PlayingOn


class BoardStepper(BoardPanel, Stepper, PlayingOn):
    _played_at: Screen | None = None

    def as_played_at(self, screen: Screen, pace: str = USUAL_PACE) -> Self:
        """Show that screen's players and purses, and seat the same bots in a retry."""
        self._played_at, self._pace = Screen(copy(screen.match), screen.people, screen.others), pace
        self._played_at.near = screen.near
        self._refresh()
        return self

    @property
    def _screen(self) -> Screen | None:
        """Where the game on show was played, if that is known."""
        return (
            self._played_at
            if self._played_at and self._played_at.match.game.setup == self.game.setup
            else None
        )

    def _players(self) -> list[Player]:
        return self._screen.players if self._screen else numbered_players(len(self.game.hands))

    def _sight_of(self, position: BaseGame, near: int, open_seats: Collection[int]) -> Sight:
        run = replace(self._screen.match.run, game=position) if self._screen else Run.around(position, seed=0)
        return Sight.of(run, self._players(), near, open_seats)

    def _side_table(self) -> str:
        return tables.name_for_playing_on(self.game)

    def _take_over(self, position: BaseGame, seat: int, origin: Origin = Origin.RETRY) -> None:
        self._is_playing = False
        if self._screen:
            self._play_on(self._screen.match.retried(position, seat))
        else:
            self._play_on(Match(Run.around(game_for_a_table(position)), one_person(position, seat), origin))

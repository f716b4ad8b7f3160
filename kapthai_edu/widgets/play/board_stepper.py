"""What the deal, the replay and the review share: steps on the board, from any of which a table can play on."""

from copy import copy
from dataclasses import replace
from typing import Self

from ...engine import Game, Run
from ...work.games import Kind
from ..stepper import Stepper
from .board import BoardPanel
from .scenes import Player, numbered_players
from .sitting import Sitting
from .table import Table
from .table_arguments import against_greedy_bots


class BoardStepper(Stepper, BoardPanel):
    _sitting: Sitting | None = None  # where the game was played, if that is known
    _near, _pace = 0, "steady"

    def _of_sitting(self, sitting: Sitting, pace: str = "steady") -> Self:
        """Show those players and purses, and seat the same bots in a retry."""
        self._sitting, self._near, self._pace = copy(sitting), sitting.near, pace
        self._refresh()
        return self

    def _sitting_of(self, game: Game) -> Sitting | None:
        return self._sitting if self._sitting and self._sitting.game.setup == game.setup else None

    def _run_at(self, game: Game) -> Run:
        sitting = self._sitting_of(game)
        return replace(sitting.run, game=game) if sitting else Run.around(game, seed=0)

    def _players_in(self, game: Game) -> list[Player]:
        sitting = self._sitting_of(game)
        return sitting.players if sitting else numbered_players(game.rules.players)

    def _play_on(self, game: Game, seat: int, kind: Kind) -> None:
        self._is_playing = False
        if known := self._sitting_of(game):
            sitting = known.retried(game, seat)
        else:
            sitting = against_greedy_bots(Run.around(game), seat)
        self._show_guest(Table._going_on(self._record, sitting, kind, self._pace))

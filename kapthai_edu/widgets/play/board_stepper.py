"""What the deal, the replay and the review share: steps on the board, from any of which a table can play on."""

from dataclasses import replace
from typing import Self

from ...bots import greedy
from ...engine import Game, Run
from ..stepper import Stepper
from .board import BoardPanel
from .scenes import Player, numbered_players
from .table import Table


class BoardStepper(Stepper, BoardPanel):
    _table: Table | None = None  # where the game was played, if that is known
    _near = 0

    def _of_table(self, table: Table) -> Self:
        """Show that table's players and purses, and seat the same bots in a retry."""
        self._table, self._near = table, table._sitting.near
        self._refresh()
        return self

    def _table_of(self, game: Game) -> Table | None:
        return self._table if self._table and self._table.game.setup == game.setup else None

    def _run_at(self, game: Game) -> Run:
        table = self._table_of(game)
        return replace(table.run, game=game) if table else Run.around(game, seed=0)

    def _players_in(self, game: Game) -> list[Player]:
        table = self._table_of(game)
        return table._sitting.players if table else numbered_players(game.rules.players)

    def _play_on(self, game: Game, seat: int, *, is_retry: bool) -> None:
        self._is_playing = False
        if table := self._table_of(game):
            self._show_guest(table._retry(game, seat))
        else:
            seats = [None if other == seat else greedy for other in range(game.rules.players)]
            self._show_guest(Table._going_on(Run.around(game), seats, is_retry=is_retry))

"""The first game, with a good move always pointed out."""

from collections.abc import Callable

import ipywidgets

from ...analysis.advice.prospects import prospects
from ...analysis.advice.quick_hint import QuickHint
from ...engine import Action, Move, Run
from ...learning.stages import FIRST_DEAL
from ...work.games import Kind
from ...work.record import Record
from ..controls import bar
from ..play.keeper import Keeper
from ..play.scenes import Button, Scene
from ..play.table import Table
from ..play.table_arguments import against_greedy_bots

NAME = "learn"
SUGGESTIONS = {
    Action.TAKE: "The guide would take {tile}.",
    Action.DRAW: "The guide would draw.",
    Action.DISCARD: "The guide would discard {tile}.",
}


class GuidedTable(Table):
    _title = "First game"

    def __init__(self, record: Record, tell_learn: Callable[..., None]) -> None:
        self._tell_learn = tell_learn
        run = Run.start(seed=FIRST_DEAL)
        self._seat(against_greedy_bots(run), Keeper(record, NAME, Kind.GUIDED), "slow", waits=False)
        self._surface.in_pairs = True

    def _parts(self) -> list[ipywidgets.Widget]:
        button = self._controls.button
        return [self._surface, bar(button("Why?", "hint"), button("Undo", "undo"), button("Rules", "rules"))]

    def _move_pointed_out(self) -> Move | None:
        if self.game.is_over or self._sitting.bot_to_move:
            return None
        return prospects(self.game.view())[0].move

    def _do_hint(self) -> None:
        """The counted advice is the guide's, so it is not sharpened."""
        self._sitting.check_turn()
        self._hint = QuickHint(self.game.view(), sharpens=False)

    def _do_finish(self) -> None:
        self._keeper.forget()
        self._tell_learn("passed")

    def _status(self) -> str:
        move = self._move_pointed_out()
        if self._hint or not move or len(self.game.legal_moves()) == 1:
            return super()._status()
        return f"{super()._status()} {SUGGESTIONS[move.action].format(tile=move.tile)}"

    def _scene(self) -> Scene:
        scene = super()._scene()
        if self.game.is_over:
            scene["button"] = Button(label="Finish", action="finish")
        return scene

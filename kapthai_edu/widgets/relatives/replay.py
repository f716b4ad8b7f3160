"""A related game, move by move."""

from base64 import b64decode
from itertools import pairwise

import ipywidgets

from ..._files import fingerprint
from ...relatives.playing import RelatedGame
from ...work.record import Record
from ..controls import bar
from ..play.board import BoardPanel
from ..play.scenes import Scene
from ..remembering import Choices
from ..stepper import Stepper
from .look import EVERYONE, NAMES, NUMBERED, Look


class RelatedReplay(Stepper, BoardPanel):
    _title, _can_be_reset = "Replay", False

    def __init__(self, look: Look, record: Record, game: RelatedGame, is_own: bool) -> None:
        self._look, self._record, self._shows_all = look, record, True
        self._load(
            game,
            NAMES if is_own else NUMBERED,
            "a game of yours" if is_own else "a sample game among bots",
        )
        super().__init__()

    def _identity(self) -> str:
        return fingerprint(self._game.to_json())

    def _choices(self) -> Choices:
        return super()._choices() | {"shows_all": self._shows_all}

    def _restore(self, choices: Choices) -> None:
        self._shows_all = bool(choices["shows_all"])
        super()._restore(choices)

    def _load(self, game: RelatedGame, names: list[str], what: str) -> None:
        """A move that nobody sees, such as a pass, is no step."""
        self._game, self._names, self._what = game, names, what
        history, seen = game.history(), self._look.public_moves
        steps = (after for before, after in pairwise(history) if seen(after) > seen(before) or after.is_over)
        self._positions = [history[0], *steps]
        self._set_length(len(self._positions))
        self._do_go(0)

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        shows_all = controls.tick_box("Show all hands", lambda: self._shows_all, "show")
        files = bar(shows_all, controls.button("Save", "save"), controls.file_button("Open"))
        return [self._transport(), self._surface, files]

    def _do_show(self, shows_all: bool) -> None:
        self._shows_all = shows_all

    def _do_save(self) -> None:
        self._surface.send({"name": f"{self._look.KEY}-game.json", "text": self._game.to_json()})

    def _do_open(self, upload: str) -> None:
        self._load(self._look.GAME.from_json(b64decode(upload)), NUMBERED, "the game that you opened")

    def _shown(self) -> tuple[RelatedGame, list[str], range]:
        return self._positions[self.step], self._names, EVERYONE if self._shows_all else range(1)

    def _status(self) -> str:
        return f"This is {self._what}. " * (not self.step) + self._look.story(*self._shown())

    def _send_faces(self) -> None:
        self._look.dress(self._surface)

    def _scene(self) -> Scene:
        return self._look.scene(*self._shown()) | Scene(
            corner=f"Replay, turn {self._positions[self.step].turn}"
        )

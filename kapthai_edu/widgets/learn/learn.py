"""The whole game, taught one press at a time."""

from collections.abc import Callable, Container

import ipywidgets
from markupsafe import Markup

from ...draw.layouts import groups_picture
from ...engine import Game, Hand, Move, Rules
from ...engine.captions import groups_of
from ...engine.rules import USUAL_RULES
from ...learning.stages import FIRST_DEAL, STAGES, MoveStage, Stage, TileStage
from ...work import tables
from ...work.facts import StagePassed
from ...work.folders import as_record
from ...work.record import Record
from ..controls import bar
from ..html_parts import captioned
from ..play.rules_page import A_WIN
from ..play.scenes import Button, Scene
from ..play.table import Table
from ..remembering import Choices, Remembering
from . import guided_table
from .practice_board import PracticeBoard
from .stage_scenes import stage_scene, verbs_at

LAST = len(STAGES) - 1
FINISHED = "You know the whole game. Now play on your own, or choose any stage to see it again."


class Learn(PracticeBoard, Remembering):
    """Short stages on the real table, from counting pips to a first game. It opens at the first that is not done.

    >>> Learn().status
    'The spots on a tile are its pips: click the tile with five on one end and two on the other.'
    """

    _title, _name_for_guests = "Learn", "stages"
    _can_be_reset = False
    _open_tab: Callable[[str], None] | None = None  # on the play page

    def __init__(self, *, record: Record | None = None) -> None:
        self._record = as_record(record)
        self._do_stage(
            next((place for place, stage in enumerate(STAGES) if stage.key not in self._done), LAST)
        )
        if self._stage.key in self._done:
            self._pressed = "finish"
        super().__init__()
        if tables.in_hand(self._record, guided_table.NAME):
            self._act("first_game")

    @property
    def _done(self) -> Container[str]:
        return self._record.by_topic(StagePassed)

    def _identity(self) -> str:
        return ""

    def _choices(self) -> Choices:
        return {"stage": self._stage.key}

    def _restore(self, choices: Choices) -> None:
        if choices["stage"] not in self._done:
            self._do_stage([stage.key for stage in STAGES].index(choices["stage"]))

    @property
    def _stage(self) -> Stage:
        return STAGES[self._place]

    def _parts(self) -> list[ipywidgets.Widget]:
        def titles() -> dict[int, str]:
            ticks = ["✓" if stage.key in self._done else "" for stage in STAGES]
            return {
                n: f"{n + 1} of {len(STAGES)}: {stage.title} {ticks[n]}".strip()
                for n, stage in enumerate(STAGES)
            }

        controls = self._controls
        return [
            self._surface,
            bar(
                controls.menu("Stage", titles, lambda: self._place, "stage"),
                controls.button("Rules", "rules"),
            ),
        ]

    def _do_stage(self, place: int) -> None:
        self._place, self._pressed, self._arrangement = place, "", None

    def _do_next(self) -> None:
        if self._pressed:
            self._do_stage(min(self._place + 1, LAST))

    def _do_take(self, face: str) -> None:
        self._press(f"take {face}")

    def _do_discard(self, face: str, _place: int = 0) -> None:
        self._press(f"discard {face}")

    def _do_draw(self) -> None:
        self._press("draw")

    def _do_seat(self, seat: str) -> None:
        self._press(f"seat {seat}")

    def _do_go(self) -> None:
        self._press("go")

    def _press(self, press: str) -> None:
        stage = self._stage
        if self._pressed:
            raise ValueError("This stage is done. Choose Next.")
        if press not in stage.right:
            raise ValueError(self._objection_to(press))
        self._arrangement = None
        self._do_passed(press)

    def _objection_to(self, press: str) -> str:
        stage, details = self._stage, dict[str, object]()
        if isinstance(stage, MoveStage):
            stage.game().play(press)  # an illegal move gets the game's own refusal
        if isinstance(stage, TileStage | MoveStage):
            tile = Move(press).tile
            if not tile:
                return f"Not the woodpile, this time. {stage.task}"
            details = {
                "tile": tile,
                "count": tile.value,
                "total": sum(t.value for t in [tile, *Hand(stage.hand)]),
            }
        slip = _filled_in(stage.slip, **details)
        return f"{slip} {_filled_in(stage.task)}" if isinstance(stage, TileStage) else slip

    def _do_passed(self, press: str = "finish") -> None:
        self._pressed = press
        if self._stage.key not in self._done:
            self._record.add(StagePassed(self._stage.key))

    def _do_first_game(self) -> None:
        self._do_stage(LAST)
        self._show_guest(guided_table.GuidedTable(self._record, self._act_for_guest))

    def _do_play(self) -> None:
        if self._open_tab:
            self._open_tab("Play")
        else:
            self._show_guest(Table(record=self._record))

    def _status(self) -> str:
        if self._pressed:
            return FINISHED if self._place == LAST else _filled_in(self._stage.praise)
        return _filled_in(self._stage.task)

    def _rules_shown(self) -> Rules:
        return USUAL_RULES

    def _draw(self) -> None:
        stage = self._stage
        self._surface.verbs = dict(verbs_at(stage))
        self._surface.shows_counts = (
            not isinstance(stage, TileStage) or stage.shows_counts or bool(self._pressed)
        )
        super()._draw()

    def _scene(self) -> Scene:
        scene = stage_scene(self._stage, self._pressed, self._groups_of)
        if self._pressed:
            scene["legal"], scene["tone"] = {}, "praise"
            scene["button"] = Button(label="Next", action="next")
        if self._place == LAST:
            label, action = ("Play a game", "play") if self._pressed else ("Start", "first_game")
            scene["button"] = Button(label=label, action=action)
        return scene

    def _still(self) -> Markup:
        return captioned(
            groups_picture(groups_of(Hand(A_WIN).arrange())),
            f"Learn to make this hand, in {len(STAGES)} short stages.",
        )


def _filled_in(sentence: str, **details: object) -> str:
    return sentence.format(dice=sum(Game.deal(seed=FIRST_DEAL).setup.dice), **details)

"""The table for a related game: a few stages, and then a run of games against bots."""

from collections.abc import Container
from contextlib import suppress
from typing import ClassVar

import ipywidgets
from markupsafe import Markup

from ...draw.relatives import related_picture
from ...engine.luck import Seed, as_seed
from ...engine.text.arguments import one_of
from ...learning.related.stages import Stage
from ...relatives.playing import Advice, RelatedGame
from ...work import games
from ...work.facts import StagePassed
from ...work.folders import as_record
from ...work.record import Record
from ...work.tables import PLAYED_ELSEWHERE, KeptTable
from ..controls import bar
from ..html_parts import captioned
from ..play.board import BoardPanel
from ..play.paces import PACES, keep_pace, pace_at
from ..play.scenes import Button, Scene
from ..remembering import Choices, Remembering
from ..settings import Outcome
from .look import NAMES, Look
from .replay import RelatedReplay
from .rules_page import RelatedRules
from .sitting import RelatedSitting

MINE = (0,)  # the seats whose hands are open


class RelatedTable(BoardPanel, Remembering):
    game: Outcome[RelatedGame] = Outcome()
    _value_trait, _name_for_guests = "game", "table"
    _can_be_reset = False
    _look: ClassVar[Look]

    def __init__(self, seed: Seed = None, *, pace: str = "steady", record: Record | None = None) -> None:
        look, number, self._record = self._look, as_seed(seed), as_record(record)
        self._kept = KeptTable(self._record, look.KEY if seed is None else f"{look.KEY} {number}")
        resumed = self._changed_elsewhere()
        self._pace = pace_at(self._record, self._kept.name, one_of("pace", pace, PACES), bool(resumed))
        self._sitting = resumed or RelatedSitting(look, look.GAME.deal(number), number)
        to_learn = (place for place, stage in enumerate(look.STAGES) if stage.key not in self._done)
        self._do_stage(
            self._after_stages if resumed or seed is not None else next(to_learn, self._after_stages)
        )
        super().__init__()
        self._surface.verbs = dict(look.VERBS)

    @property
    def _done(self) -> Container[str]:
        return self._record.by_topic(StagePassed)

    def _identity(self) -> str:
        return self._kept.name

    def _choices(self) -> Choices:
        return {"stage": self._stage.key if self._stage else ""}

    def _restore(self, choices: Choices) -> None:
        if choices["stage"] not in self._done:
            self._do_stage([*(stage.key for stage in self._look.STAGES), ""].index(choices["stage"]))

    @property
    def _after_stages(self) -> int:
        return len(self._look.STAGES)

    @property
    def _stage(self) -> Stage | None:
        return None if self._place == self._after_stages else self._look.STAGES[self._place]

    @property
    def _is_my_move(self) -> bool:
        return not (self.game.is_over or self.game.to_move or self._is_passed)

    def _changed_elsewhere(self) -> RelatedSitting | None:
        state = self._kept.changed_elsewhere()
        return RelatedSitting.of_state(self._look, state) if state else None

    def _show(self, game: RelatedGame) -> None:
        self._chosen: list[int] = []
        self._hint: Advice | None = None
        self.set_trait("game", game)

    def _take_up(self, sitting: RelatedSitting) -> None:
        while self._pace == "instant" and sitting.bot_to_move:
            sitting = sitting.after()
        self._sitting, self._is_waiting = sitting, False
        self._show(sitting.game)

    def _do_stage(self, place: int) -> None:
        self._place, self._is_passed, self._is_waiting = place, False, False
        if self._stage:
            self._show(self._stage.game)
        else:
            self._take_up(self._sitting)
            self._is_waiting = self._sitting.bot_to_move  # nothing moves until the player is ready

    def _parts(self) -> list[ipywidgets.Widget]:
        controls, stages = self._controls, self._look.STAGES

        def titles() -> dict[int, str]:
            named = [
                f"{n} of {len(stages)}: {it.title}{' ✓' * (it.key in self._done)}"
                for n, it in enumerate(stages, 1)
            ]
            return dict(enumerate([*named, "Play a game"]))

        def is_on() -> bool:
            return not (self._stage or self.game.is_over)

        row = bar(
            controls.only_if(is_on, controls.button("Hint", "hint")),
            controls.only_if(is_on, controls.button("Undo", "undo")),
            controls.only_if(lambda: not self._stage, controls.button("Replay or save", "replay")),
            controls.button("Rules", "rules"),
            controls.menu("Stage", titles, lambda: self._place, "stage"),
            controls.only_if(
                lambda: not self._stage, controls.menu("Bots", PACES.keys, lambda: self._pace, "pace")
            ),
        )
        return [self._surface, row]

    def _carry_out(self, action: str, *values: object) -> None:
        if moved_on := self._changed_elsewhere():
            self._sitting = moved_on
            if not self._stage and action != "back":
                self._do_stage(self._place)
                raise ValueError(PLAYED_ELSEWHERE)
        before = self._sitting
        super()._carry_out(action, *values)
        if self._sitting.game is not before.game or action == "start":
            if self._sitting.game.is_over:
                games.keep_text(self._record, self._sitting.game.to_json(), games.Kind.DEALT)
            self._kept.keep(self._sitting.state(self._kept.name))

    def _check_my_move(self) -> None:
        if self._is_passed:
            raise ValueError("This stage is done. Choose Next.")
        if self.game.is_over:
            raise ValueError("This game is over. Choose Next game.")
        if self._is_waiting:
            raise ValueError(f"The bots are waiting for you. Choose {self._start_button()['label']}.")
        if self.game.to_move:
            raise ValueError("Wait a moment: it is not your turn.")

    def _do_move(self, move: str) -> None:
        self._check_my_move()
        if not (stage := self._stage):
            return self._take_up(self._sitting.after(move))
        after = self.game.play(move)
        if after not in map(self.game.play, stage.right):
            self._chosen = []
            raise ValueError(stage.slip)
        self._show(after)
        self._is_passed = True
        if stage.key not in self._done:
            self._record.add(StagePassed(stage.key))

    def _do_onward(self) -> None:
        if self._is_passed:
            self._do_stage(self._place + 1)

    def _do_start(self) -> None:
        self._is_waiting = False

    def _do_tick(self) -> None:
        if self._delay():
            self._take_up(self._sitting.after())

    def _delay(self) -> int:
        is_due = self._sitting.bot_to_move and not (self._stage or self._is_waiting)
        return round(PACES[self._pace] * self._look.pause(self.game)) if is_due else 0

    def _do_hint(self) -> None:
        self._check_my_move()
        self._chosen, self._hint = [], self._look.advice(self.game.view())

    def _do_undo(self) -> None:
        self._take_up(self._sitting.undone())

    def _do_next(self) -> None:
        self._take_up(self._sitting.next_game())

    def _do_pace(self, pace: str) -> None:
        self._pace = pace
        keep_pace(self._record, self._kept.name, pace)
        self._take_up(self._sitting)

    def _do_rules(self) -> None:
        self._show_guest(RelatedRules(self._look))

    def _do_replay(self) -> None:
        """Never the game in hand, for a replay shows every hand."""
        look, own = self._look, self.game if self.game.is_over else None
        with suppress(ValueError, IndexError):
            own = own or look.GAME.from_json(games.kept(self._record, look.KEY)[-1].record)
        self._show_guest(
            RelatedReplay(
                look, self._record, own or look.GAME.deal(seed=7).play_out(look.sensible), bool(own)
            )
        )

    def _start_button(self) -> Button:
        return Button(label="Play on" if self.game.moves else "Begin", action="start")

    def _status(self) -> str:
        look, game = self._look, self.game
        if self._stage and self._is_passed:
            return self._stage.praise
        if self._hint:
            return f"Hint: {look.in_words(self._hint.move)}. {self._hint.reason}"
        if self._chosen:
            return look.instruction(game, self._chosen)
        if self._stage:
            return self._stage.task
        story = look.story(game, NAMES, MINE)
        return f"{story} {look.instruction(game, [])}" if self._is_my_move else story

    def _send_faces(self) -> None:
        self._look.dress(self._surface)

    def _scene(self) -> Scene:
        scene = self._look.scene(self.game, NAMES, MINE)
        if self._is_my_move:
            self._look.offer(scene, self.game, self._chosen)
        if self._hint:
            self._look.point_out(scene, self._hint.move)
            scene["tone"] = "hint"
        if self._is_passed:
            return scene | Scene(tone="praise", button=Button(label="Next", action="onward"))
        if self._stage:
            return scene
        for seat, purse in zip(scene["seats"], self._sitting.purses):
            seat["purse"] = purse
        if self._is_waiting:
            scene["button"] = self._start_button()
        elif self.game.is_over:
            scene["button"] = Button(label="Next game", action="next")
        return scene | Scene(corner=f"Game {self._sitting.number}")

    def _still(self) -> Markup:
        return captioned(related_picture(self.game, MINE), self._status())

"""The table for a related game: a few stages, and then a run of games against bots."""

from contextlib import suppress
from typing import ClassVar

import ipywidgets
from markupsafe import Markup

from ...course import choices, progress
from ...course.kept_tables import PLAYED_ELSEWHERE, KeptTable
from ...course.related import records
from ...draw.relatives import related_picture
from ...engine.luck import Seed, as_seed
from ...engine.text.arguments import one_of
from ...learning.related.stages import Stage
from ...relatives.playing import Advice, RelatedGame
from ..controls import bar
from ..html_parts import captioned
from ..play.board import BoardPanel
from ..play.scenes import Button, Scene
from ..play.table import PACES
from ..settings import Outcome
from .look import NAMES, Look
from .replay import RelatedReplay
from .rules_page import RelatedRules
from .sitting import RelatedSitting

MINE = (0,)  # the seats whose hands are open


class RelatedTable(BoardPanel):
    game: Outcome[RelatedGame] = Outcome()
    _value_trait, _name_for_guests = "game", "table"
    _look: ClassVar[Look]

    def __init__(self, seed: Seed = None, *, pace: str = "steady") -> None:
        look, number, self._pace = self._look, as_seed(seed), one_of("pace", pace, PACES)
        self._kept = KeptTable(look.KEY if seed is None else f"{look.KEY} {number}")
        self._done = set(progress.so_far()["stages"])
        resumed = self._news()
        if resumed and pace == "steady":
            self._pace = choices.recall("pace", pace, among=PACES)
        self._sitting = resumed or RelatedSitting(look, look.GAME.deal(number), number)
        to_learn = (place for place, stage in enumerate(look.STAGES) if stage.key not in self._done)
        self._do_stage(
            self._after_stages if resumed or seed is not None else next(to_learn, self._after_stages)
        )
        super().__init__()
        self._surface.verbs = dict(look.VERBS)

    @property
    def _after_stages(self) -> int:
        return len(self._look.STAGES)

    @property
    def _stage(self) -> Stage | None:
        return None if self._place == self._after_stages else self._look.STAGES[self._place]

    @property
    def _is_my_move(self) -> bool:
        return not (self.game.is_over or self.game.to_move or self._is_passed)

    def _news(self) -> RelatedSitting | None:
        state = self._kept.news()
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
        if moved_on := self._news():
            self._sitting = moved_on
            if not self._stage and action != "back":
                self._do_stage(self._place)
                raise ValueError(PLAYED_ELSEWHERE)
        before = self._sitting
        super()._carry_out(action, *values)
        if self._sitting.game is not before.game or action == "start":
            with self._kept.telling_a_fault_once():
                if self._sitting.game.is_over:
                    records.keep(self._look.KEY, [self._sitting.game.to_json()])
                self._kept.write(self._sitting.state())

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
        self._done.add(stage.key)
        with self._kept.telling_a_fault_once(), progress.changing() as saved:
            saved["stages"] = sorted({stage.key, *saved["stages"]})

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
        choices.keep("pace", pace)
        self._take_up(self._sitting)

    def _do_rules(self) -> None:
        self._show_guest(RelatedRules(self._look))

    def _do_replay(self) -> None:
        """Never the game in hand, for a replay shows every hand."""
        look, own = self._look, self.game if self.game.is_over else None
        with suppress(ValueError, IndexError):
            own = own or look.GAME.from_json(records.kept(look.KEY)[-1])
        self._show_guest(
            RelatedReplay(look, own or look.GAME.deal(seed=7).play_out(look.sensible), bool(own))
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

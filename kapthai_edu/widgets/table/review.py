"""After a game: how each choice compared with the coach's, and a second try at any of them."""

from concurrent.futures import Future

import ipywidgets
from markupsafe import Markup

from ..._files import fingerprint
from ...analysis.advice import background
from ...analysis.advice.coach import Option
from ...analysis.advice.quick_hint import SHARPEN_EVERY
from ...analysis.advice.review import Decision, review
from ...analysis.simulation.estimates import games_in_100
from ...draw.charts.review import review_picture
from ...draw.tiles.games import game_picture
from ...engine import Game
from ...engine.game import as_game
from ...engine.text.arguments import whole_number
from ...engine.text.words import plural
from ...work.folders import as_record
from ...work.record import Record
from ..controls import Action, bar
from ..html_parts import captioned, para, picture
from ..remembering import Choices
from ..settings import Outcome
from .board_stepper import BoardStepper
from .scenes import Button, Scene
from .tens.scenes import paired, point_out, table_scene


class Review(BoardStepper):
    """One seat's chance of winning, choice by choice, with the costly moves marked.

    >>> Review(Game.deal(seed=7), seat=0).status
    'Player 1 has had no choice to make in this game.'
    """

    game: Outcome[Game] = Outcome()
    _title, _can_be_reset = "Review", False
    _job: Future[list[Decision]] | None = None  # while the coach is at work

    def __init__(self, game: Game, seat: int = 0, *, record: Record | None = None) -> None:
        self._record = as_record(record)
        self.set_trait("game", as_game(game))
        self._do_seat(whole_number("seat", seat, 0, self.game.rules.players - 1))
        super().__init__()

    def _identity(self) -> str:
        return fingerprint(f"{self.game.to_json()} {self._seat}")

    def _choices(self) -> Choices:
        return super()._choices() | {"seat": self._seat}

    def _restore(self, choices: Choices) -> None:
        if choices["seat"] != self._seat:
            self._do_seat(choices["seat"])
        super()._restore(choices)

    def _do_seat(self, seat: int) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._seat = background.later(review, self.game, seat), seat
        self._show([])
        self._take_the_review()

    def _take_the_review(self) -> None:
        if (job := self._job) and job.done():
            self._job = None
            self._show(job.result())

    def _show(self, decisions: list[Decision]) -> None:
        self.decisions = decisions
        self._set_length(len(decisions))
        self._do_go(next(iter(self._costly_steps()), 0))

    def _delay(self) -> int:
        return SHARPEN_EVERY if self._job else super()._delay()

    def _do_tick(self) -> None:
        super()._do_tick()
        self._take_the_review()

    def _costly_steps(self) -> list[int]:
        return [step for step, decision in enumerate(self.decisions) if decision.is_costly]

    def _pause(self) -> int:
        return 5000

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        seats = {seat: f"player {seat + 1}" for seat in range(self.game.rules.players)}
        costly = controls.only_if(self._costly_steps, controls.button("Next costly move", self._do_costly))
        return [
            self._transport(costly),
            self._surface,
            bar(
                controls.menu("Review", lambda: seats, lambda: self._seat, self._do_seat),
                controls.button("Rules", self._do_rules),
                self._go_on_button(),
                controls.words(self._tally),
            ),
            controls.words(
                lambda: picture(review_picture(self.decisions, self.step)) if self.decisions else Markup()
            ),
        ]

    def _tally(self) -> Markup:
        costly, choices = (
            plural(len(self._costly_steps()), "costly move"),
            plural(len(self.decisions), "choice"),
        )
        return para("" if self._job else f"{costly} in {choices}.")

    def _page_actions(self) -> dict[str, Action]:
        return super()._page_actions() | {"retry": self._do_retry}

    def _do_costly(self) -> None:
        steps = self._costly_steps()
        self._do_go(next((step for step in steps if step > self.step), steps[0]))

    def _do_retry(self) -> None:
        self._take_over(self.decisions[self.step].position, self._seat)

    def _status(self) -> str:
        if self._job:
            return "One moment: the coach is looking through the game."
        if not self.decisions:
            return f"Player {self._seat + 1} has had no choice to make in this game."
        return _verdict(self.decisions[self.step])

    def _scene(self) -> Scene:
        game = self.decisions[self.step].position if self.decisions else self.game
        scene = table_scene(self._sight_of(game, self._seat, [self._seat]))
        scene["seats"][self._seat]["groups"] = paired(game.hands[self._seat])
        if self.decisions:
            decision = self.decisions[self.step]
            point_out(scene, (decision.played if decision.played.is_tied else decision.best).move)
            scene["tone"], scene["button"] = "hint", Button(label="Retry", action="retry")
        return scene

    def _still(self) -> Markup:
        if not self.decisions:
            return captioned(game_picture(self.game, [self._seat]), self._status())
        return captioned(review_picture(self.decisions, self.step), self._status())


def _verdict(decision: Decision) -> str:
    played, best = decision.played, decision.best
    move = f"In turn {decision.position.turn} the move was to {played.move}{_for_a_chance(played)}."
    if played == best:
        return f"{move} That was the best move. {played.reason}"
    if played.is_tied:
        return f"{move} No move is clearly better. {played.reason}"
    return f"{move} It was better to {best.move}{_for_a_chance(best)}. {best.reason}"


def _for_a_chance(option: Option) -> str:
    return f", which wins {games_in_100(option.chance)}" if option.chance else ""

"""Practice without end, with a streak that survives a restart."""

from random import Random

from ...course import progress
from ...course.drills import KINDS
from ...engine import Rules
from ...engine.luck import Seed, as_seed
from ...engine.rules import as_rules
from ...engine.text.arguments import one_of
from ..controls import bar, button
from .question_card import QuestionCard


class Drill(QuestionCard):
    """Endless questions of one `kind`. One seed always asks the same ones, in the same order."""

    _title = "Drill"

    def __init__(self, kind: str = "partner", rules: Rules | None = None, seed: Seed = 0) -> None:
        self._rules, self._seed = as_rules(rules), as_seed(seed)
        self._do_kind(kind)

    def _do_kind(self, kind: str) -> None:
        self._drill = one_of("A drill", kind, KINDS)
        self.score = dict(progress.NO_SCORE)
        try:
            self.score = progress.load()["drills"].get(self._drill, self.score)
        except ValueError as error:
            self._notice = str(error)
        self._do_next()

    def _do_next(self) -> None:
        rng = Random(f"{self._seed} {self._drill} {self.score['asked']}")
        self._pose(KINDS[self._drill][1](rng, self._rules))

    def _check_unanswered(self) -> None:
        if self.is_right is not None:
            raise ValueError("You have answered this one. Choose Next question.")

    def _do_pick(self, face: str) -> None:
        self._check_unanswered()
        super()._do_pick(face)

    def _do_answer(self, given: str) -> None:
        self._check_unanswered()
        super()._do_answer(given)

    def _judged(self, slip: str) -> None:
        verdict = "Right." if self.is_right else f"Not this time. {slip}".strip()
        self._reply = f"{verdict} {self._question.explanation()}"
        self.score = self._counted(self.score)
        saved = progress.load()
        # Count on from the file, where another notebook may have added answers.
        self.score = saved["drills"][self._drill] = self._counted(
            saved["drills"].get(self._drill, progress.NO_SCORE)
        )
        progress.save(saved)

    def _counted(self, score: dict[str, int]) -> dict[str, int]:
        streak = score["streak"] + 1 if self.is_right else 0
        return {
            "asked": score["asked"] + 1,
            "right": score["right"] + bool(self.is_right),
            "streak": streak,
            "best": max(score["best"], streak),
        }

    def _heading(self) -> str:
        return "Streak {streak}, best {best}. Right: {right} of {asked}".format(**self.score)

    def _render(self) -> str:
        kinds = (
            button(title, "kind", kind, pressed=kind == self._drill) for kind, (title, _) in KINDS.items()
        )
        onward = "" if self.is_right is None else button("Next question", "next", main=True, once=True)
        return bar(*kinds) + super()._render() + bar(onward)

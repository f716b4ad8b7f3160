"""A quiz on the screen: a name, one try at each question, and a file to hand in."""

from collections.abc import Sequence

import ipywidgets
from markupsafe import Markup

from ...course import choices, kept_answers, progress
from ...learning.question import Question
from ...learning.quizzes import USUAL_TOPICS, Plan
from ...work import hand_ins
from ..controls import bar
from ..html_parts import para
from .hand_in import checked_name, deliver
from .question_card import QuestionCard

WHO = Question("Type your full name. Your questions depend on it, and you get one try at each.", "a name")


class Quiz(QuestionCard):
    """Each student gets different numbers. Another `seed` makes another quiz.

    The topics are "count", "partner", "wins", "completes", "leads", "house", "discard" and "chance".

    >>> quiz = Quiz(["count", "house"], questions=4)
    >>> quiz.answer("Student One"), quiz.status
    (False, 'What do these tiles count altogether?')
    """

    _title = "Quiz"

    def __init__(self, topics: Sequence[str] | str = USUAL_TOPICS, questions: int = 6, seed: int = 1) -> None:
        self._plan, self._student, self._handed_in = Plan.checked(topics, questions, seed), "", ""
        self._questions: list[tuple[str, Question]] = []
        self._place = 0
        super().__init__(WHO)
        if student := choices.recall(self._plan.title, ""):
            self._act("answer", student)

    @property
    def _is_last(self) -> bool:
        return self._place == len(self._questions) - 1

    def _main_button(self) -> ipywidgets.Widget:
        def label() -> str:
            if self.is_right is None:
                return "Check" if self._student else "Start"
            return "Hand in" if self._is_last else "Next question"

        button = self._controls.following(
            self._controls.button("Start", "check", style="main"), description=label
        )
        return self._controls.only_if(lambda: self.is_right is not None or self._needs_check(), button)

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        parts = super()._parts()
        controls.following(
            self._field[0], description=lambda: "Your answer" if self._student else "Your full name"
        )
        controls.only_if(lambda: self._is_typed() and self.is_right is None, self._field[0])
        rename = controls.only_if(lambda: self._student, controls.button("That is not my name", "rename"))
        return [*parts, controls.words(lambda: para(self._handed_in, "kt-note")), bar(rename)]

    def _do_rename(self) -> None:
        self._student = self._handed_in = ""
        self._pose(WHO)

    def _begin(self, name: str) -> None:
        self._student = checked_name(name)
        choices.keep(self._plan.title, self._student)
        self._questions = list(
            zip(hand_ins.quiz_names(self._plan, self._student), self._plan.for_student(self._student))
        )
        kept = progress.so_far()["answers"]
        unanswered = (place for place, (name, _) in enumerate(self._questions) if name not in kept)
        self._go_to(next(unanswered, len(self._questions) - 1))

    def _go_to(self, place: int) -> None:
        self._place = place
        self._pose(self._questions[place][1])
        self._do_catch_up()

    def _do_catch_up(self) -> None:
        if self._student and (kept := progress.so_far()["answers"].get(self._questions[self._place][0])):
            self._hold(kept["given"])
            self._judge()

    def _do_type(self, text: str) -> None:
        if self.is_right is None:
            self._hold(text)

    def _do_pick(self, face: str) -> None:
        if self.is_right is None:
            super()._do_pick(face)

    def _do_answer(self, given: str) -> None:
        if not self._student:
            self._begin(given)
        elif self.is_right is None:
            self._do_catch_up()  # it may have been answered in another tab
            if self.is_right is None:
                super()._do_answer(given)

    def _do_check(self) -> None:
        if self.is_right is None:
            self._do_answer(self.given)
        elif self._is_last:
            self._handed_in = deliver(self, hand_ins.for_quiz(self._plan, self._student))
        else:
            self._go_to(self._place + 1)

    def _show_verdict(self, is_right: bool, slip: str) -> None:
        self._reply = f"{'Right.' if is_right else 'Not this time.'} {self._question.explanation()}"
        self.set_trait("is_right", is_right)

    def _keep(self) -> None:
        if self._student and self.is_right is not None:
            kept_answers.keep_attempt(self._questions[self._place][0], self.given, self.is_right)

    def _heading(self) -> str:
        return (
            f"{self._student}: question {self._place + 1} of {len(self._questions)}"
            if self._student
            else "Quiz"
        )

    def _still(self) -> Markup:
        return para(self._plan.title)

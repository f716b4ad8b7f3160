"""The teacher's view of a class: students by questions, who is stuck, common slips, and the class's games."""

from functools import cache
from os import PathLike
from typing import Any

import ipywidgets
from markupsafe import Markup

from .._files import as_path, fingerprint
from ..course.class_records import OWN, STUCK_AFTER, ClassRecord, Question, Student
from ..draw.markup import grid, joined, tag
from ..engine.text.arguments import truth
from ..engine.text.words import listing, plural
from .controls import bar
from .html_parts import heading, para
from .panel import Panel

GAMES = "Games"
FOLLOW_EVERY, BOTS_GAMES, MOST_SLIPS = 10_000, 100_000, 3
KEY = (
    "✓ right, with the number of wrong tries before it. ✗ not yet. "
    f"Stuck: {STUCK_AFTER} wrong tries or more, and not right. ✎ written, or not yet checked. These are not marks."
)


@cache
def _bots_games() -> Any:
    from ..analysis import affordable, simulate  # here, because only the games need NumPy

    return simulate(games=affordable(BOTS_GAMES, bots="greedy"), seed=1)


class ClassView(Panel):
    """`folder` holds hand-ins, or the students' working folders on a shared drive or a hub. A zip serves too.

    >>> ClassView(".").status
    'No student has answered anything here yet.'
    """

    _title = "Class view"

    def __init__(self, folder: str | PathLike[str], *, hide_names: bool = False) -> None:
        self._folder, self._hides_names = as_path("folder", folder).resolve(), truth("hide_names", hide_names)
        self._topic, self._follows = "", False
        self._do_read()
        super().__init__()

    @property
    def chart(self) -> Any:
        """The class's games beside the bots', as a matplotlib figure."""
        from ..draw.class_games import class_games_chart

        if not self._class.games():
            raise ValueError("Nobody has finished a game for four under the usual rules yet.")
        return class_games_chart(self._class.games(), _bots_games())

    def _do_read(self) -> None:
        self._class = ClassRecord.read(self._folder)
        self._questions = self._class.questions()
        if self._topic not in (*self._questions, GAMES) or not self._topic:
            self._topic = max(self._questions, key=self._answers_to, default="")

    _do_tick = _do_read

    def _answers_to(self, topic: str) -> int:
        return sum(question[0] == topic for student in self._class.students for question in student.tries)

    def _delay(self) -> int:
        return FOLLOW_EVERY if self._follows else 0

    def _do_set(self, name: str, value: object) -> None:
        setattr(self, name, value)

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        choices = bar(
            controls.menu(
                "Show", lambda: [*(self._questions or [""]), GAMES], lambda: self._topic, "set", "_topic"
            ),
            controls.tick_box("Hide names", lambda: self._hides_names, "set", "_hides_names"),
            controls.tick_box("Follow live", lambda: self._follows, "set", "_follows"),
            controls.button("Refresh", "read"),
        )
        return [choices, self._alert(), self._surface]

    def _students(self) -> list[tuple[str, Student]]:
        """With names hidden, the order must not give them away either."""
        if not self._hides_names:
            return [(student.name, student) for student in self._class.students]
        jumbled = sorted(self._class.students, key=lambda student: fingerprint(student.name))
        return [(f"Student {number}", student) for number, student in enumerate(jumbled, 1)]

    def _label(self, question: Question) -> str:
        return f"Q{self._questions[OWN].index(question) + 1}" if question[0] == OWN else question[1]

    def _stuck(self) -> list[str]:
        found = (
            (name, [self._label(q) for q in self._questions.get(self._topic, []) if student.is_stuck(q)])
            for name, student in self._students()
        )
        return [f"{name} ({', '.join(labels)})" for name, labels in found if labels]

    def _status(self) -> str:
        if self._topic == GAMES:
            return f"The class has finished {plural(len(self._class.games()), 'game')} for four, under the usual rules."
        if not self._topic:
            return "No student has answered anything here yet."
        stuck = f"Stuck: {listing(self._stuck())}." if self._stuck() else "Nobody is stuck."
        return f"{self._topic}, {plural(len(self._class.students), 'student')}. {stuck}"

    def _html(self) -> Markup:
        parts = [para(self._status(), "kt-note")]
        if self._topic == GAMES and self._class.games():
            parts.append(tag("div", Markup(self.chart._repr_html_()), class_="kt-picture"))
        elif questions := self._questions.get(self._topic):
            parts += [
                self._students_by(questions),
                para(KEY, "kt-quiet"),
                heading("The commonest wrong answers"),
            ]
            parts.append(
                grid(["question", "right", "wrong answers (students)"], map(self._slips_in, questions))
            )
        if faults := self._class.faults:
            parts.append(heading(f"{plural(len(faults), 'file')} could not be read"))
            parts += [] if self._hides_names else [para(f"{name}: {why}") for name, why in faults]
        return joined(parts)

    def _students_by(self, questions: list[Question]) -> Markup:
        rows = (
            (name, *(_state(student, question) for question in questions))
            for name, student in self._students()
        )
        return tag(
            "div", grid(["student", *map(self._label, questions)], rows), class_="kt-class", tabindex=0
        )

    def _slips_in(self, question: Question) -> tuple[str, str, str]:
        tried = [student for student in self._class.students if question in student.tries]
        label = f"{self._label(question)}: {question[1]}" if question[0] == OWN else question[1]
        slips = [f"{given[:40]} ({count})" for given, count in self._class.wrong_answers(question) if given]
        is_quiz = question[0].startswith("Quiz")  # each student had other numbers
        right = f"{sum(student.is_right(question) for student in tried)} of {len(tried)}" if tried else ""
        return label, right, "" if is_quiz else "; ".join(slips[:MOST_SLIPS])

    def _still(self) -> Markup:
        """A notebook keeps it, so it names nobody."""
        return para(f"A view of {plural(len(self._class.students), 'student')}.")

    def __repr__(self) -> str:
        return f"<{self._title}: {plural(len(self._class.students), 'student')}>"


def _state(student: Student, question: Question) -> Markup:
    wrong = student.wrong_tries(question)
    if student.is_right(question):
        return tag("span", f"✓ {wrong or ''}", class_="kt-done")
    if wrong:
        is_stuck = student.is_stuck(question)
        return tag(
            "span", f"{'stuck' if is_stuck else '✗'} {wrong}", class_="kt-stuck" if is_stuck else "kt-trying"
        )
    return tag("span", "✎" if question in student.written else "")

"""Where a learner stands, and one next step. Only skill counts: stakes, and time spent playing, never do."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from ..engine.text.words import plural
from ..learning.drills import KINDS
from ..learning.problem_keys import WRITTEN
from ..learning.puzzles import wording
from ..learning.puzzles.poser import LEVELS, Theme
from ..learning.stages import STAGES
from ..work import answers, handouts, scores
from ..work.facts import StagePassed
from ..work.record import Record
from . import checks

STREAK_TO_MASTER = 5


class Tally(NamedTuple):
    title: str
    done: int
    of: int
    notebook: str = ""

    @property
    def is_whole(self) -> bool:
        return self.done >= self.of


class Step(NamedTuple):
    words: str
    widget: str = ""  # "Learn" or "Puzzles", if it is taken in one
    action: tuple[Any, ...] = ()  # for that widget
    notebook: str = ""


def stages(record: Record, title: str = "Learn the game", keys: Sequence[str] = ()) -> Tally:
    """Of Learn, unless the `keys` of other stages are given."""
    keys = keys or [stage.key for stage in STAGES]
    return Tally(title, sum(key in record.by_topic(StagePassed) for key in keys), len(keys))


def lessons(record: Record) -> Iterator[tuple[Tally, Tally | None]]:
    """Each lesson, with its problem set."""
    solved = partial(answers.is_solved, record)
    checked = [name for name, key in checks.keys().items() if key.kind != WRITTEN]
    for file, lesson in handouts.lessons().items():
        number = int(re.split(r"\D", file)[0])
        questions = set(lesson["questions"])
        problems = {name for name in checked if name.startswith(f"{number}.")}
        problem_set = Tally(
            f"Set {number}", sum(map(solved, problems)), len(problems), f"exercises/set{number:02}.ipynb"
        )
        yield (
            Tally(lesson["title"], sum(map(solved, questions)), len(questions), file),
            problem_set if problems else None,
        )


def drills(record: Record) -> list[Tally]:
    return [
        Tally(title, min(scores.drill_score(record, kind).best, STREAK_TO_MASTER), STREAK_TO_MASTER)
        for kind, (title, _) in KINDS.items()
    ]


def puzzles(record: Record) -> list[Tally]:
    return [Tally(wording.TITLES[theme], scores.level_reached(record, theme), len(LEVELS)) for theme in Theme]


def next_step(record: Record, today: date, with_lessons: bool) -> Step:
    return next(_steps(record, today, with_lessons))


def _steps(record: Record, today: date, with_lessons: bool) -> Iterator[Step]:
    course = [lesson for lesson, _ in lessons(record)] if with_lessons else []
    furthest = max((place for place, lesson in enumerate(course) if lesson.done), default=0)
    learnt = stages(record)
    if not learnt.is_whole and furthest == 0:  # whoever has begun the lessons learns the rules there
        yield Step(f"Learn the game: {learnt.done} of {learnt.of} stages are done.", "Learn")
    for lesson in course[furthest:] + course[1:furthest]:
        if not lesson.is_whole:
            left = plural(lesson.of - lesson.done, "question")
            yield Step(f"Go on with {lesson.title}: {left} to answer.", notebook=lesson.notebook)
    if count := len(scores.mistakes(record)):
        yield Step(f"Have another try at a mistake. You have {count} to look at.", "Puzzles", ("retry",))
    if scores.daily_result(record, today) is None:
        yield Step("Solve today's puzzle.", "Puzzles", ("today",))
    for level in LEVELS:
        for theme in Theme:
            if scores.level_reached(record, theme) < level:
                yield Step(
                    f"Try the puzzles '{wording.TITLES[theme]}', at level {level}.",
                    "Puzzles",
                    ("choose", theme, level),
                )
    yield Step("You have mastered all of it. There is a new puzzle tomorrow.")

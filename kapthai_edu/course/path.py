"""Where a learner stands, and one next step. Only skill counts: stakes, and time spent playing, never do."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from ..engine.text.words import plural
from ..learning.drills import KINDS
from ..learning.puzzles import scores, wording
from ..learning.puzzles.poser import LEVELS, Theme
from ..learning.stages import STAGES
from ..work import contents
from . import checks
from .progress import Saved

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


def stages(saved: Saved) -> Tally:
    return Tally("Learn the game", sum(stage.key in saved["stages"] for stage in STAGES), len(STAGES))


def lessons(saved: Saved) -> Iterator[tuple[Tally, Tally | None]]:
    """Each lesson, with its problem set."""
    solved = set(saved["solved"])
    checked = [name for name, key in checks.keys().items() if key["kind"] != checks.WRITTEN]
    for file, lesson in contents.lessons().items():
        number = int(re.split(r"\D", file)[0])
        questions = set(lesson["questions"])
        problems = {name for name in checked if name.startswith(f"{number}.")}
        problem_set = Tally(
            f"Set {number}", len(problems & solved), len(problems), f"exercises/set{number:02}.ipynb"
        )
        yield (
            Tally(lesson["title"], len(questions & solved), len(questions), file),
            problem_set if problems else None,
        )


def drills(saved: Saved) -> list[Tally]:
    best = {kind: score["best"] for kind, score in saved["drills"].items()}
    return [
        Tally(title, min(best.get(kind, 0), STREAK_TO_MASTER), STREAK_TO_MASTER)
        for kind, (title, _) in KINDS.items()
    ]


def puzzles(saved: Saved) -> list[Tally]:
    return [Tally(wording.TITLES[theme], scores.level_reached(saved, theme), len(LEVELS)) for theme in Theme]


def next_step(saved: Saved, today: date, with_lessons: bool) -> Step:
    return next(_steps(saved, today, with_lessons))


def _steps(saved: Saved, today: date, with_lessons: bool) -> Iterator[Step]:
    course = [lesson for lesson, _ in lessons(saved)] if with_lessons else []
    furthest = max((place for place, lesson in enumerate(course) if lesson.done), default=0)
    learnt = stages(saved)
    if not learnt.is_whole and furthest == 0:  # whoever has begun the lessons learns the rules there
        yield Step(f"Learn the game: {learnt.done} of {learnt.of} stages are done.", "Learn")
    for lesson in course[furthest:] + course[1:furthest]:
        if not lesson.is_whole:
            left = plural(lesson.of - lesson.done, "question")
            yield Step(f"Go on with {lesson.title}: {left} to answer.", notebook=lesson.notebook)
    if count := len(saved["mistakes"]):
        yield Step(f"Have another try at a mistake. You have {count} to look at.", "Puzzles", ("retry",))
    if today.isoformat() not in saved["days"]:
        yield Step("Solve today's puzzle.", "Puzzles", ("today",))
    for level in LEVELS:
        for theme in Theme:
            if scores.level_reached(saved, theme) < level:
                yield Step(
                    f"Try the puzzles '{wording.TITLES[theme]}', at level {level}.",
                    "Puzzles",
                    ("choose", theme, level),
                )
    yield Step("You have mastered all of it. There is a new puzzle tomorrow.")

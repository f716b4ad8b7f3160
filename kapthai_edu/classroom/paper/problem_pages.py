"""A course's problem sets on paper, and their keys."""

import ast
import re
from collections.abc import Iterator, Mapping

from ...course import keys
from ...course.courses import Course
from ...course.problem_sets import SOLUTION, Problem, ProblemSet
from ...draw.paper import TEXT_WIDTH, Sheet
from ...engine import Tile
from ...engine.tiles import read_tiles
from ...learning.judge import asked_for, read
from ...work import contents

FOOT, LINE, TILE_WIDTH, TILES_IN_A_ROW = 14, 8, 8, 16


class _Pages:
    """Sheets that go on, one after another."""

    def __init__(self, paper: str, title: str, *, has_name: bool) -> None:
        self._paper, self.sheets = paper, [Sheet(paper)]
        if has_name:
            self.sheets[0].label(TEXT_WIDTH, 7, "Name: " + "_" * 32, 10, "right")
        self.sheets[0].write(title, 15, bold=True, after=3)

    def with_room(self, millimetres: float) -> Sheet:
        if self.sheets[-1].y + millimetres > self.sheets[-1].height - FOOT:
            self.sheets.append(Sheet(self._paper))
        return self.sheets[-1]

    def write(self, text: str, size: float = 10) -> None:
        for paragraph in filter(str.strip, text.split("\n\n")):
            for start in range(0, len(paragraph), 3_000):
                words = paragraph[start : start + 3_000]
                self.with_room(6 + len(words) / 17).write(words, size)


def _plain(markdown: str) -> str:
    text = re.sub(r"\[([^\]]+)\]\([^)]*\)", r"\1", markdown).replace("\\dots", "...").replace("\\times", "×")
    return re.sub(r"[$`]|\*\*|(?<!\w)\*(?=\w)|(?<=\w)\*(?!\w)|\\(?=[a-z])", "", text)


def _title(problem_set: ProblemSet) -> str:
    return _plain(problem_set.introduction.partition("\n")[0].lstrip("# "))


def _rows_of_tiles(picture: str) -> Iterator[tuple[str, list[Tile]]]:
    for group in ast.literal_eval(f"[{picture.strip()[len('show(') : -1]}]"):
        for caption, names in group.items() if isinstance(group, Mapping) else [("", group)]:
            tiles = read_tiles(names)
            yield from (
                (str(caption), tiles[n : n + TILES_IN_A_ROW]) for n in range(0, len(tiles), TILES_IN_A_ROW)
            )


def problem_pages(paper: str, course: Course) -> Iterator[Sheet]:
    for problem_set in course.sets.values():
        pages = _Pages(paper, _title(problem_set), has_name=True)
        pages.write(
            "Each ★ is a point. Unless a problem says otherwise, there are two sets. Rings are red pips.", 9
        )
        for problem in problem_set.problems:
            lines = 1 if problem.test and problem.fits_a_box else 5
            extra = " (extra)" if problem_set.in_boxes and not problem.fits_a_box else ""
            room = 14 + len(problem.question) / 17 + 30 * len(problem.pictures) + LINE * lines
            pages.with_room(room).write(f"{problem.name} {'★' * problem.points}{extra}", bold=True, after=0.5)
            pages.write(_plain(problem.question))
            for picture in problem.pictures:
                if not contents.only_shows(picture):
                    pages.write("(The picture is in the notebook.)", 9)
                for row in _rows_of_tiles(picture) if contents.only_shows(picture) else []:
                    pages.with_room(30).tiles([row], TILE_WIDTH)
            for _ in range(lines):
                sheet = pages.with_room(LINE)
                sheet.label(0, sheet.y + 2, "_" * 98, 10)
                sheet.y += LINE
            pages.sheets[-1].y += 2
        yield from pages.sheets


def _key_text(problem_set: ProblemSet, problem: Problem) -> str:
    worked = SOLUTION.search(problem.source)
    if not problem.test:
        return _plain(worked[2].strip()) if worked else "A written answer."
    why = " ".join(re.findall(r"(?m)^\s*# (.*)", problem.source))
    if not problem.is_plain:
        return f"{why} One answer is in the solutions' notebook."
    answer = keys.run(problem_set, problem, problem.source)[0]
    answer = round(answer, 6) if isinstance(answer, float) else answer
    asked = asked_for(answer, problem.question)
    is_text = isinstance(answer, str) or asked.kind == "number"
    return f"{answer if is_text else read(answer, asked).shown}. {why}".replace("$", "")


def key_pages(paper: str, course: Course) -> Iterator[Sheet]:
    for problem_set in course.sets.values():
        pages = _Pages(paper, f"Key to {_title(problem_set)}", has_name=False)
        for problem in problem_set.problems:
            pages.write(f"{problem.name}:  {_key_text(problem_set, problem)}")
        yield from pages.sheets

"""What each file that a class handed in is, and whose."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from ..._files import fingerprint
from ...course.class_files import Cell, File, files_in, name_of_file, read_notebook, text_of, typed_name
from ...course.courses import Course
from ...course.problem_sets import ProblemSet
from ...course.student_copies import VERSION
from ...work import hand_ins
from .results import Marked

NO_NAME = "No name was typed, so the file's name stands for it."
RECEIPT = re.compile(r"(?i)_attempt_[\d-]+\.txt$")  # Blackboard adds one to each submission


@dataclass(frozen=True)
class Submission:
    marked: Marked
    problem_set: ProblemSet | None = None
    cells: tuple[Cell, ...] = ()
    hand_in: hand_ins.HandIn | None = None


def gather(path: Path, course: Course, ignored: Path | None = None) -> list[Submission]:
    """`ignored` is the roster, which may lie among the hand-ins."""
    files = [file for file in files_in(path) if not RECEIPT.search(file.name) and path / file.name != ignored]
    submissions = [_submission(file, course) for file in files]
    if not any(re.search(r"(?i)\.(ipynb|json)", s.marked.file) or s.marked.work for s in submissions):
        raise ValueError(
            f"There are no notebooks or hand-ins in {path}. Give the folder or the zip that holds the students' files."
        )
    return submissions


def _submission(file: File, course: Course) -> Submission:
    marked = Marked(file.name, name_of_file(file.name), time=file.time, has_name=False)
    try:
        if file.fault:
            raise ValueError(file.fault)
        text = text_of(file.content)
        marked.code = f"x{fingerprint(text)[:8]}"
        return (
            _hand_in(marked, text, course)
            if hand_ins.looks_like_one(text)
            else _notebook(marked, file, course)
        )
    except ValueError as error:
        marked.notes.append(str(error))
        return Submission(marked)


def _named(marked: Marked, name: str) -> None:
    marked.student, marked.has_name = name or marked.student, bool(name)


def _hand_in(marked: Marked, text: str, course: Course) -> Submission:
    hand_in = hand_ins.read(text)
    _named(marked, hand_in.student)
    marked.time, marked.learner_ids = hand_in.time, frozenset(hand_in.learner_ids)
    if hand_in.quiz:
        marked.work = hand_in.quiz.title
        return Submission(marked, hand_in=hand_in)
    return Submission(marked, _set_of(marked, hand_in.set or 0, course), hand_in=hand_in)


def _notebook(marked: Marked, file: File, course: Course) -> Submission:
    cells, metadata, note = read_notebook(file.content)
    marked.notes += [note] if note else []
    _named(marked, typed_name(cell.source for cell in cells if cell.kind == "code"))
    number = _set_number(file.name, cells, metadata)
    if any(re.match(r"HandIn\(\d", cell.source) for cell in cells):
        raise ValueError(
            f"Set {number}'s answers are not in its notebook. Ask for the file that its Hand in button makes."
        )
    return Submission(marked, _set_of(marked, number, course), tuple(cells))


def _set_of(marked: Marked, number: int, course: Course) -> ProblemSet:
    if number not in course.sets:
        raise ValueError(
            f"This is set {number}, which is not among those being marked. Check --course and --only."
        )
    marked.work = str(number)
    marked.notes += [] if marked.has_name else [NO_NAME]
    return course.sets[number]


def _set_number(file_name: str, cells: list[Cell], metadata: Any) -> int:
    """The cells are believed first, then the metadata, and last the file's name, if the cells hold any answer."""
    text = "\n".join(f"{cell.grade_id}\n{cell.source}" for cell in cells)
    signs = re.findall(r"(?m)^(?:answer|check)_(\d\d?)_\d+$|check\(\s*[\"'](\d\d?)\.\d", text)
    numbers = [number for number, _ in Counter(int(a or b) for a, b in signs).most_common()]
    with suppress(KeyError, TypeError):
        if metadata["kapthai"]["version"] > VERSION:
            raise ValueError("This problem set comes from a newer kit. Update the kit, and mark it again.")
        numbers += [metadata["kapthai"]["set"]] if isinstance(metadata["kapthai"]["set"], int) else []
    if re.search(r"(?m)^answer_\d", text):
        for name in (PurePosixPath(file_name).name, file_name):
            numbers += map(int, re.findall(r"(?i)set[ _-]?(\d\d?)(?!\d)", name)[-1:])
    if not numbers:
        raise ValueError(
            "This notebook is not one of the problem sets. Ask for the file from the exercises folder."
        )
    return numbers[0]

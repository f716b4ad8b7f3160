"""Which student handed in which problem set."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...course.problem_sets import ProblemSet, student_sets
from ..handed_in import Cell, File, files_in, read_notebook, student_name

VERSION = 1  # of the "kapthai" entry in a problem set's metadata


@dataclass(frozen=True)
class Submission:
    file: str
    student: str
    cells: tuple[Cell, ...] = ()
    problem_set: ProblemSet | None = None  # None if it cannot be marked
    note: str = ""


def gather(path: Path) -> list[Submission]:
    submissions = [_submission(file) for file in files_in(path)]
    if not any(".ipynb" in submission.file.lower() or submission.cells for submission in submissions):
        raise ValueError(
            f"There are no notebooks in {path}. Give the folder or the zip that holds the .ipynb files."
        )
    return submissions


def _submission(file: File) -> Submission:
    try:
        if file.fault:
            raise ValueError(file.fault)
        cells, metadata, note = read_notebook(file.content)
    except ValueError as error:
        return Submission(file.name, student_name(file.name, []), note=str(error))
    student = student_name(file.name, [cell.source for cell in cells if cell.kind == "code"])
    try:
        return Submission(file.name, student, tuple(cells), _problem_set(file.name, cells, metadata), note)
    except ValueError as error:
        return Submission(file.name, student, tuple(cells), note=f"{note} {error}".strip())


def _problem_set(file_name: str, cells: list[Cell], metadata: Any) -> ProblemSet:
    """The cells are believed first, then the metadata, and last the file's name."""
    text = "\n".join(f"{cell.grade_id}\n{cell.source}" for cell in cells)
    votes = Counter(
        int(a or b)
        for a, b in re.findall(r"(?m)^(?:answer|check)_(\d\d?)_\d$|check\(\s*[\"'](\d\d?)\.\d", text)
    )
    numbers = [number for number, _ in votes.most_common()]
    with suppress(KeyError, TypeError):
        if metadata["kapthai"]["version"] > VERSION:
            raise ValueError("This problem set comes from a newer kit. Update the kit, and mark it again.")
        numbers.append(metadata["kapthai"]["set"])
    numbers += map(int, re.findall(r"(?i)set[ _-]?(\d\d?)(?!\d)", file_name)[-1:])
    for number in numbers:
        if isinstance(number, int) and number in student_sets():
            return student_sets()[number]
    raise ValueError(
        "This notebook is not one of the problem sets. Ask for the file from the exercises folder."
    )

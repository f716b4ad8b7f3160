"""The sheet in which a teacher enters marks. What is entered there is carried into every later marking."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ...learning.names import name_key
from ..spreadsheets import as_read, heading, read_sheet
from .results import Marked, Result

FILE = "your_marks.csv"
ABOUT_THE_ANSWER = ["student", "set", "problem", "look", "answer", "reason", "out of", "kit's mark"]
HEADER = [*ABOUT_THE_ANSWER, "your mark", "your comment", "file", "file's code"]
READ = ("student", "set", "problem", "answer", "outof", "yourmark", "yourcomment", "file", "filescode")
WORKBOOKS = (".xlsx", ".ods", ".numbers")
WITHDRAWN, LONGEST_ANSWER = "auto", 2_000


class Entered(NamedTuple):
    mark: float | None
    comment: str
    answer: str
    file: str
    code: str


# By student, set and problem, with the latest last.
Entries = dict[tuple[frozenset[str], str, str], list[Entered]]


def entered_beside(out: Path) -> Entries:
    """From `out`, out-2, out-3 and so on. Where two sheets differ, the one that was saved later counts."""
    folders = [
        path for path in out.parent.glob("*") if re.fullmatch(rf"{re.escape(out.name)}(-\d+)?", path.name)
    ]
    sheets = [path for folder in folders for path in folder.glob(f"{Path(FILE).stem}.*")]
    if workbooks := [path for path in sheets if path.suffix in WORKBOOKS]:
        raise ValueError(
            f"Marks in {workbooks[0]} cannot be read. Save it as 'CSV UTF-8' over {FILE}, and move it away."
        )
    entries: Entries = {}
    for sheet in sorted(
        (path for path in sheets if path.name == FILE), key=lambda path: path.stat().st_mtime_ns
    ):
        header, rows = read_sheet(sheet, set(READ).issubset, "the columns that it was made with")
        for number, cells in rows:
            row = dict(zip(map(heading, header), cells))
            row |= {
                name: re.sub(r"[.,]0+$", "", row[name]) for name in ("set", "outof")
            }  # some programs write 2 as 2.0
            if row["yourmark"] or row["yourcomment"]:
                who, mark = name_key(row["student"]), _mark(row, f"{sheet}, row {number}")
                entered = Entered(mark, row["yourcomment"], row["answer"], row["file"], row["filescode"])
                entries.setdefault((who, row["set"], row["problem"].upper().removeprefix("P")), []).append(
                    entered
                )
    return entries


def _mark(row: dict[str, str], place: str) -> float | None:
    text, most = row["yourmark"].replace(",", "."), row["outof"]
    if text.lower() in ("", WITHDRAWN):
        return None
    if not re.fullmatch(r"\d{1,3}(\.\d*)?|\.\d+", text) or (most.isdecimal() and float(text) > int(most)):
        raise ValueError(
            f'{place}: your mark must be a number from 0 to {most}, or "{WITHDRAWN}", not {text[:20]!r}.'
        )
    return int(float(text)) if float(text).is_integer() else float(text)


def _shown(result: Result) -> str:
    return result.answer[:LONGEST_ANSWER]


def _for_this_file(entered: list[Entered], entry: Marked, has_namesake: bool) -> Entered | None:
    """A mark follows the student's name. Where two share one, it follows the file, by its content or else its name."""
    if has_namesake:
        alike = [one for one in entered if one.code == entry.code]
        entered = [one for one in alike or entered if one.file == as_read(entry.file)] or alike
    return entered[-1] if entered else None


def apply(entries: Entries, marked: Sequence[Marked]) -> None:
    groups = defaultdict(list)
    for entry in marked:
        if not entry.is_replaced:
            groups[name_key(entry.student), entry.work].append(entry)
    for who, namesakes in groups.items():
        for problem in namesakes[0].results:
            entered = entries.get((*who, problem), [])
            found = {
                entry: _for_this_file(entered, entry, len(namesakes) > 1)
                for entry in namesakes
                if entry.results
            }
            placed = [one for one in found.values() if one]
            is_stray = any(
                all(one.code != to.code and one.file != to.file for to in placed) for one in entered
            )
            for entry, one in found.items():
                result = entry.results[problem]
                if one:
                    result.teachers_mark, result.comment = one.mark, one.comment
                if one and one.mark is not None and one.answer != as_read(_shown(result)):
                    entry.notes.append(
                        f"Your mark for {problem} stands, but the answer has changed since you gave it."
                    )
                elif is_stray and not one:
                    entry.notes.append(
                        f"You marked {problem} for someone of this name, in another file. Enter it again."
                    )


def sheet(marked: Sequence[Marked]) -> Iterator[Sequence[object]]:
    """What needs the teacher comes first."""
    rows = [(entry, result) for entry in marked if not entry.is_replaced for result in entry.results.values()]
    yield HEADER
    for entry, result in sorted(rows, key=lambda row: (not row[1].needs_a_look, not row[1].is_to_read)):
        look = "doubt" if result.needs_a_look else "to read" if result.is_to_read else ""
        marks = ["" if mark is None else mark for mark in (result.kits_mark, result.teachers_mark)]
        work = int(entry.work) if entry.work.isdecimal() else entry.work
        yield [
            entry.student,
            work,
            f"P{result.problem}",
            look,
            _shown(result),
            result.reason,
            result.out_of,
            *marks,
            result.comment,
            entry.file,
            entry.code,
        ]

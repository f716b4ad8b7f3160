"""your_marks.csv, for entering marks in a spreadsheet. A saved sheet is a set of edits: only its changed cells count."""

import re
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..._files import fingerprint
from ...learning.names import name_key
from ..class_files import File
from ..sheets import as_read, read_sheet
from .book import COMMENT, MARK, Cell, Edit, Markbook, Snapshot
from .class_marks import LONGEST_COMMENT, ClassMarks, answer_code, read_mark
from .results import Marked

FILE, LARGEST = "your_marks.csv", 100_000_000
ABOUT_THE_ANSWER = ["student", "set", "problem", "look", "answer", "reason", "out of", "kit's mark"]
HEADER = [*ABOUT_THE_ANSWER, "your mark", "your comment", "file", "file's code"]
NEEDED = {"problem", "outof", "yourmark", "yourcomment", "filescode"}
LONGEST_ANSWER = 2_000
# A file's code, and then the sheet's ID. Before there were markbooks it was the start of the file's code alone.
_CODE = re.compile(r"x([0-9a-f]{8}|[0-9a-f]{12})(?:-([0-9a-f]{8}))?")


@dataclass(frozen=True)
class Row:
    sheet: str  # its ID, which an old one does not have
    code: str
    problem: str
    values: dict[str, str]  # the mark and the comment
    student: str
    work: str
    answer: str


@dataclass(frozen=True)
class SavedSheet:
    name: str
    rows: list[Row]
    saved: float
    fingerprint: str
    written: float = 0  # for an old one, which the markbook has no note of

    @property
    def is_old(self) -> bool:
        return not any(row.sheet for row in self.rows)


def written_out(marks: ClassMarks) -> Iterator[Sequence[object]]:
    """A new sheet, of which the markbook keeps a note. What needs the teacher comes first."""
    sheet, snapshot = secrets.token_hex(4), Snapshot(marks.book.now())
    marks.book.sheets_written[sheet] = snapshot
    rows = [(entry, result) for entry in marks.current for result in entry.results.values()]
    yield HEADER
    for entry, result in sorted(rows, key=lambda row: (not row[1].needs_a_look, not row[1].is_to_read)):
        kits, teachers = ("" if mark is None else mark for mark in (result.kits_mark, result.teachers_mark))
        values = {MARK: str(teachers), COMMENT: as_read(result.comment)}
        snapshot.cells.update(
            {str(Cell(entry.code, result.problem, column)): it for column, it in values.items() if it}
        )
        yield [
            marks.name_of(entry),
            int(entry.work) if entry.work.isdecimal() else entry.work,
            f"P{result.problem}",
            "doubt" if result.needs_a_look else "to read" if result.is_to_read else "",
            result.answer[:LONGEST_ANSWER],
            result.reason,
            result.out_of,
            kits,
            teachers,
            result.comment,
            entry.file,
            f"x{entry.code}-{sheet}",
        ]


def fingerprint_of(file: File) -> str:
    return fingerprint(file.content.decode("latin-1"))


def read(file: File) -> SavedSheet:
    """The rows of a saved sheet. A bad mark is refused here, before anything is changed."""
    sheet, rows = (
        read_sheet(file.name, file.content, LARGEST, NEEDED.issubset, "the columns that it was made with"),
        [],
    )
    for number, cells in sheet.by_heading():
        found, most = _CODE.fullmatch(cells["filescode"].lower()), re.match(r"\d+", cells["outof"])
        try:
            if not (found and most):
                if cells["yourmark"] or cells["yourcomment"]:
                    raise ValueError('Its "out of" or its "file\'s code" has been changed. Put that back.')
                continue
            values = {
                MARK: read_mark(cells["yourmark"], int(most[0])),
                COMMENT: cells["yourcomment"][:LONGEST_COMMENT],
            }
        except ValueError as error:
            raise ValueError(f"{file.name}, row {number}: {error}") from None
        work = re.sub(r"[.,]0+$", "", cells.get("set", ""))  # some programs write 2 as 2.0
        problem = cells["problem"].upper().removeprefix("P")
        rows.append(
            Row(
                found[2] or "",
                found[1],
                problem,
                values,
                cells.get("student", ""),
                work,
                cells.get("answer", ""),
            )
        )
    return SavedSheet(file.name, rows, min(file.time, time.time()), fingerprint_of(file))


def is_of_this_class(sheet: SavedSheet, marks: ClassMarks) -> bool | None:
    """Whether a sheet was made for this class.

    None if only the teacher can say: an old sheet has marks for a name in this class, but on other files.
    """
    book = marks.book
    if not sheet.is_old:
        return any(row.sheet in book.sheets_written for row in sheet.rows)
    codes, ours = {row.code for row in sheet.rows}, {code[:8] for code in book.files}
    if sheet.name in book.old_sheets or 2 * len(codes & ours) > min(len(codes), len(ours)):
        return book.old_sheets.get(sheet.name, True)
    names = {(name_key(entry.student), entry.work) for entry in marks.files.values()}
    return (
        None
        if any((name_key(row.student), row.work) in names for row in sheet.rows if any(row.values.values()))
        else False
    )


def _is_the_same(before: str, now: str) -> bool:
    """Whether a cell is unedited.

    Saving as plain CSV turns some letters into question marks, or into other letters. That is no edit.
    """
    skeletons = {re.sub(r"[^ -~]|\?", "", text) for text in (before, now)}
    return before == now or (
        len(skeletons) == 1 and not before.isascii() and not set(now) & _beyond_latin(before) and "?" in now
    )


def _beyond_latin(text: str) -> set[str]:
    return {letter for letter in text if not letter.encode("cp1252", "ignore")}


def apply(sheet: SavedSheet, marks: ClassMarks) -> list[Row]:
    """Put a sheet's edits into the markbook. It gives any rows with marks that are for no file here."""
    book, file_for = marks.book, _file_finder(marks)
    read_as = f"{sheet.name} {sheet.rows[0].sheet}" if sheet.rows else sheet.name
    last_read, seen, unplaced = book.sheets_read.get(read_as), {}, []
    for row in sheet.rows:
        entry = file_for(row)
        if (
            not entry
            or row.problem not in entry.results
            or (row.sheet and row.sheet not in book.sheets_written)
        ):
            unplaced += [row] * any(row.values.values())
            continue
        written, result = (
            book.sheets_written.get(row.sheet, Snapshot(sheet.written)),
            entry.results[row.problem],
        )
        is_its_answer = row.sheet or as_read(result.answer[:LONGEST_ANSWER]) == row.answer
        for column, value in row.values.items():
            cell = Cell(entry.code, row.problem, column)
            before = last_read if last_read and str(cell) in last_read.cells else written
            if value or before.cells.get(str(cell)) or before is last_read:
                seen[str(cell)] = value
            if not _is_the_same(before.cells.get(str(cell), ""), value):
                edit = Edit(value, sheet.saved, sheet.name, answer_code(result) if is_its_answer else "")
                _enter(marks, cell, edit, unchanged_at=(last_read or written).time)
    cells = (last_read.cells if last_read else {}) | seen  # a row that was deleted may come back
    book.sheets_read[read_as] = Snapshot(time.time(), cells, "" if unplaced else sheet.fingerprint)
    return unplaced


def _enter(marks: ClassMarks, cell: Cell, edit: Edit, unchanged_at: float) -> None:
    """Store an edit, or note it as a conflict.

    If the cell has been edited elsewhere too since `unchanged_at`, nobody can tell which was typed last.
    """
    standing = marks.standing(cell)
    if (
        standing
        and standing.value != edit.value
        and standing.source != edit.source
        and standing.time > unchanged_at
    ):
        marks.book.rivals[str(cell)] = edit
    else:
        marks.set(cell, edit)


def _file_finder(marks: ClassMarks) -> Callable[[Row], Marked | None]:
    """A function from a row to the file that it is about.

    A row names its file. An old sheet's may have been handed in again, and then a name that only one has will do.
    """
    by_code = {code[:length]: entry for code, entry in marks.files.items() for length in (8, len(code))}
    by_name = defaultdict(list)
    for entry in marks.files.values():
        by_name[name_key(entry.student), entry.work].append(marks.versions_of(entry)[-1])

    def file_for(row: Row) -> Marked | None:
        named = [] if row.sheet else list(dict.fromkeys(by_name[name_key(row.student), row.work]))
        return by_code.get(row.code) or (named[0] if len(named) == 1 else None)

    return file_for


def is_unchanged(file: File, book: Markbook) -> bool:
    known = (it.fingerprint for name, it in book.sheets_read.items() if name.rpartition(" ")[0] == file.name)
    return fingerprint_of(file) in known

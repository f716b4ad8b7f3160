"""The school's own file, with our scores put in. Every other cell goes back as it came."""

import codecs
import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

from ..._csv_rows import FORMULA
from ...engine.text.words import plural
from ..sheets import as_read
from .book import Assignment
from .class_marks import ClassMarks
from .results import Marked, tidy_number, title_of
from .roster import Roster

FILE, NEW_COLUMN = "import.csv", ""
WORKSHEETS_COLUMN = "Grade"


class Target(NamedTuple):
    """Where a piece of work goes. With no column or no points, the teacher must be asked."""

    work: str
    column: str | None
    points: float | None
    candidates: tuple[str, ...] = ()


def _number(text: str) -> float | None:
    found = re.fullmatch(r"\d+(?:[.,]\d+)?", as_read(text))
    return (found and float(found[0].replace(",", "."))) or None


def targets(marks: ClassMarks, roster: Roster) -> list[Target]:
    """Where each piece of work goes. A Moodle worksheet has room for one piece of work: the one that most files are for."""
    if roster.is_moodle_worksheet:
        counts = Counter({work: len(group) for work, group in marks.by_work.items()})
        chosen = [
            work
            for work in counts
            if marks.book.assignments.get(work, Assignment()).column == WORKSHEETS_COLUMN
        ]
        commonest = chosen or [work for work in counts if counts[work] == max(counts.values())]
        most = {_number(row.get("maximumgrade", "")) for _, row in roster.sheet.by_heading()}
        return [
            Target(
                work,
                None if commonest[1:] else WORKSHEETS_COLUMN,
                _given_points(marks, work) or (next(iter(most)) if len(most) == 1 else None),
            )
            for work in commonest
        ]
    return [_target(marks, roster, work) for work in marks.by_work]


def _given_points(marks: ClassMarks, work: str) -> float | None:
    return marks.book.assignments.get(work, Assignment()).points


def _target(marks: ClassMarks, roster: Roster, work: str) -> Target:
    word, number = title_of(work).split()[:2]
    named = [it for it in roster.other_columns if re.search(rf"(?i)\b{word}\W?0?{number}(?![\d.])", it)]
    column = marks.book.assignments.get(work, Assignment()).column
    if column not in (NEW_COLUMN, *roster.other_columns):
        column = None if named[1:] else named[0] if named else NEW_COLUMN
    total = max(entry.out_of for entry in marks.by_work[work])
    if not column:
        stated: float | None = total
    elif roster.points_row:
        stated = _number(roster.points_row[1][roster.sheet.header.index(column)])
    elif found := re.search(
        r"(?i)(?:/|out of|max\w*)\s*(\d+)|(\d+)\s*(?:points|pts|marks)|(percentage|%)", column
    ):
        stated = float(found[1] or found[2] or 100)
    else:  # these two systems have points for each assignment, but this file does not say them
        stated = None if roster.is_moodle_grades or roster.is_canvas else total
    return Target(work, column, _given_points(marks, work) or stated, tuple(named))


def scores_for(marks: ClassMarks, target: Target) -> Iterator[tuple[Marked, float]]:
    """The final scores, scaled to the assignment's points."""
    for entry in marks.by_work[target.work] if target.column is not None and target.points else ():
        if marks.listed(entry) and marks.is_final(entry) and entry.out_of:
            yield entry, tidy_number(entry.score / entry.out_of * (target.points or 0))


def remarks(marks: ClassMarks, roster: Roster) -> Iterator[str]:
    """What goes into the file and what does not, for the teacher."""
    aimed = {target.work: target for target in targets(marks, roster)}
    for work, group in marks.by_work.items():
        if not (target := aimed.get(work)):
            files = ", ".join(entry.file for entry in group[:5])
            yield f"{title_of(work)} is left out, because a Moodle worksheet is for one assignment. Its files: {files}."
            continue
        count = sum(1 for _ in scores_for(marks, target))
        if target.column is None or not target.points:
            yield f"{title_of(work)} is left out until you settle its doubt."
            continue
        place = f'"{as_read(target.column)}"' if target.column else "a new column"
        waiting = " The rest wait for your marks, or for a doubt to be settled." * (count < len(group))
        if changed := sum(any(it.has_changed for it in entry.counted) for entry in group):
            waiting += f" Your mark stands for {plural(changed, 'student')} whose answer has since changed: see Mark."
        yield f"{title_of(work)}: {count} of {len(group)} scores go in {place}, out of {target.points:g}.{waiting}"


def import_file(marks: ClassMarks, roster: Roster) -> bytes:
    sheet = roster.sheet
    header, rows, marked = (
        list(sheet.header),
        {number: row[: len(sheet.header)] for number, row in sheet.rows},
        set[int](),
    )
    points_row = rows[roster.points_row[0]] if roster.points_row else None
    if points_row is None and roster.is_canvas:
        rows = {0: (points_row := ["    Points Possible", *[""] * (len(header) - 1)]), **rows}

    def written(number: float) -> str:
        return f"{number:g}".replace(".", "," if sheet.separator == ";" else ".")

    for target in (it for it in targets(marks, roster) if it.column is not None and it.points):
        place = (
            len(header)
            if not target.column
            else sheet.headings.index("grade")
            if roster.is_moodle_worksheet
            else header.index(target.column)
        )
        if not target.column:
            for row in (header, *rows.values()):
                row.append("")
            header[place] = title_of(target.work)
        if points_row and not _number(points_row[place]):
            points_row[place] = written(target.points or 0)
        for entry, score in scores_for(marks, target):
            for number in roster.by_key[marks.owner_of(entry)].rows:
                rows[number][place] = written(score)
                marked.add(number)
    if roster.is_moodle_grades:  # there, a blank clears a grade in whichever item the column is mapped to
        rows = {
            number: row
            for number, row in rows.items()
            if number in marked or len(header) == len(sheet.header)
        }
    return _as_it_came([header, *rows.values()], roster)


def _as_it_came(rows: list[list[str]], roster: Roster) -> bytes:
    """Rows as CSV in the school's own encoding, so that a wrong guess at it does no harm."""
    sheet, text = roster.sheet, StringIO()
    if not sheet.encoding:  # a workbook keeps text apart from formulas, and a CSV file cannot
        rows = [
            [
                f"'{cell}" if re.match(FORMULA, cell) and not re.fullmatch(r"-[\d.]+", cell) else cell
                for cell in row
            ]
            for row in rows
        ]
    csv.writer(text, delimiter=sheet.separator).writerows(rows)
    encoding = codecs.lookup(sheet.encoding or "utf-8-sig").name
    if encoding.startswith(("utf-16", "utf-32", "utf-8-sig")):
        # Before Ruby's csv 3.3.1, Canvas refuses a quotation mark straight after the mark that Excel needs.
        encoding = "utf-8" if text.getvalue().startswith('"') else "utf-8-sig"
    return text.getvalue().encode(encoding, "surrogateescape")

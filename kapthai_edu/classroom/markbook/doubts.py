"""What only the teacher can settle. Each doubt is asked once, at the desk or in doubts.csv, and the answer is kept."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ..._files import fingerprint
from ...engine.text.words import listing
from ...learning.names import name_key
from ..class_files import File
from ..sheets import as_read, read_sheet
from . import mark_sheets, owners, school_import
from .book import Assignment, Cell, Snapshot
from .class_marks import ClassMarks, read_mark
from .results import title_of

FILE, HEADER = "doubts.csv", ["about", "doubt", "answer with", "your answer", "doubt's code"]
NEEDED = {"youranswer", "doubtscode"}
LEAVE_OUT, ANOTHER_STUDENT, A_NEW_COLUMN = "leave it out", "another student", "a new column"
GARBLED = "If names on the class list look garbled, save it as CSV UTF-8 or as .xlsx."
MOST_POINTS, MOST_LIKELY = 999, 5


@dataclass(frozen=True)
class Doubt:
    code: str
    about: str
    words: str
    settle: Callable[[str], None]  # it is given an option's value, or else what was typed
    likely: Mapping[str, str] = field(
        default_factory=dict
    )  # words for each value; none, if a number is wanted
    others: Mapping[str, str] = field(default_factory=dict)

    def value_of(self, typed: str) -> str:
        """The option that a typed answer means. An option's words will do, or enough of them to tell it from the others."""
        options, wanted = {**self.others, **self.likely}, name_key(typed)
        if not options:
            return typed
        exact = [value for value, words in options.items() if name_key(words) == wanted]
        found = exact or [
            value for value, words in options.items() if set(wanted) <= set(name_key(f"{words} {value}"))
        ]
        if len(found) != 1:
            raise ValueError(f"{typed!r} is not one of the answers. Write {self.hint}.")
        return found[0]

    @property
    def hint(self) -> str:
        choices = [f'"{words}"' for words in self.likely.values()] + ["any student's name or ID"] * bool(
            self.others
        )
        return listing(choices, "or") if choices else "a number"


def all_in(marks: ClassMarks, old_sheets: Sequence[str] = ()) -> list[Doubt]:
    """A class's open doubts. `old_sheets` are those that may or may not be this class's."""
    conflicts = (cell for entry in marks.current for cell in marks.conflicts_in(entry))
    return [
        *(about_a_file(marks, code) for code in marks.unsure),
        *(_about_a_conflict(marks, cell) for cell in conflicts),
        *(_about_an_old_sheet(marks, name) for name in old_sheets),
        *_about_the_import(marks),
    ]


def about_a_file(marks: ClassMarks, code: str) -> Doubt:
    why, keys = marks.unsure.get(code, owners.Unsure("", set()))
    why += f" {GARBLED}" if marks.roster and marks.roster.may_be_garbled else ""
    likely = {key: marks.students[key] for key in sorted(keys)[:MOST_LIKELY] if key in marks.students}
    likely |= ({} if marks.roster else {owners.own_key(code): ANOTHER_STUDENT}) | {owners.LEFT_OUT: LEAVE_OUT}
    return Doubt(
        f"file-{code}", marks.files[code].file, why, partial(give_file, marks, code), likely, marks.students
    )


def give_file(marks: ClassMarks, code: str, key: str) -> None:
    marks.book.owners[code] = key
    marks.book.decided = [*(other for other in marks.book.decided if other != code), code]


def _about_a_conflict(marks: ClassMarks, cell: Cell) -> Doubt:
    rival = marks.book.rivals[str(cell)]
    edits = {"a": marks.standing(cell) or rival, "b": rival}
    said = " and ".join(
        f'"{edit.value}" {f"in {edit.source}" if edit.source else "at the desk"}' for edit in edits.values()
    )
    return Doubt(
        f"edit-{fingerprint(f'{cell} {rival}')[:12]}",
        f"{marks.label_of(marks.files[cell.code])}, {cell.problem}",
        f"You entered {said}. Which {cell.column} stands?",
        lambda which: marks.set(cell, replace(edits[which], time=marks.book.now(), source="")),
        {which: edit.value or f"no {cell.column}" for which, edit in edits.items()},
    )


def _about_an_old_sheet(marks: ClassMarks, name: str) -> Doubt:
    return Doubt(
        f"sheet-{fingerprint(name)[:12]}",
        name,
        "This earlier sheet has marks for a name in this class, but was made from other files. Is it this class's?",
        lambda answer: marks.book.old_sheets.update({name: answer == "yes"}),
        {"yes": "yes", "no": "no"},
    )


def aim(marks: ClassMarks, work: str, column: str | None = None, points: str | None = None) -> None:
    """Say where a piece of work goes in the school's file, or what it is out of there."""
    known = marks.book.assignments.get(work, Assignment())
    if column is not None and column != known.column:
        known = Assignment(column)
    if points is not None:
        known = replace(known, points=float(read_mark(points, MOST_POINTS) or 0) or None)
    marks.book.assignments[work] = known


def _about_the_import(marks: ClassMarks) -> Iterator[Doubt]:
    roster = marks.roster
    targets = school_import.targets(marks, roster) if roster else []
    if roster and roster.is_moodle_worksheet and targets[1:]:
        works = {target.work: title_of(target.work) for target in targets}
        choose = partial(aim, marks, column=school_import.WORKSHEETS_COLUMN)
        yield Doubt(
            "worksheet", roster.sheet.name, "Which piece of work is this worksheet for?", choose, works
        )
        return
    for work, column, points, candidates in targets:
        code, title = fingerprint(work)[:12], title_of(work)
        if column is None:
            columns = {it: as_read(it) for it in candidates} | {school_import.NEW_COLUMN: A_NEW_COLUMN}
            yield Doubt(
                f"column-{code}",
                title,
                "Which column of the school's file is it?",
                partial(aim, marks, work),
                columns,
            )
        elif not points:
            words = f'How many points is "{as_read(column)}" out of, in the school\'s gradebook?'
            yield Doubt(f"points-{code}", title, words, partial(aim, marks, work, None))


def written_out(doubts: Sequence[Doubt], marks: ClassMarks) -> list[Sequence[object]]:
    return [HEADER, *([it.about, it.words, it.hint, "", f"x{marks.book.id}-{it.code}"] for it in doubts)]


def apply(file: File, marks: ClassMarks, old_sheets: Sequence[str]) -> None:
    """Settle the doubts that a saved doubts.csv newly answers. An answer about a file can be changed there too."""
    book, open_doubts = marks.book, {doubt.code: doubt for doubt in all_in(marks, old_sheets)}
    sheet = read_sheet(file.name, file.content, mark_sheets.LARGEST, NEEDED.issubset, "its own columns")
    before, answers = book.sheets_read.get(file.name, Snapshot(0)).cells, {}
    for number, row in sheet.by_heading():
        book_id, _, code = row["doubtscode"].removeprefix("x").partition("-")
        if book_id != book.id or not (answer := row["youranswer"]):
            continue
        answers[code], about = answer, code.removeprefix("file-")
        doubt = open_doubts.get(code) or (about_a_file(marks, about) if about in marks.files else None)
        try:
            if doubt and answer != before.get(code):
                doubt.settle(doubt.value_of(answer))
        except ValueError as error:
            raise ValueError(f"{file.name}, row {number}: {error}") from None
    if answers:
        book.sheets_read[file.name] = Snapshot(time.time(), answers)

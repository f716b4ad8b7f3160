"""A class list, as Canvas, Moodle, Google Classroom or a spreadsheet exports it."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ...learning.names import name_key, plain_words
from ..sheets import Sheet, as_read, heading, read_sheet
from .book import Markbook

LARGEST, MOST_STUDENTS = 5_000_000, 2_000
SHORTEST_ID = 4  # a shorter number could be a place in the list, or anything in a file's name
FIRST = ("firstname", "firstnames", "givenname", "givennames", "forename", "first")
LAST = ("lastname", "surname", "familyname", "last")
FULL = ("student", "name", "fullname", "studentname", "studentsname", "names", "students", "pupil", "learner")
SCHOOLS_OWN_IDS = ("sisuserid", "idnumber", "studentid", "studentnumber", "studentno", "sid")
AN_ID = re.compile(
    r"(?i:\b(id|sid|upn|uln|no|nr|number|identifier|username|login|e-?mail)\b|(user|student|pupil)id)|[a-z]ID\b"
)
ROUNDED = re.compile(r"(?i)\d[.,]\d*e\+\d+")
POINTS_ROWS = ("pointspossible", "points", "maxpoints", "outof")
NOT_STUDENTS = (*POINTS_ROWS, "date", "classaverage", "average")
FOOTINGS, TEST_STUDENT = ("total", "totals"), ("studenttest", "teststudent")


@dataclass(frozen=True)
class Listed:
    """A student on the list."""

    name: str
    ids: tuple[str, ...]
    rows: tuple[int, ...]  # a student in two sections is listed twice
    key: str = ""  # it stays the same when the list is exported again

    @property
    def id(self) -> str:
        return self.ids[0] if self.ids else ""


def id_key(school_id: str) -> str:
    """An ID for comparing: the same with or without the zeros that a spreadsheet drops, and Moodle's "Participant"."""
    return "".join(plain_words(school_id)).removeprefix("participant").lstrip("0")


@dataclass(frozen=True)
class Roster:
    sheet: Sheet
    students: tuple[Listed, ...]

    @staticmethod
    @lru_cache(maxsize=16)
    def read(name: str, content: bytes) -> Roster:
        wanted = "a column called Name, or two called First name and Last name"
        sheet = read_sheet(name, content, LARGEST, lambda headings: bool(_name_columns(headings)), wanted)
        students = _students_in(sheet)
        if not 0 < len(students) <= MOST_STUDENTS:
            raise ValueError(
                f"{name} lists {len(students):,} students. A class list has 1 to {MOST_STUDENTS:,}."
            )
        return Roster(sheet, _with_keys(students))

    @staticmethod
    def of(book: Markbook) -> Roster:
        return Roster.read(book.roster_name, book.roster)

    @cached_property
    def by_key(self) -> dict[str, Listed]:
        return {student.key: student for student in self.students}

    @property
    def people(self) -> set[object]:
        return {name_key(student.name) for student in self.students}

    def is_of_the_same_class_as(self, other: Roster) -> bool:
        """Whether most students are on both lists.

        Two exports of one class may give different IDs. Two classes may both count from 1001.
        """
        people = other.people

        def is_shared(student: Listed) -> bool:
            twin = other.by_key.get(student.key)
            was_corrected = twin and set(name_key(twin.name)) & set(name_key(student.name))
            return name_key(student.name) in people or bool(was_corrected)

        return 2 * sum(map(is_shared, self.students)) > min(len(self.students), len(other.students))

    @property
    def is_telling(self) -> bool:
        """Whether the list is long enough to tell a class by.

        Two classes might share one or two names, but hardly most of a longer list.
        """
        return len(self.students) > 3

    @property
    def may_be_garbled(self) -> bool:
        """Whether the file's encoding was a guess."""
        return not re.match(r"(?i)utf|ascii|$", self.sheet.encoding)

    @property
    def is_canvas(self) -> bool:
        return {"id", "section"} <= set(self.sheet.headings)

    @property
    def is_moodle_worksheet(self) -> bool:
        """Whether this is one assignment's offline grading worksheet."""
        return {"identifier", "grade", "lastmodifiedgrade"} <= set(self.sheet.headings)

    @property
    def is_moodle_grades(self) -> bool:
        return {"idnumber", "emailaddress"} <= set(self.sheet.headings) and not self.is_moodle_worksheet

    @property
    def systems_ids(self) -> dict[str, str]:
        """Students' keys, by the number that Canvas or Moodle puts in the names of their files."""
        column = "id" if self.is_canvas else "identifier" if self.is_moodle_worksheet else ""
        rows = dict(self.sheet.by_heading()) if column else {}
        return {id_key(rows[student.rows[0]][column]): student.key for student in self.students if rows}

    @property
    def points_row(self) -> tuple[int, list[str]] | None:
        return next((row for row in self.sheet.rows if heading(row[1][0]) in POINTS_ROWS), None)

    @property
    def other_columns(self) -> list[str]:
        """The headings of the columns that could be assignments."""
        about_students = {*_name_columns(self.sheet.headings), *_id_columns(self.sheet.header)}
        not_for_marks = re.compile(
            r"^(section|institution|department|rootaccount)$|(current|final)(score|points|grade)|lastdownloaded"
        )
        columns = enumerate(self.sheet.header)
        return [
            it
            for n, it in columns
            if heading(it) and n not in about_students and not not_for_marks.search(heading(it))
        ]


def _students_in(sheet: Sheet) -> list[Listed]:
    headings, students = sheet.headings, dict[object, Listed]()
    name_columns, id_columns = _name_columns(headings), _id_columns(sheet.header)
    for number, cells in sheet.rows:
        row = list(map(as_read, cells))
        if any(row[len(headings) :]):
            raise ValueError(
                f"{sheet.name}, row {number}: it has more cells than the header. Put a name with a comma in quotes."
            )
        name, ids = (
            " ".join(filter(None, (row[n] for n in name_columns))),
            tuple(filter(None, (row[n] for n in id_columns))),
        )
        if rounded := next(filter(ROUNDED.fullmatch, ids), ""):
            raise ValueError(
                f"{sheet.name}, row {number}: a spreadsheet has rounded an ID to {rounded}. "
                "Export the list again, and use it without saving it from a spreadsheet, or save it as .xlsx."
            )
        is_footing = (not ids and heading(name) in NOT_STUDENTS) or heading(row[0]) in FOOTINGS
        is_heading = list(map(heading, row)) == headings or heading(name) in TEST_STUDENT
        if plain_words(name) and not (is_heading or is_footing):
            known = students.get(who := (name, ids or number), Listed(name, ids, ()))
            students[who] = replace(known, rows=(*known.rows, number))
    return list(students.values())


def _with_keys(students: list[Listed]) -> tuple[Listed, ...]:
    """Give each student a key. A good ID is enough, so that a name can be corrected."""
    ids, seen, keyed = Counter(id_key(student.id) for student in students), Counter[str](), []
    for student in students:
        is_good = len(student.id) >= SHORTEST_ID and ids[id_key(student.id)] == 1
        key = (
            f"id {id_key(student.id)}"
            if is_good
            else f"name {' '.join(name_key(student.name))} {id_key(student.id)}"
        )
        seen[key] += 1
        keyed.append(replace(student, key=f"{key} {seen[key]}"))
    return tuple(keyed)


def _id_columns(header: list[str]) -> list[int]:
    """The places of the columns of IDs.

    The school's own ID first. An assignment's heading, as in "Number bonds (77)", does not count.
    """
    found = [
        n
        for n, it in enumerate(header)
        if AN_ID.search(it.replace("_", " ")) and "(" not in it and len(it.split()) <= 3
    ]
    return sorted(found, key=lambda n: heading(header[n]) not in SCHOOLS_OWN_IDS)


def _name_columns(headings: list[str]) -> list[int]:
    def first_of(names: tuple[str, ...]) -> list[int]:
        return [n for n, name in enumerate(headings) if name in names][:1]

    if last := first_of(LAST):
        given = first_of(FIRST) or [n for n in first_of(FULL) if headings[n] == "name"]
        if given:
            return given + last
    return first_of(FULL)

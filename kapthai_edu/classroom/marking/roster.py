"""A class list, as Canvas, Moodle, Google Classroom or a spreadsheet exports it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ...learning.names import plain_words
from ..spreadsheets import heading, read_sheet

MOST_STUDENTS = 2_000
FIRST = ("firstname", "firstnames", "givenname", "givennames", "forename", "first")
LAST = ("lastname", "surname", "familyname", "last")
FULL = ("student", "name", "fullname", "studentname", "studentsname", "names", "students", "pupil", "learner")
# The school's own ID first.
IDS = (
    *(
        "sisuserid",
        "idnumber",
        "studentid",
        "studentnumber",
        "studentno",
        "id",
        "no",
        "number",
        "userid",
        "identifier",
        "sisloginid",
    ),
    *("username", "emailaddress", "email"),
)
ALSO_KEPT = ("integrationid", "rootaccount", "section", "institution", "department")
NOT_STUDENTS = ("pointspossible", "points", "date", "classaverage", "average")
FOOTINGS, TEST_STUDENT = ("total", "totals"), ("studenttest", "teststudent")


@dataclass(frozen=True)
class Entry:
    name: str
    ids: tuple[str, ...]
    cells: tuple[str, ...]  # its whole row

    @property
    def id(self) -> str:
        return self.ids[0] if self.ids else ""


@dataclass(frozen=True)
class Roster:
    header: tuple[str, ...]
    entries: tuple[Entry, ...]

    @classmethod
    def read(cls, path: Path) -> Roster:
        header, rows = read_sheet(
            path, _names_students, "a column called Name, or two called First name and Last name"
        )
        headings = list(map(heading, header))
        name_columns = _name_columns(headings)
        id_columns = [headings.index(name) for name in IDS if name in headings]
        entries: dict[tuple[str, ...], Entry] = {}
        for number, row in rows:
            if any(row[len(header) :]):
                raise ValueError(
                    f"{path.name}, row {number}: it has more cells than the header. Put a name with a comma in quotes."
                )
            name, ids = (
                " ".join(row[n] for n in name_columns if row[n]),
                tuple(row[n] for n in id_columns if row[n]),
            )
            is_footing = (not ids and heading(name) in NOT_STUDENTS) or heading(row[0]) in FOOTINGS
            is_heading = list(map(heading, row)) == headings or heading(name) in TEST_STUDENT
            if plain_words(name) and not (
                is_heading or is_footing
            ):  # a student in two sections is listed twice
                entries.setdefault(
                    (name, *ids) if ids else (name, str(number)), Entry(name, ids, tuple(row[: len(header)]))
                )
        if not 0 < len(entries) <= MOST_STUDENTS:
            raise ValueError(
                f"{path.name} lists {len(entries):,} students. A roster has 1 to {MOST_STUDENTS:,}."
            )
        return cls(tuple(header), tuple(entries.values()))

    @property
    def headings(self) -> list[str]:
        return list(map(heading, self.header))

    @property
    def is_canvas(self) -> bool:
        return {"id", "section"} <= set(self.headings)

    @property
    def is_moodle_worksheet(self) -> bool:
        """One assignment's offline grading worksheet, which goes back whole."""
        return {"identifier", "grade", "lastmodifiedgrade"} <= set(self.headings)

    @property
    def identity_columns(self) -> list[int]:
        return [n for n, name in enumerate(self.headings) if name in (*FIRST, *LAST, *FULL, *IDS, *ALSO_KEPT)]


def _name_columns(headings: list[str]) -> list[int]:
    def first_of(names: tuple[str, ...]) -> list[int]:
        return [n for n, name in enumerate(headings) if name in names][:1]

    if last := first_of(LAST):
        given = first_of(FIRST) or [n for n in first_of(FULL) if headings[n] == "name"]
        if given:
            return given + last
    return first_of(FULL)


def _names_students(headings: list[str]) -> bool:
    return bool(_name_columns(headings))

"""What a markbook stores. All else, such as each student's score, is worked out from this.

A mark is stored against the file on which it was given, and counts for whoever that file belongs to.
So it follows its student through later hand-ins and changes of name, and can reach nobody else.
"""

import json
import secrets
import time
from collections.abc import Container, Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..._files import fingerprint
from ...work.formats import DamagedError, NewerError, converter, header, load, reader_of
from .results import Marked

FORMAT, VERSION = "kapthai-markbook", 1
MARK, COMMENT = "mark", "comment"
CODE_LENGTH = 12


class Cell(NamedTuple):
    """A place for a mark or a comment."""

    code: str  # of a file
    problem: str
    column: str

    def __str__(self) -> str:
        return " ".join(self)


@dataclass(frozen=True)
class HandedFile:
    name: str  # its path within what was handed in
    time: float
    hand_in: str = ""  # its text, which is marked afresh each time
    notebook: Marked | None = None  # or else its marks, for which its code had to be run
    source: str = ""  # the folder or zip that it was last found in
    student: str = (
        ""  # their name now, if a live class knows it. A quiz keeps the one under which it was begun
    )

    @property
    def is_nameless(self) -> bool:
        return bool(self.notebook and not self.notebook.has_name)


@dataclass(frozen=True)
class Edit:
    value: str  # nothing, for a mark or comment that was withdrawn
    time: float
    source: str = ""  # the sheet, or nothing for the desk
    answer: str = ""  # a fingerprint of the answer that it was given for


@dataclass(frozen=True)
class Snapshot:
    """A sheet, as it was written out or last read."""

    time: float
    cells: dict[str, str] = field(default_factory=dict)  # those that held anything
    fingerprint: str = ""


@dataclass(frozen=True)
class Assignment:
    """Where a piece of work goes in the school's file, if the teacher has said."""

    column: str | None = None  # its heading, or "" for a new one
    points: float | None = None


@dataclass
class Markbook:
    title: str
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    last_used: float = 0
    files: dict[str, HandedFile] = field(default_factory=dict)  # by code
    owners: dict[str, str] = field(default_factory=dict)  # a student's key, for each file's code
    decided: list[str] = field(default_factory=list)  # the files whose owners the teacher chose
    edits: dict[str, Edit] = field(default_factory=dict)  # by cell
    rivals: dict[str, Edit] = field(default_factory=dict)  # by cell: one that conflicts with what stands
    sheets_written: dict[str, Snapshot] = field(default_factory=dict)  # by a sheet's ID
    sheets_read: dict[str, Snapshot] = field(default_factory=dict)  # by a file's name
    old_sheets: dict[str, bool] = field(default_factory=dict)  # whether each is this class's
    folders: list[str] = field(default_factory=list)  # of results, in which sheets may be filled in
    roster_name: str = ""
    roster: bytes = b""
    assignments: dict[str, Assignment] = field(default_factory=dict)  # by piece of work
    models: dict[str, str] = field(default_factory=dict)  # model answers, by problem

    def to_json(self) -> str:
        return json.dumps(header(FORMAT, VERSION) | converter.unstructure(self) | {"id": self.id})

    def copy(self) -> "Markbook":
        """A copy to roll back to. What its lists and tables hold is never changed, so the two can share it."""
        return Markbook(**{name: copy(value) for name, value in vars(self).items()})

    def now(self) -> float:
        """The time for a new edit: later than every other, even if a clock has been wrong."""
        return max([time.time(), *(edit.time + 1e-3 for edit in self.edits.values())])

    def codes_for(self, files: Iterable[tuple[str, str]]) -> list[str]:
        """A code for each file's name and text. It follows from the text, and so survives a renaming.

        Two files with one text may still be from two students. The one that is known by its name keeps the code.
        """
        named = [(name, fingerprint(text)[:CODE_LENGTH]) for name, text in files]
        holders = {code: name for name, code in named[::-1]}
        holders |= {
            code: name for name, code in named if code in self.files and self.files[code].name == name
        }
        return [
            code if holders[code] == name else fingerprint(code + name)[:CODE_LENGTH] for name, code in named
        ]

    def take_files(self, files: dict[str, HandedFile], source: str = "") -> None:
        """Add files to the markbook.

        A notebook with no name in it is the same student's as the one whose place it has taken.
        """
        nameless = {
            file.name: code for code, file in self.files.items() if file.source == source and file.is_nameless
        }
        for code, file in files.items():
            if (
                file.is_nameless
                and (earlier := nameless.get(file.name, "")) in self.owners
                and earlier not in files
            ):
                self.owners.setdefault(code, self.owners[earlier])
            self.files[code] = replace(file, source=source or self.files.get(code, file).source)

    def forget_strays(self, present: Container[str], source: str) -> None:
        """Drop the files that have gone from their `source`, if they were never anybody's and have no mark."""
        kept = {cell.partition(" ")[0] for cell in (*self.edits, *self.rivals)} | self.owners.keys()
        self.files = {
            code: it
            for code, it in self.files.items()
            if it.source != source or code in present or code in kept
        }

    def forget(self, codes: Container[str]) -> None:
        """Drop some files, and all that was entered for them."""
        self.files = {code: it for code, it in self.files.items() if code not in codes}
        self.owners = {code: it for code, it in self.owners.items() if code not in codes}
        self.edits = {cell: it for cell, it in self.edits.items() if cell.partition(" ")[0] not in codes}
        self.rivals = {cell: it for cell, it in self.rivals.items() if cell.partition(" ")[0] not in codes}

    def join(self, other: "Markbook") -> None:
        """Add another copy of this markbook. Of two marks for one answer, the later stands."""
        mine = {
            cell: edit for cell, edit in self.edits.items() if edit.time >= other.edits.get(cell, edit).time
        }
        chosen_there = {code: other.owners[code] for code in other.decided if code not in self.decided}
        for name in (
            "files",
            "owners",
            "rivals",
            "sheets_written",
            "sheets_read",
            "old_sheets",
            "assignments",
            "models",
        ):
            setattr(self, name, getattr(other, name) | getattr(self, name))
        self.edits, self.owners = other.edits | mine, self.owners | chosen_there
        self.decided += chosen_there
        if not self.roster:
            self.roster_name, self.roster = other.roster_name, other.roster


def read(name: str, content: bytes) -> Markbook:
    try:
        return load(content, {FORMAT: {VERSION: reader_of(Markbook)}})
    except NewerError:
        raise ValueError(
            f"The markbook {name} comes from a newer kit, and was left as it is. Update the kit."
        ) from None
    except DamagedError:
        raise ValueError(
            f"The markbook {name} is damaged, and was left as it is. Put back a copy, or move it away to start afresh."
        ) from None

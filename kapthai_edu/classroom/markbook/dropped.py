"""What a teacher gave the desk at one time, each file known by what it holds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...learning.names import name_key
from ..class_files import File, unpacked
from ..problem_sets.masters import ProblemSet
from ..sheets import OTHER_WORKBOOKS, SHEETS, NoHeaderError, read_sheet
from . import book as markbooks
from . import doubts, gradebooks, intake, mark_sheets
from .book import HandedFile, Markbook
from .mark_sheets import SavedSheet
from .results import Marked
from .roster import Roster
from .signs import Signs

FEW = 2  # so few files say nothing of which class they are from


@dataclass
class Dropped:
    hand_ins: list[HandedFile] = field(default_factory=list)
    others: list[File] = field(default_factory=list)  # notebooks, records, and whatever else
    faults: list[Marked] = field(default_factory=list)
    roster: File | None = None
    sheets: list[SavedSheet] = field(default_factory=list)
    answers: list[File] = field(default_factory=list)  # to doubts
    models: dict[str, str] = field(default_factory=dict)
    books: list[Markbook] = field(default_factory=list)

    @classmethod
    def of(cls, files: Sequence[File]) -> "Dropped":
        """Sort out some files. What is in a zip came from students, so it is never taken for a file of the teacher's."""
        dropped = cls()
        found = intake.sort_out(unpacked(file for file in files if not dropped._take_the_teachers(file)))
        dropped.hand_ins, dropped.others, dropped.faults = found
        return dropped

    def _take_the_teachers(self, file: File) -> bool:
        name = file.name.lower()
        if markbooks.FORMAT.encode() in file.content[:100]:
            self.books.append(markbooks.read(file.name, file.content))
        elif name.endswith(".ipynb") and (models := _models_in(file)):
            self.models |= models
        elif name.endswith(SHEETS + OTHER_WORKBOOKS) and not file.content.lstrip().startswith(b"{"):
            return self._take_a_sheet(file)
        else:
            return False
        return True

    def _take_a_sheet(self, file: File) -> bool:
        if _has_columns(file, mark_sheets.NEEDED):
            self.sheets.append(mark_sheets.read(file))
        elif _has_columns(file, doubts.NEEDED):
            self.answers.append(file)
        elif not _has_columns(file, gradebooks.OWN_COLUMNS):
            try:
                Roster.read(file.name, file.content)
            except NoHeaderError:
                if file.name.lower().endswith(".txt"):
                    return False
                raise
            if self.roster:
                raise ValueError(
                    f"{self.roster.name} and {file.name} are both class lists. Give one of them."
                )
            self.roster = file
        return True

    @property
    def school(self) -> Roster | None:
        return Roster.read(self.roster.name, self.roster.content) if self.roster else None

    def has_other_names_than(self, book: Markbook) -> bool:
        ours, theirs = _names_in(book), _names(self.hand_ins, self.school)
        fewer = min(len(ours), len(theirs))
        return fewer > FEW and 2 * len(ours & theirs) <= fewer

    def has_the_names_of(self, book: Markbook) -> bool:
        theirs = _names(self.hand_ins, self.school)
        return 2 * len(_names_in(book) & theirs) > len(theirs)


def _names_in(book: Markbook) -> set[object]:
    return _names(list(book.files.values()), Roster.of(book) if book.roster else None)


def _names(files: Sequence[HandedFile], roster: Roster | None) -> set[object]:
    typed = {name_key(name) for file in files if (name := Signs.of(file).name)}
    return {*typed, *(roster.people if roster else ())}


def _has_columns(file: File, headings: set[str]) -> bool:
    with suppress(NoHeaderError):
        return bool(read_sheet(file.name, file.content, mark_sheets.LARGEST, headings.issubset, ""))
    return False


def _models_in(file: File) -> dict[str, str]:
    """The model answers in a file, if it is the teacher's own notebook of a problem set."""
    with suppress(ValueError):
        return ProblemSet.read(Path(file.name), file.content).models
    return {}

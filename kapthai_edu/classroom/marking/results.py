"""What marking finds: for each piece of work, a result for each problem."""

from dataclasses import dataclass, field

from ...course.problem_sets import ProblemSet
from ...engine.text.words import Word


class Sort(Word):
    CHECKED = "checked"
    WRITTEN = "written"
    EXTRA = "extra"  # a program, in a set that needs no code


@dataclass
class Result:
    problem: str
    question: str
    out_of: int
    sort: Sort = Sort.CHECKED
    answer: str = ""
    reason: str = ""
    kits_mark: int | None = 0  # None for a written answer
    is_doubtful: bool = False
    teachers_mark: float | None = None
    comment: str = ""

    @property
    def mark(self) -> float | None:
        return self.kits_mark if self.teachers_mark is None else self.teachers_mark

    @property
    def needs_a_look(self) -> bool:
        return self.is_doubtful and self.teachers_mark is None

    @property
    def is_to_read(self) -> bool:
        return self.mark is None and bool(self.answer)

    def judged(self, is_right: bool, reason: str) -> None:
        self.kits_mark, self.reason = self.out_of * is_right, reason.replace("Not yet.", "Not right.")

    def doubt(self, reason: str) -> None:
        self.is_doubtful, self.reason = True, f"{self.reason} {reason}".strip()


def blank_results(problem_set: ProblemSet, with_extras: bool) -> dict[str, Result]:
    results = {}
    for problem in problem_set.problems:
        question = "\n".join([problem.question, *problem.pictures])
        result = results[problem.name] = Result(problem.name, question, problem.points, reason="No answer.")
        if not problem.test:
            result.sort, result.kits_mark, result.reason = Sort.WRITTEN, None, ""
        elif with_extras and not problem.fits_a_box:
            result.sort = Sort.EXTRA
    return results


@dataclass(eq=False)
class Marked:
    file: str
    student: str  # as typed; or if it was not, the file's name
    work: str = ""  # a set's number or a quiz's title; empty if the file is neither
    results: dict[str, Result] = field(default_factory=dict)  # empty if it was not marked
    notes: list[str] = field(default_factory=list)
    has_name: bool = True
    time: float = 0
    learner_ids: frozenset[str] = frozenset()
    code: str = ""  # it follows from what the file holds, and so survives a renaming
    row: int | None = None  # of the roster
    is_replaced: bool = False  # by a later file of the same student's

    @property
    def title(self) -> str:
        return f"Set {self.work}" if self.work.isdecimal() else self.work

    def total(self, *sorts: Sort) -> float:
        total = sum(result.mark or 0 for result in self.results.values() if result.sort in sorts)
        return int(total) if total == int(total) else round(total, 2)

    @property
    def score(self) -> float:
        return self.total(Sort.CHECKED, Sort.WRITTEN)

"""The gradebook, each student's feedback, and the class summary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from markupsafe import Markup

from ..._files import fill_folder
from ...course.problem_sets import ProblemSet
from ...draw.markup import grid, tag
from ..spreadsheets import csv_bytes, file_stem
from .marks import Marked

STYLE = """
:root { color-scheme: light dark; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: 4px 10px; border-bottom: 1px solid #8886; text-align: left; }
blockquote { margin: 0 0 1em; padding-left: 1em; border-left: 3px solid #2a8f69; white-space: pre-wrap; }
"""


def _sets(marked: Sequence[Marked]) -> list[ProblemSet]:
    return sorted(
        {m.submission.problem_set for m in marked if m.submission.problem_set}, key=lambda s: s.number
    )


def _out_of(problem_set: ProblemSet) -> int:
    return sum(problem.points for problem in problem_set.checked)


def _gradebook(marked: Sequence[Marked]) -> Iterator[list[object]]:
    problems = [problem.name for problem_set in _sets(marked) for problem in problem_set.checked]
    yield [
        "student",
        "file",
        "set",
        "score",
        "out of",
        "written answers to read",
        *(f"P{p}" for p in problems),
        "note",
    ]
    handed_in = Counter((m.submission.student.casefold(), m.submission.problem_set) for m in marked)
    for entry in marked:
        submission, problem_set = entry.submission, entry.submission.problem_set
        totals: list[object] = ["", "", "", ""]
        if problem_set and entry.results:
            to_read = sum(map(bool, entry.written.values()))
            totals = [problem_set.number, sum(entry.points.values()), _out_of(problem_set), to_read]
        notes = list(entry.notes)
        if handed_in[submission.student.casefold(), problem_set] > 1:
            notes.append("This name is on more than one file.")
        yield [
            submission.student,
            submission.file,
            *totals,
            *(entry.points.get(p, "") for p in problems),
            " ".join(notes),
        ]


def _page(title: str, body: list[Markup]) -> bytes:
    head = tag("meta", charset="utf-8"), tag("title", title), tag("style", Markup(STYLE))
    return f"<!doctype html>{tag('html', *head, tag('h1', title), *body, lang='en')}".encode()


def _answer(heading: str, text: str) -> Markup:
    return tag("p", tag("b", heading)) + tag("blockquote", text or "(no answer)")


def _feedback(entry: Marked) -> bytes:
    body = [tag("p", note) for note in entry.notes]
    problem_set = entry.submission.problem_set
    if problem_set and entry.results:
        score = f"{sum(entry.points.values())} of {_out_of(problem_set)}"
        body.append(tag("p", f"Set {problem_set.number}: ", tag("b", score), " on the checked problems."))
        rows = (
            (p.name, f"{entry.points[p.name]} of {p.points}", entry.results[p.name][1])
            for p in problem_set.checked
        )
        body.append(grid(["Problem", "Points", "Comment"], rows))
        body += [_answer(f"{name}: your teacher marks this", text) for name, text in entry.written.items()]
    return _page(f"Feedback for {entry.submission.student}", body)


def _most_missed(problem_set: ProblemSet, group: Sequence[Marked]) -> Markup:
    misses = {
        problem.name: Counter(
            message for is_right, message in (entry.results[problem.name] for entry in group) if not is_right
        )
        for problem in problem_set.checked
    }
    rows = []
    for name in sorted(misses, key=lambda name: -misses[name].total()):
        commonest = "".join(f"{message} ({times})" for message, times in misses[name].most_common(1))
        rows.append((name, f"{misses[name].total()} of {len(group)}", commonest))
    return grid(["Problem", "Missed by", "Commonest comment"], rows)


def _summary(marked: Sequence[Marked]) -> bytes:
    body = []
    if noted := [(entry.submission.file, " ".join(entry.notes)) for entry in marked if entry.notes]:
        body += [tag("h2", "Files that need a look"), grid(["File", "Why"], noted)]
    for problem_set in _sets(marked):
        group = [entry for entry in marked if entry.submission.problem_set is problem_set and entry.results]
        body += [
            tag("h2", f"Set {problem_set.number}: the most missed first"),
            _most_missed(problem_set, group),
        ]
        for problem in problem_set.written:
            body.append(tag("h3", f"Written answers to {problem.name}, for {problem.points} points"))
            body.append(tag("p", problem.prompt.partition("\n")[2]))
            body += [_answer(entry.submission.student, entry.written[problem.name]) for entry in group]
    return _page("Class summary", body)


def write_reports(marked: Sequence[Marked], out: Path, separator: str) -> None:
    files = {"gradebook.csv": csv_bytes(_gradebook(marked), separator), "summary.html": _summary(marked)}
    for number, entry in enumerate(marked, 1):
        files[f"feedback/{file_stem(number, entry.submission.student)}.html"] = _feedback(entry)
    fill_folder(out, files)

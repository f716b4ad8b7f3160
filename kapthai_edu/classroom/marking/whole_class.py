"""Marking every submission, several at a time."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from threading import Event

from ..._files import claim_folder
from ..._progress_bar import progress_bar
from ...course import courses
from ...course.courses import Course
from ..stopping import on_a_stop
from . import matching, teachers_marks
from .gradebooks import ClassMarks
from .hand_in_marks import quiz_results, set_results
from .kernels import Stopped
from .notebook_marks import notebook_results
from .reports import write_reports
from .roster import Roster
from .submissions import Submission, gather

COMPILE = "from kapthai_edu.analysis import simulate; simulate(games=1_000)"
STOPPED = "It was not marked, because the marking was stopped."


def grade(
    path: Path,
    out: Path,
    seconds: float,
    jobs: int | None = None,
    separator: str = ",",
    *,
    course: Course | None = None,
    roster_path: Path | None = None,
) -> tuple[ClassMarks, Path]:
    """The marks, and the new folder that they are in. All that can be refused is refused before any is marked."""
    course, roster = course or courses.kit(), Roster.read(roster_path) if roster_path else None
    entered = teachers_marks.entered_beside(out)
    submissions = gather(path, course, roster_path)
    out, stop = claim_folder(out), Event()
    with on_a_stop(stop.set):
        _mark_all(submissions, course, seconds, jobs, stop)
        marked = [submission.marked for submission in submissions]
        if roster:
            matching.match(marked, roster)
        matching.keep_the_latest(marked, has_roster=bool(roster))
        teachers_marks.apply(entered, marked)
        marks = ClassMarks(marked, roster)
        write_reports(marks, out, separator)
    return marks, out


def _mark_all(
    submissions: list[Submission], course: Course, seconds: float, jobs: int | None, stop: Event
) -> None:
    for submission in submissions:
        if submission.hand_in:
            _mark(submission, course, seconds, stop)
    notebooks = [submission for submission in submissions if submission.cells]
    if any(submission.marked.work in ("10", "11") for submission in notebooks):
        _compile_the_kernel(stop)
    pool = ThreadPoolExecutor(jobs or min(8, os.cpu_count() or 1))
    waiting = {pool.submit(_mark, submission, course, seconds, stop) for submission in notebooks}
    with (
        suppress(OSError),
        progress_bar(len(notebooks), "notebooks", in_logs=True) as progress,
    ):  # the terminal may close
        while waiting:
            done, waiting = wait(waiting, timeout=0.2)
            progress.update(len(done))
    pool.shutdown()


def _compile_the_kernel(stop: Event) -> None:
    """Now, so that no student is charged for the time."""
    with subprocess.Popen([sys.executable, "-P", "-c", COMPILE], stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not stop.wait(0.1):
            pass
        process.kill()


def _mark(submission: Submission, course: Course, seconds: float, stop: Event) -> None:
    """Never raises: a submission that cannot be marked gets a note, and the class goes on."""
    marked, problem_set, hand_in = submission.marked, submission.problem_set, submission.hand_in
    try:
        if hand_in and hand_in.quiz:
            marked.results = quiz_results(hand_in, hand_in.quiz)
        elif hand_in and problem_set:
            marked.results = set_results(hand_in, problem_set, course)
        elif problem_set:
            marked.results = notebook_results(submission.cells, problem_set, course, seconds, stop)
    except Stopped:
        marked.notes.append(STOPPED)
    except Exception as error:
        marked.notes.append(f"Marking failed ({type(error).__name__}: {error}). Mark this one again, alone.")

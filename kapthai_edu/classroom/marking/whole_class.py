"""Marking every submission, several at a time."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..._progress_bar import progress_bar
from .marks import Marked, mark
from .reports import write_reports
from .submissions import gather


def grade(
    path: Path, out: Path, seconds: float, jobs: int | None = None, separator: str = ","
) -> list[Marked]:
    submissions = gather(path)
    out.mkdir(parents=True)
    if any(
        submission.problem_set and submission.problem_set.number in (10, 11) for submission in submissions
    ):
        from ...analysis import simulate

        simulate(games=1_000)  # compile now, so that no student is charged for the time
    marked = []
    pool = ThreadPoolExecutor(jobs or min(8, os.cpu_count() or 1))
    try:
        with progress_bar(len(submissions), "submissions", in_logs=True) as progress:
            for result in pool.map(lambda submission: mark(submission, seconds), submissions):
                marked.append(result)
                progress.update()
    finally:  # if interrupted, keep the marks so far
        pool.shutdown(cancel_futures=True)
        write_reports(marked, out, separator)
    return marked

"""Marking 300 notebooks, and 300 hand-ins: `python -m benchmarks.marking`. The first release marks the notebooks too."""

import os
import subprocess
import sys
import time
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from kapthai_edu import ask
from kapthai_edu.course import courses, notebooks, set_problems
from kapthai_edu.work import folders, hand_ins

from .against_release import unpack_release

CLASS, OLD_SETS = 300, 12  # the first release knows only so many


def fill(folder: Path, files: list[bytes], suffix: str) -> Path:
    folder.mkdir()
    for student in range(CLASS):
        content = files[student % len(files)].replace(b"Student", f"Student {student}".encode())
        (folder / f"{student}{suffix}").write_bytes(content)
    return folder


def some_hand_ins() -> list[bytes]:
    """One for each set in boxes, with something in every box."""
    sets = [problem_set for problem_set in courses.kit().sets.values() if problem_set.in_boxes]
    for problem in (
        problem for problem_set in sets for problem in problem_set.problems if problem.fits_a_box
    ):
        ask(problem.name).answer("6-1" if "face" in problem.question else "12")
    record = folders.as_record(None)
    made = (hand_ins.make(record, "Student", set_problems.as_asked(it.number), it.number) for it in sets)
    return [hand_in.to_json().encode() for hand_in in made]


def seconds_to_mark(folder: Path, kit: Path | None = None) -> float:
    """By the command itself, so that starting Python and writing the reports count too."""
    environment = os.environ | ({"PYTHONPATH": str(kit)} if kit else {})
    command = [sys.executable, "-m", "kapthai_edu"]
    subprocess.run(
        [sys.executable, "-c", "import kapthai_edu.analysis as a; a.simulate()"], env=environment, check=True
    )
    start = time.perf_counter()
    said = subprocess.check_output([*command, "grade", str(folder)], env=environment, text=True)
    assert f"Marked {CLASS} of {CLASS}" in said
    return time.perf_counter() - start


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chdir(scratch):
        solved = fill(
            Path("notebooks"), [path.read_bytes() for path in notebooks.master_paths()[:OLD_SETS]], ".ipynb"
        )
        boxes, today = (
            seconds_to_mark(fill(Path("hand-ins"), some_hand_ins(), ".json")),
            seconds_to_mark(solved),
        )
        print(
            f"{CLASS} hand-ins: {boxes:.1f} s. {CLASS} notebooks: {today:.0f} s, or {today / boxes:.0f} times as long.",
            flush=True,
        )
        release = seconds_to_mark(solved, unpack_release(Path(scratch) / "release"))
        print(
            f"The first release takes {release:.0f} s for those notebooks. Today's takes {today / release:.2f} of that."
        )

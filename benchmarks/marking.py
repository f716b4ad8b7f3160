"""Marking a class of 30, and of 300: `python -m benchmarks.marking`."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from kapthai_edu.classroom.marking.whole_class import grade
from kapthai_edu.course import notebooks

CLASS = 30


def seconds_for(students: int) -> float:
    """Complete solutions, taking the twelve sets in turn. Every class of 30 has the same mix."""
    masters = notebooks.master_paths()
    with TemporaryDirectory() as scratch:
        handed_in = Path(scratch) / "class"
        handed_in.mkdir()
        for student in range(students):
            (handed_in / f"{student}.ipynb").write_bytes(masters[student % CLASS % len(masters)].read_bytes())
        start = time.perf_counter()
        marked = grade(handed_in, Path(scratch) / "marks", seconds=15)
        taken = time.perf_counter() - start
    perfect = sum(bool(entry.points) and all(entry.points.values()) for entry in marked)
    print(f"{students} submissions: {taken:.0f} s, and {perfect} got full marks", flush=True)
    return taken


if __name__ == "__main__":
    small, large = seconds_for(CLASS), seconds_for(10 * CLASS)
    print(f"300 take {large / small:.1f} times as long as 30")

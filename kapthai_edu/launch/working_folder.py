"""What goes into a working folder."""

from collections.abc import Iterable
from pathlib import Path

from .._files import KIT
from ..course import notebooks

START = "00_start_here.ipynb"


def _clean_copies(paths: Iterable[Path], place: str) -> dict[str, bytes]:
    return {
        place + path.name: notebooks.as_bytes(notebooks.without_outputs(notebooks.read(path)))
        for path in paths
    }


def contents(teacher: bool = False) -> dict[str, bytes]:
    """Each file of a fresh working folder, by its path there."""
    files = _clean_copies(notebooks.lesson_paths(), "") | _clean_copies(
        notebooks.exercise_paths(), "exercises/"
    )
    if teacher:
        files |= _clean_copies(notebooks.master_paths(), "teacher/solutions/")
        files |= {f"teacher/{page.name}": page.read_bytes() for page in (KIT / "docs").glob("*.md")}
    return files

"""Reading and writing the kit's own notebooks."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode

from .._files import KIT


def lesson_paths() -> list[Path]:
    return sorted((KIT / "notebooks").glob("*.ipynb"))


def exercise_paths() -> list[Path]:
    return sorted((KIT / "exercises").glob("set*.ipynb"))


def master_paths() -> list[Path]:
    return sorted((KIT / "exercises" / "solutions").glob("set*.ipynb"))


def read(path: Path) -> NotebookNode:
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)


def as_bytes(notebook: NotebookNode) -> bytes:
    return (nbformat.writes(notebook) + "\n").encode()


def without_outputs(notebook: NotebookNode) -> NotebookNode:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return notebook

"""Reading and writing the notebooks of a course."""

import ast
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from nbformat import NotebookNode

from .._files import KIT
from ..work.in_browser import KERNEL

LARGEST_NOTEBOOK = 30_000_000


class Place(NamedTuple):
    path: Path
    cell: int  # counting every cell from the top, from 1

    def error(self, what: str) -> ValueError:
        return ValueError(f"{self.path}, cell {self.cell}: {what}")


@dataclass(frozen=True)
class Cell:
    kind: str
    source: str
    place: Place
    metadata: dict[str, Any] = field(compare=False)

    def check_syntax(self, what: str = "") -> None:
        try:
            ast.parse(re.sub(r"(?m)^(\s*)[%!].*", r"\1pass", self.source))
        except SyntaxError as error:
            raise self.place.error(what or f"Line {error.lineno} is not Python: {error.msg}.") from None


def cells_in(path: Path) -> tuple[list[Cell], dict[str, Any]]:
    """The cells that hold anything, and the notebook's metadata."""
    try:
        if path.stat().st_size > LARGEST_NOTEBOOK:
            raise ValueError
        notebook = json.loads(path.read_bytes())
        cells = [
            Cell(cell["cell_type"], "".join(cell["source"]).strip(), Place(path, number), cell["metadata"])
            for number, cell in enumerate(notebook["cells"], 1)
        ]
        metadata = dict(notebook["metadata"])
    except (ValueError, KeyError, TypeError):
        raise ValueError(
            f"{path} is not a whole notebook of up to 30 MB. Save it again from JupyterLab."
        ) from None
    for cell in cells:
        if cell.kind == "code" and not cell.source.startswith("%%"):
            cell.check_syntax()
    return [cell for cell in cells if cell.source], metadata


def lesson_paths() -> list[Path]:
    return sorted((KIT / "notebooks").glob("*.ipynb"))


def master_paths() -> list[Path]:
    return sorted((KIT / "exercises" / "solutions").glob("set*.ipynb"))


def read(path: Path) -> NotebookNode:
    return nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)


def new(cells: list[NotebookNode], **metadata: object) -> NotebookNode:
    return nbformat.v4.new_notebook(
        cells=cells, metadata={"kernelspec": KERNEL, "language_info": {"name": "python"}, **metadata}
    )


def as_bytes(notebook: NotebookNode) -> bytes:
    return (nbformat.writes(notebook) + "\n").encode()


def without_outputs(notebook: NotebookNode) -> NotebookNode:
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return notebook

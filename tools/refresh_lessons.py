"""Run the lessons and store their outputs: `python tools/refresh_lessons.py [NUMBER ...]`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbclient import NotebookClient
from nbformat import NotebookNode

from kapthai_edu.course import notebooks

# A stored widget would point at a kernel that is gone, and the HTML already holds the SVG.
NOT_STORED = ("application/vnd.jupyter.widget-view+json", "image/svg+xml")


def refreshed(path: Path) -> NotebookNode:
    """The lesson with new outputs, and nothing that differs from run to run."""
    notebook = notebooks.read(path)
    with TemporaryDirectory() as scratch:
        options: dict[str, Any] = {
            "extra_arguments": [
                "--IPKernelApp.exec_lines=import random; random.seed(0)"
            ],  # for unseeded tables
            "record_timing": False,
            "store_widget_state": False,
            "coalesce_streams": True,
        }
        NotebookClient(notebook, timeout=300, resources={"metadata": {"path": scratch}}, **options).execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if output.get("data") != {"text/plain": ""}]
            for output in cell.outputs:
                for kind in NOT_STORED:
                    output.get("data", {}).pop(kind, None)
    return notebook


if __name__ == "__main__":
    for lesson in notebooks.lesson_paths():
        if not sys.argv[1:] or int(lesson.name[:2]) in map(int, sys.argv[1:]):
            print(lesson.name, flush=True)
            lesson.write_bytes(notebooks.as_bytes(refreshed(lesson)))

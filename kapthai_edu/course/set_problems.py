"""The problems of one set, as the student in this folder was asked them."""

import json
import re
from contextlib import suppress
from pathlib import Path

from ..learning.problem_keys import ProblemKey
from ..work.formats import UNREADABLE
from ..work.hand_ins import Problem
from . import checks
from .programs import LONGEST_PROGRAM


def keys_of_set(number: int) -> dict[str, ProblemKey]:
    return {name: key for name, key in checks.keys().items() if name.startswith(f"{number}.")}


def as_asked(number: int) -> dict[str, Problem]:
    cells, problems = _cells_of(number), {}
    for name, key in keys_of_set(number).items():
        tag = name.replace(".", "_")
        asked = [
            text for cell, text in cells.items() if re.fullmatch(rf"(prompt|picture)_{tag}(_\d+)?", cell)
        ]
        program = "" if key.fits_a_box else cells.get(f"answer_{tag}", "")[:LONGEST_PROGRAM]
        problems[name] = Problem(name, key.stamp, tuple(asked) if f"prompt_{tag}" in cells else (), program)
    return problems


def _cells_of(number: int) -> dict[str, str]:
    with suppress(*UNREADABLE):
        cells = json.loads(Path(f"set{number:02}.ipynb").read_bytes())["cells"]
        return {
            cell["metadata"]["nbgrader"]["grade_id"]: "".join(cell["source"])
            for cell in cells
            if "nbgrader" in cell["metadata"]
        }
    return {}

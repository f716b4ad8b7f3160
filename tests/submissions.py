"""Making up what a class might hand in."""

import nbformat

from kapthai_edu.course import notebooks


def notebook(number, name="", solved=True, **answers):
    """A problem set, solved or blank. `p3="..."` replaces the answer cell of problem 3."""
    paths = notebooks.master_paths() if solved else notebooks.exercise_paths()
    work = notebooks.read(paths[number - 1])
    cell_of(work, "name").source = f'NAME = "{name}"'
    for problem, source in answers.items():
        cell_of(work, f"answer-{number}-{problem[1:]}").source = source
    return work


def cell_of(work, cell_id):
    return next(cell for cell in work.cells if cell.id == cell_id)


def as_bytes(work):
    return nbformat.v4.writes(work).encode()

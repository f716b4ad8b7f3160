"""A problem set, as its nbgrader metadata describes it."""

import ast
from dataclasses import dataclass
from functools import cache

from nbformat import NotebookNode

from . import notebooks


@dataclass(frozen=True)
class Problem:
    name: str  # "5.3"
    points: int
    prompt: str
    cell_id: str  # the answer cell's grade_id
    source: str  # the answer cell, as this notebook has it
    test: str  # the test cell; empty for a written answer

    @property
    def defines(self) -> list[str]:
        """The names that the answer cell is meant to set."""
        statements = ast.parse(self.source).body
        functions = [node.name for node in statements if isinstance(node, ast.FunctionDef)]
        targets = (node.targets[0] for node in statements if isinstance(node, ast.Assign))
        return functions + [target.id for target in targets if isinstance(target, ast.Name)]


@dataclass(frozen=True)
class ProblemSet:
    number: int
    setup: str
    problems: tuple[Problem, ...]

    @classmethod
    def of(cls, notebook: NotebookNode) -> "ProblemSet":
        cells = {
            cell.metadata.nbgrader.grade_id: cell for cell in notebook.cells if "nbgrader" in cell.metadata
        }
        problems = []
        for cell_id, cell in cells.items():
            if cell.metadata.nbgrader.solution:
                tag = cell_id.removeprefix("answer_")
                test = cells.get(f"check_{tag}")
                points, prompt = (test or cell).metadata.nbgrader.points, cells[f"prompt_{tag}"].source
                problems.append(
                    Problem(
                        tag.replace("_", "."),
                        points,
                        prompt,
                        cell_id,
                        cell.source,
                        test.source if test else "",
                    )
                )
        return cls(notebook.metadata.kapthai.set, cells["setup"].source, tuple(problems))

    @property
    def checked(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.test]

    @property
    def written(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.test]


@cache
def student_sets() -> dict[int, ProblemSet]:
    sets = (ProblemSet.of(notebooks.read(path)) for path in notebooks.exercise_paths())
    return {problem_set.number: problem_set for problem_set in sets}

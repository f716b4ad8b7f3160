"""The pictures of a problem, for paper and for a class's page. Only the teacher's own code is run."""

import ast
import mimetypes
import re
from base64 import b64decode
from collections.abc import Mapping
from contextlib import chdir, redirect_stdout
from dataclasses import replace
from io import StringIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from . import keys
from .masters import Problem, ProblemSet


def picture_at(folder: Path, pasted: Mapping[str, Any], address: str) -> tuple[str, bytes]:
    """The suffix and the content of a picture that some Markdown names."""
    name = unquote(address)
    if by_type := pasted.get(name.removeprefix("attachment:")):
        kind, text = next(iter(by_type.items()))
        return mimetypes.guess_extension(kind) or ".png", b64decode("".join(text))
    if inline := re.fullmatch(r"data:(image/[\w+]+);base64,(.*)", name):
        return mimetypes.guess_extension(inline[1]) or ".png", b64decode(inline[2])
    if not (folder / name).is_file():
        raise ValueError(
            f"The picture {name} is missing. Put its file in {folder}, or paste it into the cell."
        )
    return Path(name).suffix.lower(), (folder / name).read_bytes()


def shown_by(problem_set: ProblemSet, problem: Problem, code: str) -> tuple[str, Any]:
    """What a picture's cell prints, and the value of its last line."""
    *first, last = ast.parse(code).body
    names = keys.run(problem_set, replace(problem, pictures=(), test=""), "")[1]
    with chdir(problem_set.path.parent), redirect_stdout(printed := StringIO()):
        is_shown = isinstance(last, ast.Expr)
        exec(ast.unparse(ast.Module(first if is_shown else [*first, last], [])), names)
        shown = eval(ast.unparse(last), names) if is_shown else None
    return printed.getvalue(), shown


def groups_in(code: str) -> list[Any]:
    """The arguments of a cell that is only a call of `show`."""
    return ast.literal_eval(f"[{code.strip()[len('show(') : -1]}]")

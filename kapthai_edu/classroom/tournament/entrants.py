"""A student's bot, kept in a process of its own, where it sees its view and can be stopped."""

import ast
import multiprocessing
import os
import random
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...engine import Move, View
from ..handed_in import File, files_in, read_notebook, student_name, text_of

BOT_NAMES = ("my_bot", "bot")
LOAD_SECONDS, MOST_ENTRANTS = 30, 100
ANSWERED, FAILED = b"+", b"!"


class Forfeit(Exception):
    """The message is the reason."""


def _names_set_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).split(".")[0] for alias in statement.names}
    stored = (node for node in ast.walk(statement) if isinstance(getattr(node, "ctx", None), ast.Store))
    return {name.id for node in stored for name in ast.walk(node) if isinstance(name, ast.Name)}


def _bot_code(sources: list[str]) -> str:
    """The statements of a notebook that its bot depends on. The student's own experiments are left out."""
    statements: list[ast.stmt] = []
    for source in sources:
        try:
            statements += ast.parse(
                "\n".join(line for line in source.splitlines() if not line.startswith(("%", "!")))
            ).body
        except (SyntaxError, ValueError, RecursionError) as error:
            if any(f"def {name}" in source for name in BOT_NAMES):
                raise Forfeit(f"Its code cannot be read: {error}") from None
    needed, kept = {*BOT_NAMES, "*"}, list[ast.stmt]()
    while len(found := [s for s in statements if _names_set_by(s) & needed]) > len(kept):
        kept = found
        needed |= {
            node.id for statement in kept for node in ast.walk(statement) if isinstance(node, ast.Name)
        }
    return "\n".join(map(ast.unparse, kept))


def _serve(code: str, folder: str, pipe: Any) -> None:
    os.chdir(folder)
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    try:
        namespace: dict[str, Any] = {"__name__": "student"}
        exec(code, namespace)
        bot = next((namespace[name] for name in BOT_NAMES if callable(namespace.get(name))), None)
        pipe.send_bytes(ANSWERED if bot else FAILED + b"It has no function called my_bot.")
        while bot:
            view = pipe.recv()
            random.seed(view.luck + len(view.events))
            pipe.send_bytes(ANSWERED + str(bot(view))[:200].encode(errors="replace"))
    except BaseException as error:
        with suppress(OSError):
            pipe.send_bytes(
                FAILED + f"It raised {type(error).__name__}: {error}"[:300].encode(errors="replace")
            )


class Entrant:
    def __init__(self, file: File, seconds: float) -> None:
        self.file, self.name, self.forfeit = file.name, student_name(file.name, []), file.fault
        self._seconds, self._code = seconds, ""
        self._process: Any = None
        try:
            if file.name.lower().endswith(".py"):
                sources = [text_of(file.content)]
                self._code = sources[0]
            else:
                sources = [cell.source for cell in read_notebook(file.content)[0] if cell.kind == "code"]
            self.name = student_name(file.name, sources)
            self._code = self._code or _bot_code(sources)
        except (ValueError, Forfeit) as error:
            self.forfeit = self.forfeit or str(error)

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(self._code, self._scratch.name, far_end), daemon=True
        )
        self._process.start()
        far_end.close()
        self._answer(max(self._seconds, LOAD_SECONDS))

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._scratch.cleanup()
            self._process = None

    def _answer(self, seconds: float) -> str:
        try:
            if not self._pipe.poll(seconds):
                raise Forfeit(f"It took more than {seconds:g} seconds.")
            reply = self._pipe.recv_bytes(10_000)
        except (EOFError, OSError):
            raise Forfeit("It crashed Python.") from None
        if reply[:1] != ANSWERED:
            raise Forfeit(reply[1:].decode(errors="replace"))
        return reply[1:].decode(errors="replace")

    def __call__(self, view: View) -> Move | str:
        with suppress(OSError):  # if it has died, waiting for the answer will say so
            self._pipe.send(view)
        return self._answer(self._seconds)


def entrants_in(path: Path, seconds: float) -> Iterator[Entrant]:
    files = [file for file in files_in(path) if file.fault or file.name.lower().endswith((".py", ".ipynb"))]
    if not 1 <= len(files) <= MOST_ENTRANTS:
        raise ValueError(
            f"A tournament takes 1 to {MOST_ENTRANTS} .py or .ipynb files, and {path} has {len(files)}."
        )
    return (Entrant(file, seconds) for file in files)

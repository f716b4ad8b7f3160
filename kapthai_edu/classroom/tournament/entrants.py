"""A student's bot, kept in a process of its own, where it sees its view and can be stopped."""

import re
import secrets
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Listener
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from ...engine import Move, View
from ...learning.names import name_key
from ..class_files import Cell, File, files_in, name_of_file, read_notebook, text_of, typed_name
from ..courses import courses
from ..student_code import place_of, steps_of
from .bot_process import ANSWERED, BOT_NAMES, BUSY

SET, PROBLEM = 11, "11.6"
# So that a script's `if __name__ == "__main__"` does not run.
AS_A_MODULE = "import sys; sys.modules['student'] = sys.modules['__main__']; __name__ = 'student'"
SERVE = f"from {__package__}.bot_process import serve; serve()"
LOAD_SECONDS, MOST_ENTRANTS = 30, 100  # the time is for each cell


class Forfeit(Exception):
    """A bot is out of the tournament. The message is the reason."""


def _bots_cells(cells: Sequence[Cell]) -> tuple[list[str], list[str]]:
    """The cells down to the bot's check, and those below. With no check, only trials of the bot count as below."""
    problem_set = courses.kit().sets[SET]
    steps = steps_of(problem_set, cells)
    place = place_of(PROBLEM, steps)
    sources = [problem_set.setup, *(step.source for step in steps[: place + 1 or None])]
    below = [step.source for step in steps[place + 1 :]] if place >= 0 else []
    if not any(PROBLEM in step.checks for step in steps):
        sources += [source for source in below if not re.search(rf"\b({'|'.join(BOT_NAMES)})\b", source)]
    return [source for source in sources if source], [source for source in below if source not in sources]


class Entrant:
    def __init__(self, file: File, seconds: float) -> None:
        self.file, self.name, self.forfeit = file.name, name_of_file(file.name), file.fault
        self._seconds, self._code = seconds, (list[str](), list[str]())
        self._process: Any = None
        self._pipe: Any = None
        # With no name typed, a second download of one file, and the same bot as a notebook, are still one student's.
        self.time = file.time
        self.student: tuple[str, ...] = (re.sub(r"( ?\(\d+\)|-Copy\d+)$", "", self.name).casefold(),)
        try:
            if re.search(r"(?i)\.py(\.txt)?$", file.name):
                source = text_of(file.content)
                self._code = [AS_A_MODULE, source], []
            else:
                self._code = _bots_cells(read_notebook(file.content)[0])
            if typed := typed_name([*self._code[0], *self._code[1]]):
                self.name, self.student = typed, name_key(typed)
        except ValueError as error:
            self.forfeit = self.forfeit or str(error)

    def start(self) -> None:
        """Start the bot's process.

        It holds two of the system's files open, where multiprocessing would hold three. macOS allows 256.
        """
        self._scratch, password = TemporaryDirectory(ignore_cleanup_errors=True), secrets.token_hex(16)
        self._process = subprocess.Popen(
            [sys.executable, "-X", "utf8", "-P", "-c", SERVE],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=self._scratch.name,
        )
        with Listener(authkey=password.encode()) as listener:
            self._process.stdin.write(f"{listener.address!s}\n{password}\n".encode())
            self._process.stdin.flush()
            accepting = Thread(target=lambda: setattr(self, "_pipe", listener.accept()), daemon=True)
            accepting.start()
            accepting.join(2 * LOAD_SECONDS)
        if not self._pipe:
            raise Forfeit("Python would not start for it.")
        self._pipe.send(self._code)
        self._answer(max(self._seconds, LOAD_SECONDS))

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            if self._pipe:
                self._pipe.close()
            self._scratch.cleanup()
            self._process = None

    def _answer(self, seconds: float) -> str:
        try:
            reply = BUSY
            while reply == BUSY:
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


def entrants_in(path: Path, seconds: float) -> tuple[list[Entrant], list[str]]:
    """Each student's latest file, and a remark on each that is left out."""
    files = [file for file in files_in(path) if file.fault or re.search(r"(?i)\.(py|ipynb)\b", file.name)]
    if not 1 <= len(files) <= MOST_ENTRANTS:
        raise ValueError(
            f"A tournament takes 1 to {MOST_ENTRANTS} .py or .ipynb files, and {path} has {len(files)}."
        )
    every = [Entrant(file, seconds) for file in files]
    in_order = sorted(every, key=lambda entrant: (not entrant.forfeit, entrant.time, len(entrant.file)))
    latest = {entrant.student: entrant for entrant in in_order}
    remarks = [
        f"{it.file} did not play, because {latest[it.student].file} is later and has the same student's name."
        for it in every
        if it is not latest[it.student]
    ]
    return [entrant for entrant in every if entrant is latest[entrant.student]], remarks

"""A line of progress for work that takes more than a moment."""

from __future__ import annotations

import sys
import time
from typing import Any

QUIET_SECONDS, SECONDS_BETWEEN, SECONDS_BETWEEN_LOGS = 1.0, 0.25, 10


class Progress:
    """It appears in a notebook or a terminal after a second, and clears itself at the end. `in_logs` prints it anywhere."""

    def __init__(self, total: int, unit: str, in_logs: bool = False) -> None:
        self._total, self._unit, self._in_logs = total, unit, in_logs
        self._due = time.monotonic() + QUIET_SECONDS
        self._line = ""
        self._display: Any = None

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._line:
            self._write("")

    def show(self, done: int) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + SECONDS_BETWEEN
            self._write(f"[{'#' * (20 * done // self._total):-<20}] {done:,} of {self._total:,} {self._unit}")

    def _write(self, line: str) -> None:
        ipython = sys.modules.get("IPython")
        if ipython and hasattr(ipython.get_ipython(), "kernel"):
            from IPython.display import display

            if self._display is None:
                self._display = display({"text/plain": line}, raw=True, display_id=True)
            self._display.update({"text/plain": line}, raw=True)
        elif sys.stderr.isatty():
            print(f"\r{line:{len(self._line)}}\r", end="", file=sys.stderr, flush=True)
        elif self._in_logs and line:
            print(line, flush=True)
            self._due += SECONDS_BETWEEN_LOGS
        self._line = line

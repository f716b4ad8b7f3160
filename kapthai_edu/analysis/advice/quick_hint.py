"""Advice that never keeps a player waiting. It starts from counting, and sharpens once the kernel is ready."""

import subprocess
import sys
import weakref
from concurrent.futures import Future
from importlib.util import find_spec
from threading import Thread

from ...engine import Game, View
from . import background
from .coach import Advice, coach, counted_advice

COMPILE = f"from {__name__} import warm_up; warm_up()"
SHARPEN_EVERY = 500  # milliseconds between looks at whether the kernel is ready
_warmings: dict[object, Future[None]] = {}  # by the rules' pairing, for which the kernel builds its tables


def warm_up() -> None:
    """Compile the kernel, or load it, and build its tables for the usual rules."""
    coach(Game.deal(seed=7), play_outs=100)


def start_compiling() -> subprocess.Popen[bytes]:
    """Compile the kernel in a process of its own, so that the table is not slowed. Each computer does so once."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", COMPILE], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def _warm(view: View, done: Future[None]) -> None:
    try:
        if "numba" not in sys.modules:
            start_compiling().wait()
        coach(view, play_outs=100)
    except Exception as error:
        done.set_exception(error)
    else:
        done.set_result(None)


def _warming(view: View) -> Future[None]:
    rules = view.rules
    if rules.pairing not in _warmings:
        _warmings[rules.pairing] = done = Future[None]()
        Thread(target=_warm, args=(view, done), daemon=True).start()
    return _warmings[rules.pairing]


class QuickHint:
    """Advice that is ready at once, and improves later. Call `sharpen` now and then, for as long as it `can_sharpen`."""

    def __init__(self, view: View) -> None:
        self._view, self.advice = view, counted_advice(view)
        self.can_sharpen = find_spec("numba") is not None
        self._job: Future[Advice] | None = None
        self.sharpen()

    def sharpen(self) -> None:
        if (
            self.can_sharpen
            and not self._job
            and (background.has_own_process() or _warming(self._view).done())
        ):
            self._job = background.later(coach, self._view)
            weakref.finalize(self, self._job.cancel)  # the player may move on before its turn comes
        if self._job and self._job.done():
            self.can_sharpen = False
            if not self._job.exception():  # where the kernel cannot run, the counted advice stands
                self.advice = self._job.result()

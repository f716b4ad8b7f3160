"""The process in which one student's bot lives. It runs their notebook as marking does, so the bot plays as written."""

import _thread
import os
import random
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Client
from typing import Any

from ...bots import play_out
from ...engine import Game
from ..marking_shell import prepare_for_marking
from ..problem_sets.checks import USUAL_SECONDS

BOT_NAMES = ("my_bot", "bot")
WARM_UP_SECONDS = 5
ANSWERED, FAILED, BUSY = b"+", b"!", b"."


def _end_with_the_parent(lifeline: int) -> None:
    os.read(lifeline, 1)  # the parent sends nothing more, so this returns when it has gone
    os._exit(0)


@contextmanager
def _interrupted_after(seconds: float) -> Iterator[None]:
    timer = threading.Timer(seconds, _thread.interrupt_main)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _run(shell: Any, source: str) -> BaseException | None:
    """Run a student's cells. A cell that takes too long keeps what it had defined."""
    with _interrupted_after(USUAL_SECONDS):
        outcome = shell.run_cell(source, silent=True)
    return outcome.error_before_exec or outcome.error_in_exec


def _bot_in(namespace: dict[str, Any]) -> Any:
    return next((namespace[name] for name in BOT_NAMES if callable(namespace.get(name))), None)


def _lacks_a_name(bot: Any) -> bool:
    """Whether a trial game fails for want of a name.

    This first game also lets a bot load whatever it needs, before its moves are timed.
    """
    try:
        with _interrupted_after(WARM_UP_SECONDS):
            play_out(Game.deal(seed=7), bot)
    except (ValueError, KeyboardInterrupt) as error:
        return isinstance(error.__cause__, NameError)
    return False


def _load(cells: Sequence[str], later_cells: Sequence[str], pipe: Any) -> Any:
    """Run a student's code, and find their bot.

    The later cells are those below the bot's check. They run only if the bot turns out to need them.
    """
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    shell = InteractiveShell.instance(
        config=Config({"HistoryManager": {"enabled": False}}), ipython_dir=os.getcwd()
    )
    prepare_for_marking(shell)
    fault = None
    for group in (cells, later_cells):
        for source in group:
            error = _run(shell, source)
            fault = error if error and any(name in source for name in BOT_NAMES) else fault
            pipe.send_bytes(BUSY)
        if (bot := _bot_in(shell.user_ns)) and not _lacks_a_name(bot):
            break
    if not bot and fault:
        raise fault
    return bot


def serve() -> None:
    """Answer the tournament's requests for moves.

    The parent writes where to connect, and a password, and then keeps its end of this process's input open.
    """
    address, password = sys.stdin.readline().removesuffix("\n"), sys.stdin.readline().strip()
    threading.Thread(target=_end_with_the_parent, args=[os.dup(0)], daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    pipe = Client(address, authkey=password.encode())
    cells, later_cells = pipe.recv()
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    try:
        random.seed(0)
        bot = _load(cells, later_cells, pipe)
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

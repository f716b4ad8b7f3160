"""A line of progress for work that takes more than a moment."""

import sys

from tqdm import tqdm

QUIET_SECONDS, SECONDS_BETWEEN, SECONDS_BETWEEN_LOGS = 1.0, 0.25, 10


class _Bar(tqdm):
    monitor_interval = 0  # the monitor is a thread, and a browser has none


def progress_bar(total: int, unit: str, in_logs: bool = False) -> tqdm:
    """A bar that shows how far some work has come.

    It appears in a notebook or a terminal after a second, and clears itself. `in_logs` prints it anywhere.
    """
    ipython = sys.modules.get("IPython")
    in_notebook = ipython is not None and hasattr(ipython.get_ipython(), "kernel")
    in_terminal = sys.stderr.isatty() and not in_notebook
    is_watched = in_notebook or in_terminal
    return _Bar(
        total=total,
        unit=unit,
        bar_format="{bar:20} {n:,} of {total:,} {unit}, {remaining} to go",
        file=sys.stderr if in_terminal else sys.stdout,  # anywhere else, stderr is taken for errors
        disable=not (is_watched or in_logs),
        delay=QUIET_SECONDS,
        mininterval=SECONDS_BETWEEN if is_watched else SECONDS_BETWEEN_LOGS,
        miniters=1,
        leave=False,
    )

"""What a learner has answered, kept in a small JSON file beside the notebooks."""

import json
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from .._files import write_whole

FILE = Path("kapthai-progress.json")
LOCK, SECONDS_TO_WAIT = Path(".kapthai-progress.lock"), 10
FORMAT, VERSION = "kapthai-progress", 1
NOTHING_YET = json.dumps({"format": FORMAT, "version": VERSION, "drills": {}, "solved": []})
NO_SCORE = {"asked": 0, "right": 0, "streak": 0, "best": 0}


def load() -> dict[str, Any]:
    """The saved progress. A file that cannot be understood raises a ValueError, and is left alone."""
    try:
        saved = json.loads(FILE.read_bytes() or NOTHING_YET)
    except FileNotFoundError:
        saved = json.loads(NOTHING_YET)
    except (OSError, ValueError, RecursionError):
        saved = None
    version = saved.get("version") if isinstance(saved, dict) and saved.get("format") == FORMAT else None
    if isinstance(version, int) and version > VERSION:
        raise ValueError(f"{FILE} comes from a newer kit, so progress is not being saved. Update the kit.")
    if not _is_whole(saved):
        raise ValueError(
            f"{FILE} is damaged, so progress is not being saved. Rename that file to start afresh."
        )
    return saved


def _is_whole(saved: Any) -> bool:
    try:
        counts = [score[name] for score in saved["drills"].values() for name in NO_SCORE]
        return (
            (saved["format"], saved["version"]) == (FORMAT, VERSION)
            and type(saved["solved"]) is list
            and all(type(n) is int for n in counts)
        )
    except (KeyError, TypeError, AttributeError):
        return False


@contextmanager
def changing() -> Iterator[dict[str, Any]]:
    """The saved progress, to change in place. Other notebooks wait their turn, so that no answer is lost."""
    try:
        with _lock():
            saved = load()
            yield saved
            write_whole(FILE, json.dumps(saved, indent=1).encode(), replace=True)
    except TimeoutError:
        raise ValueError(
            "This answer was not saved: another notebook is holding the progress file."
        ) from None
    except OSError as error:
        raise ValueError(
            f"Progress is not being saved: {error.strerror}. Work in a folder of your own."
        ) from None


def _lock() -> AbstractContextManager[object]:
    if sys.platform == "emscripten":  # a browser's files have no locks
        return nullcontext()
    from filelock import FileLock

    return FileLock(LOCK, timeout=SECONDS_TO_WAIT)

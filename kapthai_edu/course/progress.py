"""What a learner has answered, kept in a small JSON file beside the notebooks."""

import json
from pathlib import Path
from typing import Any

from .._files import replace_file

FILE = Path("kapthai-progress.json")
FORMAT, VERSION = "kapthai-progress", 1
NO_SCORE = {"asked": 0, "right": 0, "streak": 0, "best": 0}


def load() -> dict[str, Any]:
    """The saved progress. A file that cannot be understood raises a ValueError, and is left alone."""
    try:
        saved = json.loads(FILE.read_bytes())
    except FileNotFoundError:
        return {"format": FORMAT, "version": VERSION, "drills": {}, "solved": []}
    except (OSError, ValueError, RecursionError):
        saved = None
    if isinstance(saved, dict) and saved.get("format") == FORMAT and saved.get("version") != VERSION:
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
            saved["format"] == FORMAT
            and type(saved["solved"]) is list
            and all(type(n) is int for n in counts)
        )
    except (KeyError, TypeError, AttributeError):
        return False


def save(progress: dict[str, Any]) -> None:
    try:
        replace_file(FILE, json.dumps(progress, indent=1).encode())
    except OSError as error:
        raise ValueError(
            f"Progress is not being saved: {error.strerror}. Work in a folder of your own."
        ) from None

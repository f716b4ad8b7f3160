"""The course's table of contents, and fingerprints of its notebooks. tools/make_contents.py writes the file."""

import ast
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from .._files import fingerprint
from ..course import progress
from .in_browser import without_fetch

FILE = Path(__file__).with_name("contents.json")
HANDOUT_VERSION, HANDOUT_PARTS = 1, ("lessons", "problems", "keys", "editions")
BOX_IMPORTS = "from kapthai_edu import HandIn, ask, check, hint, show"


def handout() -> dict[str, Any]:
    """What a working folder was given, if that is not just the whole kit: its lessons, problems, keys and editions."""
    path = progress.folder() / progress.HANDOUT
    try:
        given = json.loads(path.read_bytes())
        if given["version"] == HANDOUT_VERSION and all(type(given[part]) is dict for part in HANDOUT_PARTS):
            return given
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, KeyError, TypeError):
        pass
    raise ValueError(
        f"{path.name} is damaged, or comes from a newer kit. Update the kit, or ask your teacher for it again."
    )


@cache
def _contents() -> dict[str, Any]:
    return json.loads(FILE.read_text(encoding="utf-8"))


def kits_lessons() -> dict[str, dict[str, Any]]:
    return _contents()["lessons"]


def lessons() -> dict[str, dict[str, Any]]:
    """By file name: each one's `title`, and the names of its checked `questions`."""
    return (handout() or _contents())["lessons"]


def edition_of(sources: Iterable[str]) -> str:
    """It changes with any cell's text, but not with outputs, or with the empty cell that Shift+Enter adds at the end."""
    return fingerprint(json.dumps([without_fetch(source).strip() for source in sources if source.strip()]))


def stamp_and_edition(notebook: dict[str, Any]) -> tuple[str | None, str]:
    """The edition that a copy began as, and the one that it is now. If they are the same, it is untouched."""
    stamp = notebook["metadata"].get("kapthai", {}).get("edition")
    return stamp, edition_of("".join(cell["source"]) for cell in notebook["cells"])


def newest_edition(name: str) -> str | None:
    return (handout() or _contents())["editions"].get(name)


def unstamped_edition(name: str) -> str | None:
    """The first release's notebooks do not say which edition they are."""
    return _contents()["unstamped"].get(name)


def is_kits_own(source: str) -> bool:
    """Whether a code cell is in a lesson, or ever was."""
    return fingerprint(source.strip()) in _contents()["cells"]


def only_shows(source: str) -> bool:
    """Whether a cell is one of those that a set in boxes is made of: one call of the kit's, with nothing to work out."""
    try:
        call = ast.parse(source, mode="eval").body
        is_ours = isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("ask", "show", "HandIn")
        return is_ours and not call.keywords and bool([ast.literal_eval(part) for part in call.args])  # type: ignore[attr-defined]
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return source == BOX_IMPORTS

"""Checking an exercise. The kit holds a fingerprint of each right answer, and not the answer."""

import json
import re
import sys
import time
from collections import defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .. import _files
from ..engine import Hand
from ..engine.text.arguments import whole_number
from ..engine.text.words import quoted
from ..learning.judge import spelling
from ..work import contents
from . import kept_answers, progress

KEYS_FILE = Path(__file__).with_name("checks.json")
WRITTEN = "written"
USUAL_SECONDS = 15  # that marking gives a check
Key = dict[str, Any]
_wrong_tries: dict[str, set[str]] = defaultdict(set)
_hints_asked: dict[str, int] = defaultdict(int)


class Sighting(NamedTuple):
    """What an answer turned out to be, before it is judged."""

    outcome: str  # "answer", "blank" or "error"
    detail: str = ""  # the fingerprint, or what went wrong
    spelled: str = ""


@cache
def kits_keys() -> dict[str, Key]:
    return json.loads(KEYS_FILE.read_text(encoding="utf-8"))


def keys() -> dict[str, Key]:
    """Of the problems that were handed out to this folder."""
    given = contents.handout()
    if not given:
        return kits_keys()
    every = kits_keys() | given["keys"]
    return {name: every[name] for names in given["problems"].values() for name in names if name in every}


def any_key_of(name: str) -> Key:
    key = keys().get(str(name)) or kits_keys().get(str(name))
    if not key:
        raise ValueError(
            f"No problem called {quoted(name)} has a check. Names look like '2.3': set 2, problem 3. "
            f"A teacher's own problems need {progress.HANDOUT}, which came with the lessons."
        )
    return key


def key_of(name: str) -> Key:
    key = any_key_of(name)
    if key["kind"] == WRITTEN:
        raise ValueError(
            f"Problem {name} is a written answer, so it has no check and no hints. Your teacher reads it."
        )
    return key


def _is_blank(value: Any) -> bool:
    if isinstance(value, list | tuple) and value:
        return all(map(_is_blank, value))
    return value is None or value is Ellipsis


def evaluated(answer: Any) -> Any:
    """A test cell passes a value, or a lambda that tries out the student's code."""
    return answer() if getattr(answer, "__name__", "") == "<lambda>" else answer


def fingerprint(name: str, spelled: str) -> str:
    return _files.fingerprint(f"{name} {spelled}")


def sight(name: str, answer: Any, kind: str) -> Sighting:
    try:
        value = evaluated(answer)
        if _is_blank(value):
            return Sighting("blank")
        spelled = spelling(value, kind)
        return Sighting("answer", fingerprint(name, spelled), spelled)
    except Exception as error:
        if re.search(r"[Ee]llipsis|None is not a", str(error)):  # the test cell tripped over the dots
            return Sighting("blank")
        start = "" if isinstance(error, ValueError) else f"Trying your answer raised {type(error).__name__}: "
        return Sighting("error", f"{start}{error}"[:300])


def sight_box(name: str, key: Key, text: str) -> Sighting:
    """What was clicked or typed into a box. One that asks for a winning hand is judged by what the hand is and holds."""
    if not text.strip():
        return Sighting("blank")
    if "holding" not in key:
        return sight(name, text, key["kind"])
    return sight(
        name,
        lambda: [Hand(text).is_winning(), *(face in Hand(text) for face in Hand(key["holding"]).tiles[::-1])],
        key["kind"],
    )


def verdict(key: Key, sighting: Sighting) -> tuple[bool, str]:
    if sighting.outcome != "answer":
        return False, sighting.detail or "No answer yet."
    if sighting.detail == key["right"]:
        return True, "Right."
    return False, f"Not yet. {key['slips'].get(sighting.detail, '')}".strip()


def check(name: str, answer: Any) -> None:
    """Say whether an exercise is right. Each new wrong answer earns the next hint."""
    name, key = str(name), key_of(name)
    start = time.monotonic()
    sighting = sight(name, answer, key["kind"])
    is_right, message = verdict(key, sighting)
    if (seconds := time.monotonic() - start) > USUAL_SECONDS:
        message += f" But it took {seconds:.0f} seconds, and marking may stop it after {USUAL_SECONDS}. Make it quicker."
    if sighting.outcome == "answer":
        with suppress(ValueError):  # the answer itself is safe in the notebook
            kept_answers.keep_attempt(name, sighting.spelled, is_right)
    if is_right:
        print(f"✓ {name}: {message}")
        return
    if sighting.outcome == "blank":
        message += f' For a hint, run hint("{name}") in a new cell.'
    elif sighting.outcome == "answer" and sighting.detail not in key["slips"]:
        _wrong_tries[name].add(sighting.detail)
        message += f" Hint: {key['hints'][min(len(_wrong_tries[name]), len(key['hints'])) - 1]}"
    # nbgrader fails a cell that writes to stderr; and unlike an exception, this lets Run All go on.
    print(f"✗ {name}: {message}", file=sys.stderr)


def hint(name: str, level: int | None = None) -> None:
    """Show a hint for an exercise: the next one each time, or the one that you name."""
    name, hints = str(name), key_of(name)["hints"]
    _hints_asked[name] += 1
    level = (
        min(_hints_asked[name], len(hints)) if level is None else whole_number("level", level, 1, len(hints))
    )
    print(f"Hint {level} of {len(hints)}: {hints[level - 1]}")

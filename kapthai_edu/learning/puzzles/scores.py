"""How puzzles have gone. Only a first try counts."""

from datetime import date

from ...course import progress
from . import mistakes
from .poser import LEVELS, Poser, Theme

LATEST, TO_MASTER = 5, 4  # a level is mastered by so many right, among so many in a row


def _name(theme: Theme, level: int) -> str:
    return f"{theme} {level}"


def asked(saved: progress.Saved) -> int:
    return sum(score["asked"] for score in saved["puzzles"].values())


def latest(saved: progress.Saved, theme: Theme, level: int) -> list[bool]:
    return saved["puzzles"].get(_name(theme, level), {}).get("latest", [])


def is_mastered(saved: progress.Saved, theme: Theme, level: int) -> bool:
    return saved["puzzles"].get(_name(theme, level), {}).get("is_mastered") is True


def level_reached(saved: progress.Saved, theme: Theme) -> int:
    """The highest level that is mastered, or 0."""
    return max((level for level in LEVELS if is_mastered(saved, theme, level)), default=0)


def keep_new(poser: Poser, is_right: bool) -> None:
    with progress.changing() as saved:
        name = _name(poser.theme, poser.level)
        score = saved["puzzles"].setdefault(name, {"asked": 0, "right": 0, "latest": []})
        score["asked"] += 1
        score["right"] += is_right
        score["latest"] = [*score["latest"], is_right][-LATEST:]
        if sum(score["latest"]) >= TO_MASTER:
            score["is_mastered"] = True
        if not is_right:
            mistakes.add(saved, poser)


def keep_daily(poser: Poser, is_right: bool, day: date) -> None:
    with progress.changing() as saved:
        saved["days"].setdefault(day.isoformat(), is_right)
        if not is_right:
            mistakes.add(saved, poser)


def keep_retry(poser: Poser, is_right: bool) -> None:
    with progress.changing() as saved:
        (mistakes.remove if is_right else mistakes.add)(saved, poser)

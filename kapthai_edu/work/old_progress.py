"""Reading versions 1 and 2 of kapthai-progress.json, the record before it was a log.

Those files hold no times. Each entry gets a small number that keeps its order, and an ID made from what it says.
So two copies of one file, made on different days, join without doubling anything.
"""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from .._files import fingerprint
from ..learning.quizzes import Plan, stamp_of
from . import facts
from .facts import Fact
from .formats import converter, load
from .record import Entry, new_learner_id

FILE, FORMAT = "kapthai-progress.json", "kapthai-progress"
T = TypeVar("T")
RecordOf = Callable[[str, str], str]  # a game's record, from its ID and its file's name
Facts = Iterator[tuple[int, Fact]]  # each with its place in the order
_QUIZ_TITLE = re.compile(r"Quiz (\d+) \((\d+) on ([a-z ]+)\)")
_VERSION_2_PARTS = ("answers", "stages", "puzzles", "days", "mistakes", "choices", "tables", "games")


def entries_in(content: str | bytes, record_of: RecordOf) -> list[Entry[Any]]:
    return load(content, {FORMAT: readers(record_of)})


def readers(record_of: RecordOf) -> dict[int, Callable[[Any], list[Entry[Any]]]]:
    """A reader for each version. Version 1 had only the drills, and the names of the solved questions."""
    return {
        1: lambda saved: _entries({part: {} for part in _VERSION_2_PARTS} | saved, record_of),
        2: lambda saved: _entries(saved, record_of),
    }


def as_entries(found: Facts, learner: str) -> list[Entry[Any]]:
    return [Entry(_id_of(place, fact), learner, place, fact) for place, fact in found]


def _id_of(place: int, fact: Fact) -> str:
    return f"game {fact.topic}" if isinstance(fact, facts.GameKept) else fingerprint(f"{place} {fact!r}")


def _entries(saved: dict[str, Any], record_of: RecordOf) -> list[Entry[Any]]:
    learner = str(saved["choices"].get("computer") or new_learner_id())
    parts = _answers(saved), _scores(saved), _games(saved, record_of), _choices(saved["choices"])
    return [entry for part in parts for entry in as_entries(part, learner)]


def _fact(kind: type[T], topic: str, fields: dict[str, Any]) -> T:
    return converter.structure({**fields, "topic": topic}, kind)


def answer_facts(name: str, answer: dict[str, Any]) -> Facts:
    """The facts in one answer, as a progress file or the first version of a hand-in has it."""
    attempts = answer["attempts"]
    for place, attempt in enumerate(attempts):
        yield place, _fact(facts.Attempt, name, attempt | {"prompt": answer.get("prompt", "")})
    is_right = attempts[-1]["is_right"] if attempts and answer.get("is_judged") else None
    held = {"given": answer["given"], "is_right": is_right, "program": answer.get("program", "")}
    yield len(attempts), _fact(facts.Answer, name, held)


def _answers(saved: dict[str, Any]) -> Facts:
    quizzes = list(_quizzes_begun(saved["choices"]))
    for name, answer in saved["answers"].items():
        for new_name in _quiz_names(name, quizzes) or [name]:
            yield from answer_facts(new_name, answer)
    for name in saved["solved"]:
        if not any(
            attempt["is_right"] for attempt in saved["answers"].get(name, {"attempts": []})["attempts"]
        ):
            yield 0, _fact(facts.Attempt, name, {"given": "", "is_right": True})


def _quizzes_begun(choices: dict[str, Any]) -> Iterator[tuple[Plan, str]]:
    for title, student in choices.items():
        if found := _QUIZ_TITLE.fullmatch(title):
            yield Plan.checked(found[3], int(found[2]), int(found[1])), student


def _quiz_names(name: str, quizzes: list[tuple[Plan, str]]) -> list[str]:
    """The names that an old quiz answer has now.

    A quiz's answer was kept under its question alone. Now its name says which quiz, and whose.
    """
    if not (found := re.fullmatch(r"quiz (\w+) (\d+)", name)):
        return []
    stamp, place = found[1], int(found[2])
    asking = [
        (plan, who)
        for plan, who in quizzes
        if stamp in map(stamp_of, plan.for_student(who)[place : place + 1])
    ]
    # A title names each topic once, so a quiz that repeats one cannot be made again from it.
    return [plan.answer_name(who, place, stamp) for plan, who in asking or quizzes]


def _scores(saved: dict[str, Any]) -> Facts:
    yield from ((it["asked"], _fact(facts.DrillTotals, name, it)) for name, it in saved["drills"].items())
    yield from ((it["asked"], _fact(facts.PuzzleTotals, name, it)) for name, it in saved["puzzles"].items())
    yield from ((0, _fact(facts.StagePassed, stage, {})) for stage in saved["stages"])
    for day, is_right in saved["days"].items():
        yield 0, _fact(facts.DailyPuzzleAnswered, day, {"is_right": is_right})
    for place, mistake in enumerate(saved["mistakes"]):
        yield place, _fact(facts.Mistake, mistake_topic(mistake), mistake)


def mistake_topic(position: dict[str, Any]) -> str:
    return fingerprint(json.dumps(position, sort_keys=True))


def _games(saved: dict[str, Any], record_of: RecordOf) -> Facts:
    for place, game in enumerate(saved["games"]):
        yield place, _fact(facts.GameKept, game["id"], game | {"record": record_of(game["id"], game["file"])})
    for place, (name, table) in enumerate(saved["tables"].items()):
        try:
            purses = list(map(str, table["purses"]))
            yield 100 * len(saved["games"]) + place, _fact(facts.GameInHand, name, table | {"purses": purses})
        except (TypeError, KeyError):  # that kit, too, began such a table afresh
            continue


def _choices(choices: dict[str, Any]) -> Facts:
    for name, value in choices.items():
        if name == "name":
            yield 0, _fact(facts.Named, value, {})
        elif name.startswith("carried "):
            yield from ((0, facts.FileCarried(name.removeprefix("carried "), it)) for it in value.split())
        elif name == "built hand":
            yield 0, facts.Preference("HandBuilder", {"hand": value})
        elif name != "computer":
            yield 0, facts.Preference(name, value)

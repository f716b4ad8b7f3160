"""A hand-in: one small JSON file with a student's answers to one set or quiz. It holds no marks."""

import json
import re
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ..course import checks, choices, progress
from ..learning.names import tidy
from ..learning.quizzes import Plan, stamp_of

FORMAT, VERSION = "kapthai-hand-in", 1
LARGEST, MOST_GAMES, MOST_TRIES = 1_000_000, 200, 20
SHAPE = {
    "student": str,
    "computer": str,  # it tells two students of one name from one student who handed in twice
    "made": str,
    "answers": {str: {"given": str, "stamp": str, "attempts": [{"given": str, "is_right": bool}]}},
    "games": {str: dict},
}
HandIn = dict[str, Any]


def problems_of(number: int) -> dict[str, checks.Key]:
    return {name: key for name, key in checks.keys().items() if name.startswith(f"{number}.")}


def quiz_names(plan: Plan, student: str) -> list[str]:
    """Under these a student's answers are kept."""
    return [f"quiz {stamp_of(question)} {place}" for place, question in enumerate(plan.for_student(student))]


def for_set(number: int, student: str) -> HandIn:
    saved, cells = progress.load(), _cells_of(number)
    answers = {}
    for name, key in problems_of(number).items():
        tag = name.replace(".", "_")
        answers[name] = _answer(saved, name, key["stamp"])
        if f"prompt_{tag}" in cells:  # what this student was really asked
            answers[name]["asked"] = [
                text for cell, text in cells.items() if re.fullmatch(rf"(prompt|picture)_{tag}(_\d+)?", cell)
            ]
        if not key["fits_a_box"]:
            answers[name]["program"] = cells.get(f"answer_{tag}", "")[:5_000]
    return _whole(saved, student, answers) | {"set": number}


def for_quiz(plan: Plan, student: str) -> HandIn:
    saved, asked = progress.load(), zip(quiz_names(plan, student), plan.for_student(student))
    answers = {
        str(n): _answer(saved, name, stamp_of(question)) for n, (name, question) in enumerate(asked, 1)
    }
    return _whole(saved, student, answers) | {"quiz": vars(plan)}


def _cells_of(number: int) -> dict[str, str]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        cells = json.loads(Path(f"set{number:02}.ipynb").read_bytes())["cells"]
        return {
            c["metadata"]["nbgrader"]["grade_id"]: "".join(c["source"])
            for c in cells
            if "nbgrader" in c["metadata"]
        }
    return {}


def _answer(saved: progress.Saved, name: str, stamp: str) -> dict[str, Any]:
    kept = saved["answers"].get(name, {"given": "", "attempts": []})
    return {"given": kept["given"], "stamp": stamp, "attempts": kept["attempts"][-MOST_TRIES:]}


def _whole(saved: progress.Saved, student: str, answers: dict[str, Any]) -> HandIn:
    computer = choices.recall("computer", secrets.token_hex(4))
    choices.keep("computer", computer)
    return {
        "format": FORMAT,
        "version": VERSION,
        "student": tidy(student),
        "computer": computer,
        "made": datetime.now(UTC).isoformat(timespec="seconds"),
        "answers": answers,
        "games": {game["id"]: game["summary"] for game in saved["games"][-MOST_GAMES:] if game["summary"]},
    }


def file_name(hand_in: HandIn) -> str:
    student = " ".join(re.findall(r"[^\W_]+", hand_in["student"]))[:50]
    work = f"set {hand_in['set']}" if "set" in hand_in else f"quiz {hand_in['quiz']['seed']}"
    return f"{student} - {work}.json"


def looks_like_one(text: str) -> bool:
    """It says so at its start, unless some program has put its parts in another order."""
    return FORMAT in text[:200] or bool(re.search(rf'"format": *"{FORMAT}"', text))


def read(text: str) -> HandIn:
    if len(text) > LARGEST:
        raise ValueError(
            f"A hand-in has at most {LARGEST:,} characters, and this has more. Ask for it again."
        )
    is_newer = False
    with suppress(ValueError, RecursionError, KeyError, TypeError, OverflowError):
        hand_in = json.loads(text)
        is_newer = hand_in["version"] > VERSION
        if not is_newer and progress.fits(hand_in, SHAPE):
            work = (
                {"set": int(hand_in["set"])}
                if "set" in hand_in
                else {"quiz": Plan.checked(**hand_in["quiz"])}
            )
            made = datetime.fromisoformat(hand_in["made"]).timestamp()
            return hand_in | work | {"student": tidy(hand_in["student"]), "made": made}
    if is_newer:
        raise ValueError("This hand-in comes from a newer kit. Update the kit, and mark it again.")
    raise ValueError("This hand-in is damaged or cut short. Ask the student to press Hand in again.")

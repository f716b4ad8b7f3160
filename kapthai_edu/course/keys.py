"""Running a master, to make the key of each problem. A key holds fingerprints, and not the answer."""

from contextlib import chdir, redirect_stdout
from io import StringIO
from tempfile import TemporaryDirectory
from typing import Any

from ..draw.objects import show
from ..learning.judge import kind_of, near_misses
from . import checks
from .problem_sets import Problem, ProblemSet

NO_HINT = "Read the question again, and try a small example."


def run(problem_set: ProblemSet, problem: Problem, source: str) -> tuple[Any, dict[str, Any]]:
    """What the problem's check is given when `source` is its answer cell, and the names that the cells set."""
    given: list[Any] = []
    namespace: dict[str, Any] = {"show": show}
    try:
        with TemporaryDirectory() as scratch, chdir(scratch), redirect_stdout(StringIO()):
            exec(problem_set.setup, namespace)
            namespace["check"] = lambda _, answer: given.append(checks.evaluated(answer))
            for code in (*problem.pictures, source, problem.test):
                exec(code, namespace)
        return (given[0] if problem.test else None), namespace
    except Exception as error:
        raise problem.place.error(f"Problem {problem.name} raised {type(error).__name__}: {error}") from None


def keys_of(problem_set: ProblemSet) -> dict[str, checks.Key]:
    keys = {}
    for problem in problem_set.problems:
        keys[problem.name] = {
            "kind": checks.WRITTEN,
            "stamp": problem.stamp,
            "fits_a_box": problem.fits_a_box,
        }
        if problem.test:
            keys[problem.name] |= _key(problem_set, problem)
        elif problem.pictures:
            run(problem_set, problem, "")
    return keys


def _key(problem_set: ProblemSet, problem: Problem) -> checks.Key:
    right, names = run(problem_set, problem, problem.source)
    own_hint = None if callable(names.get("hint")) else names.get("hint")
    hints, replies = (
        problem.advice.get("hints") or names.get("hints") or own_hint or [NO_HINT],
        names.get("slips", {}),
    )
    hints = [hints] if isinstance(hints, str) else hints
    if not isinstance(hints, list | tuple) or not isinstance(replies, dict):
        raise problem.place.error('Write hints = ["...", "..."], and slips = {wrong answer: "reply"}.')
    try:
        kind = kind_of(right)
    except (ValueError, IndexError):
        kind = "number"
    sighting = checks.sight(problem.name, right, kind)
    if sighting.outcome != "answer" or not sighting.spelled:
        remedy = "Give a number, True or False, a word, tiles, or a list of one of those."
        raise problem.place.error(
            f"The answer to {problem.name} cannot be checked. {sighting.detail} {remedy}"
        )
    slips = {}
    if kind == "number":
        slips = {checks.fingerprint(problem.name, miss): words for miss, words in near_misses(right).items()}
    wrong = [
        (run(problem_set, problem, slip["code"])[0], slip["message"])
        for slip in problem.advice.get("slips", [])
    ]
    for value, reply in [*wrong, *replies.items()]:
        slip = checks.sight(problem.name, value, kind)
        if slip.outcome != "answer" or slip.detail == sighting.detail:
            raise problem.place.error(
                f"The slip {value!r} must be a wrong answer of the same sort as the right one."
            )
        slips[slip.detail] = str(reply)
    key = {"kind": kind, "right": sighting.detail, "hints": list(map(str, hints)), "slips": slips}
    return key | ({"holding": problem.advice["holding"]} if "holding" in problem.advice else {})

"""Marking a hand-in afresh from its answers. No code is run."""

from typing import Any

from ...course import checks
from ...course.courses import Course
from ...course.problem_sets import Problem, ProblemSet, stamp_of
from ...engine.tiles import read_tiles
from ...learning import quizzes
from ...work.hand_ins import HandIn
from .results import Result, blank_results

CHANGED = "The student's copy of this problem is not the one that is being marked. If you changed it, give --course."
NOT_HANDED_OUT = (
    "This problem was not in the student's copy. If you handed out only a part, give the same --only."
)


def set_results(hand_in: HandIn, problem_set: ProblemSet, course: Course) -> dict[str, Result]:
    results = blank_results(problem_set, with_extras=problem_set.in_boxes)
    for problem in problem_set.problems:
        result, answer = results[problem.name], hand_in["answers"].get(problem.name)
        if answer is None:
            result.doubt(NOT_HANDED_OUT)
            continue
        result.answer = answer["given"].strip()
        if problem.test:
            _judge(result, problem, answer, course.key_of(problem.name))
        if _stamps_of(answer) != {problem.stamp}:
            result.doubt(CHANGED)
    return results


def _stamps_of(answer: dict[str, Any]) -> set[str]:
    """Of the key that the student had, and of the words in their notebook."""
    asked = answer.get("asked")
    if not isinstance(asked, list) or not asked:
        return {answer["stamp"]}
    return {answer["stamp"], stamp_of([str(asked[0]).partition("\n")[2], *map(str, asked[1:])])}


def _judge(result: Result, problem: Problem, answer: dict[str, Any], key: checks.Key) -> None:
    if problem.fits_a_box:
        sighting = checks.sight_box(problem.name, key, result.answer)
    else:  # the hand-in has what the program gave, when the student ran its check
        outputs, result.answer = result.answer, str(answer.get("program", ""))
        sighting = checks.Sighting(
            "answer" if outputs else "blank", checks.fingerprint(problem.name, outputs)
        )
        if not outputs and result.answer.strip() in ("", problem.blank.strip()):
            result.answer = ""
        elif not outputs:
            result.doubt("This program was not checked before it was handed in, or its check failed.")
    if sighting.outcome != "blank":
        result.judged(*checks.verdict(key, sighting))
    if sighting.outcome == "error":
        result.doubt("The kit could not read this answer.")
    elif not result.kits_mark and any(attempt["is_right"] for attempt in answer["attempts"]):
        result.doubt("An earlier answer was checked as right.")


def quiz_results(hand_in: HandIn) -> dict[str, Result]:
    results = {}
    for number, question in enumerate(hand_in["quiz"].for_student(hand_in["student"]), 1):
        tiles = " ".join(map(str, read_tiles(question.tiles or question.among)))
        result = results[str(number)] = Result(
            str(number), f"{question.prompt} {tiles}".strip(), 1, reason="No answer."
        )
        answer = hand_in["answers"].get(str(number), {"given": "", "stamp": ""})
        result.answer = answer["given"].strip()
        try:
            if result.answer:
                is_right, _ = question.judge(result.answer)
                result.judged(is_right, f"{'Right.' if is_right else 'Not right.'} {question.explanation()}")
        except ValueError as error:
            result.doubt(str(error))
        if answer["stamp"] != quizzes.stamp_of(question):
            result.doubt("This is not the question that goes with this name. The file has been changed.")
    return results

"""Marking a hand-in afresh from its answers. No code is run."""

from ...course.checks import in_words
from ...course.courses import Course
from ...course.problem_sets import Problem, ProblemSet, stamp_of
from ...engine.tiles import read_tiles
from ...learning import quizzes
from ...learning.judge import Reading, judge
from ...learning.problem_keys import ProblemKey
from ...work import answers, hand_ins
from ...work.hand_ins import HandIn
from .results import Result, blank_results

CHANGED = "The student's copy of this problem is not the one that is being marked. If you changed it, give --course."
NOT_HANDED_OUT = (
    "This problem was not in the student's copy. If you handed out only a part, give the same --only."
)


def set_results(hand_in: HandIn, problem_set: ProblemSet, course: Course) -> dict[str, Result]:
    results = blank_results(problem_set, with_extras=problem_set.in_boxes)
    for problem in problem_set.problems:
        result, asked = results[problem.name], hand_in.problems.get(problem.name)
        if asked is None:
            result.doubt(NOT_HANDED_OUT)
            continue
        result.answer = hand_ins.given(hand_in, problem.name, is_written=not problem.test).given.strip()
        if problem.test:
            _judge(result, problem, hand_in, course.key_of(problem.name))
        if _stamps_of(asked) != {problem.stamp}:
            result.doubt(CHANGED)
    return results


def _stamps_of(problem: hand_ins.Problem) -> set[str]:
    """Of the key that the student had, and of the words in their notebook."""
    if not problem.asked:
        return {problem.stamp}
    heading_and_words, *pictures = problem.asked
    return {problem.stamp, stamp_of([heading_and_words.partition("\n")[2], *pictures])}


def _judge(result: Result, problem: Problem, hand_in: HandIn, key: ProblemKey) -> None:
    given: str | Reading = result.answer
    if not problem.fits_a_box:  # the hand-in has what the program gave, when the student ran its check
        given = Reading(result.answer) if result.answer else ""
        program = (
            hand_ins.given(hand_in, problem.name).program or hand_in.problems[problem.name].unchecked_program
        )
        result.answer = "" if not given and program.strip() == problem.blank.strip() else program.strip()
        if result.answer and not given:
            result.doubt("This program was not checked before it was handed in, or its check failed.")
    verdict = judge(given, key)
    if not verdict.is_blank:
        result.judged(verdict.is_right, in_words(verdict))
    if not (verdict.is_understood or verdict.is_blank):
        result.doubt("The kit could not read this answer.")
    elif not result.kits_mark and answers.is_solved(hand_in.record, hand_in.problems[problem.name].topic):
        result.doubt("An earlier answer was checked as right.")


def quiz_results(hand_in: HandIn, plan: quizzes.Plan) -> dict[str, Result]:
    results = {}
    for number, question in enumerate(plan.for_student(hand_in.student), 1):
        name, tiles = str(number), " ".join(map(str, read_tiles(question.tiles or question.among)))
        result = results[name] = Result(name, f"{question.prompt} {tiles}".strip(), 1, reason="No answer.")
        if name in hand_in.problems:
            answer = hand_ins.first_try(hand_in, name)
            result.answer, verdict = (
                answer.given.strip(),
                question.judge(question.as_given(answer.given, answer.choice)),
            )
            if verdict.is_understood:
                result.judged(
                    verdict.is_right,
                    f"{'Right.' if verdict.is_right else 'Not right.'} {question.explanation()}",
                )
            elif not verdict.is_blank:
                result.doubt(verdict.reply)
        if name not in hand_in.problems or hand_in.problems[name].stamp != quizzes.stamp_of(question):
            result.doubt("This is not the question that goes with this name. The file has been changed.")
    return results

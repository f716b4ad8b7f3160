"""A different worksheet for each student, and the keys."""

from collections.abc import Iterator
from random import Random

from ...course import drills as drills
from ...course.question import Question
from ...draw.paper import TEXT_WIDTH, Sheet
from ...engine import Rules
from ...engine.text.words import listing
from ...engine.tiles import read_tiles

# The order of a worksheet, with each drill's wording on paper.
WORKSHEET = [
    (drills.partner, "Write every face that makes a decimal pair with this tile."),
    (drills.wins, "Does this hand win? Circle its eye and join its pairs, or say what is wrong."),
    (drills.wins, "Does this hand win? Show how, or say what is wrong."),
    (drills.completes, "This hand is one tile short. Write every face that completes it."),
    (drills.completes, "Write every face that completes this hand."),
    (drills.leads, ""),
]


def worksheet_questions(seed: int, student: int) -> list[Question]:
    rng = Random(f"{seed} {student}")
    return [make(rng, Rules()) for make, _ in WORKSHEET]


def worksheets(paper: str, seed: int, students: int) -> Iterator[Sheet]:
    for student in range(1, students + 1):
        sheet = Sheet(paper)
        sheet.label(TEXT_WIDTH, sheet.y + 1.5, "Name: " + "_" * 32, 10, "right")
        sheet.write(f"Collecting Tens: sheet {student}", 15, bold=True)
        sheet.write(
            f"Two sets are in play. Remember that 4-2 counts three. Rings are red pips. (Seed {seed}.)",
            9,
            after=4,
        )
        for number, (question, (_, wording)) in enumerate(
            zip(worksheet_questions(seed, student), WORKSHEET), 1
        ):
            sheet.write(f"{number}. {wording or question.prompt}", after=2.5)
            if question.tiles:
                sheet.tiles([("", read_tiles(question.tiles))], 10)
            else:
                sheet.y += 10
            sheet.label(TEXT_WIDTH, sheet.y - 8, "_" * 34, 10, "right")
            sheet.y += 4
        yield sheet


def _short_answer(question: Question) -> str:
    answer = question.solution()
    if isinstance(answer, bool):
        return question.explanation()
    return answer if isinstance(answer, str) else listing(answer)


def keys(paper: str, seed: int, students: int) -> Iterator[Sheet]:
    per_page = 5
    for first in range(1, students + 1, per_page):
        sheet = Sheet(paper)
        sheet.write(f"Keys to the worksheets (seed {seed})", 15, bold=True, after=3)
        for student in range(first, min(first + per_page, students + 1)):
            sheet.write(f"Sheet {student}", bold=True, after=0.5)
            for number, question in enumerate(worksheet_questions(seed, student), 1):
                sheet.write(f"{number}. {_short_answer(question)}", 8.5, after=0.3)
            sheet.y += 2.5
        yield sheet

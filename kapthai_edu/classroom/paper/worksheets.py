"""A different worksheet for each student, and the keys."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from ...engine import Rules, Tile
from ...engine.text.words import listing
from ...engine.tiles import read_tiles
from ...learning.question import Question
from ...learning.quizzes import TOPICS
from .sheet import TEXT_WIDTH, Sheet

USUAL_TOPICS = ("partner", "wins", "wins", "completes", "completes", "leads")
ON_PAPER = {
    "partner": "Write every face that makes a decimal pair with this tile.",
    "wins": "Does this hand win? Circle its eye and join its pairs, or say what is wrong.",
    "completes": "This hand is one tile short. Write every face that completes it.",
    "discard": "You lead. Circle the discard that keeps you nearest a win, with the most unseen tiles to help you.",
}
REMINDER = (
    "A face is the pattern on a tile, such as 6-4. Two sets are in play. Remember that 4-2 counts three. "
    "Rings are red pips. (Seed {seed}.)"
)


def worksheet_questions(seed: int, student: int, topics: Sequence[str]) -> list[tuple[str, Question]]:
    """One student's questions. The topics take turns until the page is full."""
    rng = Random(f"{seed} {student}")
    return [(topic, TOPICS[topic](rng, Rules())) for topic in islice(cycle(topics), len(USUAL_TOPICS))]


def worksheets(paper: str, seed: int, students: int, topics: Sequence[str] = USUAL_TOPICS) -> Iterator[Sheet]:
    for student in range(1, students + 1):
        sheet = Sheet(paper)
        sheet.label(TEXT_WIDTH, sheet.y + 1.5, "Name: " + "_" * 32, 10, "right")
        sheet.write(f"Collecting Tens: sheet {student}", 15, bold=True)
        sheet.write(REMINDER.format(seed=seed), 9, after=3)
        for number, (topic, question) in enumerate(worksheet_questions(seed, student, topics), 1):
            sheet.write(f"{number}. {ON_PAPER.get(topic, question.prompt)}", after=1.5)
            if question.tiles or question.among:
                sheet.tiles([("", read_tiles(question.tiles or question.among))], 8)
            else:
                sheet.y += 10
            sheet.label(TEXT_WIDTH, sheet.y - 8, "_" * 34, 10, "right")
            sheet.y += 3
        yield sheet


def _short_answer(question: Question) -> str:
    answer = question.solution()
    if isinstance(answer, bool):
        return question.explanation()
    return (
        listing(answer) if isinstance(answer, list | tuple) and not isinstance(answer, Tile) else str(answer)
    )


def keys(paper: str, seed: int, students: int, topics: Sequence[str] = USUAL_TOPICS) -> Iterator[Sheet]:
    per_page = 5 if topics.count("wins") * 3 <= len(topics) else 3  # that topic's answers are long
    for first in range(1, students + 1, per_page):
        sheet = Sheet(paper)
        sheet.write(f"Keys to the worksheets (seed {seed})", 15, bold=True, after=3)
        for student in range(first, min(first + per_page, students + 1)):
            sheet.write(f"Sheet {student}", bold=True, after=0.5)
            for number, (_, question) in enumerate(worksheet_questions(seed, student, topics), 1):
                sheet.write(f"{number}. {_short_answer(question)}", 8.5, after=0.3)
            sheet.y += 2.5
        yield sheet

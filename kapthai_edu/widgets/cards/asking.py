"""From a question, or its name, to its card."""

import re

from ...course.problem_questions import ProblemQuestion, question_for
from ...learning.lesson_questions import question_named
from ...learning.question import Question
from ...learning.quizzes import stamp_of
from .question_card import QuestionCard
from .writing_card import WritingCard


def ask(name: str | Question) -> QuestionCard | WritingCard:
    """Show one of the lessons' questions, such as "2c"; a problem, such as "2.3"; or a Question of your own.

    >>> card = ask("1b")
    >>> card.answer("21 faces"), ask("1b").given
    (True, '21 faces')
    """
    if isinstance(name, Question):
        question, label = name, "Question"
        name = f"own {stamp_of(question)}"
    elif re.fullmatch(r"\d+\.\d+", str(name)):
        question, label, name = question_for(name), f"Your answer to {name}", str(name)
    else:
        question, label = question_named(name), f"Question {name}"
    if question.answer is None:
        return WritingCard(question, name, label)
    if not isinstance(question, ProblemQuestion):
        question.check()
    return QuestionCard(question, name, label)

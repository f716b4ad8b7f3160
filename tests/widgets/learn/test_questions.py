import shutil

import pytest
from reference import DATA

from kapthai_edu import Drill, Rules, ask
from kapthai_edu.course import progress
from kapthai_edu.course.drills import KINDS
from kapthai_edu.course.lesson_questions import questions_of

NAMES = [name for lesson in range(14) for name in questions_of(lesson)]


def answer_rightly(card):
    solution = card._solution
    card.act(
        "answer",
        " ".join(map(str, solution))
        if isinstance(solution, list | frozenset) or type(solution) is tuple
        else str(solution),
    )


@pytest.mark.parametrize("name", NAMES)
def test_a_question_takes_its_answer_and_explains_its_slips(name):
    card = ask(name)
    question = card._question
    assert question.hint and (not question.choices or card._solution in question.choices)
    for wrong, reply in question.slips.items():
        card.act("answer", str(wrong))
        assert card.status == f"Not yet. {reply}"
    answer_rightly(card)
    assert card.status.startswith("Right.") and "solved this before" in ask(name).html


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "rules", [Rules(), Rules(players=2, sets=1, hand_size=8, four_two="either")], ids=["usual", "small"]
)
def test_a_streak_survives_a_restart(kind, rules):
    drill = Drill(kind, rules)
    for _ in range(5):
        answer_rightly(drill)
        answer_rightly(drill)  # counts once
        drill.act("next")
    again = Drill(kind, rules)
    assert again.score == {"asked": 5, "right": 5, "streak": 5, "best": 5} and again.html == drill.html


def test_a_wrong_answer_ends_the_streak():
    shutil.copy(DATA / "release_1" / "progress.json", progress.FILE)
    drill = Drill("wins")
    drill.act("answer", str(not drill._solution))
    assert Drill("wins").score == {"asked": 5, "right": 3, "streak": 0, "best": 2}
    assert progress.load()["solved"] == ["1a"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{oops", "damaged"), ("[]", "damaged"), ('{"format": "kapthai-progress", "version": 9}', "newer")],
)
def test_an_unreadable_progress_file_is_left_alone(content, cause):
    progress.FILE.write_text(content)
    drill = Drill()
    answer_rightly(drill)
    assert cause in drill.status and "Right." in drill.html and progress.FILE.read_text() == content

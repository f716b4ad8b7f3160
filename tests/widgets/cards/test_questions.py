import shutil

import ipywidgets
import pytest
from learners import tomorrow
from panels import html, parts, press, send, words
from reference import DATA
from worked_answers import ANSWERS

from kapthai_edu import Drill, Rules, ask
from kapthai_edu.engine.tiles import read_tiles
from kapthai_edu.learning.drills import KINDS
from kapthai_edu.learning.lesson_questions import questions_of

NAMES = [
    name for lesson in range(15) for name, asked in questions_of(lesson).items() if asked.answer is not None
]


def give(card, answer):
    """Type it, click its tiles or press its button, as the card requires."""
    if any(isinstance(part, ipywidgets.Text) for part in parts(card)):
        press(card, "Your answer", answer)
    elif 'data-act="pick"' in html(card):
        kept = card.given.split() if card._name and card._needs_check() else []
        for face in set(answer.split()) ^ set(kept):
            send(card, "pick", face)
    else:
        press(card, answer)
    if any(getattr(part, "description", "") == "Check" for part in parts(card)):
        press(card, "Check")


def key_of(drill):
    solution = drill._question.solution()
    if isinstance(solution, bool):
        return "Yes" if solution else "No"
    return solution if isinstance(solution, str) else " ".join(map(str, read_tiles(solution)))


@pytest.mark.parametrize("name", NAMES)
def test_a_question_takes_its_answer_and_explains_its_slips(name):
    question = ask(name)._question
    assert question.hint
    for wrong, reply in question.slips.items():
        give(card := ask(name), str(wrong))
        assert card.status == f"Not yet. {reply}"
    give(card := ask(name), ANSWERS[name])
    assert card.status.startswith("Right.") and "solved this before" in words(ask(name))


@pytest.mark.parametrize(
    ("name", "change"),
    [("1b", lambda card: press(card, "Your answer", "20")), ("1e", lambda card: send(card, "pick", "4-2"))],
)
def test_right_goes_when_the_answer_changes(name, change):
    give(card := ask(name), ANSWERS[name])
    change(card)
    assert card.is_right is None and "Right." not in words(card)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "rules", [Rules(), Rules(players=2, sets=1, hand_size=8, four_two="either")], ids=["usual", "small"]
)
def test_a_streak_survives_a_restart(kind, rules):
    drill = Drill(kind, rules)
    for _ in range(5):
        give(drill, key_of(drill))
        give(drill, key_of(drill))  # counts once
        press(drill, "Next question")
    tomorrow()
    again = Drill(kind, rules)
    assert again.score == {"asked": 5, "right": 5, "streak": 5, "best": 5} and html(again) == html(drill)


def test_a_wrong_answer_ends_the_streak():
    shutil.copy(DATA / "release_1" / "progress.json", "kapthai-progress.json")
    drill = Drill("wins")
    give(drill, "No" if key_of(drill) == "Yes" else "Yes")
    assert Drill("wins").score == {"asked": 5, "right": 3, "streak": 0, "best": 2}


def test_a_wrong_drill_answer_has_the_right_tiles_marked():
    drill = Drill("partner")
    give(drill, next(face for face in ("1-1", "5-5") if face not in key_of(drill)))
    assert not drill.is_right and html(drill).count("a right answer") == len(key_of(drill).split())

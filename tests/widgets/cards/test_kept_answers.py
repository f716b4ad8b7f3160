import shutil
from fractions import Fraction
from pathlib import Path

import pytest
from learners import record, tomorrow
from panels import control, press, send, words
from reference import RELEASE_1

from kapthai_edu import Drill, Question, ask, check
from kapthai_edu.work import answers, folders
from kapthai_edu.work.facts import Attempt


def test_a_later_card_starts_with_the_answer_and_its_verdict():
    card = ask("1b")
    assert (card.given, card.is_right) == ("", None)
    for given, is_right in [("36", False), ("20 or 21", None), ("21 faces", True)]:
        assert card.answer(given) is bool(is_right)
        tomorrow()
        later = ask("1b")
        assert (
            (later.given, later.is_right)
            == (given, is_right)
            == (control(later, "Your").value, card.is_right)
        )
    assert answers.attempts(record(), "1b") == [Attempt("1b", "36", False), Attempt("1b", "21 faces", True)]


def test_a_card_shows_what_it_reads_before_it_is_checked():
    card = ask("1b")
    for typed, shown in (
        ("1 2/5", "I read this as 1.4"),
        ("21", "I read this as 21"),
        ("2⁴", "Not understood yet"),
    ):
        press(card, "Your answer", typed)
        assert shown in words(card) and card.is_right is None and "Right" not in words(card)
    press(card, "Check")
    assert "Work it out" in card.status and answers.attempts(record(), "1b") == []


def test_what_is_typed_or_picked_but_not_checked_is_kept_too():
    press(ask("1b"), "Your answer", "twen")
    send(ask("1e"), "pick", "5-1")
    assert (ask("1b").given, ask("1e").given, ask("1e").is_right) == ("twen", "5-1", None)


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        (21, "twenty-one faces", "20"),
        (Fraction(3, 8), "37.5%", "3"),
        ("3/8", "0.375", "8/3"),
        ("21", "21 faces", "12"),
        (True, "yes", "no"),
        ("Yes", "true", "n"),
        ("6-4 5-5", "55 and 4:6", "6-4"),
        ("Civil", "civil.", "military"),
        ([1, 2], "1 and 2", "2, 1"),
    ],
)
def test_a_question_of_ones_own(key, right, wrong):
    card = ask(Question("Which?", key, hint="Think."))
    assert not card.answer(wrong) and card.status.startswith("Not yet.") and card.answer(right)
    assert ask(Question("Which?", key)).given == right and ask(Question("Another?", key)).given == ""


def test_a_question_that_nobody_could_answer_is_refused():
    with pytest.raises(ValueError, match="must be one of them"):
        ask(Question("Which suit?", "civil", choices=["red", "white"]))


def test_writing_is_kept_from_both_of_two_tabs_and_stays_text():
    one, two = ask("12g"), ask("12g")
    one.answer("<b>Cards</b> came first.")
    two.answer("Dominoes did.")
    kept = ask("12g")
    assert "<b>Cards</b> came first." in kept.given and kept.given.endswith("Dominoes did.")
    send(one, "catch_up")
    assert one.given == kept.given
    assert "<b>Cards" not in kept._repr_mimebundle_()[0]["text/html"]
    assert not two.answer("x" * (answers.LONGEST_WRITING + 1)) and "not saved" in words(two)
    assert ask("12g").given == kept.given


def test_the_first_releases_file_migrates_whole():
    shutil.copy(RELEASE_1 / "progress.json", "kapthai-progress.json")
    ask("1b").answer(21)
    tomorrow()
    assert ask("1a").is_right and ask("1b").is_right and Drill("wins").score["asked"] == 4


def test_a_problem_sets_attempts_join_the_lessons_record(monkeypatch):
    Path(folders.START).touch()
    Path("exercises").mkdir()
    monkeypatch.chdir("exercises")
    check("1.1", "6-1 5-2 4-3")
    assert folders.folder_of(record()) == Path.cwd().parent and answers.is_solved(record(), "1.1")

"""The log, and the folder that it is saved in."""

import errno
import os
import subprocess
import sys
import time
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from learners import record, saved_work, sent_by, tomorrow
from panels import finish, make_a_move, press, words

from kapthai_edu import HandIn, Progress, Table, ask
from kapthai_edu.work import answers, folder_store, games, hand_ins, scores, tables
from kapthai_edu.work.facts import Answer, Attempt, DrillAnswered, GameInHand, Named, Preference, StagePassed
from kapthai_edu.work.folder_store import FolderStore
from kapthai_edu.work.record import Record

FILES = Path(folder_store.FOLDER)
topics, texts = st.sampled_from("ab"), st.sampled_from(["x", "x y", "z"])
FACTS = st.one_of(
    st.builds(Answer, topics, texts, st.none() | st.booleans()),
    st.builds(Attempt, topics, texts, st.booleans()),
    st.builds(DrillAnswered, topics, st.booleans()),
    st.builds(GameInHand, topics, texts, st.sampled_from("12"), st.integers(1, 2)),
    st.builds(Preference, topics, texts),
    st.builds(Named, texts),
)
# On one of three computers, the learner adds a fact, opens another's saved work, or starts Python afresh.
STEPS = st.lists(st.tuples(st.integers(0, 2), FACTS | st.integers(0, 2) | st.none()), max_size=25)


def all_that_shows(record):
    shown = (answers.current, answers.writing, answers.attempts, scores.drill_score, tables.in_hand)
    by_topic = [(show(record, topic), record.facts(Preference, topic)) for topic in "ab" for show in shown]
    return record.entries, record.name, record.learner_ids, by_topic


def joined(copies):
    return reduce(lambda whole, entries: (whole.join(entries), whole)[1], copies, Record())


@settings(max_examples=300)
@given(STEPS, st.randoms(use_true_random=False))
def test_joining_in_any_order_or_twice_gives_the_same_record(steps, luck):
    computers, copies = [Record(), Record(), Record()], []
    for place, step in steps:
        if step is None:
            computers[place] = Record(entries=computers[place].entries.values())
        elif isinstance(step, int):
            computers[place].join(computers[step].entries.values())
        else:
            computers[place].add(step)
        copies.append(list(computers[place].entries.values()))
    whole = joined(computer.entries.values() for computer in computers)
    shuffled = luck.sample(copies * 2, 2 * len(copies))
    assert all_that_shows(joined(shuffled)) == all_that_shows(whole)
    assert not any(whole.join(copy) for copy in copies)
    tried = [step for _, step in steps if isinstance(step, Attempt)]
    assert sum(len(answers.attempts(whole, topic)) for topic in "ab") == len(tried)


@settings(max_examples=25)
@given(STEPS)
def test_pages_that_share_a_folder_see_one_record_and_so_does_the_next_day(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("shared")
    pages = [Record(FolderStore(folder)) for _ in range(3)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(folder_store, "FULL", 500)
        for place, step in steps:
            if step is None or isinstance(step, int):
                pages[place] = Record(FolderStore(folder))
            else:
                pages[place].add(step)
    for page in pages:
        page.catch_up()
        assert page.is_saved and all_that_shows(page) == all_that_shows(Record(FolderStore(folder)))
    assert len(pages[0].learner_ids) <= 1 and all(len(pages[0].facts(Answer, topic)) <= 1 for topic in "ab")


def test_typing_does_not_lengthen_the_record_and_a_save_leaves_full_files_alone():
    record().add(*(StagePassed(f"{number:0500}") for number in range(200)))
    full, card = {path for path in FILES.iterdir() if path.stat().st_size > folder_store.FULL}, ask("12g")
    for length in range(1, 60):
        card.answer("骨" * 300 * length)
    assert len(full) > 3 and full < set(FILES.iterdir()) and len(list(FILES.iterdir())) == len(full) + 1
    assert len(record().entries) == 201


WRITER = """
import sys
from kapthai_edu.work import facts, folders
record = folders.as_record(None)
for number in range(int(sys.argv[2])):
    record.add(facts.Attempt(f"{sys.argv[1]} {number}", "x" * 900, True))
    assert record.is_saved, record.trouble
    print(sys.argv[1], number, flush=True)
"""


def writer(name, count):
    return subprocess.Popen(
        [sys.executable, "-c", WRITER, name, str(count)], stdout=subprocess.PIPE, text=True
    )


def test_a_kill_in_the_middle_of_saving_loses_nothing_that_was_acknowledged():
    for pause in (0, 0.01, 0.05):
        with writer(str(pause), 10**6) as kernel:
            first = kernel.stdout.readline()
            time.sleep(pause)
            kernel.kill()
            tomorrow()
            assert {first.strip(), *kernel.stdout.read().split("\n")[:-1]} <= set(record().by_topic(Attempt))
    (FILES / ".kapthai-draft-1234").write_text("{")
    assert ask("1b").answer(21) and not record().warning and list(FILES.glob(".*")) == []


def test_two_kernels_that_answer_at_once_lose_nothing():
    with writer("a", 150) as one, writer("b", 150) as other:
        assert [one.wait(), other.wait()] == [0, 0]
    assert len(record().by_topic(Attempt)) == 300


def test_a_file_that_another_program_holds_open_does_not_stop_a_save(monkeypatch):
    """Windows refuses to delete or replace such a file."""
    ask("1b").answer(36)
    (held,), unlink, replace = FILES.resolve().iterdir(), os.unlink, os.replace

    def unless_held(act):
        def guarded(*paths):
            if held in map(Path, paths):
                raise PermissionError(errno.EACCES, "in use")
            return act(*paths)

        return guarded

    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", unless_held(unlink))
        patch.setattr(os, "replace", unless_held(replace))
        assert ask("1b").answer(21) and record().is_saved and held.exists()
    ask("1c").answer(22)
    tomorrow()
    assert ask("1b").is_right and len(answers.attempts(record(), "1b")) == 2 and not held.exists()


def test_on_a_full_disk_work_stays_on_the_page_is_marked_unsaved_and_goes_into_files(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    essay, box, table, form = ask("2.7"), ask("2.2"), Table(seed=4, pace="instant"), HandIn(2)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert not essay.answer("Pairs are even.") and box.answer("6-1")
        finish(table)
        assert all("Not saved" in words(it) and "Make room" in words(it) for it in (essay, box, table, form))
        assert "words, saved" not in words(essay)
        press(form, "Your full name", "Ana")
        (file,) = sent_by(form, lambda: press(form, "Hand in"))
        assert hand_ins.given(hand_ins.read(file["text"]), "2.7").given == "Pairs are even."
        assert "No copy" in form.status and b"Pairs are even." in saved_work()
    box.answer("6-1")
    assert "3 words, saved" in words(essay) and "Not saved" not in words(table)
    tomorrow()
    assert ask("2.7").given == "Pairs are even." and len(games.kept(record())) == 1


@pytest.mark.parametrize("name", ["kapthai-progress.json", "kapthai-record/0-a.json"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{oops", "damaged"),
        ("[]", "damaged"),
        (" ", "emptied"),
        ('{"format": "FORMAT", "version": 1, "entries": [{"id": null}], "drills": 3}', "damaged"),
        ('{"format": "FORMAT", "version": 9}', "newer kit"),
    ],
)
def test_a_file_that_cannot_be_read_is_told_of_and_left_untouched(name, content, cause):
    FILES.mkdir()
    Path(name).write_text(content := content.replace("FORMAT", name.partition(".")[0].partition("/")[0]))
    card = ask("1b")
    assert card.answer(21) and name in words(card) and cause in words(card)
    press(card, "OK")
    tomorrow()
    assert ask("1b").is_right and cause not in words(ask("1b")) and Path(name).read_text() == content


def test_an_emptied_record_is_told_of_and_its_games_are_found():
    finish(table := Table(seed=4, pace="instant"))
    for path in FILES.iterdir():
        path.write_text("")
    tomorrow()
    page = Progress()
    assert "has been emptied" in words(page) and "1 game that your record had lost" in words(page)
    press(page, "Replay")
    assert page._guest.game == table.game


def test_a_page_that_is_left_open_does_not_bring_removed_work_back():
    stale = Table(seed=4, pace="instant")
    make_a_move(stale)
    for path in FILES.iterdir():
        path.unlink()
    tomorrow()
    ask("1b").answer(21)
    make_a_move(stale)
    tomorrow()
    assert "has been removed" in words(stale) and not record().by_topic(GameInHand) and ask("1b").is_right

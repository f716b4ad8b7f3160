import json
from base64 import b64encode
from pathlib import Path

import pytest
from learners import bar, open_work, record, saved_work
from panels import control, finish, make_a_move, press, send

from kapthai_edu import Drill, Game, Progress, Table, ask, bots
from kapthai_edu.work import games, in_browser
from kapthai_edu.work import saved_work as work_files

LESSON = "01_the_tiles.ipynb"


def write_in(name, words):
    notebook = json.loads(Path(name).read_bytes())
    notebook["cells"].append({"cell_type": "markdown", "metadata": {}, "source": words})
    Path(name).write_text(json.dumps(notebook))


def test_work_that_was_begun_apart_is_joined_when_the_learner_says_so_and_nothing_is_lost(at):
    for computer, seed, given in (("school", 4, "21"), ("home", 5, "36")):
        at(computer)
        finish(Table(seed=seed, pace="instant"))
        ask("1b").answer(given)
        ask("12g").answer(f"Written at {computer}.")
        Drill("wins").answer("yes")
        write_in(LESSON, f"A note from {computer}")
    at("school")
    write_in("02_tens.ipynb", "Only at school")
    carried = saved_work()
    assert sorted(json.loads(carried)["notebooks"]) == [LESSON, "02_tens.ipynb"]

    at("home")
    assert "Did one person do both?" in open_work(carried).status and ask("1b").given == "36"
    assert "01_the_tiles-2.ipynb" in open_work(carried, "Yes: join them").status
    at("home")
    assert (ask("1b").given, ask("1b").is_right, Drill("wins").score["asked"]) == ("21", True, 2)
    assert "at home" in ask("12g").given and "at school" in ask("12g").given
    played = [
        Game.from_json(path.read_text()).history()[0] for path in sorted(Path("kapthai-games").iterdir())
    ]
    assert played == [Game.deal(seed=5), Game.deal(seed=4)] and len(games.kept(record())) == 2
    assert (
        "from home" in Path(LESSON).read_text() and "from school" in Path("01_the_tiles-2.ipynb").read_text()
    )
    assert "Only at school" in Path("02_tens.ipynb").read_text()
    before = dict(record().entries)
    assert open_work(carried).status == "All that work is here already." and record().entries == before


def carry(at, start, end):
    at(start)
    carried = saved_work()
    at(end)
    return open_work(carried).status


def test_the_later_state_of_a_game_wins_and_one_that_went_another_way_is_kept(at):
    at("school")
    make_a_move(Table(seed=15, pace="instant"))
    carry(at, "school", "home")
    for _ in range(2):
        make_a_move(further := Table(seed=15, pace="instant"))
    at("school")
    send(
        table := Table(seed=15), "arrange", [[str(tile)] for tile in table.game.hands[0]]
    )  # later, by the clock
    assert "make way" not in carry(at, "home", "school") and Table(seed=15).game == further.game

    make_a_move(here := Table(seed=15, pace="instant"), lambda view: view.legal_moves()[0])
    at("home")
    make_a_move(there := Table(seed=15, pace="instant"), lambda view: view.legal_moves()[-1])
    assert "1 unfinished game" in carry(at, "home", "school")
    assert "set aside" in control(page := Progress(), "Your games").label
    press(page, "Replay")
    assert {page._guest.game.to_json(), Table(seed=15).game.to_json()} == {
        here.game.to_json(),
        there.game.to_json(),
    }


def test_a_notebook_goes_to_and_fro_as_one_copy_until_both_are_changed(at):
    for start, end, day in (
        ("school", "home", "Monday"),
        ("home", "school", "Tuesday"),
        ("school", "home", "Friday"),
    ):
        at(start)
        write_in(LESSON, day)
        assert "was different" not in carry(at, start, end) and day in Path(LESSON).read_text()
    for computer in ("home", "school"):
        at(computer)
        write_in(LESSON, f"Only at {computer}")
    assert "01_the_tiles-2.ipynb" in carry(at, "school", "home")
    carry(at, "home", "school")
    for computer in ("school", "home"):
        at(computer)
        kept = "".join(path.read_text() for path in Path().glob("01*.ipynb"))
        assert "Only at home" in kept and "Only at school" in kept


def test_an_older_file_undoes_nothing(at):
    at("school")
    for given, text in (("36", "A first draft"), ("21", "Something else")):
        older = saved_work()
        ask("1b").answer(given)
        ask("12g").answer(text)
        Path("bot.py").write_text(text)
    at("school")
    assert "here already" in open_work(older).status and ask("1b").is_right
    assert (
        ask("12g").given == Path("bot.py").read_text() == "Something else"
        and len(list(Path().glob("bot*"))) == 1
    )


def test_all_the_learners_own_files_go_and_any_that_cannot_are_named(at, monkeypatch):
    own = {
        "bot.py": b"print()",
        "a/b/deep.ipynb": b'{"nbformat": 4, "metadata": {}, "cells": []}',
        "torn.ipynb": b"{",
    }
    own["a/photo.png"] = bytes(range(256))
    at("school")
    for name, content in own.items():
        Path(name).parent.mkdir(exist_ok=True, parents=True)
        Path(name).write_bytes(content)
    Path("film.mp4").write_bytes(bytes(5_000))
    at("school/a/b")
    ask("1b").answer(21)
    monkeypatch.setattr(work_files, "LARGEST_FILES", 4_000)
    press(page := bar(), "Save or remove")
    press(page, "Save my work")
    assert "does not hold film.mp4" in page.status
    carry(at, "school", "home")
    assert ask("1b").is_right and json.loads(Path("a/b/deep.ipynb").read_bytes())["cells"] == []
    assert all(Path(name).read_bytes() == content for name, content in own.items() if "deep" not in name)


def test_a_notebook_is_fitted_to_the_computer_that_opens_it(monkeypatch):
    mine = {"cell_type": "code", "metadata": {"trusted": True}, "source": "from kapthai_edu import analysis"}
    Path("mine.ipynb").write_text(
        json.dumps(in_browser.for_the_browser({"nbformat": 4, "metadata": {}, "cells": [mine]}))
    )
    carried = saved_work()
    for is_a_browser, kernel in ((False, "python3"), (True, "python")):
        monkeypatch.setattr(in_browser, "IS_HERE", is_a_browser)
        opened = json.loads(work_files.read(carried).contents()["mine.ipynb"])
        assert opened["metadata"]["kernelspec"]["name"] == kernel and opened["cells"][0]["metadata"] == {}
        assert opened["cells"][0]["source"] == in_browser.FETCH * is_a_browser + mine["source"]


ELSEWHERE = (
    "../a",
    "/a",
    "C:a",
    "a\\b",
    ".a",
    "learners/learner-2/a",
    "Kapthai-Record/a.json",
    "kapthai-course.json",
)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        *(({"files": {name: ""}}, "not a file of saved work") for name in ELSEWHERE),
        ({"notebooks": {"a.ipynb": {"cells": 3}}}, "not a file of saved work"),
        ({"files": {"a": "not base 64"}}, "not a file of saved work"),
        ({"entries": [{"id": "a"}]}, "not a file of saved work"),
        ({"format": "kapthai-game"}, "not a file of saved work"),
        ({"format": "kapthai-hand-in"}, "for your teacher"),
        ({"version": 3}, "newer kit"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(change, said):
    page = open_work(json.dumps(json.loads(saved_work()) | change).encode())
    assert said in page.status and list(Path().iterdir()) == []


def test_progress_opens_a_file_that_comes_in_parts_and_refuses_one_that_is_too_large(at):
    at("school")
    finish(Table(seed=4, pace="instant"), bots.random)
    upload = b64encode(saved_work()).decode()
    at("home")
    send(page := Progress(), "refuse_file")
    assert "limit is 100 MB" in page.status
    send(page, "file_part", upload[:101])
    send(page, "open", upload[101:])
    assert "is added" in page.status and control(page, "Your games").label.startswith("1: ")

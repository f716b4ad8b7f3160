import json
from base64 import b64encode
from pathlib import Path

import pytest
from panels import finish, press, send

from kapthai_edu import Game, Progress, Table, ask, cli
from kapthai_edu.course import kept_games, progress
from kapthai_edu.work import in_browser, saved_work

LESSON = "01_the_tiles.ipynb"


@pytest.fixture
def at(tmp_path, monkeypatch):
    def go_to(computer):
        if not (tmp_path / computer).exists():
            assert cli.main(["copy", str(tmp_path / computer), "--only", "0-2"]) == 0
        monkeypatch.chdir(tmp_path / computer)

    return go_to


def write_in(name, words):
    notebook = json.loads(Path(name).read_bytes())
    notebook["cells"].append({"cell_type": "markdown", "metadata": {}, "source": words})
    Path(name).write_text(json.dumps(notebook))


def test_work_from_two_computers_is_joined_and_nothing_is_lost(at):
    for computer, seed, given in (("school", 4, "21"), ("home", 5, "36")):
        at(computer)
        finish(Table(seed=seed, pace="instant"))
        ask("1b").answer(given)
        ask("12g").answer(f"Written at {computer}.")
        write_in(LESSON, f"A note from {computer}")
    at("school")
    write_in("02_tens.ipynb", "Only at school")
    carried = saved_work.packed().encode()
    assert sorted(json.loads(carried)["notebooks"]) == [LESSON, "02_tens.ipynb"]

    at("home")
    assert saved_work.unpack(carried) == (True, ["01_the_tiles-2.ipynb"])
    assert (ask("1b").given, ask("1b").is_right) == ("21", True)
    assert "at home" in ask("12g").given and "at school" in ask("12g").given
    records = [Game.from_json(kept_games.path_of(entry).read_text()) for entry in progress.load()["games"]]
    assert [record.history()[0] for record in records] == [Game.deal(seed=5), Game.deal(seed=4)]
    assert (
        "from home" in Path(LESSON).read_text() and "from school" in Path("01_the_tiles-2.ipynb").read_text()
    )
    assert "Only at school" in Path("02_tens.ipynb").read_text()
    before = progress.load()
    assert saved_work.unpack(carried) == (False, []) and progress.load() == before


def test_a_notebook_goes_to_and_fro_as_one_copy_until_both_are_changed(at):
    def carry(start, end, *notes):
        at(start)
        for note in notes:
            write_in(LESSON, note)
        carried = saved_work.packed().encode()
        at(end)
        return saved_work.unpack(carried).beside

    assert carry("school", "home", "Monday") == carry("home", "school", "Tuesday") == []
    assert carry("school", "home", "Wednesday") == [] and "Wednesday" in Path(LESSON).read_text()
    write_in(LESSON, "Only at home")
    assert carry("school", "home", "Only at school") == ["01_the_tiles-2.ipynb"]
    carry("home", "school")
    for computer in ("school", "home"):
        at(computer)
        kept = "".join(path.read_text() for path in Path().glob("01*.ipynb"))
        assert "Only at home" in kept and "Only at school" in kept


def test_an_older_file_undoes_nothing(at):
    at("school")
    ask("1b").answer("36")
    older = saved_work.packed().encode()
    ask("1b").answer("21")
    assert saved_work.unpack(older) == (False, []) and ask("1b").is_right


def test_a_notebook_is_fitted_to_the_computer_that_opens_it(at, monkeypatch):
    at("school")
    mine = {"cell_type": "code", "metadata": {"trusted": True}, "source": "from kapthai_edu import analysis"}
    Path("mine.ipynb").write_text(
        json.dumps(in_browser.for_the_browser({"nbformat": 4, "metadata": {}, "cells": [mine]}))
    )
    carried = saved_work.packed().encode()
    for computer, is_a_browser, kernel in (("home", False, "python3"), ("site", True, "python")):
        at(computer)
        monkeypatch.setattr(in_browser, "IS_HERE", is_a_browser)
        saved_work.unpack(carried)
        opened = json.loads(Path("mine.ipynb").read_bytes())
        assert opened["metadata"]["kernelspec"]["name"] == kernel and opened["cells"][0]["metadata"] == {}
        assert opened["cells"][0]["source"] == in_browser.FETCH * is_a_browser + mine["source"]


NOTEBOOK = {"nbformat": 4, "metadata": {}, "cells": []}


@pytest.mark.parametrize(
    ("change", "said"),
    [
        *(
            ({"notebooks": {name: NOTEBOOK}}, "not a file of saved work")
            for name in ("../a.ipynb", "/a.ipynb", "a.py", "C:a.ipynb")
        ),
        ({"notebooks": {"a.ipynb": {"cells": 3}}}, "not a file of saved work"),
        ({"progress": {"version": 2}}, "not a file of saved work"),
        ({"format": "kapthai-game"}, "not a file of saved work"),
        ({"format": "kapthai-hand-in"}, "for your teacher"),
        ({"version": 2}, "newer kit"),
        ({"more": "x" * saved_work.LARGEST}, "limit is 5 MB"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(change, said):
    page = Progress()
    send(page, "open", b64encode(json.dumps(json.loads(saved_work.packed()) | change).encode()).decode())
    assert said in page.status and list(Path().iterdir()) == []


def test_a_progress_file_alone_will_do(at):
    at("school")
    ask("1b").answer("21")
    carried = progress.FILE.read_bytes()
    at("home")
    page = Progress()
    send(page, "open", b64encode(carried).decode())
    assert "is added" in page.status and ask("1b").is_right
    press(page, "Save my work")
    assert "in your downloads" in page.status

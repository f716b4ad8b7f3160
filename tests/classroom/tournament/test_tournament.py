import csv
import subprocess
import sys
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell
from panels import scene
from submissions import as_bytes, notebook, rows_of

from kapthai_edu import Replay, cli

BOTS = {
    "expert.py": "from kapthai_edu.bots import expert as my_bot",
    "dice.py": "import random\ndef bot(view):\n    print('hm')\n    return random.choice(view.legal_moves())",
    "raises.py": "def my_bot(view): return 1 / 0",
    "hangs.py": "def my_bot(view):\n    while True: pass",
    "cheats.py": "def my_bot(view): return 'take 7-7'",
    "dies.py": "import os\ndef my_bot(view): os._exit(3)",
    "typo.py": "def my_bot(view:",
    "nothing.py": "x = 1",
}


def ranking(folder):
    return {
        row["bot"]: row
        for row in csv.DictReader(Path(folder, "ranking.csv").read_text(encoding="utf-8-sig").splitlines())
    }


@pytest.mark.slow
def test_a_class_tournament(capsys):
    Path("bots").mkdir()
    for name, code in BOTS.items():
        Path("bots", name).write_text(code)
    Path("bots/set11.ipynb").write_bytes(as_bytes(notebook(11, "From a notebook", p1="raise SystemExit")))
    for _ in range(2):
        assert cli.main(["tournament", "bots", "--deals", "40", "--seed", "1", "--timeout", "2"]) == 0
    rows = ranking("tournament")
    assert rows == ranking("tournament-2") and "--seed 1" in capsys.readouterr().out
    assert rows["dice"]["rank"] == "3" and float(rows["dice"]["high"]) < float(rows["expert"]["low"])
    assert rows["From a notebook"]["games"] == "160"
    reasons = {"raises": "ZeroDivisionError", "hangs": "more than 2 seconds", "cheats": "illegal move", "dies": "crashed",
               "typo": "SyntaxError", "nothing": "no function"}  # fmt: skip
    assert [name for name, reason in reasons.items() if reason not in rows[name]["forfeit"]] == []
    won = next(Path("tournament/games").glob("*expert-won-*"))
    assert Replay(won).game.winner == int(won.stem[-1]) - 1


def test_a_bot_plays_as_it_was_written():
    """Each of these comes to the greedy bot, so they tie exactly."""
    from_a_list = (
        "P = []\nP.append(greedy)\nW = {}\nW.update(n=0)\ngreedy?\ndef my_bot(v):\n    return P[W['n']](v)"
    )
    with_a_trial = "def my_bot(view):\n    return greedy(view)\nfor n in (1, 2):\n    %time simulate(games=n, bots=my_bot)"
    with_a_class = (
        'import dataclasses as d\n@d.dataclass\nclass P:\n    tile: "object"\ndef my_bot(v): return later(v)'
    )
    bots = {
        "a.ipynb": (from_a_list, "W.clear()"),
        "b.ipynb.json": (with_a_trial, "def my_bot(view):\n    ..."),
        "c.ipynb.txt": (with_a_class, "later = greedy"),
        "d.ipynb": ("my_bot = greedy", "for bot in (my_bot,):\n    while True: pass"),
    }
    Path("bots").mkdir()
    for name, (bot, below) in bots.items():
        work = notebook(11, f"Bot {name[0]}", solved=False, p6=bot)
        work.cells.append(new_code_cell(below))
        Path("bots", name).write_bytes(as_bytes(work))
    assert cli.main(["tournament", "bots", "--deals", "10", "--seed", "2", "--separator", ";"]) == 0
    assert [(row["won (%)"], row["forfeit"]) for row in rows_of("tournament/ranking.csv", ";")] == [
        ("25,0", "")
    ] * 4
    replay = Replay(next(Path("tournament/games").iterdir()))
    assert sorted(seat["name"] for seat in scene(replay)["seats"]) == ["Bot a", "Bot b", "Bot c", "Bot d"]


def test_a_place_that_cannot_be_written_fails_before_any_deal(capsys):
    Path("bot.py").write_text(f"open({str(Path('ran').resolve())!r}, 'w')")
    assert cli.main(["tournament", "bot.py", "--out", "bot.py/results"]) == 1
    assert "Cannot write" in capsys.readouterr().err and not Path("ran").exists()


@pytest.mark.slow
def test_a_large_class_plays_within_the_open_files_of_a_mac_and_each_student_once():
    resource = pytest.importorskip("resource")
    Path("bots").mkdir()
    for name in (*range(82), "7 (1)"):
        Path(f"bots/bot {name}.py").write_text("from kapthai_edu.bots import greedy as my_bot")
    said = subprocess.check_output(
        [sys.executable, "-m", "kapthai_edu", "tournament", "bots", "--deals", "2", "--timeout", "60"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256)),
        text=True,
    )
    assert [row["forfeit"] for row in ranking("tournament").values()] == [""] * 82
    assert "bot 7.py did not play" in said

import csv
from pathlib import Path

from submissions import as_bytes, notebook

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


def test_a_class_tournament(capsys):
    Path("bots").mkdir()
    for name, code in BOTS.items():
        Path("bots", name).write_text(code)
    Path("bots/set11.ipynb").write_bytes(as_bytes(notebook(11, "From a notebook", p1="while True: pass")))
    for _ in range(2):
        assert cli.main(["tournament", "bots", "--deals", "40", "--seed", "1"]) == 0
    rows = ranking("tournament")
    assert rows == ranking("tournament-2") and "--seed 1" in capsys.readouterr().out
    assert rows["dice"]["rank"] == "3" and float(rows["dice"]["high"]) < float(rows["expert"]["low"])
    assert rows["From a notebook"]["games"] == "160"
    reasons = {"raises": "ZeroDivisionError", "hangs": "more than 2 seconds", "cheats": "illegal move", "dies": "crashed",
               "typo": "SyntaxError", "nothing": "no function"}  # fmt: skip
    assert [name for name, reason in reasons.items() if reason not in rows[name]["forfeit"]] == []
    won = next(Path("tournament/games").glob("*expert-won-*"))
    assert Replay(won).game.winner == int(won.stem[-1]) - 1


def test_equal_bots_on_the_same_deals_tie_exactly():
    Path("bots").mkdir()
    for name in "abcd":
        Path("bots", f"{name}.py").write_text("from kapthai_edu.bots import greedy as my_bot")
    cli.main(["tournament", "bots", "--deals", "10", "--seed", "2"])
    assert [(row["rank"], row["won (%)"]) for row in ranking("tournament").values()] == [("1", "25.0")] * 4

"""Figures from an independent brute-force program that tried every eye and pairing of every hand."""

import csv
import json
import math
import re
from pathlib import Path

from kapthai_edu import Game, Rules
from kapthai_edu.analysis import TileSet

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
RELEASE_1 = DATA / "release_1"
HANDS = list(csv.DictReader((DATA / "hands.csv").read_text().splitlines()))
COUNTS = [json.loads(line) for line in (DATA / "counts.jsonl").read_text().splitlines()]
QUESTIONS = [json.loads(line) for line in (DATA / "questions.jsonl").read_text().splitlines()]
GREEDY_GAMES = [json.loads(line) for line in (DATA / "greedy_games.jsonl").read_text().splitlines()]


def rules_of(row):
    options = {name: row[name] for name in vars(Rules()) if name in row}
    options["sets"] = math.inf if row["sets"] == "endless" else int(row["sets"])
    return Rules(**options)


def words_of(outputs):
    """What a cell shows. A picture's words are its text alternative, which holds its figures: its drawing may vary."""
    shown = (output.get("data", {}) for output in outputs)
    texts = ["".join(data.get("text/html") or data.get("text/plain", "")) for data in shown]
    printed = "".join("".join(output.get("text", "")) for output in outputs).rpartition("\r")[2]
    return re.sub(r'src="data:[^"]*"', "", "".join([printed, *texts]))


_TWO = [json.loads(line) for line in (ROOT / "tests/data/two_hands.jsonl").read_text().splitlines()]
OPEN_HANDS, TWO_HANDS = ([row for row in _TWO if row["kind"] == kind] for kind in ("open hands", "two hands"))


def open_game(row):
    rules = Rules(players=2, hand_size=4, sets=row["sets"], target=row["target"], tiles=TileSet(row["tiles"]))
    return Game.set_up(row["hand"], row["table"], rules, 0, others=[row["other"]])

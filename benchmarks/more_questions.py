"""Joined sets, two hands and open hands, each beside what it is measured by: `python -m benchmarks.more_questions`."""

import statistics
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parent.parent / "tests"
PROGRAM = f"""
import sys, time
sys.path.append({str(TESTS)!r})
import brute
from reference import OPEN_HANDS, open_game
from kapthai_edu.analysis import census, hands, open_hands, together
every, wins, ready = hands(), hands().where(needs=0), hands(size=9).where(needs=1)
start = time.process_time()
{{}}
print(time.process_time() - start)
"""
QUESTIONS = [
    '(wins | every.holding("4-2 6-6")).deals',
    "(~ready).deals",
    '(every.where(needs=2) - every.without("4-2 6-6 5-5")).deals',
    "wins.by_face(lambda face, copies: 1).variance",
    'every.by("needs").variance',
    "wins.by(lambda tile: (tile.high, tile.low)).mean",
    "every.where(needs=2).by(lambda tile: (tile.high, tile.low)).mean",
    "together(ready, ready)",
]


def seconds(code: str) -> float:
    """In a new process, after its imports."""
    return float(subprocess.check_output([sys.executable, "-c", PROGRAM.format(code)], text=True))


def main() -> None:
    for question in QUESTIONS:
        rounds = [(seconds(question), seconds("census()")) for _ in range(3)]
        ratio = statistics.median(own / census for own, census in rounds)
        print(f"{min(rounds)[0]:.2f} s, {ratio:.1f} times the census: {question}")
    for place in (6, 7):  # the positions with 18 tiles
        ours, plain = (
            seconds(f"{it}(open_game(OPEN_HANDS[{place}]))") for it in ("open_hands", "brute.open_hands")
        )
        print(f"open_hands: {ours:.2f} s. Plain search: {plain:.1f} s, {plain / ours:.0f} times as long")


if __name__ == "__main__":
    main()

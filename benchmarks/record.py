"""An answer and a move, on a learner's first day and after years of work: `python -m benchmarks.record`."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from kapthai_edu import Question, Run, Table, ask, bots, play_out
from kapthai_edu.match.match import Match
from kapthai_edu.work import answers, games, saved_work
from kapthai_edu.work.facts import Answer, DrillAnswered
from kapthai_edu.work.folder_store import FolderStore
from kapthai_edu.work.record import Record

GAMES, ANSWERS, PRESSES = 5_000, 2_000, 600
Press = Callable[[], float]


def work_for_years(record: Record) -> None:
    for seed in range(GAMES):
        run = Run.start(seed=seed)
        games.keep(record, Match(Run(play_out(run.game), run.seed, run.before)))
    for number in range(ANSWERS):
        answers.keep(record, Answer(f"own {number}", str(number), is_right=True))
        record.add(DrillAnswered("wins", is_right=True))


def timed(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return time.perf_counter() - start


def answering(record: Record) -> Press:
    card, numbers = ask(Question("How many?", 21), record=record), count()
    return lambda: timed(lambda: card.answer(next(numbers)))


def moving(record: Record) -> Press:
    tables = (Table(seed=seed, pace="instant", record=record) for seed in count(10**6))
    table = next(tables)

    def move() -> float:
        nonlocal table
        while table.game.is_over:
            table = next(tables)
        return timed(partial(table.play, bots.greedy(table.game.view())))

    return move


if __name__ == "__main__":
    with TemporaryDirectory() as first_day, TemporaryDirectory() as last_day:
        work_for_years(Record(FolderStore(Path(last_day))))
        opening = timed(lambda: Record(FolderStore(Path(last_day))))
        new, old = (Record(FolderStore(Path(folder))) for folder in (first_day, last_day))
        for name, presses_on in (("An answer", answering), ("A move", moving)):
            presses = presses_on(new), presses_on(old)
            first, last = map(statistics.mean, zip(*([press() for press in presses] for _ in range(PRESSES))))
            print(
                f"{name}: {first * 1000:.1f} ms at first, {last * 1000:.1f} ms at last: {last / first:.2f} times."
            )
        assert old.is_saved and len(games.kept(old)) > GAMES
        print(
            f"Opening that record: {opening:.2f} s. Its saved work: {len(saved_work.packed(old).text) / 1e6:.1f} MB."
        )

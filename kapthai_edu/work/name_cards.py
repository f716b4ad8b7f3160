"""A small file in each learner's folder, so that the learners can be listed without reading their records."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from .._files import write_whole
from .facts import Named
from .formats import converter, header, load, reader_of
from .record import Entry

FORMAT = "kapthai-learner"
FILE, VERSION = f"{FORMAT}.json", 1


@dataclass(frozen=True)
class NameCard:
    name: str = ""
    named: int = 0  # the time of that name's entry in the record
    chosen: int = 0  # when this learner last took over the computer


def read(folder: Path) -> NameCard:
    with suppress(OSError, ValueError):
        return load((folder / FILE).read_bytes(), {FORMAT: {VERSION: reader_of(NameCard)}})
    return NameCard()


def _write(folder: Path, card: NameCard) -> None:
    write_whole(
        folder / FILE,
        json.dumps(header(FORMAT, VERSION) | converter.unstructure(card)).encode(),
        replace=True,
    )


def note_name(folder: Path, entry: Entry[Named]) -> None:
    card = read(folder)
    if entry.time >= card.named:
        _write(folder, replace(card, name=entry.fact.topic, named=entry.time))


def note_chosen(folder: Path, later_than: int) -> None:
    _write(folder, replace(read(folder), chosen=max(time.time_ns() // 10**6, later_than + 1)))

"""The keys to every wording of a course's problems that has gone out, kept in the course's folder."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..._files import write_whole
from ...learning.problem_keys import ProblemKey
from ...work.formats import DamagedError, NewerError, converter, header, load, reader_of

FORMAT, VERSION = "kapthai-keys-given-out", 1
FILE = f"{FORMAT}.json"


@dataclass(frozen=True)
class _Contents:
    keys: tuple[ProblemKey, ...]


def read(folder: Path) -> tuple[ProblemKey, ...]:
    try:
        return load((folder / FILE).read_bytes(), {FORMAT: {VERSION: reader_of(_Contents)}}).keys
    except FileNotFoundError:
        return ()
    except (DamagedError, NewerError):
        raise ValueError(
            f"{folder / FILE} is damaged, or comes from a newer kit. Put back a copy, update the kit, or move it away."
        ) from None


def add(folder: Path, keys: Iterable[ProblemKey]) -> None:
    known = read(folder)
    every = tuple({(key.name, key.stamp): key for key in (*known, *keys)}.values())
    if every != known:
        content = json.dumps(header(FORMAT, VERSION) | converter.unstructure(_Contents(every)), indent=1)
        write_whole(folder / FILE, content.encode(), replace=True)

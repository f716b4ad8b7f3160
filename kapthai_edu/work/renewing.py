"""Bringing the lessons in a learner's folder up to date. What they have changed stays as it is."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from .._files import fill_folder, unused_path, write_whole
from .contents import stamp_and_edition, unstamped_edition
from .formats import UNREADABLE
from .own_files import REPLACED


class Changes(NamedTuple):
    added: list[str]
    renewed: list[str]
    outdated: list[str]  # the learner has changed these, so they stay as they are


def replace_file(folder: Path, name: str, content: bytes) -> None:
    """The old copy is kept, out of sight."""
    kept = unused_path(folder / REPLACED / name)
    fill_folder(kept.parent, {kept.name: (folder / name).read_bytes()})
    write_whole(folder / name, content, replace=True)


def _needs_no_code(notebook: dict[str, Any]) -> bool:
    return bool(notebook["metadata"].get("kapthai", {}).get("no_code"))


def bring_up_to_date(folder: Path, files: Mapping[str, bytes]) -> Changes:
    changes = Changes(fill_folder(folder, files), [], [])
    for name in (name for name in files if name.endswith(".ipynb") and name not in changes.added):
        try:
            old, new = json.loads((folder / name).read_bytes()), json.loads(files[name])
            (stamp, edition), (_, newest) = stamp_and_edition(old), stamp_and_edition(new)
        except UNREADABLE:
            continue  # whatever it is, it is not ours to replace
        stamp = stamp or unstamped_edition(name)
        if edition == stamp and (newest != stamp or _needs_no_code(old) != _needs_no_code(new)):
            replace_file(folder, name, files[name])
            changes.renewed.append(name)
        elif newest not in (stamp, edition):
            changes.outdated.append(name)
    return changes

"""Bringing the lessons in a learner's folder up to date. What they have changed stays as it is."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from .._files import fill_folder, unused_path, write_whole
from .contents import stamp_and_edition, unstamped_edition
from .folders import HANDOUT
from .formats import UNREADABLE, header, load
from .own_files import REPLACED, edition_of

GIVEN_FORMAT = "kapthai-files-given"
GIVEN = f".{GIVEN_FORMAT}.json"


class Changes(NamedTuple):
    added: list[str]
    renewed: list[str]
    outdated: list[str]  # the learner has changed these, so they stay as they are


def replace_file(folder: Path, name: str, content: bytes) -> None:
    """Replace a learner's file. The old copy is kept, out of sight."""
    kept = unused_path(folder / REPLACED / name)
    fill_folder(kept.parent, {kept.name: (folder / name).read_bytes()})
    write_whole(folder / name, content, replace=True)


def _beyond_its_words(notebook: dict[str, Any]) -> object:
    """What a new edition may change though no cell's text does."""
    pasted = [cell["attachments"] for cell in notebook["cells"] if cell.get("attachments")]
    return bool(notebook["metadata"].get("kapthai", {}).get("no_code")), pasted


def _renew_other_files(folder: Path, files: Mapping[str, bytes], changes: Changes) -> None:
    """Renew the files that are not notebooks.

    A picture or a table cannot say which edition it is, so a note beside it does.
    """
    others = {
        name: edition_of(name, content)
        for name, content in files.items()
        if not name.endswith((".ipynb", HANDOUT))
    }
    given: dict[str, str] = {}
    with suppress(*UNREADABLE):
        given = load((folder / GIVEN).read_bytes(), {GIVEN_FORMAT: {1: lambda data: dict(data["editions"])}})
    before = dict(given)
    for name, newest in others.items():
        with suppress(OSError):
            edition = edition_of(name, (folder / name).read_bytes())
            if edition != newest and edition == given.get(name):
                replace_file(folder, name, files[name])
                changes.renewed.append(name)
            elif newest not in (edition, given.get(name)):
                changes.outdated.append(name)
                continue
            given[name] = newest
    if given != before:
        write_whole(
            folder / GIVEN, json.dumps(header(GIVEN_FORMAT, 1) | {"editions": given}).encode(), replace=True
        )


def bring_up_to_date(folder: Path, files: Mapping[str, bytes]) -> Changes:
    changes = Changes(fill_folder(folder, files), [], [])
    _renew_other_files(folder, files, changes)
    for name in (name for name in files if name.endswith(".ipynb") and name not in changes.added):
        try:
            old, new = json.loads((folder / name).read_bytes()), json.loads(files[name])
            (stamp, edition), (_, newest) = stamp_and_edition(old), stamp_and_edition(new)
            is_dressed_anew = _beyond_its_words(old) != _beyond_its_words(new)
        except UNREADABLE:
            continue  # whatever it is, it is not ours to replace
        stamp = stamp or unstamped_edition(name)
        if edition == stamp and (newest != stamp or is_dressed_anew):
            replace_file(folder, name, files[name])
            changes.renewed.append(name)
        elif newest not in (stamp, edition):
            changes.outdated.append(name)
    return changes

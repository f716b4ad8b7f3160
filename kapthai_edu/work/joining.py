"""Joining saved work to the same learner's, and never to another's."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .._files import fill_folder, unused_path
from ..learning.names import name_key
from . import folders, learners, own_files, tables
from .facts import FileCarried, Named
from .record import Record
from .renewing import replace_file
from .saved_work import SavedWork


class Owner(NamedTuple):
    """Whose a file is. With no folder, it is a newcomer's. If it is not certain, the learner must be asked."""

    folder: Path | None
    is_certain: bool = True


class Joined(NamedTuple):
    is_news: bool
    beside: list[str]  # the names given to files that differ from the learner's own copies here
    games_set_aside: int


def _have_other_names(one: Record, other: Record) -> bool:
    """Whether both have a name, and neither ever went by the other's."""
    names = [set(map(name_key, record.by_topic(Named))) for record in (one, other)]
    return all(names) and name_key(one.name) not in names[1] and name_key(other.name) not in names[0]


def owner_of(work: SavedWork, folder: Path) -> Owner:
    """Whose saved work this is, among the learners here, starting with the one in `folder`.

    An ID settles it, unless the names differ, as when a class was given copies of one folder. A name alone does not.
    """
    brought = Record(entries=work.entries)
    ids, everyone = set(brought.learner_ids), [folder, *(it.folder for it in learners.beside(folder))]
    possible = {
        it: record for it in everyone if not _have_other_names(record := folders.record_in(it), brought)
    }
    for place, record in possible.items():
        if ids & set(record.learner_ids) or (brought.has_work and not any(map(record.lacks, work.entries))):
            return Owner(place)
    for place, record in possible.items():
        if record.name and brought.name:
            return Owner(place, is_certain=False)
    if folder in possible:
        return Owner(folder, is_certain=not learners.has_begun(folder))
    return Owner(None)


def join(work: SavedWork, record: Record) -> Joined:
    """Add the work to a learner's own. Nothing that either holds is lost."""
    folder, brought, placed = folders.folder_of(record), Record(entries=work.entries), {}
    if folder:
        clean = own_files.originals(folder)
        for name, content in work.contents().items():
            placed[name] = _place(
                folder, name, content, clean, _carried(record, name), _carried(brought, name)
            )
    is_news = record.join(work.entries) or any(placed.values())
    beside = [place for name, place in placed.items() if place and place != name]
    return Joined(is_news, beside, tables.set_aside_the_displaced(record))


def _carried(record: Record, name: str) -> set[str]:
    return {fact.edition for fact in record.facts(FileCarried, name)}


def _place(
    folder: Path,
    name: str,
    content: bytes,
    clean: Mapping[str, bytes],
    known_here: set[str],
    known_there: set[str],
) -> str:
    """Write a file, and give the name that it got; or "" if it, or a copy that has grown from it, is here already."""
    path, edition = folder / name, own_files.edition_of(name, content)
    for other in path.parent.glob(f"*{path.suffix}"):
        with suppress(OSError):
            if other.stem.startswith(path.stem) and own_files.edition_of(name, other.read_bytes()) == edition:
                return ""
    with suppress(OSError):
        here = path.read_bytes()
        ours_is_older, theirs_is_older = (
            own_files.edition_of(name, here) in known_there,
            edition in known_here,
        )
        if own_files.is_as_handed_out(name, here, clean) or (ours_is_older and not theirs_is_older):
            replace_file(folder, name, content)
            return name
        if theirs_is_older and not ours_is_older:
            return ""
    path = unused_path(path)
    fill_folder(path.parent, {path.name: content})
    return path.relative_to(folder).as_posix()

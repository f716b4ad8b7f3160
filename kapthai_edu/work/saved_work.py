"""All of a learner's work in one file, to carry to another computer: progress, games and changed notebooks."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from .._files import fill_folder, unused_path, write_whole
from ..course import choices, joined_progress, kept_games, progress
from ..course.related import records
from . import contents, hand_ins, in_browser
from .in_browser import Notebook

FORMAT, VERSION = "kapthai-work", 1
LARGEST = 5_000_000  # bytes
SHAPE = {
    "progress": dict,
    "games": {str: str},
    "related": {str: [str]},
    "notebooks": {str: dict},
    "editions": {str: [str]},
}
NOTEBOOK_SHAPE = {"nbformat": int, "metadata": dict, "cells": [{"cell_type": str, "metadata": dict}]}
NOTEBOOK_NAME = re.compile(r"([^./\\:\0][^/\\:\0]{0,99}/)?[^./\\:\0][^/\\:\0]{0,99}\.ipynb")
UNREADABLE = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError)
CARRIED = (
    "carried "  # with a notebook's name, the choice that lists the editions which this copy has grown from
)
MOST_CARRIED = 30
NOT_WORK = "This is not a file of saved work, or it is damaged. Choose the one that Save my work made."


class Opened(NamedTuple):
    is_news: bool
    beside: list[str]  # the names given to notebooks that differ from the learner's own copies here


def packed() -> str:
    saved, games = progress.load(), {}
    for entry in saved["games"]:
        with suppress(OSError, ValueError):  # its file has been moved
            games[entry["id"]] = kept_games.path_of(entry).read_text(encoding="utf-8")
    saved["choices"] = {
        name: value for name, value in saved["choices"].items() if not name.startswith(CARRIED)
    }
    notebooks = dict(_changed_notebooks(progress.folder()))
    work = {
        "progress": saved,
        "games": games,
        "related": {game: records.kept(game) for game in records.GAMES},
        "notebooks": notebooks,
        "editions": {name: _carried(name, [_edition(notebook)]) for name, notebook in notebooks.items()},
    }
    text = json.dumps({"format": FORMAT, "version": VERSION, **work})
    if len(text) > LARGEST:
        raise ValueError(f"Your work is over {LARGEST // 10**6} MB. Copy or download its files one by one.")
    return text


def _edition(notebook: Notebook) -> str:
    return contents.stamp_and_edition(notebook)[1]


def _carried(name: str, more: list[str]) -> list[str]:
    """Note editions that are safe in a saved file. A copy that has grown from one may take its place."""
    editions = list(dict.fromkeys([*choices.recall(CARRIED + name, "").split(), *more]))[-MOST_CARRIED:]
    choices.keep(CARRIED + name, " ".join(editions))
    return editions


def _changed_notebooks(folder: Path) -> Iterator[tuple[str, Notebook]]:
    for path in sorted([*folder.glob("*.ipynb"), *folder.glob("*/*.ipynb")]):
        name = path.relative_to(folder).as_posix()
        with suppress(*UNREADABLE):
            notebook = _bare(json.loads(path.read_bytes()))
            uses_the_kit = any("kapthai_edu" in cell["source"] for cell in notebook["cells"])
            if NOTEBOOK_NAME.fullmatch(name) and uses_the_kit and not _is_untouched(name, notebook):
                yield name, notebook


def _bare(notebook: Notebook) -> Notebook:
    """Outputs are large, and come back when the cells are run. Whoever opens it decides whether to trust it."""
    if not progress.fits(notebook, NOTEBOOK_SHAPE):
        raise ValueError(NOT_WORK)
    notebook = in_browser.for_a_computer(notebook)
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        cell["metadata"].pop("trusted", None)
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return notebook


def _is_untouched(name: str, notebook: Notebook) -> bool:
    stamp, edition = contents.stamp_and_edition(notebook)
    return edition == (stamp or contents.unstamped_edition(name))


def unpack(content: bytes) -> Opened:
    """Add the work to what is here. Nothing that the learner has done here is lost."""
    work = _understood(content)
    with progress.changing() as saved:
        before = json.dumps(saved, sort_keys=True)
        joined_progress.join(saved, work["progress"])
        _add_games(saved, work)
        is_news = before != json.dumps(saved, sort_keys=True)
    for game in records.GAMES:
        is_news |= records.keep(game, work["related"].get(game, []))
    placed = {}
    for name, notebook in work["notebooks"].items():
        earlier = work["editions"].get(name, [])
        placed[name] = _place(name, notebook, earlier)
        if placed[name] == name:
            _carried(name, earlier)
    beside = [place for name, place in placed.items() if place and place != name]
    return Opened(is_news or any(placed.values()), beside)


def _understood(content: bytes) -> dict[str, Any]:
    if len(content) > LARGEST:
        raise ValueError(f"This is too large to be saved work: the limit is {LARGEST // 10**6} MB.")
    if hand_ins.looks_like_one(content[:200].decode(errors="replace")):
        raise ValueError("This is a hand-in, for your teacher. Choose the file that Save my work made.")
    try:
        work = json.loads(content)
        if work["format"] == progress.FORMAT:  # the progress file alone will do
            work = {"format": FORMAT, "version": VERSION, **dict.fromkeys(SHAPE, {}), "progress": work}
        is_newer = work["format"] == FORMAT and (
            work["version"] > VERSION or work["progress"]["version"] > progress.VERSION
        )
        if not is_newer:
            has_safe_names = all(map(NOTEBOOK_NAME.fullmatch, work["notebooks"]))
            if work["format"] != FORMAT or not progress.fits(work, SHAPE) or not has_safe_names:
                raise ValueError
            work["progress"] = progress.understood(json.dumps(work["progress"]).encode())
            work["notebooks"] = {name: _bare(notebook) for name, notebook in work["notebooks"].items()}
            return work
    except UNREADABLE:
        raise ValueError(NOT_WORK) from None
    raise ValueError("This work was saved by a newer kit. Update the kit, and open it again.")


def _add_games(saved: progress.Saved, work: dict[str, Any]) -> None:
    known = {entry["id"] for entry in saved["games"]}
    for entry in work["progress"]["games"]:
        if entry["id"] not in known:
            path = kept_games.next_path(saved)
            if record := work["games"].get(entry["id"]):
                fill_folder(path.parent, {path.name: record.encode(errors="replace")})
            saved["games"].append({**entry, "file": path.name})


def _place(name: str, notebook: Notebook, earlier: list[str]) -> str:
    """The name that it was given, or "" if it is here already."""
    path, edition = progress.folder() / name, _edition(notebook)
    content = in_browser.as_bytes(in_browser.for_the_browser(notebook) if in_browser.IS_HERE else notebook)
    for other in path.parent.glob("*.ipynb"):
        with suppress(*UNREADABLE):
            if other.stem.startswith(path.stem) and _edition(json.loads(other.read_bytes())) == edition:
                return ""
    try:
        here = json.loads(path.read_bytes())
        is_replaced = _is_untouched(name, here) or _edition(here) in earlier
    except UNREADABLE:
        is_replaced = False
    if is_replaced:
        write_whole(path, content, replace=True)
    else:
        path = unused_path(path)
        fill_folder(path.parent, {path.name: content})
    return path.relative_to(progress.folder()).as_posix()

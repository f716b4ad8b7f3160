"""What goes into a working folder, and keeping it up to date."""

import json
import re
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from .._files import KIT, fill_folder, unused_path, write_whole
from ..work.contents import HANDOUT_VERSION, edition_of, kits_lessons, stamp_and_edition, unstamped_edition
from . import courses, notebooks
from .courses import Course
from .progress import HANDOUT
from .student_copies import student_copy

LESSONS_FILES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".csv")  # these go out with a teacher's lessons
REPLACED = ".replaced"  # the folder to which a renewed notebook's old copy goes


def _stamped(notebook: NotebookNode) -> bytes:
    """By its edition a copy is later known to be untouched, or out of date."""
    edition = edition_of(cell.source for cell in notebook.cells)
    notebook.metadata.setdefault("kapthai", {})["edition"] = edition
    return notebooks.as_bytes(notebooks.without_outputs(notebook))


def _lesson(path: Path, handed_out: Container[str]) -> bytes:
    """A link to a notebook that is not handed out becomes plain words."""

    def link(found: re.Match[str]) -> str:
        target = found[2].removeprefix("../")
        return f"[{found[1]}]({target})" if target in handed_out else found[1]

    notebook = notebooks.read(path)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"\[([^\]]+)\]\(([\w./-]+\.ipynb)\)", link, cell.source)
    return _stamped(notebook)


def contents(teacher: bool = False, course: Course | None = None) -> dict[str, bytes]:
    """Each file of a fresh working folder, by its path there. With no course, it is the whole kit."""
    given = course or courses.kit()
    files = {f"exercises/{s.file_name}": _stamped(student_copy(s)) for s in given.sets.values()}
    files |= {name: _lesson(path, {*files, *given.lessons}) for name, path in given.lessons.items()}
    for folder in {path.parent for path in given.lessons.values()} - {courses.KITS_FOLDER}:
        pictures = (path for path in folder.iterdir() if path.suffix.lower() in LESSONS_FILES)
        files |= {path.name: path.read_bytes() for path in pictures}
    if teacher:
        files |= {
            f"teacher/solutions/{s.file_name}": _stamped(notebooks.read(s.path)) for s in given.sets.values()
        }
        files |= {f"teacher/{page.name}": page.read_bytes() for page in (KIT / "docs").glob("*.md")}
    return files | ({HANDOUT: _handout(course, files)} if course else {})


def editions_in(files: Mapping[str, bytes]) -> dict[str, str]:
    return {
        name: stamp_and_edition(json.loads(content))[1]
        for name, content in files.items()
        if name.endswith(".ipynb")
    }


def _handout(course: Course, files: Mapping[str, bytes]) -> bytes:
    lessons = {
        name: kits_lessons().get(name) or {"title": Path(name).stem, "questions": []}
        for name in course.lessons
    }
    problems = {str(number): [problem.name for problem in s.problems] for number, s in course.sets.items()}
    keys = {
        name: key
        for name, key in course.own_keys.items()
        if any(name in names for names in problems.values())
    }
    parts = {"lessons": lessons, "problems": problems, "keys": keys, "editions": editions_in(files)}
    return json.dumps({"version": HANDOUT_VERSION, "title": course.title, **parts}, indent=1).encode()


def first_notebook(names: Iterable[str]) -> str:
    """The one to open at: the first lesson, or else the first set."""
    return min(
        (name for name in names if name.endswith(".ipynb")), key=lambda name: ("/" in name, name), default=""
    )


def handed_out_to(folder: Path) -> list[str]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        return list(json.loads((folder / HANDOUT).read_bytes())["editions"])
    return []


class Changes(NamedTuple):
    added: list[str]
    renewed: list[str]
    outdated: list[str]  # the learner has changed these, so they stay as they are


def bring_up_to_date(folder: Path, files: Mapping[str, bytes]) -> Changes:
    changes = Changes(fill_folder(folder, files), [], [])
    if HANDOUT in files:  # it is made afresh from the course, and holds nobody's work
        write_whole(folder / HANDOUT, files[HANDOUT], replace=True)
    else:
        (folder / HANDOUT).unlink(missing_ok=True)
    for name in (name for name in files if name.endswith(".ipynb") and name not in changes.added):
        try:
            old = (folder / name).read_bytes()
            stamp, edition = stamp_and_edition(json.loads(old))
        except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
            continue  # whatever it is, it is not ours to replace
        stamp, (_, newest) = stamp or unstamped_edition(name), stamp_and_edition(json.loads(files[name]))
        if newest in (stamp, edition):
            continue
        if edition == stamp:
            kept = unused_path(folder / REPLACED / name)
            fill_folder(kept.parent, {kept.name: old})
            write_whole(folder / name, files[name], replace=True)
        (changes.renewed if edition == stamp else changes.outdated).append(name)
    return changes

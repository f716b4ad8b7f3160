"""A learner's own files: all in their folder that the kit did not put there, and the notebooks that they changed."""

import hashlib
import json
import os
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath

from .._files import PACKAGE
from . import contents, folder_store, folders, game_files, in_browser, name_cards, old_progress
from .formats import UNREADABLE

REPLACED = ".replaced"  # the folder to which a file's old copy goes, when a newer one takes its place
KITS_OWN = (folder_store.FOLDER, game_files.FOLDER, name_cards.FILE, old_progress.FILE, folders.HANDOUT)
LONGEST_NAME = 240


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Some files as a zip. The same files always make the same one."""
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        for name, file in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), file, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def originals(folder: Path) -> dict[str, bytes]:
    """Clean copies of what a learner here was given. The site has them in its copy of the kit."""
    place = PACKAGE if in_browser.IS_HERE else folders.working_folder_of(folder)
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(place / folders.ORIGINALS) as archive:
        return {name: archive.read(name) for name in archive.namelist() if can_be_a_learners(name)}
    return {}


def can_be_a_learners(name: str) -> bool:
    """Whether a path stays in a learner's folder on any system, and away from the kit's files and other learners'."""
    parts = name.casefold().split("/")
    is_odd = any(not part or part[0] == "." or part == "__pycache__" for part in parts)
    is_anothers = folders.number_of(Path(*parts[:2])) > 1
    is_portable = len(name) <= LONGEST_NAME and name.isprintable() and not {"\\", ":"} & set(name)
    return is_portable and not (is_odd or is_anothers or parts[0] in KITS_OWN)


def edition_of(name: str, content: bytes) -> str:
    """A fingerprint of a file. A notebook's does not change when it is only run."""
    with suppress(*UNREADABLE):
        if name.endswith(".ipynb"):
            return contents.stamp_and_edition(json.loads(content))[1]
    return hashlib.sha256(content).hexdigest()[:20]


def is_as_handed_out(name: str, content: bytes, clean: Mapping[str, bytes]) -> bool:
    with suppress(*UNREADABLE):
        if name.endswith(".ipynb"):
            stamp, edition = contents.stamp_and_edition(json.loads(content))
            return edition in (stamp, contents.unstamped_edition(name), contents.kits_edition(name))
    return content == clean.get(name)


def names_in(folder: Path) -> Iterator[str]:
    """The paths of the learner's own files, as they are found."""
    clean = originals(folder)
    for place, inner, names in os.walk(folder):
        start = PurePosixPath(Path(place).relative_to(folder).as_posix())
        inner[:] = sorted(name for name in inner if _may_hold_own_files(folder, str(start / name)))
        for name in sorted(str(start / name) for name in names if name[0] != "."):
            with suppress(OSError):
                could_be_given = name in clean or name.endswith(".ipynb")
                if name in KITS_OWN or (
                    could_be_given and is_as_handed_out(name, (folder / name).read_bytes(), clean)
                ):
                    continue
            yield name


def _may_hold_own_files(folder: Path, name: str) -> bool:
    path = folder / name
    is_teachers = name == "teacher" and (path / "solutions").is_dir()
    is_clutter = path.name[0] == "." or path.name == "__pycache__"
    return not (is_teachers or is_clutter or name in KITS_OWN or folders.number_of(path) > 1)

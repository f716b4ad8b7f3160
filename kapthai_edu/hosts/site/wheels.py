"""Packing installed pure-Python packages as wheels for the browser, with no download."""

import zipfile
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from ..._files import PACKAGE
from ...work.folders import ORIGINALS

NOT_FOR_THE_BROWSER = (".so", ".pyd")


def _undated(name: str) -> zipfile.ZipInfo:
    """The same files always make the same wheel."""
    entry = zipfile.ZipInfo(name)
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    return entry


def _wheel(name: str, files: Mapping[str, Path], folder: Path, made: Mapping[str, bytes] = {}) -> Path:
    version = metadata.version(name)
    info = f"{name}-{version}.dist-info"
    path = folder / f"{name}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for inner, file in sorted(files.items()):
            is_cache = "__pycache__" in file.parts  # numba's files there hold this computer's paths
            if file.suffix not in NOT_FOR_THE_BROWSER and file.is_file() and not is_cache:
                wheel.writestr(_undated(inner), file.read_bytes())
        for inner, content in made.items():
            wheel.writestr(_undated(inner), content)
        wheel.writestr(
            _undated(f"{info}/METADATA"), f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        )
        wheel.writestr(
            _undated(f"{info}/WHEEL"), "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
        )
        wheel.writestr(
            _undated(f"{info}/RECORD"),
            "".join(f"{inner},,\n" for inner in [*wheel.namelist(), f"{info}/RECORD"]),
        )
    return path


def library_wheel(name: str, folder: Path) -> Path:
    """The library as it is installed here, so that it matches the page's JavaScript. Its licence goes with it."""
    files = {
        file.as_posix(): Path(file.locate())
        for file in metadata.files(name) or []
        if file.parts[0] != ".."
        and (not file.parts[0].endswith(".dist-info") or "licen" in file.as_posix().lower())
    }
    return _wheel(name, files, folder)


def kit_wheel(folder: Path, originals: bytes = b"") -> Path:
    """The package without its `kit` folder, which holds the solutions, and with the clean lessons for a new learner."""
    files = {path.relative_to(PACKAGE.parent).as_posix(): path for path in PACKAGE.rglob("*")}
    public = {name: path for name, path in files.items() if name.split("/")[1] != "kit"}
    return _wheel(PACKAGE.name, public, folder, {f"{PACKAGE.name}/{ORIGINALS}": originals})

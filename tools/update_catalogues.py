"""Bring the catalogues up to date with the code's messages: `python tools/update_catalogues.py`."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, extract, pofile

from kapthai_edu import locale
from kapthai_edu._files import PACKAGE, write_whole

TEMPLATE = locale.FOLDER / "kapthai.pot"


def _as_bytes(catalogue: Catalog) -> bytes:
    pofile.write_po(file := BytesIO(), catalogue, width=110, include_lineno=False, ignore_obsolete=True)
    return file.getvalue()


def _read(path: Path) -> Catalog:
    return pofile.read_po(BytesIO(path.read_bytes()))


def generated() -> dict[Path, bytes]:
    """The template and each catalogue, which keep their own headers."""
    messages = Catalog()
    for file, line, message, comments, context in extract.extract_from_dir(
        PACKAGE, comment_tags=["TRANSLATORS:"], strip_comment_tags=True
    ):
        messages.add(message, None, [(file, line)], auto_comments=comments, context=context)
    catalogues = {path: _read(path) for path in (TEMPLATE, *locale.FOLDER.glob("*.po"))}
    for catalogue in catalogues.values():
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    return {path: _as_bytes(catalogue) for path, catalogue in catalogues.items()}


if __name__ == "__main__":
    for target, content in generated().items():
        write_whole(target, content, replace=True)

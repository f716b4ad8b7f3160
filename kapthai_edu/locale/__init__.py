"""The gettext catalogues: one .po file for each language but English. Its name is the language's code."""

import gettext
from functools import cache
from io import BytesIO
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def catalogues() -> dict[str, gettext.GNUTranslations]:
    """Each language's catalogue. It is read from the .po file itself, so there is nothing to compile."""
    import polib  # here, because a page opens before any is wanted

    return {
        path.stem: gettext.GNUTranslations(BytesIO(polib.pofile(str(path)).to_binary()))
        for path in sorted(FOLDER.glob("*.po"))
    }


def N_(message: str) -> str:
    """Mark a message for the catalogues, and leave it in English. The name is gettext's own."""
    return message

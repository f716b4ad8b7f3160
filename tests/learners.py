"""Being a learner: on another day, or on a computer that nobody has used."""

import shutil
from base64 import b64encode
from pathlib import Path

from panels import press, send, surface

from kapthai_edu.widgets.page.learner_bar import LearnerBar
from kapthai_edu.work import folder_store, folders, game_files, name_cards


def record():
    return folders.as_record(None)


def tomorrow():
    """Python starts afresh, and knows only what is on the disk."""
    folders._records.clear()


def wipe(folder=None):
    folder = Path(folder or folders.here())
    for part in (folder_store.FOLDER, game_files.FOLDER):
        shutil.rmtree(folder / part, ignore_errors=True)
    (folder / name_cards.FILE).unlink(missing_ok=True)
    tomorrow()


def sent_by(panel, press_it):
    sent = []
    surface(panel).send = sent.append
    press_it()
    return sent


def bar():
    return LearnerBar(folders.here())


def saved_work():
    page = bar()
    press(page, "Save or remove")
    (file,) = sent_by(page, lambda: press(page, "Save my work"))
    return file["text"].encode()


def open_work(content, reply=None):
    page = bar()
    send(page, "open", b64encode(content).decode())
    if reply:
        press(page, reply)
    return page

"""One button that hands in a set's answers, as one small file."""

import json
from pathlib import Path

import ipywidgets
from markupsafe import Markup

from ..._files import fill_folder, unused_path
from ...course import choices, progress
from ...engine.text.arguments import whole_number
from ...engine.text.words import listing
from ...learning.names import plain_words, tidy
from ...work import hand_ins
from ..controls import bar
from ..html_parts import para
from ..panel import Panel

FOLDER = Path("handed-in")


def checked_name(name: str) -> str:
    if not plain_words(name):
        raise ValueError("Type your full name first.")
    choices.keep("name", tidy(name))
    return tidy(name)


def deliver(panel: Panel, hand_in: hand_ins.HandIn) -> str:
    """The browser downloads it, and a copy stays in the working folder. It gives the words that say so."""
    name, text = hand_ins.file_name(hand_in), json.dumps(hand_in, ensure_ascii=False, indent=1)
    panel._surface.send({"name": name, "text": text})
    copy = unused_path(progress.folder() / FOLDER / name)
    fill_folder(copy.parent, {copy.name: text.encode(errors="replace")})
    return f'Give your teacher the file "{name}". It is in your downloads, and there is a copy in the folder {FOLDER}.'


class HandIn(Panel):
    """The answers to one problem set, under the student's name. `kapthai grade` marks the file.

    >>> HandIn(2).status
    'Type your full name, and press Hand in.'
    """

    _title = "Hand in"

    def __init__(self, number: int) -> None:
        self._number = whole_number("The set's number", number, 0, 99)
        if not hand_ins.problems_of(number):
            raise ValueError(
                f"There is no problem set {number} in this folder. Give the number in the set's title."
            )
        self._name, self._reply = choices.recall("name", ""), ""
        super().__init__("kt-card")

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        name = controls.text_box("Your full name", lambda: self._name, "type", is_live=False)
        return [
            self._surface,
            controls.words(lambda: para(self._reply, "kt-right")),  # below, it might be off the screen
            bar(name, controls.button("Hand in", "answer", style="main")),
            self._alert(),
        ]

    def _do_type(self, name: str) -> None:
        self._name = name

    def _do_catch_up(self) -> None:
        self._name = self._name or choices.recall("name", "")

    def _do_answer(self, name: str | None = None) -> None:
        self._name, self._reply = self._name if name is None else name, ""
        hand_in = hand_ins.for_set(self._number, checked_name(self._name))
        blank = [
            name
            for name, answer in hand_in["answers"].items()
            if not answer["given"] and "program" not in answer
        ]
        self._reply = deliver(self, hand_in)
        if blank:
            self._reply += f" It has no answer to {listing(blank)}. You can add to it, and hand in again."

    def _status(self) -> str:
        return self._reply or "Type your full name, and press Hand in."

    def _html(self) -> Markup:
        return para(f"Hand in set {self._number}", "kt-prompt")

    def _still(self) -> Markup:
        return self._html()

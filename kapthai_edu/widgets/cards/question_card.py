"""A card that checks itself, and answers a likely slip with a hint."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import ipywidgets
from markupsafe import Markup

from ...course import kept_answers, progress
from ...draw.layouts import groups_picture
from ...draw.markup import joined, tag
from ...draw.objects import show
from ...draw.picture import Picture
from ...engine import Tile
from ...engine.rules import USUAL_RULES
from ...engine.tiles import any_tile, any_tiles
from ...learning.judge import spelling
from ...learning.question import CLICKED, Question
from ..controls import bar, close_with_parts
from ..html_parts import felt, palette, para, picture, tile, tile_row
from ..panel import Panel
from ..settings import Outcome

TRUTHS = {"yes": "Yes", "no": "No"}


class QuestionCard(Panel):
    """It starts with the answer that is kept under its `name`. With no name, it keeps nothing."""

    given: Outcome[str] = Outcome(help="the answer that the card shows")
    is_right: Outcome[bool | None] = Outcome(help="None until that answer is judged")
    _title = "Question"
    _rules = USUAL_RULES  # for the look of the tiles

    def __init__(self, question: Question, name: str = "", label: str = "Question") -> None:
        self._name, self._label = name, label
        self._pose(question)
        self._was_solved = name in progress.so_far()["solved"]
        self._do_catch_up()
        super().__init__("kt-card")

    def answer(self, given: object) -> bool:
        """Answer as if by typing, and say whether that is right."""
        self._act("answer", str(given))
        return bool(self.is_right)

    def _pose(self, question: Question) -> None:
        self._question, self._kind = question, question.kind()
        self._hold("")

    def _do_catch_up(self) -> None:
        """With the record, which another tab may have changed."""
        if kept := progress.so_far()["answers"].get(self._name):
            self._hold(kept["given"])
            if kept["is_judged"]:
                with suppress(ValueError):  # the question has changed since
                    self._judge()
        elif self._was_solved:  # the first version of the record did not keep the answer itself
            self._show_verdict(True, "")

    def _hold(self, given: str) -> None:
        self._reply = ""
        self.set_trait("is_right", None)
        self.set_trait("given", given)

    def _judge(self) -> None:
        self._show_verdict(*self._question.judge(self.given))

    def _show_verdict(self, is_right: bool, slip: str) -> None:
        question = self._question
        self._reply = (
            f"Right. {question.explanation()}" if is_right else f"Not yet. {slip or question.hint}"
        ).strip()
        self.set_trait("is_right", is_right)

    def _keep(self) -> None:
        if self.is_right is None:
            kept_answers.keep_unjudged(self._name, self.given)
        else:
            kept_answers.keep_attempt(
                self._name,
                self.given,
                self.is_right,
                self._question.prompt if self._name.startswith("own ") else "",
            )

    def _spelled(self, answer: str) -> str:
        with suppress(ValueError):
            return spelling(answer, self._kind)
        return ""

    def _picked(self) -> set[Tile]:
        return set(any_tiles(self._spelled(self.given)))

    def _choices(self) -> dict[str, str]:
        """The words on each button, by the answer that it gives."""
        return TRUTHS if self._kind == "truth" else {choice: choice for choice in self._question.choices}

    def _is_typed(self) -> bool:
        return self._kind not in CLICKED and not self._choices()

    def _takes_one_tile(self) -> bool:
        return isinstance(self._question.solution(), Tile)

    def _needs_check(self) -> bool:
        """A choice, or a single tile, is judged as soon as it is pressed."""
        return not (self._choices() or self._takes_one_tile())

    def _main_button(self) -> ipywidgets.Widget:
        return self._controls.only_if(
            self._needs_check, self._controls.button("Check", "check", style="main")
        )

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        self._buttons: dict[str, ipywidgets.Button] = {}
        self._field = []
        if self._is_typed():
            self._field = [controls.text_box("Your answer", lambda: self.given, "type", is_live=True)]
        self._main = self._main_button()
        inputs = controls.following(
            bar(), children=lambda: (*self._field, *self._choice_buttons(), self._main)
        )
        reply = controls.words(lambda: para(self._reply, "kt-right" if self.is_right else "kt-alert"))
        return [self._surface, inputs, reply, self._alert()]

    def _choice_buttons(self) -> Sequence[ipywidgets.Button]:
        choices = self._choices()
        if list(choices) != list(self._buttons):
            for button in self._buttons.values():
                close_with_parts(button)
            self._buttons = {
                key: self._controls.button(words, "answer", key) for key, words in choices.items()
            }
        for key, button in self._buttons.items():
            is_chosen = self.given and self._spelled(key) == self._spelled(self.given)
            button._dom_classes = ["kt-chosen"] if is_chosen else []
        return list(self._buttons.values())

    def _do_pick(self, face: str) -> None:
        if self._takes_one_tile():
            self._do_answer(face)
        else:
            self._do_type(" ".join(map(str, sorted(self._picked() ^ {any_tile(face)}))))

    def _do_type(self, text: str) -> None:
        self._hold(text)
        self._keep()

    def _do_check(self) -> None:
        self._do_answer(self.given)

    def _do_answer(self, given: str) -> None:
        self._hold(given)
        try:
            if not given.strip():
                raise ValueError(
                    "Click one tile or more first." if self._kind in CLICKED else "Type an answer first."
                )
            self._judge()
        finally:
            self._keep()

    def _status(self) -> str:
        return self._reply or self._question.prompt or self._label

    def _heading(self) -> str:
        return f"{self._label} (you have solved this before)" if self._was_solved else self._label

    def _marks_on(self, face: Tile) -> list[str]:
        return []

    def _shown(self, tiles: Any) -> Picture:
        return groups_picture([("", any_tiles(tiles))], self._rules) if self._rules.tiles else show(tiles)

    def _html(self) -> Markup:
        question = self._question
        parts = [para(self._heading(), "kt-quiet"), para(question.prompt, "kt-prompt")]
        if question.tiles:
            parts.append(picture(self._shown(question.tiles), can_shrink=True))
        if self._kind in CLICKED:
            offered, picked = any_tiles(question.among), self._picked()

            def pickable(face: Tile) -> Markup:
                return tile(
                    face,
                    "Pick {}",
                    action="pick",
                    rules=self._rules,
                    pressed=face in picked,
                    marks=self._marks_on(face),
                )

            parts.append(felt(tile_row("Tiles", map(pickable, offered)) if offered else palette(pickable)))
        return joined(parts)

    def _still(self) -> Markup:
        question = self._question
        parts = [tag("p", tag("strong", f"{self._heading()}."), f" {question.prompt}")]
        parts += [
            Markup(self._shown(tiles)._repr_html_()) for tiles in (question.tiles, question.among) if tiles
        ]
        if question.choices:
            parts.append(tag("ul", *(tag("li", choice) for choice in question.choices)))
        return joined(parts)

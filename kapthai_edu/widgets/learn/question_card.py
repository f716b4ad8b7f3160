"""A card that checks itself, and answers a likely slip with a hint."""

from collections.abc import Sequence
from contextlib import suppress

import ipywidgets
from markupsafe import Markup

from ...course import progress
from ...course.lesson_questions import question_named
from ...course.question import Question
from ...draw.markup import joined, tag
from ...draw.objects import show
from ...engine import Tile
from ...engine.tiles import read_tiles
from ..controls import bar, close_with_parts
from ..html_parts import felt, palette, para, picture, tile, tile_row
from ..panel import Panel

TRUTHS = {"yes": "Yes", "no": "No"}


class QuestionCard(Panel):
    _title = "Question"

    def __init__(self, question: Question, name: str = "") -> None:
        self._name = name
        self._pose(question)
        self._solved_before = False
        with suppress(ValueError):  # said when there is something to save
            self._solved_before = name in progress.load()["solved"]
        super().__init__("kt-card")

    def _pose(self, question: Question) -> None:
        self._question, self._solution = question, question.solution()
        self._kind = question.kind()
        self._picked: list[Tile] = []
        self._given = ""
        self._forget_verdict()

    def _forget_verdict(self) -> None:
        self._reply = ""
        self.is_right: bool | None = None

    def _choices(self) -> dict[str, str]:
        """The words on each button, by the answer that it gives."""
        return TRUTHS if self._kind == "truth" else {choice: choice for choice in self._question.choices}

    def _is_typed(self) -> bool:
        return self._kind != "tiles" and not self._choices()

    def _needs_check(self) -> bool:
        """A choice, or a single tile, is judged as soon as it is pressed."""
        return not self._choices() and not isinstance(self._solution, Tile)

    def _main_button(self) -> ipywidgets.Widget:
        return self._controls.only_if(
            self._needs_check, self._controls.button("Check", "check", style="main")
        )

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        self._buttons: dict[str, ipywidgets.Button] = {}
        self._field = []
        if self._is_typed():
            self._field = [controls.text_box("Your answer", lambda: self._given, "type", is_live=False)]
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
            button._dom_classes = ["kt-chosen"] if key == self._given else []
        return list(self._buttons.values())

    def _do_pick(self, face: str) -> None:
        chosen = Tile.parse(face)
        if isinstance(self._solution, Tile):
            self._picked = [chosen]
            self._do_answer(face)
        else:
            self._picked = sorted(set(self._picked) ^ {chosen})
            self._forget_verdict()

    def _do_type(self, text: str) -> None:
        self._given = text
        self._forget_verdict()

    def _do_check(self) -> None:
        if self._is_typed():
            self._do_answer(self._given)
        elif self._picked:
            self._do_answer(" ".join(map(str, self._picked)))
        else:
            raise ValueError("Click one tile or more first.")

    def _do_answer(self, given: str) -> None:
        self._do_type(given)
        if not given.strip():
            raise ValueError("Type an answer first.")
        self.is_right, slip = self._question.judge(given)
        self._judged(slip)

    def _judged(self, slip: str) -> None:
        if not self.is_right:
            self._reply = f"Not yet. {slip or self._question.hint}"
            return
        self._reply = f"Right. {self._question.explanation()}"
        with progress.changing() as saved:
            if self._name not in saved["solved"]:
                saved["solved"].append(self._name)

    def _status(self) -> str:
        return self._reply or self._question.prompt

    def _heading(self) -> str:
        if self._solved_before:
            return f"Question {self._name} (you have solved this before)"
        return f"Question {self._name}"

    def _marks_on(self, face: Tile) -> list[str]:
        return []

    def _pickable(self, face: Tile) -> Markup:
        return tile(face, "Pick {}", action="pick", pressed=face in self._picked, marks=self._marks_on(face))

    def _html(self) -> Markup:
        question = self._question
        parts = [para(self._heading(), "kt-quiet"), para(question.prompt, "kt-prompt")]
        if question.tiles:
            parts.append(picture(show(question.tiles), can_shrink=True))
        if self._kind == "tiles":
            offered = read_tiles(question.among)
            parts.append(
                felt(tile_row("Tiles", map(self._pickable, offered)) if offered else palette(self._pickable))
            )
        return joined(parts)

    def _still(self) -> Markup:
        question = self._question
        parts = [tag("p", tag("strong", f"{self._heading()}."), f" {question.prompt}")]
        parts += [Markup(show(tiles)._repr_html_()) for tiles in (question.tiles, question.among) if tiles]
        if question.choices:
            parts.append(tag("ul", *(tag("li", choice) for choice in question.choices)))
        return joined(parts)


def ask(name: str) -> QuestionCard:
    """Show one of the lessons' questions, such as "2c"."""
    return QuestionCard(question_named(name), name)

"""A card that checks itself, and answers a likely slip with a hint."""

from contextlib import suppress
from html import escape

from ...course import progress
from ...course.answers import kind_of, spelling
from ...course.lesson_questions import question_named
from ...course.question import Question
from ...draw.objects import show
from ...engine import Tile
from ...engine.tiles import read_tiles
from ..controls import bar, button, felt, palette, para, text_form, tile, tile_row
from ..panel import Panel


class QuestionCard(Panel):
    _title = "Question"

    def __init__(self, question: Question, name: str = "") -> None:
        self._name = name
        self._pose(question)
        self._solved_before = False
        with suppress(ValueError):  # said when there is something to save
            self._solved_before = name in progress.load()["solved"]

    def _pose(self, question: Question) -> None:
        self._question, self._solution = question, question.solution()
        self._kind = kind_of(self._solution)
        self._picked: list[Tile] = []
        self._given, self._reply = "", ""
        self.is_right: bool | None = None

    def _do_pick(self, face: str) -> None:
        chosen = Tile.parse(face)
        if isinstance(self._solution, Tile):
            self._picked = [chosen]
            self._do_answer(face)
        else:
            self._picked = sorted(set(self._picked) ^ {chosen})

    def _do_check(self) -> None:
        if not self._picked:
            raise ValueError("Click one tile or more first.")
        self._do_answer(" ".join(map(str, self._picked)))

    def _do_answer(self, given: str) -> None:
        self._given, self._reply = given, ""
        if not given.strip():
            raise ValueError("Type an answer first.")
        said = spelling(given, self._kind)
        self.is_right = said == spelling(self._solution, self._kind)
        slips = {spelling(wrong, self._kind): reply for wrong, reply in self._question.slips.items()}
        self._judged(slips.get(said) or self._about_tiles(said))

    def _about_tiles(self, said: str) -> str:
        if self._kind != "tiles":
            return ""
        picked, wanted = set(said.split()), set(spelling(self._solution, "tiles").split())
        if picked < wanted:
            return "Those belong, but there are more."
        return "You have them all, but also some that do not belong." if picked > wanted else ""

    def _judged(self, slip: str) -> None:
        if not self.is_right:
            self._reply = f"Not yet. {slip or self._question.hint}"
            return
        self._reply = f"Right. {self._question.explanation()}"
        saved = progress.load()
        if self._name not in saved["solved"]:
            progress.save({**saved, "solved": [*saved["solved"], self._name]})

    def _status(self) -> str:
        return self._reply or self._question.prompt

    def _heading(self) -> str:
        return f"Question {self._name}" + " (you have solved this before)" * self._solved_before

    def _pickable(self, face: Tile) -> str:
        return tile(face, "pick", pressed=face in self._picked)

    def _inputs(self) -> str:
        if self._kind == "tiles":
            offered = read_tiles(self._question.among)
            faces = felt(
                tile_row("Tiles", map(self._pickable, offered)) if offered else palette(self._pickable)
            )
            return faces + (
                "" if isinstance(self._solution, Tile) else bar(button("Check", "check", main=True))
            )
        if choices := ("Yes", "No") if self._kind == "truth" else self._question.choices:
            return bar(
                *(button(choice, "answer", choice, pressed=choice == self._given) for choice in choices)
            )
        return text_form("Your answer", "answer", self._given, "Check")

    def _render(self) -> str:
        question = self._question
        picture = show(question.tiles).svg if question.tiles else ""
        style = "" if not self._reply else "kt-right" if self.is_right else "kt-alert"
        return (
            f'<div class="kt-card">{para(self._heading(), "kt-quiet")}{para(question.prompt, "kt-prompt")}'
            f'<p class="kt-picture">{picture}</p><div>{self._inputs()}</div>'
            f"{para(self._reply, style)}{self._alert()}</div>"
        )

    def _still(self) -> str:
        question = self._question
        picture = "".join(show(tiles)._repr_html_() for tiles in (question.tiles, question.among) if tiles)
        choices = "".join(f"<li>{escape(choice)}</li>" for choice in question.choices)
        heading = f"<p><strong>{escape(self._heading())}.</strong> {escape(question.prompt)}</p>"
        return heading + picture + (f"<ul>{choices}</ul>" if choices else "")


def ask(name: str) -> QuestionCard:
    """Show one of the lessons' questions, such as "2c"."""
    return QuestionCard(question_named(name), name)

"""A box for a written answer, which is kept as it is typed."""

import ipywidgets
from markupsafe import Markup

from ...course import kept_answers, progress
from ...draw.markup import tag
from ...engine.text.words import plural
from ...learning.question import Question
from ..html_parts import para
from ..panel import Panel
from ..settings import Outcome


class WritingCard(Panel):
    given: Outcome[str] = Outcome(help="what is written")
    is_right = None  # only a person can judge it
    _title = "Written answer"

    def __init__(self, question: Question, name: str, label: str) -> None:
        self._question, self._name, self._label = question, name, label
        self._kept = progress.so_far()["answers"].get(name, {}).get("given", "")
        self.set_trait("given", self._kept)
        super().__init__("kt-card")

    def answer(self, given: object) -> bool:
        """Write as if by typing, and say whether it was kept."""
        self._act("write", str(given))
        return not self._notice

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        return [
            self._surface,
            controls.text_area("Your answer", lambda: self.given, "write"),
            controls.words(self._tally),
            self._alert(),
        ]

    def _do_catch_up(self) -> None:
        if self.given == self._kept:
            self._kept = progress.so_far()["answers"].get(self._name, {}).get("given", self._kept)
            self.set_trait("given", self._kept)

    def _do_write(self, text: str) -> None:
        self.set_trait("given", text)
        self._kept = kept_answers.keep_writing(self._name, text, grown_from=self._kept)
        self.set_trait("given", self._kept)

    def _tally(self) -> Markup:
        if not self.given:
            return para(f"{self._question.hint} It is saved as you type.".strip(), "kt-quiet")
        length = plural(len(self.given.split()), "word")
        return para(f"{length}, saved." if self.given == self._kept else f"{length}.", "kt-quiet kt-saved")

    def _status(self) -> str:
        return self._question.prompt or self._label

    def _html(self) -> Markup:
        return para(self._label, "kt-quiet") + para(self._question.prompt, "kt-prompt")

    def _still(self) -> Markup:
        return tag("p", tag("strong", f"{self._label}."), f" {self._question.prompt}") + para(self.given)

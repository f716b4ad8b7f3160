"""A question, with its answer, its hint and replies to the likely slips."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..engine.tiles import TypedTiles
from .answers import kind_of, near_misses, spelling


@dataclass(frozen=True)
class Question:
    """The type of `answer` decides the input: tiles are clicked, a truth is yes or no, a number is typed."""

    prompt: str
    answer: Any  # or a function that works it out
    why: str | Callable[[], str]
    hint: str = ""
    slips: Mapping[Any, str] = field(default_factory=dict)
    choices: Sequence[str] = ()
    tiles: TypedTiles | Mapping[str, TypedTiles] = ""  # shown under the prompt
    also: Sequence[Any] = ()  # the answer in other forms
    unrounded: Callable[[], Any] | None = None  # the true figure, if the prompt asks for it to be rounded
    among: str = ""  # the tiles to click, if not all the faces

    def solution(self) -> Any:
        return self._solution

    @cached_property
    def _solution(self) -> Any:
        return self.answer() if callable(self.answer) else self.answer

    def kind(self) -> str:
        return "word" if self.choices else kind_of(self.solution())

    def judge(self, given: str) -> tuple[bool, str]:
        """Whether an answer is right; and for a wrong one, the likely slip, if there is one."""
        solution, kind = self.solution(), self.kind()
        said = spelling(given, kind)
        if said in (spelling(form, kind) for form in (solution, *self.also)):
            return True, ""
        slips = near_misses(solution, self.unrounded and self.unrounded()) if kind == "number" else {}
        slips |= {spelling(wrong, kind): reply for wrong, reply in self.slips.items()}
        if kind == "tiles" and said not in slips:
            return False, _too_few_or_too_many(set(said.split()), set(spelling(solution, kind).split()))
        return False, slips.get(said, "")

    def explanation(self) -> str:
        return self.why() if callable(self.why) else self.why


def _too_few_or_too_many(picked: set[str], wanted: set[str]) -> str:
    if picked < wanted:
        return "Those belong, but there are more."
    return "You have them all, but also some that do not belong." if picked > wanted else ""

"""A question, with its answer, its hint and replies to the likely slips."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..engine.text.arguments import instance_of, list_of
from ..engine.text.words import quoted
from ..engine.tiles import FACES, TypedTiles, any_tiles
from .judge import kind_of, near_misses, spelling

MOST_CHOICES = 26
CLICKED = ("tiles", "dominoes")  # the kinds of answer that are given by clicking tiles


@dataclass(frozen=True)
class Question:
    """The type of `answer` decides the input: tiles are clicked, a truth is yes or no, a number or a word is typed.

    With no answer, it is a box to write in.

    >>> Question("How many faces?", 21, hint="Add 1 to 6.").judge("twenty-one faces")
    (True, '')
    """

    prompt: str
    answer: Any = None  # or a function that works it out
    why: str | Callable[[], str] = ""
    hint: str = ""
    slips: Mapping[Any, str] = field(default_factory=dict)
    choices: Sequence[str] = ()
    tiles: TypedTiles | Mapping[str, TypedTiles] = ""  # shown under the prompt
    also: Sequence[Any] = ()  # the answer in other forms
    unrounded: Callable[[], Any] | None = None  # the true figure, if the prompt asks for it to be rounded
    among: str = ""  # the tiles to click, if not all the faces

    def __post_init__(self) -> None:
        instance_of(str, "prompt", self.prompt, "'How many faces?'")
        instance_of(str, "hint", self.hint, "'Add 1 to 6.'")
        if not callable(self.why):
            instance_of(str, "why", self.why, "'It is 1 + 2 + 3.'")
        if not isinstance(self.slips, Mapping):
            raise ValueError(
                "slips must be a dict of wrong answers and replies, such as {36: 'Order does not matter.'}."
            )
        if isinstance(self.choices, str):
            raise ValueError("choices must be a list, such as ['Civil', 'Military'], and not one text.")
        choices = list_of("choices", self.choices, "['Civil', 'Military']", MOST_CHOICES)
        vars(self)["choices"] = [str(choice) for choice in choices]

    def check(self) -> None:
        """Refuse a question that nobody could answer."""
        solution = self.solution()
        try:
            right = spelling(solution, self.kind())
            offered = [spelling(choice, "word") for choice in self.choices]
            for wrong in self.slips:
                spelling(wrong, self.kind())
        except (ValueError, IndexError, KeyError):
            raise ValueError(
                f"The answer {quoted(solution)}, or one of its slips, cannot be checked. "
                "Give a number, True or False, a word, tiles, or a list of one of those."
            ) from None
        if not right or (offered and right not in offered):
            raise ValueError(
                f"Nobody could give the answer {quoted(solution)}. With choices, it must be one of them."
            )

    def solution(self) -> Any:
        return self._solution

    @cached_property
    def _solution(self) -> Any:
        return self.answer() if callable(self.answer) else self.answer

    def kind(self) -> str:
        kind = "word" if self.choices else kind_of(self.solution())
        is_of_another_set = kind == "tiles" and any(face not in FACES for face in any_tiles(self.among))
        return "dominoes" if is_of_another_set else kind

    def judge(self, given: str) -> tuple[bool, str]:
        """Whether an answer is right; and for a wrong one, the likely slip, if there is one."""
        solution, kind = self.solution(), self.kind()
        said = spelling(given, kind)
        if said in (spelling(form, kind) for form in (solution, *self.also)):
            return True, ""
        slips = {}
        if kind == "number":
            slips = near_misses(solution, self.unrounded and self.unrounded())
        slips |= {spelling(wrong, kind): reply for wrong, reply in self.slips.items()}
        if kind in CLICKED and said not in slips:
            return False, _too_few_or_too_many(set(said.split()), set(spelling(solution, kind).split()))
        return False, slips.get(said, "")

    def explanation(self) -> str:
        return self.why() if callable(self.why) else self.why


def _too_few_or_too_many(picked: set[str], wanted: set[str]) -> str:
    if picked < wanted:
        return "Those belong, but there are more."
    return "You have them all, but also some that do not belong." if picked > wanted else ""

"""A question, with its answer, its hint and replies to the likely slips."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..engine.tiles import TypedTiles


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
    among: str = ""  # the tiles to click, if not all the faces

    def solution(self) -> Any:
        return self.answer() if callable(self.answer) else self.answer

    def explanation(self) -> str:
        return self.why() if callable(self.why) else self.why

"""A problem of a set, as a question for a card. It knows the key's fingerprints, and not the answer."""

from dataclasses import dataclass, field

from ..learning.question import Question
from . import checks, progress


@dataclass(frozen=True, kw_only=True)
class ProblemQuestion(Question):
    name: str
    key: checks.Key = field(default_factory=dict)

    def kind(self) -> str:
        return (
            "word" if "holding" in self.key else self.key["kind"]
        )  # a hand can repeat a face, so it is typed

    def judge(self, given: str) -> tuple[bool, str]:
        """Each new wrong answer earns the next hint."""
        sighting = checks.sight_box(self.name, self.key, given)
        if sighting.outcome != "answer":
            raise ValueError(sighting.detail)
        if sighting.detail == self.key["right"]:
            return True, ""
        attempts = progress.so_far()["answers"].get(self.name, {}).get("attempts", [])
        tries, hints = {given, *(attempt["given"] for attempt in attempts)}, self.key["hints"]
        return False, self.key["slips"].get(
            sighting.detail
        ) or f"Hint: {hints[min(len(tries), len(hints)) - 1]}"


def question_for(name: str) -> Question:
    key = checks.any_key_of(name)
    if key["kind"] == checks.WRITTEN:
        return Question("")
    if not key["fits_a_box"]:
        raise ValueError(f"Problem {name} is a program. Answer it in its cell, and run the check under that.")
    return ProblemQuestion(
        "Type the tiles, like 6-4 5-5 3-1." if "holding" in key else "", ..., name=name, key=key
    )

"""A part of a course, as `--only` names it: 1-4, or 2.1-2.3, or several such with commas."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...engine.text.words import quoted

Point = tuple[int, int]  # a lesson's or a set's number, and a problem's
LAST = 99
_RANGE = re.compile(r"(\d{1,2})(?:\.(\d{1,2}))?(?:-(\d{1,2})(?:\.(\d{1,2}))?)?")


@dataclass(frozen=True)
class Selection:
    ranges: tuple[tuple[Point, Point], ...] = (((0, 0), (LAST, LAST)),)

    @classmethod
    def parse(cls, text: object) -> Selection:
        """Read the text of `--only`.

        >>> part = Selection.parse("0, 2.1-2.3")
        >>> part.has_problem("2.3"), part.has_problem("2.4"), part.has_number(2), part.has_number(1)
        (True, False, True, False)
        """
        plain = re.sub(r"\s*(?:[-–—]|\bto\b)\s*", "-", str(text).lower()).strip()
        if plain in ("all", "none"):
            return cls() if plain == "all" else cls(())
        ranges = []
        for piece in re.split(r"[\s,;]+", plain.strip(",")):
            found = _RANGE.fullmatch(piece)
            if found:
                first, problem, last, last_problem = found.groups() if found[3] else found.groups()[:2] * 2
                ranges.append(((int(first), int(problem or 0)), (int(last), int(last_problem or LAST))))
            if not found or ranges[-1][0] > ranges[-1][1]:
                raise ValueError(f"{quoted(piece)} is no part of a course. Write 1-4, or 2.1-2.3, or 0,2,12.")
        return cls(tuple(ranges))

    def has_number(self, number: int) -> bool:
        return any(low[0] <= number <= high[0] for low, high in self.ranges)

    def has_problem(self, name: str) -> bool:
        point = tuple(map(int, name.split(".")))
        return any(low <= point <= high for low, high in self.ranges)

"""How a class is getting on, from its hand-ins or its live working folders. Nothing is run, and nothing is marked."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from ..learning.judge import spelling
from ..learning.names import name_key, plain_words, tidy
from ..work import hand_ins
from . import progress
from .class_files import File, files_in, name_of_file, read_notebook, text_of, typed_name

STUCK_AFTER = 3  # wrong tries, with no right one since
OWN = "Your own questions"
Question = tuple[str, str]  # its lesson, set or quiz, and its name there


@dataclass
class Student:
    name: str
    origin: str = ""  # a folder or a computer. Two of those are two students, whatever their names
    tries: dict[Question, list[dict[str, Any]]] = field(default_factory=dict)
    written: set[Question] = field(default_factory=set)  # or typed, and not yet checked
    games: dict[str, dict[str, Any]] = field(default_factory=dict)

    def is_right(self, question: Question) -> bool:
        return any(attempt["is_right"] for attempt in self.tries.get(question, [])[-1:])

    def wrong_tries(self, question: Question) -> int:
        return sum(not attempt["is_right"] for attempt in self.tries.get(question, []))

    def is_stuck(self, question: Question) -> bool:
        return self.wrong_tries(question) >= STUCK_AFTER and not self.is_right(question)

    def note(self, question: Question, answer: dict[str, Any]) -> None:
        if answer["attempts"]:
            self.tries[question] = answer["attempts"]
        elif answer["given"]:
            self.written.add(question)


@dataclass
class ClassRecord:
    students: list[Student]
    faults: list[tuple[str, str]]  # a file, and why it was not read

    @classmethod
    def read(cls, path: Path) -> "ClassRecord":
        students: dict[object, Student] = {}
        faults = []
        for file in sorted(files_in(path, in_working_folders=progress.FILE.name), key=lambda file: file.time):
            try:
                found = _student_in(file)
            except ValueError as error:
                faults.append((file.name, str(error)))
                continue
            if found:
                known = students.setdefault((name_key(found.name), found.origin), found)
                known.tries |= found.tries
                known.written |= found.written
                known.games |= found.games
        return cls(sorted(students.values(), key=lambda student: plain_words(student.name)), faults)

    def questions(self) -> dict[str, list[Question]]:
        """Those that anyone has answered, by lesson, set or quiz."""
        by_topic: dict[str, list[Question]] = {}
        for question in sorted(
            {q for s in self.students for q in (*s.tries, *s.written)}, key=_natural_order
        ):
            by_topic.setdefault(question[0], []).append(question)
        return by_topic

    def wrong_answers(self, question: Question) -> list[tuple[str, int]]:
        """The commonest first, each with the number of students who gave it. One answer in two forms counts as one."""
        given = Counter(
            answer
            for student in self.students
            for answer in {_alike(t["given"]) for t in student.tries.get(question, []) if not t["is_right"]}
        )
        return sorted(given.items(), key=lambda item: (-item[1], item[0]))

    def games(self) -> list[dict[str, int]]:
        pooled = {game_id: game for student in self.students for game_id, game in student.games.items()}
        return [game for game in pooled.values() if progress.fits(game, {"position": int, "turns": int})]


def _natural_order(question: Question) -> list[object]:
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d{1,9})", " ".join(question))]


def _alike(given: str) -> str:
    for kind in ("number", "tiles") if "-" not in given.strip("- ") else ("tiles",):
        with suppress(ValueError):
            return spelling(given, kind).removeprefix("about ")
    return tidy(given).casefold()


def _question(name: str, prompt: object = "") -> Question | None:
    if found := re.fullmatch(r"(\d+)(\.\d+|[a-z])", name):
        return f"{'Set' if '.' in name else 'Lesson'} {found[1]}", name
    return (OWN, tidy(str(prompt))) if prompt else None


def _noted(student: Student, answers: Iterable[tuple[Question | None, dict[str, Any]]]) -> Student:
    for question, answer in answers:
        if question:
            student.note(question, answer)
    return student


def _student_in(file: File) -> Student | None:
    if file.fault:
        raise ValueError(file.fault)
    if file.name.endswith(progress.FILE.name):
        return _in_working_folder(file)
    text = text_of(file.content)
    if hand_ins.looks_like_one(text):
        hand_in = hand_ins.read(text)
        quiz = hand_in.get("quiz")
        answers = (
            ((quiz.title, name) if quiz else _question(name), a) for name, a in hand_in["answers"].items()
        )
        return _noted(
            Student(
                hand_in["student"] or name_of_file(file.name), hand_in["computer"], games=hand_in["games"]
            ),
            answers,
        )
    return _in_notebook(file) if ".ipynb" in file.name.lower() else None


def _in_working_folder(file: File) -> Student:
    try:
        saved = progress.understood(file.content)
    except ValueError:
        raise ValueError("This progress file is damaged, or comes from a newer kit.") from None
    folders = [part for part in PurePosixPath(file.name).parent.parts if part != "kapthai"]
    name = tidy(str(saved["choices"].get("name", ""))) or "/".join(folders) or "This folder"
    solved = {name: {"given": "", "attempts": [{"given": "", "is_right": True}]} for name in saved["solved"]}
    answers = ((_question(name, a.get("prompt")), a) for name, a in (solved | saved["answers"]).items())
    return _noted(
        Student(name, file.name, games={game["id"]: game["summary"] for game in saved["games"]}), answers
    )


def _in_notebook(file: File) -> Student:
    """A notebook tells only what its checks last printed."""
    cells = read_notebook(file.content)[0]
    student = Student(typed_name(cell.source for cell in cells) or name_of_file(file.name))
    said = re.findall(r"([✓✗]) (\d+\.\d+): (?!No answer)", "".join(cell.said for cell in cells))
    return _noted(
        student,
        ((_question(name), {"attempts": [{"given": "", "is_right": mark == "✓"}]}) for mark, name in said),
    )

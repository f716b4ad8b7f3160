"""Whose each file is. That is decided by IDs, then by a whole name, and otherwise by the teacher, once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine.text.words import listing
from ...learning.names import name_key, name_words, plain_words
from .book import Markbook
from .roster import SHORTEST_ID, Roster, id_key
from .signs import Signs

LEFT_OUT, TO_ASK = "left out", "to ask"  # in place of a student's key
NAMESAKE = "{} has handed this in already, as another learner. They may have begun again, or this may be a namesake's."
LONGEST_RUN = 6  # words, of a name or an ID in a file's path
# How Canvas and Moodle name a download: the student's name, and then the system's own number for them.
SYSTEMS_ID = re.compile(r"(?:^|/)[^_/]+_(?:LATE_)?(\d+)_(?:\d+_|assignsubmission)")


class Unsure(NamedTuple):
    why: str
    likely: set[str]  # students' keys


def own_key(code: str) -> str:
    """The key of a student who is on no list, and is known by their first file."""
    return f"file {code}"


class _Index:
    """A list's students, by their names and IDs."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._by_id, self._by_spelling, self._by_name, self._by_word = (
            defaultdict[object, set[str]](set) for _ in range(4)
        )
        self._by_systems_id = roster.systems_ids
        for student in roster.students:
            words = name_words(student.name)
            self._by_name[name_key(student.name)].add(student.key)
            for start, word in enumerate(words):  # run together, with any word first
                self._by_spelling["".join(words[start:] + words[:start])].add(student.key)
                self._by_word[word].add(student.key)
            for known in student.ids:
                if len(known) >= SHORTEST_ID:
                    self._by_id[id_key(known)].add(student.key)

    def with_the_name(self, typed: str) -> set[str]:
        """The students who have this whole name, in any order, or this ID."""
        if not (words := name_words(typed)):
            return set()
        found = (
            self._by_name.get(name_key(typed))
            or self._by_spelling.get("".join(words))
            or self._by_id.get(id_key(typed), set())
        )
        exact = {
            key
            for key in found
            if sorted(self._roster.by_key[key].name.casefold().split()) == sorted(typed.casefold().split())
        }
        return exact or found

    def with_part_of(self, typed: str) -> set[str]:
        return {key for word in name_words(typed) for key in self._by_word.get(word, ())}

    def named_in(self, path: str) -> set[str]:
        names = sorted((run for run in _runs(name_words(path)) if run in self._by_spelling), key=len)
        whole = (name for name in names if not any(name != longer and name in longer for longer in names))
        return {key for name in whole for key in self._by_spelling[name]}

    def numbered_in(self, path: str) -> set[str]:
        if (found := SYSTEMS_ID.search(path)) and (key := self._by_systems_id.get(id_key(found[1]))):
            return {key}
        words = plain_words(path)
        runs = (
            run for run in _runs(words) if len(run) >= SHORTEST_ID and (run in words or not run.isdecimal())
        )
        return {key for run in runs for key in self._by_id.get(id_key(run), ())}

    def labels(self, keys: Iterable[str]) -> str:
        students = sorted((self._roster.by_key[key] for key in keys), key=lambda student: student.rows)
        return listing((f"{student.name} {student.id}".strip() for student in students[:5]), "or")


def _runs(words: Sequence[str]) -> set[str]:
    return {
        "".join(words[start : start + size]) for start in range(len(words)) for size in range(1, LONGEST_RUN)
    }


def _on_the_list(index: _Index, path: str, name: str, linked: set[str]) -> str | Unsure:
    """The listed student who made a file, or why that is unsure. `linked` are the owners of this learner's other files."""
    typed, named, numbered = index.with_the_name(name), index.named_in(path), index.numbered_in(path)
    clues = [clue for clue in (numbered, linked, typed, named) if clue]
    agreed = set.intersection(*clues) if clues else set()
    strangers = named - typed - linked - numbered if typed else set()
    if len(agreed) == 1 and not strangers:
        return agreed.pop()
    if len(agreed) > 1:
        return Unsure(f"This could be from {index.labels(agreed)}.", agreed)
    if clues:
        everyone = set.union(*clues)
        return Unsure(
            f"The name typed in it and the file's name or IDs disagree. This could be from {index.labels(everyone)}.",
            everyone,
        )
    return Unsure(
        f'The name "{name}" is not on the class list.' if name else "It has no name.",
        index.with_part_of(name or path),
    )


def assign(book: Markbook, roster: Roster | None) -> dict[str, Unsure]:
    """Give each new file its owner in `book.owners`, where that is certain. It gives the others, by code."""
    signs = {
        code: Signs.of(book.files[code])
        for code in sorted(book.files, key=lambda code: book.files[code].time)
    }
    keys = roster.by_key.keys() if roster else set(map(own_key, book.files))
    kept_apart = {code for code in book.decided if book.owners.get(code) == own_key(code)}
    book.owners = {code: key for code, key in book.owners.items() if key in keys or key in (LEFT_OUT, TO_ASK)}
    book.decided = [code for code in book.decided if code in book.owners]
    book.owners |= dict.fromkeys(
        kept_apart if roster else (), TO_ASK
    )  # the list may have only one of that name
    by_learner, by_name = defaultdict[object, set[str]](set), defaultdict[object, set[str]](set)
    index, unsure, handed_in = roster and _Index(roster), {}, set[object]()

    def note(code: str) -> None:
        if (key := book.owners[code]) in keys:
            if signs[code].has_own_ids:
                handed_in.add((key, signs[code].work))
            by_name[name_key(signs[code].name)].add(key)
            for learner in signs[code].learners:
                by_learner[learner].add(key)

    def owner_of(code: str) -> str | Unsure:
        name, learners, has_own_ids, work = signs[code]
        linked = {key for learner in learners for key in by_learner.get(learner, ())}
        if index:
            owner = _on_the_list(index, path := book.files[code].name, name, linked)
            if (
                isinstance(owner, str)
                and has_own_ids
                and (owner, work) in handed_in
                and not (linked or index.numbered_in(path))
            ):
                return Unsure(
                    NAMESAKE.format(index.labels([owner])),
                    {owner},
                )
            return owner
        namesakes = by_name.get(name_key(name), set()) if name else set()
        if len(linked or namesakes) == 1 and (linked or not learners):
            return min(linked or namesakes)
        if linked or namesakes:
            return Unsure(
                f'There is other work under the name "{name}". It may be two students.', linked or namesakes
            )
        return own_key(code)

    for code in book.owners:
        note(code)
    for _ in range(2):  # a later file may show whose an earlier one is
        for code in (code for code in signs if code not in book.owners):
            if isinstance(owner := owner_of(code), Unsure):
                unsure[code] = owner
            else:
                book.owners[code] = owner
                note(code)
    asked = {code: Unsure("Whose file is this?", set()) for code, key in book.owners.items() if key == TO_ASK}
    return {code: why for code, why in unsure.items() if code not in book.owners} | asked

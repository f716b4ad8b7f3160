"""Whose work a file is. Where it could be either of two students', it is given to neither."""

from collections import defaultdict
from collections.abc import Sequence

from ...engine.text.words import listing
from ...learning.names import name_key, plain_words
from .results import Marked
from .roster import Roster

SHORTEST_ID, LONGEST_RUN = 4, 6  # a shorter number in a file's name could be anything
REMEDY = "Put the student's ID or full name in the file's name, and mark again."


class _Index:
    def __init__(self, roster: Roster) -> None:
        self.words = [name_key(entry.name) for entry in roster.entries]
        self.by_id: dict[str, set[int]] = defaultdict(set)
        self.by_spelling: dict[str, set[int]] = defaultdict(set)  # the words run together, with any one first
        for row, entry in enumerate(roster.entries):
            words = plain_words(entry.name)
            for start in range(len(words)):
                self.by_spelling["".join(words[start:] + words[:start])].add(row)
            for known in entry.ids:
                self.by_id["".join(plain_words(known))].add(row)

    def typed(self, name: str) -> tuple[set[int], bool]:
        """The students that a typed name could be, and whether it is whole."""
        words = plain_words(name)
        whole = self.by_spelling.get("".join(words), set()) | self.by_id.get("".join(words), set())
        whole |= {row for row, own in enumerate(self.words) if own == set(words)}
        if whole or not words:
            return whole, True
        return {row for row, own in enumerate(self.words) if own <= set(words) or _is_part(words, own)}, False

    def in_text(self, text: str) -> tuple[set[int], set[int]]:
        """The students whose names are in a file's path, and those whose IDs are."""
        words = plain_words(text)
        runs = {
            "".join(words[start : start + size])
            for start in range(len(words))
            for size in range(1, LONGEST_RUN)
        }
        names = sorted(runs & self.by_spelling.keys(), key=len)
        ids = {
            row
            for run in runs
            if run in words or not run.isdecimal()
            for row in self.by_id.get(run, ())
            if len(run) >= SHORTEST_ID
        }
        return {
            row
            for name in names
            if name not in names[-1] or name == names[-1]
            for row in self.by_spelling[name]
        }, ids


def _is_part(words: list[str], own: frozenset[str]) -> bool:
    """Each word is one of the student's, or the initial of one."""
    is_initial = [len(word) == 1 and any(name.startswith(word) for name in own) for word in words]
    return not all(is_initial) and all(initial or word in own for word, initial in zip(words, is_initial))


def match(marked: Sequence[Marked], roster: Roster) -> None:
    index = _Index(roster)
    for entry in marked:
        typed, is_whole = index.typed(entry.student) if entry.has_name else (set(), False)
        named, numbered = index.in_text(entry.file)
        clues = [clue for clue in (typed, named) if clue]
        rows = set.intersection(*clues) if clues else numbered
        if len(rows) != 1 and len(numbered & (rows or set().union(*clues))) == 1:
            rows = numbered & (rows or set().union(*clues))
        if len(rows) == 1:
            (entry.row,) = rows
            if entry.has_name and not (is_whole and typed):
                entry.notes.append(
                    f'The name "{entry.student}" was taken for {roster.entries[entry.row].name}.'
                )
        elif entry.work:
            rivals = [
                f"{roster.entries[row].name} {roster.entries[row].id}".strip()
                for row in sorted(rows or typed | named)
            ]
            who = (
                f"This could be from {listing(rivals[:5], 'or')}."
                if rivals
                else "This name is not on the roster."
            )
            entry.notes.append(f"{who} {REMEDY}")


def keep_the_latest(marked: Sequence[Marked], has_roster: bool) -> None:
    """Of one student's files for one piece of work, the latest counts. Its note tells of the others."""
    groups = defaultdict(list)
    for entry in marked:
        if entry.results and (entry.row is not None or (entry.has_name and not has_roster)):
            who = entry.row if has_roster else name_key(entry.student)
            groups[who, entry.work].append(entry)
    for group in groups.values():
        known = [entry.learner_ids for entry in group if entry.learner_ids]
        if not has_roster and known and not any(all(ids & others for others in known) for ids in known):
            for entry in group:
                entry.notes.append(
                    "This name was handed in from more than one learner's work. It may be two students."
                )
            continue
        *earlier, latest = sorted(group, key=lambda entry: (entry.time, len(entry.file), entry.file))
        for entry in earlier:
            entry.is_replaced = True
            latest.notes.append(
                f"This is the latest of this name's files. {entry.file} scored {entry.score}, by the kit's marks."
            )

"""What a puzzle asks, the measure that decides it, and its explanation in words and tiles."""

from ...engine import Tile
from ...engine.captions import Group, groups_of
from ...engine.layouts import fault_in
from ...engine.text.words import listing, plural
from ...engine.winning import without
from ..rules_in_brief import copies_in
from .measures import Outlook
from .position import PuzzlePosition, Theme

Row = tuple[str, list[Group]]  # a sentence, and the tiles that show it
TITLES = {
    Theme.WIN: "Find the win",
    Theme.WAITS: "Find the waits",
    Theme.TAKE: "Best take",
    Theme.DISCARD: "Best discard",
    Theme.LIVE: "Looks live, but is not",
}
PROMPTS = {
    Theme.WIN: "One face-up tile wins at once. Take it.",
    Theme.WAITS: "Which faces would complete your hand? Click every one, and then Check.",
    Theme.TAKE: "Take the face-up tile that helps you most.",
    Theme.DISCARD: "Make the best discard.",
    Theme.LIVE: "One of the faces that would complete your hand can never come. Click it on the table.",
}
NAMED_WAITS = "You wait on {waits}, but one of those can never come. Click it on the table."
LIVE = "A live copy is one that is neither in your hand nor on the table."
MEASURES = {
    Theme.WIN: "A hand wins with one eye (two tiles alike), and the rest in pairs that count 10 or 20.",
    Theme.WAITS: "Each wait must make an eye and pairs that count 10 or 20. A face whose copies you all hold is no wait.",
    Theme.TAKE: "Best means: after your discard, the fewest tiles still needed, and then the most live copies that help.",
    Theme.DISCARD: "Best means: the fewest tiles still needed, and then the most live copies that help.",
    Theme.LIVE: "Find the face that would complete your hand, but has no live copy.",
}
BURIED = "Here only the latest discard may be taken: dim tiles are gone."


def prompt(puzzle: PuzzlePosition) -> str:
    task = PROMPTS[puzzle.theme]
    if puzzle.theme == Theme.LIVE and puzzle.level < 3:
        task = NAMED_WAITS.format(waits=listing(puzzle.hand.waits(), "or"))
    return f"{BURIED} {task}" if puzzle.hand.rules.discards == "latest" else task


def measure(puzzle: PuzzlePosition) -> str:
    rules, said = puzzle.hand.rules, [MEASURES[puzzle.theme]]
    if puzzle.theme not in (Theme.WIN, Theme.WAITS):
        said += [LIVE, copies_in(rules)]
    return " ".join(said)


def _outcome(puzzle: PuzzlePosition, outlook: Outlook) -> str:
    if not outlook.needs:
        return f"Taking {outlook.face} wins."
    left = f"you need {plural(outlook.needs, 'tile')}, with {plural(outlook.live, 'live copy', 'live copies')} to help"
    if puzzle.theme == Theme.DISCARD:
        return f"If you discard {outlook.face}, {left}."
    (discard,) = without(puzzle.hand.plus(outlook.face), *outlook.kept)
    return f"If you take {outlook.face} and discard {discard}, {left}."


def reply_to_wrong(puzzle: PuzzlePosition, picked: set[Tile]) -> str:
    """What is wrong with an answer, without the right one."""
    if puzzle.theme == Theme.WAITS:
        if idle := sorted(picked - set(puzzle.answer)):
            return f"{idle[0]} does not complete your hand."
        return "Those belong, but there are more."
    (face,) = picked
    if puzzle.theme == Theme.LIVE:
        if face not in puzzle.live_waits:
            return f"{face} would not complete your hand."
        return f"{face} still has {plural(puzzle.live_waits[face], 'live copy', 'live copies')}."
    if puzzle.theme == Theme.WIN:
        return f"{face} does not win. {fault_in(puzzle.hand.plus(face).arrange())}"
    chosen = next(outlook for outlook in puzzle.outlooks if outlook.face == face)
    return f"{_outcome(puzzle, chosen)} You can do better."


def verdict(puzzle: PuzzlePosition) -> str:
    if puzzle.theme == Theme.WAITS:
        return f"The hand waits on {listing(puzzle.answer, 'or')}."
    if puzzle.theme == Theme.LIVE:
        return f"Every copy of {puzzle.answer[0]} is in sight, so none can be drawn."
    return _outcome(puzzle, puzzle.outlooks[0])


def explanation(puzzle: PuzzlePosition, tried: set[Tile]) -> list[Row]:
    if puzzle.theme in (Theme.WAITS, Theme.WIN):
        return _wins_with(puzzle, puzzle.answer)
    if puzzle.theme == Theme.LIVE:
        (dead,) = puzzle.answer
        places = {"in your hand": puzzle.hand.tiles, "on the table": puzzle.table}
        seen: list[Group] = [
            (place, [dead] * tiles.count(dead)) for place, tiles in places.items() if dead in tiles
        ]
        return [("Your waits:", _with_live_copies(puzzle.live_waits)), (f"All the copies of {dead}:", seen)]
    best, *others = puzzle.outlooks
    shown = [best, *([outlook for outlook in others if outlook.face in tried] or others)[:1]]
    return [(_outcome(puzzle, outlook), _with_live_copies(outlook.helpers)) for outlook in shown]


def _with_live_copies(helpers: dict[Tile, int]) -> list[Group]:
    return [(f"{live} live", [face]) for face, live in helpers.items()]


def _wins_with(puzzle: PuzzlePosition, waits: tuple[Tile, ...]) -> list[Row]:
    """Rows that show how each wait wins. Faces that count the same and take the same place share a row."""
    alike: dict[object, list[Tile]] = {}
    for face in waits:
        eye = puzzle.hand.plus(face).splits()[0].eye
        alike.setdefault((puzzle.hand.rules.values(face), eye), []).append(face)
    return [
        (f"With {listing(faces, 'or')}:", groups_of(puzzle.hand.plus(faces[0]).splits()[0]))
        for faces in alike.values()
    ]

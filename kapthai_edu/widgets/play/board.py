"""The parts of a game on the screen that the table and the replay share."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from html import escape

from ...draw.table import woodpile_picture
from ...engine import Event, Game, Tile
from ...engine.text.words import plural
from ..controls import attributes


def counters(amount: Fraction | int) -> str:
    return f"{float(amount):,.2f}".rstrip("0").rstrip(".").replace("-", "−")


def narrate(event: Event, names: Sequence[str]) -> str:
    name = names[event.seat]
    if event.action == "void":
        return "The game is void, and the wagers go back."
    verb = event.action if name == "You" else event.action + "s"
    return f"{name} {verb} {event.tile}." if event.tile else f"{name} {verb}."


def narrations(game: Game, names: Sequence[str]) -> list[str]:
    """A sentence for each event. The draw that finds the woodpile empty says so."""
    lines = [narrate(event, names) for event in game.events]
    if [event.action for event in game.events[-2:]] == ["draw", "void"]:
        lines[-2] = "A draw is due, but the woodpile is empty."
    return lines


def gained(before: Game, after: Game) -> Tile | None:
    """The tile that the move between two positions put into a hand."""
    move = after.moves[-1]
    if move.action == "draw":
        return before.pile[0] if before.pile else None
    return move.tile if move.action == "take" else None


def woodpile(game: Game, action: str = "", due: bool = False) -> str:
    inside = woodpile_picture(game.rules, len(game.pile)).svg
    left = plural(len(game.pile), "tile")
    if not action:
        return f'<h4>Woodpile</h4><div class="kt-pile">{inside}{left}</div>'
    extras = attributes(
        class_="kt-pile" + " kt-due" * due,
        data_act=action,
        data_once=True,
        aria_label=f"Draw from the woodpile, {left} left",
    )
    return f'<h4>Woodpile</h4><button type="button"{extras}>{inside}<b>Draw</b> ({left})</button>'


def middle(pile: str, table: str) -> str:
    return f'<div class="kt-middle"><div>{pile}</div><div><h4>Face up on the table</h4>{table}</div></div>'


def log(lines: Iterable[str]) -> str:
    items = "".join(f"<div>{escape(line)}</div>" for line in reversed(list(lines)))
    return f'<div class="kt-log" role="group" aria-label="Log, newest first" tabindex="0">{items}</div>'

"""Puzzles that were failed, and slips in the learner's own games, kept for another try."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ...course.progress import Saved
from ...engine import Game, Hand, Move, Phase
from ...engine.records import rules_as_data, rules_in
from ...engine.winning import TEN
from .poser import Poser, Theme

CLEARLY_FEWER = 2  # live copies. A smaller loss is not worth a second look
MOST_FROM_A_GAME, MOST_MOVES_READ = 3, 200


def made_in(game: Game, seat: int) -> list[Poser]:
    """A missed win comes first. Puzzles speak of the Chinese tiles and of tens, so other games give none."""
    if game.rules.tiles or game.rules.target != TEN:
        return []
    played = list(zip(game.history(), game.moves))[:MOST_MOVES_READ]
    found = [
        poser for position, move in played if position.to_move == seat for poser in _slip(position, move)
    ]
    return sorted(found, key=lambda poser: poser.theme != Theme.WIN)[:MOST_FROM_A_GAME]


def _slip(position: Game, move: Move) -> Iterator[Poser]:
    hand, table = position.hands[position.to_move], tuple(position.table)
    if position.phase == Phase.DISCARD:
        theme = Theme.DISCARD
    elif position.phase == Phase.TAKE and set(position.view().takeable) & set(hand.useful()):
        theme = Theme.WIN if hand.waits() else Theme.TAKE
    else:
        return
    poser = Poser(theme, 2, hand, table, is_own=True)
    best, chosen = poser.outlooks[0], next((o for o in poser.outlooks if o.face == move.tile), None)
    is_slip = not chosen or chosen.needs > best.needs or best.live - chosen.live >= CLEARLY_FEWER
    if is_slip and len(poser.outlooks) > 1 and poser.has_one_answer:
        yield poser


def _entry(poser: Poser) -> dict[str, Any]:
    return {
        "theme": poser.theme,
        "level": poser.level,
        "hand": str(poser.hand),
        "table": " ".join(map(str, poser.table)),
        "rules": rules_as_data(poser.hand.rules),
        "is_own": poser.is_own,
    }


def add(saved: Saved, poser: Poser) -> None:
    """It goes to the back of the queue."""
    remove(saved, poser)
    saved["mistakes"].append(_entry(poser))


def remove(saved: Saved, poser: Poser) -> None:
    saved["mistakes"] = [entry for entry in saved["mistakes"] if entry != _entry(poser)]


def oldest(saved: Saved) -> Poser | None:
    for entry in saved["mistakes"]:
        with suppress(ValueError, TypeError):  # one that was edited into nonsense is passed over
            hand = Hand(entry["hand"], rules_in(entry["rules"]))
            table = tuple(hand.rules.read(entry["table"]))
            poser = Poser(Theme(entry["theme"]), entry["level"], hand, table, entry["is_own"])
            if poser.game and poser.has_one_answer:
                return poser
    return None

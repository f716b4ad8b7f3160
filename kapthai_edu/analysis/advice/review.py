"""A finished game, choice by choice, against the coach's advice."""

from __future__ import annotations

from dataclasses import dataclass

from ...engine import Game
from ...engine.game import as_game
from .coach import PLAY_OUTS, Option, coach

COSTLY = 0.02  # of the chance of winning


@dataclass(frozen=True)
class Decision:
    position: Game
    played: Option
    best: Option

    @property
    def is_costly(self) -> bool:
        if self.played.loss:
            return not self.played.is_tied and self.played.loss.value >= COSTLY
        return self.played.needs > self.best.needs or 2 * self.played.live <= self.best.live > 0


def review(game: Game, seat: int) -> list[Decision]:
    """Each choice that a seat had in a game, with what it played and what was best."""
    seat = as_game(game).view(seat).seat
    choices = [
        (position, move)
        for position, move in zip(game.history(), game.moves)
        if position.to_move == seat and len(position.legal_moves()) > 1
    ]
    budget = max(100, min(PLAY_OUTS, 10 * PLAY_OUTS // max(1, len(choices))))  # long games get fewer each
    decisions = []
    for position, move in choices:
        advice = coach(position, play_outs=budget)
        decisions.append(Decision(position, next(o for o in advice.options if o.move == move), advice.best))
    return decisions

"""One person's run of a related game, against three sensible bots."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...engine.luck import scramble
from ...relatives.playing import PLAYERS, Move, RelatedGame
from ...work.facts import GameInHand
from .look import Look

FIRST_PURSE = 100


@dataclass(frozen=True)
class RelatedSitting:
    look: Look
    game: RelatedGame
    seed: int = 0
    number: int = 1
    before: tuple[int, ...] = (FIRST_PURSE,) * PLAYERS  # the purses

    @property
    def purses(self) -> list[int]:
        """None are shown in a game that is not played for counters."""
        return [purse + gain for purse, gain in zip(self.before, self.look.gains(self.game) or ())]

    @property
    def bot_to_move(self) -> bool:
        return not self.game.is_over and self.game.to_move != 0

    def _bots_move(self, game: RelatedGame) -> RelatedGame:
        return game.play(self.look.sensible(game.view()))

    def after(self, move: Move | str | None = None) -> RelatedSitting:
        """The person's move, or else a bot's. Bots' moves that nobody sees follow at once: a wait would give them away."""
        game, seen = (
            self._bots_move(self.game) if move is None else self.game.play(move),
            self.look.public_moves,
        )
        while game.to_move and not game.is_over and seen(then := self._bots_move(game)) == seen(game):
            game = then
        return replace(self, game=game)

    def undone(self) -> RelatedSitting:
        earlier = [game for game in self.game.history()[:-1] if game.to_move == 0]
        if not earlier:
            raise ValueError("You have made no move to undo.")
        return replace(self, game=earlier[-1])

    def next_game(self) -> RelatedSitting:
        game = self.game.next_game(scramble(self.seed, self.number))
        return replace(self, game=game, number=self.number + 1, before=tuple(self.purses or self.before))

    def state(self, table: str) -> GameInHand:
        return GameInHand(
            table, self.game.to_json(), str(self.seed), self.number, tuple(map(str, self.before))
        )

    @classmethod
    def of_state(cls, look: Look, state: GameInHand) -> RelatedSitting | None:
        """None if it has been edited into nonsense."""
        try:
            purses = tuple(int(state.purses[seat]) for seat in range(PLAYERS))
            return cls(look, look.GAME.from_json(state.game), int(state.seed), state.number, purses)
        except (ValueError, LookupError, TypeError, OverflowError):
            return None

"""One game after another at the same table, with a purse for each seat."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from .deal import USUAL_WAGER
from .game import Game
from .luck import Seed, as_seed, scramble
from .moves import Move
from .protocol import BaseGame, as_any_game
from .rules import Rules
from .text.arguments import whole_number


@dataclass(frozen=True)
class Run:
    """A game, and the purses of those who play it.

    Start one with `Run.start`. While a game goes on, its wagers are in the box.

    >>> run = Run.start(seed=7, purse=100, wager=10)
    >>> int(run.purses[0]), run.box
    (90, 40)
    >>> run.play("discard 6-6").game.turn
    2
    """

    game: Any  # of any kind
    seed: int
    before: tuple[Fraction, ...]  # the purses before this game's wagers
    house_before: Fraction = Fraction(0)
    number: int = 1

    @classmethod
    def start(
        cls, rules: Rules | None = None, seed: Seed = None, *, purse: int = 100, wager: int = USUAL_WAGER
    ) -> Run:
        seed = as_seed(seed)
        return cls.around(Game.deal(rules, seed, wager=wager), seed, purse=purse)

    @classmethod
    def around(cls, game: BaseGame, seed: Seed = None, *, purse: int = 100) -> Run:
        """A run built around a first game that is already dealt, or under way."""
        game = as_any_game(game)
        counters = Fraction(whole_number("purse", purse, 0, 10**9))
        return cls(game, as_seed(seed), (counters,) * len(game.hands))

    @property
    def purses(self) -> tuple[Fraction, ...]:
        if self.game.is_over:
            return tuple(purse + payout for purse, payout in zip(self.before, self.game.payouts))
        return tuple(purse - self.game.wager for purse in self.before)

    @property
    def box(self) -> int:
        return 0 if self.game.is_over else self.game.wager * len(self.before)

    @property
    def house(self) -> Fraction:
        """All that the house has kept, in this game and those before it."""
        return self.house_before - sum(self.game.payouts)

    def play(self, move: Move | str) -> Run:
        return replace(self, game=self.game.play(move))

    def next_game(self) -> Run:
        game = self.game.next_game(scramble(self.seed, self.number))
        return Run(game, self.seed, before=self.purses, house_before=self.house, number=self.number + 1)

"""One puzzle: its position, its theme, and its answer."""

from dataclasses import dataclass
from functools import cached_property

from ...analysis.advice.prospects import prospects
from ...engine import Game, Hand, Tile
from ...engine.text.words import Word
from .measures import Outlook, discards, live_copies, takes

LEVELS = (1, 2, 3)


class Theme(Word):
    WIN = "win"
    WAITS = "waits"
    TAKE = "take"
    DISCARD = "discard"
    LIVE = "live"


@dataclass(frozen=True)
class PuzzlePosition:
    theme: Theme
    level: int
    hand: Hand
    table: tuple[Tile, ...] = ()
    is_own: bool = False  # from one of the learner's games

    @cached_property
    def game(self) -> Game:
        return Game.set_up(self.hand, self.table, seed=0)

    @cached_property
    def outlooks(self) -> list[Outlook]:
        return (discards if self.theme == Theme.DISCARD else takes)(self.hand, self.table)

    @property
    def live_waits(self) -> dict[Tile, int]:
        return live_copies(self.hand.waits(), self.hand, self.table)

    @property
    def answer(self) -> tuple[Tile, ...]:
        if self.theme == Theme.WAITS:
            return tuple(self.hand.waits())
        if self.theme == Theme.LIVE:
            return tuple(face for face, live in self.live_waits.items() if not live)
        return (self.outlooks[0].face,)

    @property
    def has_one_answer(self) -> bool:
        """Whether one move is clearly the best.

        The measure leaves out tiles that could be taken next turn. So the best move must be best with them, too.
        """
        if self.theme in (Theme.WAITS, Theme.LIVE):
            return len(self.answer) == 1 if self.theme == Theme.LIVE else bool(self.answer)
        if not self.outlooks or any(other.merit == self.outlooks[0].merit for other in self.outlooks[1:]):
            return False
        best, *others = prospects(self.game.view())
        return best.move.tile == self.outlooks[0].face and all(other.merit < best.merit for other in others)

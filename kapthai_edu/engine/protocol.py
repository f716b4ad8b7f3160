"""What every game has. A table, a replay, a record and `play_out` need nothing more, and name no game."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Self

from . import records
from .drawable import Drawable
from .luck import Seed
from .text.words import quoted


class BaseGame(Drawable):
    """Everything on the table at one moment. It never changes: playing a move gives the next one.

    A game is a frozen dataclass on this base. A move is any object whose text reads back as itself.
    """

    NAME: ClassVar[str]
    KEY: ClassVar[str]  # it stands for the game in learners' records, so it never changes
    FORMAT: ClassVar[str]  # of its records
    VERSION: ClassVar[int] = 1

    setup: Any  # all that chance decided, before the first move
    hands: Sequence[Collection[Any]]  # by seat
    to_move: int
    turn: int

    @classmethod
    @abstractmethod
    def deal(cls, *, seed: Seed = None) -> Self:
        """A new game. One seed always gives the same one."""

    @classmethod
    @abstractmethod
    def start(cls, setup: Any) -> Self:
        """The game before its first move."""

    @abstractmethod
    def legal_moves(self) -> Sequence[Any]: ...

    @abstractmethod
    def play(self, move: Any) -> Self:
        """The game after a move, or its text. An IllegalMoveError says why it cannot be made."""

    @abstractmethod
    def view(self, seat: int | None = None, luck: int = 0) -> Any:
        """All that one seat can see, which is all that a bot gets. By default, it is the seat to move."""

    @abstractmethod
    def masked(self, open_seats: Collection[int]) -> Self:
        """A copy for a screen, with None in place of each tile that those seats cannot see."""

    @abstractmethod
    def next_game(self, seed: Seed = None) -> Self:
        """The deal that follows this finished game."""

    @abstractmethod
    def setup_as_data(self) -> dict[str, Any]:
        """The setup, as JSON can hold it."""

    @classmethod
    @abstractmethod
    def setup_in(cls, record: dict[str, Any]) -> Any:
        """The setup that a record holds. A ValueError says what is wrong with it."""

    def result_as_data(self) -> dict[str, Any]:
        return {"over": self.is_over, "winner": self.winner}

    # Each game has these too, as fields or as properties.
    if TYPE_CHECKING:

        @property
        def moves(self) -> Sequence[Any]: ...
        @property
        def is_over(self) -> bool: ...
        @property
        def winner(self) -> int | None: ...

    @property
    def wager(self) -> int:
        """What each seat has put in the box."""
        return 0

    @property
    def payouts(self) -> Sequence[Any]:
        """What each seat gains or loses."""
        return [0] * len(self.hands)

    @property
    def public_moves(self) -> int:
        """How many moves everyone has seen."""
        return len(self.moves)

    @property
    def is_turn_secret(self) -> bool:
        """Whether it would give something away to say who is to move."""
        return False

    @property
    def can_take_back(self) -> bool:
        """Whether the seat to move made the last move, and learned nothing by it."""
        return False

    def view_for_a_bot(self, seed: int) -> Any:
        return self.view(luck=seed)

    def history(self) -> list[Self]:
        """The game as it stood after the deal, and after each move since."""
        games = [self.start(self.setup)]
        for move in self.moves:
            games.append(games[-1].play(move))
        return games

    def to_json(self) -> str:
        return records.write(self)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return records.read(text, [cls])


def as_any_game(game: object) -> BaseGame:
    if not isinstance(game, BaseGame):
        raise ValueError(f"game must be a Game, such as Game.deal() or table.game, not {quoted(game)}.")
    return game

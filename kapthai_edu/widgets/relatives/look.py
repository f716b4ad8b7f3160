"""All that the table needs to know of one related game."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar

from markupsafe import Markup

from ...learning.related.rules import Rules
from ...learning.related.stages import Stage
from ...relatives.playing import PLAYERS, Advice, Move, RelatedGame
from ..play.board import Board
from ..play.narration import YOU
from ..play.scenes import Scene, SeatScene, numbered_players

NUMBERED = [player.name for player in numbered_players(PLAYERS)]
NAMES = [YOU, *NUMBERED[1:]]
EVERYONE = range(PLAYERS)


def does(seat: int, verb: str, names: Sequence[str]) -> str:
    """'You draw', but 'Player 2 draws'."""
    return f"{names[seat]} {verb}{'' if names[seat] == YOU else 's'}"


class Look:
    """A subclass has no state. `names` are by seat, and seat 0 is at the bottom."""

    KEY: ClassVar[str]  # in the learner's record, and in the names of files
    GAME: ClassVar[type[RelatedGame]]
    STAGES: ClassVar[list[Stage]]
    RULES: ClassVar[Rules]
    SOURCES: ClassVar[tuple[str, ...]]  # keys in the history
    VERBS: ClassVar[Mapping[str, Mapping[str, object]]]
    advice: Callable[[Any], Advice]
    sensible: Callable[[Any], Move]

    def dress(self, board: Board) -> None:
        """Give the board the faces."""
        raise NotImplementedError

    def figures(self) -> Markup:
        """For the page of rules."""
        raise NotImplementedError

    def public_moves(self, game: Any) -> int:
        """How many moves everyone has seen."""
        raise NotImplementedError

    def scene(self, game: Any, names: Sequence[str], open_seats: Collection[int]) -> Scene:
        raise NotImplementedError

    def story(self, game: Any, names: Sequence[str], open_seats: Collection[int]) -> str:
        """What has just happened."""
        raise NotImplementedError

    def instruction(self, game: Any, chosen: Sequence[int]) -> str:
        """`chosen` are the places in the hand of the tiles that the person has picked out."""
        raise NotImplementedError

    def offer(self, scene: Scene, game: Any, chosen: Sequence[int]) -> None:
        """Add what the person may press."""
        raise NotImplementedError

    def point_out(self, scene: Scene, move: Move) -> None:
        raise NotImplementedError

    def in_words(self, move: Move) -> str:
        raise NotImplementedError

    def pause(self, game: Any) -> float:
        """Before a bot's move, as a multiple of the usual."""
        raise NotImplementedError

    def gains(self, game: Any) -> Sequence[int] | None:
        """None for a game that is not played for counters."""
        return None

    def seats(self, game: RelatedGame, names: Sequence[str], lit: int | None) -> list[SeatScene]:
        return [
            SeatScene(name=name, is_lit=seat == lit, backs=len(game.hands[seat]))
            for seat, name in enumerate(names)
        ]

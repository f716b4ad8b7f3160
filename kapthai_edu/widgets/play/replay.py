"""Any game, move by move."""

from base64 import b64decode
from os import PathLike
from pathlib import Path

from ...bots import play_out
from ...draw.layouts import groups_of
from ...draw.table import game_picture
from ...engine import Game, Tile
from ...engine.records import LARGEST_RECORD
from ...engine.text.arguments import whole_number
from ...engine.text.words import quoted
from ..controls import bar, button, felt, para, select, tile, tile_groups, tile_row
from ..panel import captioned
from ..stepper import Stepper
from . import board
from .table import Table

ALL_OPEN = "all"


class Replay(Stepper):
    """Step through a game or a saved record, with all hands open or as one `seat` saw it."""

    _title = "Replay"
    _seat: int | None

    def __init__(self, game: Game | str | PathLike[str] | None = None, seat: int | None = None) -> None:
        if isinstance(game, str | PathLike):
            game = _read(Path(game))
        if not isinstance(game, Game | None):
            raise ValueError(f"A replay needs a Game or the name of a record file, not {quoted(game)}.")
        self._load(game or play_out(Game.deal(seed=7)))
        if seat is not None:
            self._seat = whole_number("seat", seat, 0, self.game.rules.players - 1)

    def _load(self, game: Game) -> None:
        self.game, self._positions = game, game.history()
        self._names = [f"Player {seat + 1}" for seat in range(game.rules.players)]
        self._seat = None
        self._do_go(0)

    @property
    def position(self) -> Game:
        """The game as it stands on the screen."""
        return self._positions[self.step]

    def _last_step(self) -> int:
        return len(self._positions) - 1

    def _is_open(self, seat: int) -> bool:
        return self._seat in (None, seat) or self.position.winner == seat

    def _do_seat(self, seat: str) -> None:
        self._seat = None if seat == ALL_OPEN else int(seat)

    def _do_skip(self) -> None:
        later = range(self.step + 1, self._last_step())
        self._do_go(
            next((i for i in later if self.game.events[i - 1].action == "discard"), self._last_step())
        )

    def _do_take_over(self) -> None:
        game = self.position
        if game.is_over:
            raise ValueError("The game is over here. Step back, then take over.")
        self._playing = False
        self._guest = Table.taking_over(game, game.to_move if self._seat is None else self._seat)

    def _do_save(self) -> None:
        self._file = ("collecting-tens-game.json", self.game.to_json())

    def _do_open(self, upload: str) -> None:
        self._load(Game.from_json(b64decode(upload)))

    def _newest(self) -> Tile | None:
        is_seen = self.step and self._is_open(self.position.to_move)
        return board.gained(self._positions[self.step - 1], self.position) if is_seen else None

    def _status(self) -> str:
        game = self.position
        lines = board.narrations(game, self._names)[max(0, self.step - 1) :]
        if not self.step:
            return " ".join([f"The tiles are dealt. {self._names[game.leader]} leads.", *lines])
        if game.moves[-1].action == "draw" and self._newest():
            lines[0] = f"{lines[0][:-1]} {self._newest()}."
        return f"Turn {self._positions[self.step - 1].turn}. {' '.join(lines)}"

    def _hand(self, seat: int) -> str:
        game = self.position
        hand, title = game.hands[seat], self._names[seat] + ", leader" * (seat == game.leader)
        if seat == game.winner:
            groups = groups_of(hand.splits(game.rules)[0])
            return f"<div><h4>{title}, wins</h4>{tile_groups(title, groups, size='kt-tiny')}</div>"
        tiles = [tile(None)] * len(hand)
        if self._is_open(seat):
            title += f", needs {hand.needs(game.rules)}"
            newest = hand.tiles.index(self._newest()) if seat == game.to_move and self._newest() else None
            tiles = [tile(face, marks="new" * (i == newest)) for i, face in enumerate(hand)]
        return f"<div><h4>{title}</h4>{tile_row(title, tiles, 'kt-tiny')}</div>"

    def _render(self) -> str:
        game = self.position
        just_discarded = self.step and game.moves[-1].action == "discard"
        table = [
            tile(t, marks="new" if just_discarded and i == len(game.table) else "")
            for i, t in enumerate(game.table, 1)
        ]
        viewers: dict[object, str] = {ALL_OPEN: "all hands", **dict(enumerate(self._names))}
        return (
            self._transport()
            + para(self._status(), "kt-say")
            + felt(
                board.middle(
                    board.woodpile(game), tile_row("Face up on the table", table, "kt-small", "Nothing yet.")
                ),
                f'<div class="kt-columns">{"".join(map(self._hand, range(len(game.hands))))}</div>',
            )
            + bar(
                button("Next discard", "skip", off=self.step == self._last_step()),
                select("Show", "seat", viewers, ALL_OPEN if self._seat is None else self._seat),
                button("Take over", "take_over", once=True),
                button("Save", "save", once=True),
                '<label class="kt-button">Open<input type="file" data-change="open" aria-label="Open a record"></label>',
            )
            + self._alert()
        )

    def _still(self) -> str:
        return captioned(
            game_picture(self.position, None if self._seat is None else [self._seat]), self._status()
        )


def _read(path: Path) -> Game:
    try:
        with path.open("rb") as file:
            return Game.from_json(file.read(LARGEST_RECORD + 1))
    except OSError as error:
        raise ValueError(
            f"Cannot open {quoted(str(path))}: {error.strerror}. Check the name and the folder."
        ) from None

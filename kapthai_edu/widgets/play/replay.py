"""Any game, move by move."""

import json
from base64 import b64decode
from fractions import Fraction
from functools import cache
from os import PathLike
from typing import Self

import ipywidgets
import traitlets
from markupsafe import Markup

from ..._files import as_path, fingerprint
from ...bots import play_out
from ...draw.table import game_picture
from ...engine import Action, Game, Rules, Run, Tile
from ...engine.records import LARGEST_RECORD
from ...engine.text.arguments import whole_number
from ...engine.text.words import quoted
from ...work.facts import GameKept
from ...work.folders import as_record
from ...work.games import Kind
from ...work.record import Record
from ..controls import bar
from ..html_parts import captioned
from ..remembering import Choices
from ..settings import Outcome, Setting
from . import narration
from .board_stepper import BoardStepper
from .scenes import Player, Scene, in_a_row, table_scene
from .seats import seats_named
from .sitting import Sitting

ALL_OPEN, LONGEST_NAME = -1, 16


@cache
def _sample() -> Game:
    return play_out(Game.deal(seed=7))


def _read_game(replay: "Replay", source: object) -> Game:
    if source is None or isinstance(source, Game):
        return source or _sample()
    record = _record_in(source)
    game = Game.from_json(record)
    names = json.loads(record.lstrip("\ufeff") if isinstance(record, str) else record).get("players")
    if isinstance(names, list) and len(names) == game.rules.players:  # a tournament's record has them
        replay._named = game.setup, [str(name)[:LONGEST_NAME] for name in names]
    return game


def _record_in(source: object) -> str | bytes:
    if isinstance(source, bytes) or (
        isinstance(source, str) and source.lstrip("\ufeff \r\n").startswith("{")
    ):
        return source
    if not isinstance(source, str | PathLike):
        raise ValueError(
            f"A replay needs a Game, a record or the name of a record file, not {quoted(source)}."
        )
    try:
        with as_path("A record's file", source).open("rb") as file:
            return file.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise ValueError(
            f"Cannot open {quoted(str(source))}: {error.strerror}. Check the name and the folder."
        ) from None


class Replay(BoardStepper):
    """Step through a game or a saved record, with all hands open or as one `seat` saw it.

    >>> game = play_out(Game.deal(seed=7))
    >>> replay = Replay(game)
    >>> replay.step = 3
    >>> replay.position == game.history()[3]
    True
    """

    game = Setting(_read_game)
    position: Outcome[Game] = Outcome(help="the game as it stands on the screen")
    _title = "Replay"
    _named: tuple[object, list[str]] = None, []

    def __init__(
        self,
        game: Game | str | PathLike[str] | None = None,
        seat: int | None = None,
        *,
        record: Record | None = None,
    ) -> None:
        self.game, self._record = game, as_record(record)
        self._given = self.game
        if seat is not None:
            self._seat = whole_number("seat", seat, 0, self.game.rules.players - 1)
        super().__init__()

    @classmethod
    def _of_kept(cls, kept: GameKept, record: Record) -> Self:
        """Show one of the games in the learner's record."""
        if not kept.record:
            raise ValueError("This game's moves were not kept, because its file had been moved.")
        replay = cls(kept.record, record=record)
        if not len(kept.seats) == len(kept.purses) == replay.game.rules.players:
            return replay
        run = Run(replay.game, seed=0, before=tuple(map(Fraction, kept.purses)))
        return replay._of_sitting(Sitting(run, seats_named(kept.seats)))

    def _identity(self) -> str:
        return fingerprint(f"{self.game.to_json()} {self._seat}")

    def _choices(self) -> Choices:
        opened = "" if self.game == self._given else self.game.to_json()
        return super()._choices() | {"seat": self._seat, "opened": opened}

    def _restore(self, choices: Choices) -> None:
        self.game = Game.from_json(choices["opened"]) if choices["opened"] else self._given
        self._seat = whole_number("seat", choices["seat"], ALL_OPEN, self.game.rules.players - 1)
        super()._restore(choices)

    @traitlets.observe("game")
    def _load(self, _change: object) -> None:
        self._positions, self._seat = self.game.history(), ALL_OPEN
        self._set_length(len(self._positions))
        self._do_go(0)
        self._follow_step()

    @traitlets.observe("step")
    def _follow_step(self, _change: object = None) -> None:
        self.set_trait("position", self._positions[self.step])

    def _players_in(self, game: Game) -> list[Player]:
        deal, names = self._named
        if deal != game.setup:
            return super()._players_in(game)
        return [
            Player(name if names.count(name) == 1 else f"{name} {seat + 1}")
            for seat, name in enumerate(names)
        ]

    def _names(self) -> list[str]:
        return [player.name for player in self._players_in(self.game)]

    def _open_seats(self) -> list[int]:
        everyone = self._seat == ALL_OPEN or self.position.is_over
        return list(range(self.game.rules.players)) if everyone else [self._seat]

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls
        skip = controls.button("Next discard", "skip", style="repeats")
        choices = bar(
            controls.menu(
                "Show",
                lambda: {ALL_OPEN: "all hands", **dict(enumerate(self._names()))},
                lambda: self._seat,
                "seat",
            ),
            controls.button("Take over", "take_over"),
            controls.button("Save", "save"),
            controls.file_button("Open"),
        )
        controls.following(skip, disabled=lambda: self.step == self.last_step)
        return [self._transport(skip), self._surface, choices]

    def _do_seat(self, seat: int) -> None:
        self._seat = seat

    def _do_skip(self) -> None:
        discards = (step for step, move in enumerate(self.game.moves, 1) if move.action == Action.DISCARD)
        self._do_go(next((step for step in discards if step > self.step), self.last_step))

    def _do_take_over(self) -> None:
        game = self.position
        if game.is_over:
            raise ValueError("The game is over here. Step back, then take over.")
        usual_seat = self._near if self._sitting_of(game) else game.to_move
        self._play_on(game, usual_seat if self._seat == ALL_OPEN else self._seat, Kind.RETRY)

    def _do_save(self) -> None:
        name = "sample-game.json" if self.game is _sample() else "collecting-tens-game.json"
        self._surface.send({"name": name, "text": self.game.to_json()})

    def _do_open(self, upload: str) -> None:
        self.game = b64decode(upload)

    def _newest(self) -> Tile | None:
        is_seen = self.step and self.position.to_move in self._open_seats()
        return narration.gained(self._positions[self.step - 1], self.position) if is_seen else None

    def _status(self) -> str:
        game, names = self.position, self._names()
        said = [narration.latest_move(game, names, self._newest())]
        if not self.step:
            start = (
                "This is a sample game among bots."
                if self.game is _sample()
                else "This is a replay, from the deal."
            )
            said = [start, f"The leader is player {game.leader + 1}."]
            if not game.setup.dice:
                said = ["This is a replay, from a position that was set up."]
        if game.is_over:
            said.append(narration.ending(game, names))
        return " ".join(said)

    def _rules_shown(self) -> Rules:
        return self.game.rules

    def _scene(self) -> Scene:
        game = self.position
        hands = {
            seat: in_a_row(game.hands[seat], self._newest() if seat == game.to_move else None)
            for seat in self._open_seats()
        }
        players = [
            player._replace(role=f"needs {game.hands[seat].needs()}") if seat in hands else player
            for seat, player in enumerate(self._players_in(game))
        ]
        usual_seat = self._near if self._sitting_of(game) else 0
        scene = table_scene(
            self._run_at(game), players, usual_seat if self._seat == ALL_OPEN else self._seat, hands
        )
        scene["corner"] = (
            f"Sample game, turn {game.turn}" if self.game is _sample() else f"Replay, turn {game.turn}"
        )
        return scene

    def _still(self) -> Markup:
        return captioned(game_picture(self.position, self._open_seats()), self._status())

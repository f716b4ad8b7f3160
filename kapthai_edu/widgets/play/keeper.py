"""Keeping a table's game in hand, its purses and its finished games in the learner's record."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from ...engine import Game, Run
from ...work import games
from ...work.facts import GameInHand
from ...work.games import Kind
from ...work.record import Record
from ...work.tables import KeptTable
from .seats import Seat, game_for_a_table, seat_names, seats_named
from .sitting import Sitting

USUAL_TABLE = "usual"  # the name of the one that is made with no arguments


class Keeper:
    """Tables of one `name` share a game in hand. One with no name keeps only its finished games."""

    def __init__(
        self, record: Record, name: str, kind: Kind, own_bots: Sequence[Seat] = (), given: Game | None = None
    ) -> None:
        self.kind, self._own_bots, self._given = kind, own_bots, given
        self.record, self._table = record, KeptTable(record, name)

    @property
    def name(self) -> str:
        return self._table.name

    def changed_elsewhere(self) -> Sitting | None:
        """The sitting in the record, if another page has put it there since this one last looked."""
        if state := self._table.changed_elsewhere():
            with suppress(ValueError, KeyError, TypeError, ZeroDivisionError):  # edited into nonsense
                sitting = _sitting_of(state, self._own_bots)
                self.kind = Kind(state.kind)
                return sitting
        return None

    def keep(self, sitting: Sitting) -> None:
        game = sitting.game
        if not sitting.people or game is self._given:
            return
        if game.is_over:
            games.keep(self.record, sitting.run, seat_names(sitting.seats), self.kind, sitting.had_help)
        if game.is_over and self.kind == Kind.GIVEN:
            self._table.clear()
        else:
            self._table.keep(_state_of(sitting, self._table.name, self.kind))

    def forget(self) -> None:
        self._table.clear()
        self._table.name = ""


def _state_of(sitting: Sitting, name: str, kind: Kind) -> GameInHand:
    run, by_seat = sitting.run, (sitting.arrangements.get(seat, []) for seat in range(len(sitting.seats)))
    return GameInHand(
        name,
        run.game.to_json(),
        seed=str(run.seed),
        number=run.number,
        purses=tuple(map(str, run.before)),
        house=str(run.house_before),
        seats=tuple(seat_names(sitting.seats)),
        had_help=sitting.had_help,
        kind=str(kind),
        arrangements=tuple([list(map(str, group)) for group in groups] for groups in by_seat),
    )


def _sitting_of(state: GameInHand, own_bots: Sequence[Seat]) -> Sitting:
    game = game_for_a_table(Game.from_json(state.game))
    purses, seats = tuple(map(Fraction, state.purses)), seats_named(state.seats, own_bots)
    if not len(purses) == len(seats) == game.rules.players:
        raise ValueError("The seats do not fit the game.")
    sitting = Sitting(Run(game, int(state.seed), purses, Fraction(state.house), state.number), seats)
    sitting.had_help = state.had_help
    sitting.arrangements = {
        seat: [tuple(map(game.rules.tile, group)) for group in groups]
        for seat, groups in enumerate(state.arrangements)
        if groups
    }
    return sitting

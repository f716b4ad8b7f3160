"""People and bots at one table: whose turn it is, whose hand is showing, and what may be taken back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from ...bots import greedy
from ...bots.seating import Bot, bot_plays, name_of
from ...engine import Action, Game, Hand, Move, Run, Tile
from ...engine.luck import scramble
from .arrangement import Arrangement, fitted, without_place
from .narration import YOU, gained
from .scenes import Player
from .seats import Seat

LONGEST_BOT_NAME = 20


class Sitting:
    def __init__(self, run: Run, seats: Sequence[Seat]) -> None:
        self.seats = list(seats)
        self.people = [seat for seat, bot in enumerate(seats) if bot is None]
        self.near = self.people[0] if self.people else 0  # the person who has, or last had, the screen
        self._begin(run)

    def _begin(self, run: Run) -> None:
        self.run, self.bot_fault = run, ""
        self.had_help = False  # a hint, or a move taken back
        earlier = run.game.history()[-2:-1]
        self.newest = gained(earlier[0], run.game) if earlier else None  # the tile just taken or drawn
        self._past: list[tuple[Run, Tile | None]] = []
        self.arrangements: dict[int, Arrangement] = {}
        self._is_uncovered = len(self.people) == 1

    @property
    def game(self) -> Game:
        return self.run.game

    @property
    def players(self) -> list[Player]:
        return [self._player(seat, bot) for seat, bot in enumerate(self.seats)]

    def _player(self, seat: int, bot: Seat) -> Player:
        if self.people == [seat]:
            return Player(YOU, f"player {seat + 1}")
        return Player(f"Player {seat + 1}", str(name_of(bot))[:LONGEST_BOT_NAME] if bot else "")

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def bot_to_move(self) -> Bot | None:
        return None if self.game.is_over else self.seats[self.game.to_move]

    @property
    def open_seats(self) -> Sequence[int]:
        """The hands that may be on the screen. Where only bots play, nothing need be hidden."""
        if not self.people:
            return range(len(self.seats))
        return [self.near] if self._is_uncovered else []

    @property
    def awaits_uncovering(self) -> bool:
        return not (self.game.is_over or self.bot_to_move or self._is_uncovered)

    def newest_of(self, seat: int) -> Tile | None:
        return self.newest if seat == self.game.to_move else None

    def check_turn(self) -> None:
        if self.game.is_over:
            raise ValueError("This game is over, so no move can be made.")
        if self.bot_to_move:
            raise ValueError(f"Wait a moment: it is the turn of player {self.game.to_move + 1}.")
        if self.awaits_uncovering:
            raise ValueError(
                f"Pass the screen to player {self.game.to_move + 1}, who must first show their hand."
            )

    def uncover(self) -> None:
        if self.awaits_uncovering:
            self.near, self._is_uncovered = self.game.to_move, True

    def person_plays(self, move: Move, place: int | None = None) -> None:
        self.check_turn()
        game = self.game.play(move)
        if self.near in self.arrangements:
            held = self.arrangement()
            if move.tile and place is not None:
                held = without_place(held, move.tile, place)
            self.arrangements[self.near] = fitted(held, game.hands[self.near])
        self._past.append((self.run, self.newest))
        if move.action == Action.DRAW and len(self.people) > 1:  # it would be a look at the woodpile
            self._past.clear()
        self.bot_fault = ""
        self._advance(game)

    def bot_plays(self) -> None:
        if bot := self.bot_to_move:
            luck = scramble(self.run.seed, -self.run.number)
            try:
                self._advance(bot_plays(self.game, bot, luck))
            except ValueError as error:
                self.bot_fault = f"{str(error)[:200].rstrip('.')}. The greedy bot moved in its place."
                self._advance(bot_plays(self.game, greedy, luck))

    def _advance(self, game: Game) -> None:
        self.run, self.newest = replace(self.run, game=game), gained(self.game, game)
        if len(self.people) > 1 and game.to_move != self.near:
            self._is_uncovered = False
            self._past.clear()

    def undo(self) -> None:
        if self.game.is_over:
            raise ValueError(
                "Every hand has been seen, so no move can be taken back. Review lets you retry one."
            )
        if not self._past and len(self.people) > 1:
            raise ValueError(
                "There is nothing to take back. With other people at the table, a draw stands, and so does a finished turn."
            )
        if not self._past:
            raise ValueError("There is no move of yours to take back.")
        self.run, self.newest = self._past.pop()
        self.had_help = True

    def retried(self, game: Game, seat: int) -> Sitting:
        """The same players and purses. Whoever retries a bot's seat leaves their own to that bot."""
        seats = [None if other == seat else bot for other, bot in enumerate(self.seats)]
        if seat not in self.people:
            for person in self.people:
                seats[person] = self.seats[seat]
        return Sitting(replace(self.run, game=game), seats)

    def next_game(self) -> None:
        self._begin(self.run.next_game())

    def arrangement(self) -> Arrangement:
        chosen = self.arrangements.get(self.near, [])
        return fitted(chosen, self.game.hands[self.near], self.newest_of(self.near))

    def arrange(self, groups: Sequence[Sequence[str]]) -> None:
        """An arrangement of a hand that has changed since is dropped."""
        chosen = [tuple(map(self.game.rules.tile, group)) for group in groups]
        if self.near in self.open_seats and Hand(chain(*chosen)) == self.game.hands[self.near]:
            self.arrangements[self.near] = chosen

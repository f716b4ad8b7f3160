"""The table: people and bots play a run of games."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import NamedTuple

from ...analysis.advice.coach import coach
from ...bots import greedy
from ...bots.seating import Bot, bot_plays, name_of
from ...draw.layouts import groups_of
from ...draw.table import game_picture
from ...engine import Game, Move, Rules, Run, Tile
from ...engine.luck import Seed, scramble
from ...engine.text.arguments import one_of
from ..controls import attributes, bar, button, felt, para, select, tile, tile_groups, tile_row
from ..panel import Panel, captioned
from . import board
from .seats import PERSON, Seat, SeatingForm, as_seat, checked_rules

PACES = {"slow": 1400, "steady": 650, "instant": 0}  # milliseconds for a bot's move


class _Moment(NamedTuple):
    run: Run
    newest: Tile | None = None  # the tile just taken or drawn


class Table(Panel):
    """Play by clicking. `seats` lists "person", a bot's name or a function for each seat.

    Give a `game` to carry on from it. By default you play seat 1 against greedy bots.
    """

    _title = "Table"

    def __init__(
        self,
        rules: Rules | None = None,
        seats: Sequence[Bot | str] | None = None,
        seed: Seed = None,
        *,
        game: Game | None = None,
        pace: str = "steady",
    ) -> None:
        if isinstance(seats, str) or callable(seats):
            raise ValueError("seats is a list with one entry for each seat, such as ['person', 'greedy'].")
        if rules is None and seats is not None:
            rules = Rules(players=len(seats))
        rules = checked_rules(game.rules if game else rules)
        seats = seats or [PERSON] + ["greedy"] * (rules.players - 1)
        if len(seats) != rules.players:
            raise ValueError(f"The rules have {rules.players} players, but {len(seats)} seats are listed.")
        self._pace, self._counts, self._pairs = one_of("pace", pace, PACES), True, False
        self._sit(Run.around(game, seed) if game else Run.start(rules, seed), list(map(as_seat, seats)))

    @classmethod
    def taking_over(cls, game: Game, seat: int) -> Table:
        """Play on from `game` in one seat, against greedy bots."""
        return cls(
            seats=[PERSON if other == seat else "greedy" for other in range(len(game.hands))], game=game
        )

    def _sit(self, run: Run, seats: list[Seat]) -> None:
        self._seats, self._guest = seats, None
        self._people = [i for i, seat in enumerate(seats) if seat is None]
        self._past: list[_Moment] = []
        self._uncovered: int | None = None  # among several people, the one whose hand is showing
        self._arrive(_Moment(run))
        self._hurry_bots()

    @property
    def run(self) -> Run:
        return self._now.run

    @property
    def game(self) -> Game:
        return self.run.game

    @property
    def _names(self) -> list[str]:
        return ["You" if self._people == [i] else f"Player {i + 1}" for i in range(len(self._seats))]

    @property
    def _bot_to_move(self) -> Bot | None:
        return None if self.game.is_over else self._seats[self.game.to_move]

    @property
    def _viewer(self) -> int | None:
        """The seat whose hand is on the screen."""
        if len(self._people) > 1:
            return self._uncovered
        return self._people[0] if self._people else self.game.to_move

    def _arrive(self, moment: _Moment) -> None:
        self._now, self._hint = moment, ""
        self._suggested: Move | None = None
        if self._uncovered != self.game.to_move:
            self._uncovered = None

    def _advance(self, game: Game) -> None:
        self._arrive(_Moment(replace(self.run, game=game), board.gained(self.game, game)))

    def _check_turn(self) -> None:
        if self.game.is_over:
            raise ValueError("This game is over. Choose Next game.")
        if self._bot_to_move:
            raise ValueError(f"Wait a moment: it is the turn of player {self.game.to_move + 1}.")
        if self._viewer is None:
            raise ValueError("Show your hand first.")

    def _person_plays(self, move: str) -> None:
        self._check_turn()
        game = self.game.play(move)
        self._past.append(self._now)
        self._advance(game)
        self._hurry_bots()

    def _do_take(self, face: str) -> None:
        self._person_plays(f"take {face}")

    def _do_discard(self, face: str) -> None:
        self._person_plays(f"discard {face}")

    def _do_draw(self) -> None:
        self._person_plays("draw")

    def _do_tick(self) -> None:
        if bot := self._bot_to_move:
            luck = scramble(self.run.seed, -self.run.number)
            try:
                self._advance(bot_plays(self.game, bot, luck))
            except ValueError as error:
                self._notice = f"{str(error).rstrip('.')}. The greedy bot moved in its place."
                self._advance(bot_plays(self.game, greedy, luck))

    def _hurry_bots(self) -> None:
        while self._pace == "instant" and self._bot_to_move:
            self._do_tick()

    def _delay(self) -> int | None:
        return PACES[self._pace] if self._bot_to_move else None

    def _do_undo(self) -> None:
        if not self._past:
            raise ValueError("There is no move of yours to take back.")
        self._arrive(self._past.pop())

    def _do_hint(self) -> None:
        self._check_turn()
        advice = coach(self.game.view())
        self._suggested, self._hint = advice.best.move, f"Hint: {advice}"

    def _do_uncover(self) -> None:
        if self.game.to_move in self._people:
            self._uncovered = self.game.to_move

    def _do_counts(self) -> None:
        self._counts = not self._counts

    def _do_pairs(self) -> None:
        self._pairs = not self._pairs

    def _do_pace(self, pace: str) -> None:
        self._pace = one_of("pace", pace, PACES)
        self._hurry_bots()

    def _do_next(self) -> None:
        run = self.run.next_game()
        self._past.append(self._now)
        self._uncovered = None
        self._arrive(_Moment(run))
        self._hurry_bots()

    def _do_setup(self) -> None:
        def start(rules: Rules, seats: list[Seat]) -> None:
            self._sit(Run.start(rules, scramble(self.run.seed, 0)), seats)

        self._guest = SeatingForm(self.game.rules, self._seats, start)

    def _finished_game(self) -> Game:
        if not self.game.is_over:
            raise ValueError("Finish the game first: looking back shows every hand.")
        return self.game

    def _do_replay(self) -> None:
        from .replay import Replay

        self._guest = Replay(self._finished_game())

    def _do_review(self) -> None:
        from .review import Review

        self._guest = Review(self._finished_game(), self._people[0] if self._people else self.game.to_move)

    def _prompt(self) -> str:
        game, name = self.game, self._names[self.game.to_move]
        if game.is_over:
            if game.winner is None:
                return " ".join(board.narrations(game, self._names)[-2:])
            prize, cut = (
                board.counters(game.setup.box - game.setup.house_cut),
                board.counters(game.setup.house_cut),
            )
            return f"{name} {'win' if name == 'You' else 'wins'}! The box pays {prize} counters; the house keeps {cut}."
        if self._bot_to_move:
            return self._log()[-1]
        if self._viewer is None:
            return f"Pass the screen to {name}. Everyone else, look away."
        start = "Your turn" if name == "You" else name
        if game.phase == "take":
            return f"{start}: click a face-up tile to take it, or draw from the woodpile."
        if game.phase == "draw":
            return f"{start}: now draw from the woodpile."
        if self._now.newest:
            verb = "took" if game.events[-1].action == "take" else "drew"
            return f"You {verb} {self._now.newest}. Click a tile in your hand to discard it."
        return f"{start}: click a tile in your hand to discard it."

    def _log(self) -> list[str]:
        game, names = self.game, self._names
        dice = " + ".join(map(str, game.setup.dice))
        opening = f"Game {self.run.number}. The dice show {dice}. The leader: {names[game.leader]}."
        return [opening, *board.narrations(game, names)]

    def _status(self) -> str:
        if self._hint or self._bot_to_move or self.game.is_over:
            return self._hint or self._prompt()
        return f"{self._log()[-1]} {self._prompt()}"

    def _seat_cards(self) -> str:
        cards = ""
        for seat, (name, bot, purse) in enumerate(zip(self._names, self._seats, self.run.purses)):
            last = next(
                (e for e in reversed(self.game.events) if e.seat == seat and e.action != "void"), None
            )
            lines = [
                name_of(bot) if bot else f"seat {seat + 1}",
                f"{board.counters(purse)} counters",
                board.narrate(last, [""] * (seat + 1)).strip(" .") if last else "–",
            ]
            lines[0] = "leader, " * (seat == self.game.leader) + lines[0]
            extras = attributes(role="listitem", aria_current=seat == self.game.to_move or None)
            inside = "".join(f"<span>{escape(line)}</span>" for line in lines)
            cards += f'<div class="kt-seat"{extras}><b>{name}</b>{inside}</div>'
        return f'<div class="kt-seats" role="list" aria-label="Seats">{cards}</div>'

    def _tile(self, face: Tile, action: str, marks: str = "") -> str:
        marks += " suggested" * (self._suggested == Move(action, face))
        return tile(face, action, rules=self.game.rules if self._counts else None, marks=marks, once=True)

    def _face_up(self) -> str:
        table, rules = self.game.table, self.game.rules
        older = "unavailable" if rules.discards == "latest" else ""
        latest = "new" if self.game.events and self.game.events[-1].action == "discard" else ""
        tiles = (
            self._tile(face, "take", latest if i == len(table) else older) for i, face in enumerate(table, 1)
        )
        return tile_row("Face up on the table", tiles, "kt-small", "Discards will lie here.")

    def _hand(self) -> str:
        game, seat = self.game, self._viewer
        if game.winner is not None:
            groups = groups_of(game.hands[game.winner].splits(game.rules)[0])
            return "<h4>The winning hand</h4>" + tile_groups("The winning hand", groups)
        if seat is None:
            waiting = not self._bot_to_move and not game.is_over
            show = button(f"I am {self._names[game.to_move]}: show my hand", "uncover", main=True, once=True)
            return f'<div class="kt-handover">{show if waiting else "Hands stay hidden between turns."}</div>'
        hand = game.hands[seat]
        newest = [self._now.newest] if seat == game.to_move else []

        def draw(face: Tile) -> str:
            is_new = face in newest
            if is_new:
                newest.clear()  # mark one copy only
            return self._tile(face, "discard", "new" * is_new)

        by_count = sorted(hand, key=lambda face: (game.rules.values(face), face))
        groups = groups_of(hand.arrange(game.rules)) if self._pairs else [("", by_count)]
        title = "Your hand" if seat in self._people else f"The hand of player {seat + 1}"
        return f"<h4>{title}</h4>" + tile_groups(title, groups, draw)

    def _render(self) -> str:
        game, run = self.game, self.run
        may_draw = game.phase in ("take", "draw") and not self._bot_to_move and self._viewer is not None
        stakes = f"Game {run.number}, turn {game.turn}. Box: {run.box}. House: {board.counters(run.house)}."
        ending = [
            button("Next game", "next", main=True, once=True),
            button("Review", "review"),
            button("Replay or save", "replay"),
        ]
        return (
            felt(
                para(stakes, "kt-stakes"),
                self._seat_cards(),
                board.middle(board.woodpile(game, "draw", may_draw), self._face_up()),
                para(self._prompt(), "kt-say"),
                f"<div>{self._hand()}</div>",
            )
            + bar(
                *(ending if game.is_over else [button("Hint", "hint")]),
                button("Undo", "undo", off=not self._past),
                button("Counts", "counts", pressed=self._counts),
                button("Sort into pairs", "pairs", pressed=self._pairs),
                select("Bots", "pace", PACES.keys(), self._pace),
                button("Set up", "setup"),
            )
            + self._alert()
            + para(self._hint, "kt-note" if self._hint else "")
            + board.log(self._log())
        )

    def _still(self) -> str:
        return captioned(
            game_picture(self.game, [] if self._viewer is None else [self._viewer]), self._prompt()
        )

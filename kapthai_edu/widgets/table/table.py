"""The table: people and bots play a run of any of the games."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Any

import ipywidgets
from markupsafe import Markup

from ...analysis.advice.quick_hint import SHARPEN_EVERY
from ...bots.seating import Bot
from ...engine import Rules, Run
from ...engine.luck import Seed, as_seed
from ...engine.protocol import BaseGame
from ...engine.text.arguments import one_of
from ...match.arrangement import Arrangement
from ...match.match import Match, Origin
from ...match.screen import Screen
from ...match.setting_up import first_match
from ...relatives import GAMES
from ...work import preferences, tables
from ...work.folders import as_record
from ...work.record import Record
from ..controls import Action, bar
from ..html_parts import captioned
from ..settings import Outcome
from .board import RulesPage
from .paces import PACES, keep_pace, pace_at
from .playing_board import PlayingBoard
from .playing_on import PlayingOn
from .presenter import Hint
from .presenters import presenter_of
from .replay import Replay
from .scenes import Button, Scene
from .seating_form import SeatingForm


class Table(PlayingBoard, PlayingOn):
    """Play by clicking, dragging or keys. `seats` lists "person", a bot's name or a function for each seat.

    Give a `game`, of any of the three, to carry on from it. By default you play seat 1 against the game's plain bots.
    If a table with the same arguments was played by this learner, this one goes on from where that was left.

    >>> table = Table(seats=["person", "expert"], seed=7)
    >>> table.game
    <Game for 2 players, turn 1: player 2 to move>
    """

    game: Outcome[Any] = Outcome()
    _title, _value_trait, _name_for_guests = "Table", "game", "table"
    _position: object = None
    _links: Sequence[ipywidgets.Widget] = ()

    def __init__(
        self,
        rules: Rules | None = None,
        seats: Sequence[Bot | str] | None = None,
        seed: Seed = None,
        *,
        game: BaseGame | None = None,
        pace: str = "steady",
        record: Record | None = None,
    ) -> None:
        match, record = first_match(rules, seats, seed, game), as_record(record)
        self._sit_down(
            match, tables.KeptTable(record, tables.name_for(record, match, seed is not None)), pace
        )

    def _sit_down(self, first: Match, kept: tables.KeptTable, pace: str, waits: bool = True) -> None:
        self._kept, self._record, self._first = kept, kept.record, copy(first)
        resumed = kept.changed_elsewhere(first.seats)
        self._is_resumed = resumed is not None
        self._pace = pace_at(self._record, kept.name, one_of("pace", pace, PACES), self._is_resumed)
        self._take_up(resumed or first, waits, shows_the_deal=not resumed and first.origin == Origin.DEALT)
        super().__init__()

    def _take_up(self, match: Match, waits: bool, shows_the_deal: bool = False) -> None:
        self._match, self._screen = match, Screen(match)
        self._open_game(waits, shows_the_deal)

    def _open_game(self, waits: bool, shows_the_deal: bool) -> None:
        """Show the match's game from its start, or from where it stands.

        If it `waits`, nothing moves until the player is ready.
        """
        frames = presenter_of(self._match.game).opening(self._screen.sight()) if shows_the_deal else []
        self._frames = frames if waits else frames[1:]
        self._is_waiting = waits and bool(frames or self._match.bot_to_move)
        self._moved()

    def _moved(self) -> None:
        self._hint: Hint | None = None
        self._chosen = []
        if self._pace == "instant":
            self._frames, self._is_waiting = [], False
        self.set_trait("game", self._match.game)
        while self._pace == "instant" and self._match.bot_to_move:
            self._match.let_a_bot_move()
            self.set_trait("game", self._match.game)

    def _carry_out(self, action: Action, *values: object) -> None:
        leaves_it = action in (self._do_back, self._do_rules, self._do_go_on)
        if not leaves_it and (moved_on := self._kept.changed_elsewhere(self._first.seats)):
            self._take_up(moved_on, waits=True)
            raise ValueError(tables.PLAYED_ELSEWHERE)
        self._is_resumed = False
        if action == self._do_next:  # bots that do not wait may have ended a game before anything was pressed
            self._keep()
        super()._carry_out(action, *values)
        if not (leaves_it or action in self._looking_on()):
            self._keep()

    def _looking_on(self) -> list[Action]:
        """The actions that do not make a table worth coming back to."""
        return [self._do_setup, self._do_pace, self._do_warning_seen]

    def _keep(self) -> None:
        if self._match.game is not self._first.game or self._first.origin != Origin.GIVEN:
            self._kept.keep(self._match)

    @property
    def run(self) -> Run:
        return self._match.run

    def play(self, move: object) -> None:
        """Make the move of the person at the screen, as if by pressing. A refusal shows in `status`."""
        self._act(self._do_move, str(move))

    def start_over(self) -> None:
        """Begin again as this table was made. An unfinished game is set aside, and Progress still has it."""
        self._act(self._do_sit, Match(self._first.run, self._first.seats, self._first.origin))

    @property
    def _has_ended(self) -> bool:
        return self.game.is_over and not (self._is_waiting or self._frames)

    def _side_table(self) -> str:
        return tables.name_for_playing_on(self.game) if self._has_ended else ""

    def _parts(self) -> list[ipywidgets.Widget]:
        controls, has_a_coach = self._controls, self._presenter.has_a_coach
        row = bar(
            controls.only_if(lambda: not self._has_ended, controls.button("Hint", self._do_hint)),
            controls.only_if(lambda: not self._has_ended, controls.button("Undo", self._do_undo)),
            controls.only_if(
                lambda: self._has_ended and has_a_coach, controls.button("Review", self._do_review)
            ),
            controls.only_if(lambda: self._has_ended, controls.button("Replay or save", self._do_replay)),
            self._go_on_button(),
            controls.button("Rules", self._do_rules),
            controls.button("Set up", self._do_setup),
            *self._more_controls(),
            controls.menu("Bots", PACES.keys, lambda: self._pace, self._do_pace),
        )
        return [self._surface, row]

    def _more_controls(self) -> list[ipywidgets.Widget]:
        if not self._presenter.can_arrange:
            return []
        return [self._switch("Counts", "shows_counts", True), self._switch("Pairs", "in_pairs", False)]

    def _switch(self, label: str, trait: str, usually: bool) -> ipywidgets.Checkbox:
        """A tick box that sets a trait of the board within the page, and is remembered."""
        name = label.lower()
        box = ipywidgets.Checkbox(
            preferences.recall(self._record, name, usually), description=label, indent=False
        )
        box.observe(lambda change: preferences.keep(self._record, name, change["new"]), "value")
        setattr(self._surface, trait, box.value)
        self._links = [*self._links, ipywidgets.jslink((box, "value"), (self._surface, trait))]
        return box

    def close(self) -> None:
        for link in self._links:
            link.close()
        super().close()

    def _page_actions(self) -> dict[str, Action]:
        buttons: dict[str, Action] = {
            "start": self._do_start,
            "skip": self._do_skip,
            "uncover": self._do_uncover,
        }
        return super()._page_actions() | buttons | {"next": self._do_next}

    def _check_under_way(self) -> None:
        if self._is_waiting:
            raise ValueError(f"The game has not begun. Choose {self._start_button()['label']}.")
        if self._frames:
            raise ValueError("Wait a moment: the tiles are being dealt.")

    def _check_turn(self) -> None:
        self._check_under_way()
        self._screen.check_turn()

    def _do_move(self, move: str, place: int | None = None) -> None:
        self._check_turn()
        self._match.play(self._screen.near, move, place)
        self._moved()

    def _do_arrange(self, groups: Arrangement) -> None:
        if self._screen.near in self._screen.open_seats:
            self._match.arrange(self._screen.near, groups)
        self._surface.in_pairs = False

    def _do_start(self) -> None:
        self._frames, self._is_waiting = self._frames[self._is_waiting :], False

    def _do_skip(self) -> None:
        self._frames = []

    def _do_tick(self) -> None:
        if self._is_waiting:
            return
        if self._frames:
            self._frames.pop(0)
        elif self._hint and self._hint.sharpened:
            self._hint = self._hint.sharpened()
        elif self._match.bot_to_move:
            self._match.let_a_bot_move()
            self._moved()

    def _delay(self) -> int:
        if self._is_waiting:
            return 0
        if self._hint and self._hint.sharpened and not self._notice:
            return SHARPEN_EVERY
        if self._frames:
            return round(PACES[self._pace] * self._frames[0].beats)
        return (
            round(PACES[self._pace] * self._presenter.pause(self._sight.game))
            if self._match.bot_to_move
            else 0
        )

    def _do_undo(self) -> None:
        self._check_under_way()
        self._match.undo(self._screen.near)
        self._moved()

    def _do_hint(self) -> None:
        self._check_turn()
        self._hint, self._chosen, self._match.had_help = self._presenter.hint(self.game.view()), [], True

    def _do_rules(self) -> None:
        self._show_guest(RulesPage(self.game, words_first=bool(self._hint)))

    def _do_uncover(self) -> None:
        self._screen.uncover()

    def _do_pace(self, pace: str) -> None:
        self._pace = pace
        keep_pace(self._record, self._kept.name, pace)
        self._moved()

    def _do_next(self) -> None:
        self._match.next_game()
        self._open_game(waits=False, shows_the_deal=True)

    def _do_setup(self) -> None:
        self._show_guest(SeatingForm(self._match, self._first, self._when_the_guest_is_done(self._do_sit)))

    def _do_sit(self, match: Match) -> None:
        self._kept.begin(match)
        self._take_up(match, waits=False, shows_the_deal=match.origin == Origin.DEALT)

    def _finished_game(self) -> Any:
        if not self._has_ended:
            raise ValueError("Finish the game first: looking back shows every hand.")
        return self.game

    def _do_replay(self) -> None:
        self._show_guest(
            Replay(self._finished_game(), record=self._record).as_played_at(self._screen, self._pace)
        )

    def _do_review(self) -> None:
        from .review import Review  # here, because its coach is slow to load

        review = Review(self._finished_game(), self._screen.near, record=self._record)
        self._show_guest(review.as_played_at(self._screen, self._pace))

    def _is_stale(self, revision: int) -> bool:
        """Whether the position has changed since. A hint redraws the page, but a move made meanwhile is still good."""
        return revision < self._position_since

    def _draw(self) -> None:
        self._sight = self._screen.sight()
        position = self.game, self._sight.open_seats, len(self._frames), self._is_waiting
        if position != self._position:
            self._position, self._position_since = position, self._surface.revision + 1
        self._surface.verbs = self._presenter.VERBS
        super()._draw()

    def _start_button(self) -> Button:
        return Button(
            label="Deal" if self._frames else "Play on" if self.game.moves else "Begin", action="start"
        )

    def _status(self) -> str:
        if self._frames:
            return self._frames[0].sentence
        if self._hint:
            return f"Hint: {self._hint.words}"
        sight, then = self._sight, ""
        if self._screen.awaits_uncovering:
            then = f"Pass the screen to {sight.names[self.game.to_move]}. Everyone else, look away."
        elif self._screen.can_move:
            then = self._presenter.prompt(sight, self._chosen)
        resumed = "Here is your game, as you left it." * self._is_resumed
        story = [resumed, self._match.bot_fault, self._presenter.story(sight)]
        return " ".join(filter(None, [*([] if self._chosen else story), then]))

    def _move_pointed_out(self) -> Any:
        return self._hint and self._hint.move

    def _scene(self) -> Scene:
        scene = self._frames[0].scene() if self._frames else self._scene_of_play()
        if self._frames or self._is_waiting:
            scene["button"] = (
                self._start_button() if self._is_waiting else Button(label="Skip", action="skip")
            )
        scene["tone"] = "hint" if self._hint else ""
        return scene

    def _scene_of_play(self) -> Scene:
        sight, is_retry = self._sight, self._match.origin == Origin.RETRY
        scene = self._presenter.scene(sight)
        scene["corner"] = (
            f"{'Retry of game' if is_retry else 'Game'} {self.run.number}, turn {self.game.turn}"
        )
        if self._screen.can_move:
            self._presenter.offer(scene, sight, self._chosen)
        elif self._screen.awaits_uncovering:
            label = f"I am {sight.names[self.game.to_move]}: show my hand"
            scene["button"] = Button(label=label, action="uncover", is_guarded=True)
        elif self.game.is_over and not is_retry:  # a retry's next game would be a look at the real table's
            scene["button"] = Button(label="Next game", action="next")
        if move := self._move_pointed_out():
            self._presenter.point_out(scene, move)
        return scene

    def _still(self) -> Markup:
        return captioned(self._presenter.picture(self._sight), self._status())


class DealtTable(Table):
    """A table that deals one of the related games, which is named by its key."""

    def __init__(
        self, game: str, seed: Seed = None, *, pace: str = "steady", record: Record | None = None
    ) -> None:
        number = as_seed(seed)
        kept = tables.KeptTable(as_record(record), game if seed is None else f"{game} {number}")
        self._sit_down(Match(Run.around(GAMES[game].deal(seed=number), number)), kept, pace)


class SideTable(Table):
    """A table that plays on from a position in another widget."""

    def __init__(self, match: Match, kept: tables.KeptTable, pace: str, waits: bool) -> None:
        self._sit_down(match, kept, pace, waits)

    def _side_table(self) -> str:
        return ""

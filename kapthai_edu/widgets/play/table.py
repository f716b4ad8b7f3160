"""The table: people and bots play a run of games."""

from __future__ import annotations

from collections.abc import Sequence

import ipywidgets
from markupsafe import Markup

from ...analysis.advice.quick_hint import SHARPEN_EVERY, QuickHint
from ...bots.seating import Bot
from ...draw.table import game_picture
from ...engine import Action, Game, Move, Rules, Run
from ...engine.luck import Seed, scramble
from ...engine.text.arguments import one_of
from ...engine.text.words import plural
from ...learning.rules_in_brief import odd_counts, pair_totals
from ...work import preferences
from ...work.folders import as_record
from ...work.games import Kind
from ...work.record import Record
from ...work.tables import PLAYED_ELSEWHERE
from ..controls import bar
from ..html_parts import captioned
from ..settings import Outcome
from .board import BoardPanel
from .deal_steps import Stage, Step, deal_scene, steps_of
from .keeper import Keeper
from .paces import PACES, keep_pace, pace_at
from .rules_page import RulesPage
from .scenes import Button, Scene
from .seating_form import SeatingForm
from .seats import Seat
from .sitting import Sitting
from .sitting_scenes import VERBS, sentence, sitting_scene
from .table_arguments import first_sitting, table_name

# How long each step of the deal shows, in bots' moves.
BEATS = {Stage.WAGER: 1.8, Stage.DICE: 1.3, Stage.COUNT: 0.16, Stage.MOVE: 0.4, Stage.TAKE: 0.4}
LOOKING_ON = (
    "back",
    "rules",
    "setup",
    "pace",
    "warning_seen",
)  # these actions do not make a table worth coming back to
WELCOME = "Be first to hold an eye (two tiles alike) and {pairs} {totals}. {odd_counts} Everyone wagers {wager} counters."


class Table(BoardPanel):
    """Play by clicking, dragging or keys. `seats` lists "person", a bot's name or a function for each seat.

    Give a `game` to carry on from it. By default you play seat 1 against greedy bots.
    If a table with the same arguments was played by this learner, this one goes on from where that was left.

    >>> table = Table(seats=["person", "expert"], seed=7)
    >>> table.game
    <Game for 2 players, turn 1: player 2 to move>
    """

    game: Outcome[Game] = Outcome()
    _title, _value_trait = "Table", "game"
    _position: object = None
    _links: Sequence[ipywidgets.Widget] = ()

    def __init__(
        self,
        rules: Rules | None = None,
        seats: Sequence[Bot | str] | None = None,
        seed: Seed = None,
        *,
        game: Game | None = None,
        pace: str = "steady",
        record: Record | None = None,
    ) -> None:
        sitting = first_sitting(rules, seats, seed, game)
        name = table_name(sitting, is_seeded=seed is not None, is_given=game is not None)
        keeper = Keeper(as_record(record), name, Kind.GIVEN if game else Kind.DEALT, sitting.seats, game)
        self._seat(sitting, keeper, one_of("pace", pace, PACES), waits=True)

    def _seat(self, sitting: Sitting, keeper: Keeper, pace: str, *, waits: bool) -> None:
        self._keeper, self._record = keeper, keeper.record
        self._at_first = sitting.run, list(sitting.seats), keeper.kind
        kept = keeper.changed_elsewhere()
        self._is_resumed = kept is not None
        self._pace = pace_at(self._record, keeper.name, pace, self._is_resumed)
        self._take_up(kept or sitting, waits, with_deal=not kept and keeper.kind == Kind.DEALT)
        super().__init__()
        self._surface.verbs = VERBS

    @classmethod
    def _going_on(
        cls, record: Record, sitting: Sitting, kind: Kind, pace: str = "steady", name: str = ""
    ) -> Table:
        """A table that plays on at once, from a position in another widget."""
        table = cls.__new__(cls)
        table._seat(sitting, Keeper(record, name, kind, given=sitting.game), pace, waits=False)
        return table

    def _take_up(self, sitting: Sitting, waits: bool, with_deal: bool = False) -> None:
        self._sitting = sitting
        self._open_game(with_deal)
        self._is_waiting = waits and bool(self._delay())  # nothing moves until the player is ready

    def _carry_out(self, action: str, *values: object) -> None:
        if action not in ("back", "rules") and (moved_on := self._keeper.changed_elsewhere()):
            self._take_up(moved_on, waits=True)
            raise ValueError(PLAYED_ELSEWHERE)
        self._is_resumed = False
        if action == "next":  # bots that do not wait may have ended a game before anything was pressed
            self._keeper.keep(self._sitting)
        super()._carry_out(action, *values)
        if action not in LOOKING_ON:
            self._keeper.keep(self._sitting)

    def _open_game(self, with_deal: bool) -> None:
        steps = steps_of(self._sitting.game.setup) if with_deal else ()
        self._deal_steps = [step for step in steps if step.stage in BEATS]
        self._is_waiting = False
        self._moved()

    def _moved(self) -> None:
        self._hint: QuickHint | None = None
        if self._pace == "instant":
            self._deal_steps, self._is_waiting = [], False
        self.set_trait("game", self._sitting.game)
        while self._pace == "instant" and self._sitting.bot_to_move:
            self._sitting.bot_plays()
            self.set_trait("game", self._sitting.game)

    @property
    def run(self) -> Run:
        return self._sitting.run

    @property
    def _is_under_way(self) -> bool:
        return not (self._is_waiting or self._deal_steps)

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls

        def has_ended() -> bool:
            return self.game.is_over and self._is_under_way

        def is_on() -> bool:
            return not has_ended()

        counts, pairs = self._tick_box("Counts", "counts", True), self._tick_box("Pairs", "pairs", False)
        self._surface.shows_counts, self._surface.in_pairs = counts.value, pairs.value
        self._links = [  # these two work within the page
            ipywidgets.jslink((counts, "value"), (self._surface, "shows_counts")),
            ipywidgets.jslink((pairs, "value"), (self._surface, "in_pairs")),
        ]
        row = bar(
            controls.only_if(is_on, controls.button("Hint", "hint")),
            controls.only_if(is_on, controls.button("Undo", "undo")),
            controls.only_if(has_ended, controls.button("Review", "review")),
            controls.only_if(has_ended, controls.button("Replay or save", "replay")),
            controls.button("Rules", "rules"),
            controls.button("Set up", "setup"),
            counts,
            pairs,
            controls.menu("Bots", PACES.keys, lambda: self._pace, "pace"),
        )
        return [self._surface, row]

    def _tick_box(self, label: str, name: str, usually: bool) -> ipywidgets.Checkbox:
        box = ipywidgets.Checkbox(
            preferences.recall(self._record, name, usually), description=label, indent=False
        )
        box.observe(lambda change: preferences.keep(self._record, name, change["new"]), "value")
        return box

    def close(self) -> None:
        for link in self._links:
            link.close()
        super().close()

    def _check_under_way(self) -> None:
        if self._is_waiting:
            raise ValueError(f"The game has not begun. Choose {self._start_button()['label']}.")
        if self._deal_steps:
            raise ValueError("Wait a moment: the tiles are being dealt.")

    def _person_plays(self, move: Move, place: int | None = None) -> None:
        self._check_under_way()
        self._sitting.person_plays(move, place)
        self._moved()

    def _do_take(self, face: str) -> None:
        self._person_plays(Move(Action.TAKE, face))

    def _do_discard(self, face: str, place: int | None = None) -> None:
        self._person_plays(Move(Action.DISCARD, face), place)

    def _do_draw(self) -> None:
        self._person_plays(Move(Action.DRAW))

    def _do_arrange(self, groups: Sequence[Sequence[str]]) -> None:
        self._sitting.arrange(groups)
        self._surface.in_pairs = False

    def _do_start(self) -> None:
        self._is_waiting = False

    def _do_skip(self) -> None:
        self._deal_steps = []

    def _do_tick(self) -> None:
        if self._deal_steps:
            self._deal_steps.pop(0)
        elif self._hint:
            self._hint.sharpen()
        elif self._sitting.bot_to_move:
            self._sitting.bot_plays()
            self._moved()

    def _delay(self) -> int:
        if self._is_waiting:
            return 0
        if self._hint and self._hint.can_sharpen and not self._notice:
            return SHARPEN_EVERY
        if not self._deal_steps:
            return PACES[self._pace] if self._sitting.bot_to_move else 0
        step = self._deal_steps[0]
        finds_the_leader = step.stage == Stage.COUNT and step.count == sum(self.game.setup.dice)
        return round(PACES[self._pace] * BEATS[Stage.DICE if finds_the_leader else step.stage])

    def _do_undo(self) -> None:
        self._check_under_way()
        self._sitting.undo()
        self._moved()

    def _do_hint(self) -> None:
        self._check_under_way()
        self._sitting.check_turn()
        self._hint, self._sitting.had_help = QuickHint(self.game.view()), True

    def _do_rules(self) -> None:
        self._show_guest(RulesPage(self.game.rules, words_first=bool(self._hint)))

    def _do_uncover(self) -> None:
        self._sitting.uncover()

    def _do_pace(self, pace: str) -> None:
        self._pace = pace
        keep_pace(self._record, self._keeper.name, pace)
        self._moved()

    def _do_next(self) -> None:
        self._sitting.next_game()
        self._keeper.kind = Kind.DEALT
        self._open_game(with_deal=True)

    def _do_setup(self) -> None:
        seed = scramble(self.run.seed, 0)
        self._show_guest(SeatingForm(self.game.rules, self._sitting.seats, seed, self._act_for_guest))

    def _do_sit(self, run: Run, seats: Sequence[Seat], kind: Kind = Kind.DEALT) -> None:
        self._keeper.kind = kind
        self._take_up(Sitting(run, seats), waits=False, with_deal=kind == Kind.DEALT)

    def _do_start_over(self) -> None:
        self._do_sit(*self._at_first)

    def _finished_game(self) -> Game:
        if not (self.game.is_over and self._is_under_way):
            raise ValueError("Finish the game first: looking back shows every hand.")
        return self.game

    def _do_replay(self) -> None:
        from .replay import Replay  # here, because it imports this file

        self._show_guest(
            Replay(self._finished_game(), record=self._record)._of_sitting(self._sitting, self._pace)
        )

    def _do_review(self) -> None:
        from .review import Review

        self._show_guest(
            Review(self._finished_game(), self._sitting.near, record=self._record)._of_sitting(
                self._sitting, self._pace
            )
        )

    def _is_stale(self, revision: int) -> bool:
        """A hint or a new arrangement redraws the page, but a move made meanwhile is still good."""
        return revision < self._position_since

    def _draw(self) -> None:
        position = self.game, self._sitting.open_seats, len(self._deal_steps), self._is_waiting
        if position != self._position:
            self._position, self._position_since = position, self._surface.revision + 1
        super()._draw()

    def _start_button(self) -> Button:
        return Button(label="Deal" if self._deal_steps else "Play on", action="start")

    def _status(self) -> str:
        if self._is_waiting and self._deal_steps:
            rules, wager = self.game.rules, self.game.setup.wager
            pairs = plural(rules.hand_size // 2 - 1, "pair that counts", "pairs that count")
            words = WELCOME.format(
                pairs=pairs, totals=pair_totals(rules), odd_counts=odd_counts(rules), wager=wager
            )
            return " ".join(words.split())
        if self._deal_steps:
            return self._deal_steps[0].sentence
        if self._hint:
            return f"Hint: {self._hint.advice}"
        return (
            f"Here is your game, as you left it. {sentence(self._sitting)}"
            if self._is_resumed
            else sentence(self._sitting)
        )

    def _rules_shown(self) -> Rules:
        return self.game.rules

    def _move_pointed_out(self) -> Move | None:
        return self._hint.advice.best.move if self._hint else None

    def _scene(self) -> Scene:
        sitting = self._sitting
        if self._deal_steps:
            step = Step(Stage.STACK, "") if self._is_waiting else self._deal_steps[0]
            scene = deal_scene(self.run, sitting.players, sitting.near, step)
            scene["button"] = Button(label="Skip", action="skip")
        else:
            is_retry = self._keeper.kind == Kind.RETRY
            scene = sitting_scene(sitting, self._move_pointed_out())
            game = "Retry of game" if is_retry else "Game"
            scene["corner"] = f"{game} {self.run.number}, turn {self.game.turn}"
            if is_retry and self.game.is_over:  # its next game would be a look at the real table's
                del scene["button"]
        if self._is_waiting:
            scene["button"] = self._start_button()
        scene["tone"] = "hint" if self._hint else ""
        return scene

    def _still(self) -> Markup:
        return captioned(game_picture(self.game, self._sitting.open_seats), self._status())

"""The deal, one step at a time."""

from ...draw.deal import step_picture, steps_of
from ...engine import Game, Rules
from ...engine.luck import Seed, as_seed, scramble
from ..controls import bar, button, para, picture, select
from ..panel import captioned
from ..stepper import Stepper
from .seats import SEAT_COUNTS, checked_rules, for_players


class DealStepper(Stepper):
    """Mixing, stacking, wagers, dice, the count, the moved tiles and each player's stacks."""

    _title = "Deal stepper"

    def __init__(self, rules: Rules | None = None, seed: Seed = None) -> None:
        self._deal(checked_rules(rules), as_seed(seed))

    def _deal(self, rules: Rules, seed: int) -> None:
        self.game, self._seed = Game.deal(rules, seed), seed
        self._steps = list(steps_of(self.game.setup))
        self._do_go(0)

    def _last_step(self) -> int:
        return len(self._steps) - 1

    def _pause(self) -> int:
        return 600 if self._steps[self.step].phase == "Count" else 2200

    def _do_players(self, players: str) -> None:
        self._deal(for_players(self.game.rules, int(players)), self._seed)

    def _do_again(self) -> None:
        self._deal(self.game.rules, scramble(self._seed, 1))

    def _status(self) -> str:
        return self._steps[self.step].sentence

    def _render(self) -> str:
        now, phases = self._steps[self.step], [step.phase for step in self._steps]
        jumps = (
            button(name, "go", phases.index(name), pressed=name == now.phase)
            for name in dict.fromkeys(phases)
        )
        return (
            self._transport()
            + para(now.sentence, "kt-say")
            + picture(step_picture(self.game.setup, now).svg)
            + bar(*jumps)
            + bar(
                select("Players", "players", SEAT_COUNTS, self.game.rules.players),
                button("New deal", "again"),
            )
            + self._alert()
        )

    def _still(self) -> str:
        return captioned(step_picture(self.game.setup, self._steps[-1]), self._steps[-1].sentence)

"""The page of `kapthai play`."""

from collections.abc import Mapping

import ipywidgets

from ..engine import Game
from .learn.drill import Drill
from .learn.hand_builder import HandBuilder
from .play.deal_stepper import DealStepper
from .play.replay import Replay
from .play.table import Table


def play_page() -> ipywidgets.Tab:
    table, replay = Table(), Replay()

    def offer_for_replay(change: Mapping[str, Game]) -> None:
        if change["new"].is_over:
            replay.game = change["new"]
            replay._of_table(table)

    table.observe(offer_for_replay, "game")
    tabs = {"Play": table, "Deal": DealStepper(), "Drills": Drill(), "Build": HandBuilder(), "Replay": replay}
    return ipywidgets.Tab(list(tabs.values()), titles=list(tabs))

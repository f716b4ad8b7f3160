"""The page with no code: that of `kapthai play`, and the site's front page."""

from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets

import kapthai_edu as kit  # it imports each widget when that is first wanted

from ...work import folders, games, learners, preferences, tables
from ...work.facts import GameKept
from ...work.record import Record
from ..controls import close_with_parts
from ..learn import guided_table
from ..learn.hand_builder import BUILT_TABLE
from ..panel import Panel
from . import next_steps
from .carrying import OnChange
from .learner_bar import LearnerBar
from .progress_page import Surroundings

TAB_OF_TABLE = {
    tables.USUAL_TABLE: "Play",
    guided_table.NAME: "Learn",
    BUILT_TABLE: "Build",
    "ta-tin-kau": "Ta t'in kau",
    "mahjongg": "Mah-jongg",
}
WIDGETS = {
    "Learn": "Learn",
    "Play": "Table",
    "Puzzles": "Puzzle",
    "Drills": "Drill",
    "Deal": "DealStepper",
    "Build": "HandBuilder",
    "Replay": "Replay",
    "Progress": "Progress",
    "Ta t'in kau": "TaTinKau",
    "Mah-jongg": "Mahjongg",
}


class PlayPage(ipywidgets.VBox):
    """One learner's tabs, under a bar that says whose they are. `lessons_at` starts the address of each lesson."""

    children: tuple[ipywidgets.Widget, ...]

    def __init__(self, lessons_at: str = "") -> None:
        super().__init__(_dom_classes=["kt-play-page"])
        self._lessons_at = lessons_at
        folder = learners.last_chosen(learners.beside(folders.here())).folder
        learners.give_lessons(folder)
        self._show(folder, "")

    def _show(self, folder: Path, news: str) -> None:
        self.folder, old = folder, self.children
        own = folder.relative_to(folders.working_folder_of(folder)).as_posix()
        self.lessons_at = self._lessons_at and self._lessons_at + f"{own}/".removeprefix("./")
        self.tabs = Tabs(folders.record_in(folder), self.lessons_at, self._show)
        self.children = (LearnerBar(folder, self._show, news), self.tabs)
        for part in old:
            close_with_parts(part)

    def may_read_files(self, model_id: str) -> bool:
        """Whether that is a part of the bar or of Progress. The other tabs read only the learner's record."""
        waiting = [self.children[0], self.tabs.children[list(WIDGETS).index("Progress")]]
        for part in waiting:
            waiting += getattr(part, "children", ())
        return any(part.model_id == model_id for part in waiting)


class Tabs(ipywidgets.Tab):
    """The page's tabs. A tab's widget is made when the tab is first opened."""

    def __init__(self, record: Record, lessons_at: str, on_change: OnChange) -> None:
        self._record, self._lessons_at, self._on_change, self._replayed = record, lessons_at, on_change, ""
        self._places = {title: ipywidgets.VBox() for title in WIDGETS}
        super().__init__(list(self._places.values()), titles=list(WIDGETS))
        self._open(preferences.recall(record, "tab", "", among=WIDGETS) or _where_to_begin(record))
        self.observe(self._catch_up, "selected_index")

    def _tab(self, title: str) -> Any:
        place = self._places[title]
        if not place.children:
            place.children = (self._new_widget(title),)
        return place.children[0]

    def _new_widget(self, title: str) -> Panel:
        if title == "Replay" and (latest := self._latest_game()):
            self._replayed = latest.topic
            return kit.Replay.of_kept(latest, self._record)
        if title == "Learn":
            return kit.Learn(play=partial(self._open, "Play"), record=self._record)
        if title == "Progress":
            return kit.Progress(
                record=self._record, page=Surroundings(self._open, self._lessons_at, self._on_change)
            )
        return getattr(kit, WIDGETS[title])(record=self._record)

    def _latest_game(self) -> GameKept | None:
        return next((game for game in games.kept(self._record)[::-1] if game.record), None)

    def _open(self, title: str) -> Any:
        widget = self._tab(title)
        self.selected_index = list(WIDGETS).index(title)
        return widget

    def _catch_up(self, _change: object) -> None:
        """Open the chosen tab, with what has happened in the others."""
        title = self.titles[self.selected_index]
        preferences.keep(self._record, "tab", title)
        place = self._places[title]
        if (
            title == "Replay"
            and place.children
            and (latest := self._latest_game())
            and latest.topic != self._replayed
        ):
            close_with_parts(place.children[0])
            place.children = ()
        self._tab(title)


def _where_to_begin(record: Record) -> str:
    """The tab to open at. A newcomer learns. Anyone else goes back to the game that they last touched."""
    tabs = (TAB_OF_TABLE[name] for name in tables.last_played_first(record) if name in TAB_OF_TABLE)
    return next(tabs, "Play" if next_steps.stages(record).is_whole else "Learn")

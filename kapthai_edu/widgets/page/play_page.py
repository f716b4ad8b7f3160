"""The page with no code: that of `kapthai play`, and the site's front page."""

from contextlib import suppress
from typing import Any

import ipywidgets

import kapthai_edu as kit  # it imports each widget when that is first wanted

from ...course import choices, path, progress
from ..controls import close_with_parts
from ..learn import guided_table
from ..panel import Panel
from ..play.keeper import USUAL_TABLE

BUILT_TABLE = "built"
TAB_OF_TABLE = {
    USUAL_TABLE: "Play",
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


class PlayPage(ipywidgets.Tab):
    """A tab's widget is made when the tab is first opened. `lessons_at` starts the address of each lesson."""

    def __init__(self, lessons_at: str = "") -> None:
        self._lessons_at, self._newest_replayed = lessons_at, ""
        self._places = {title: ipywidgets.VBox() for title in WIDGETS}
        super().__init__(list(self._places.values()), titles=list(WIDGETS))
        self._open(_where_to_begin())
        self.observe(self._catch_up, "selected_index")

    def _tab(self, title: str) -> Any:
        place = self._places[title]
        if not place.children:
            place.children = (self._new_widget(title),)
        return place.children[0]

    def _new_widget(self, title: str) -> Panel:
        widget = getattr(kit, WIDGETS[title])()
        if title in ("Learn", "Progress"):
            widget._open_tab = self._open
        if title == "Progress":
            widget._lessons_at, widget._on_opened = self._lessons_at, self._forget_other_tabs
        if title == "Build":
            _put_back_as_it_was_left(widget)
        return widget

    def _forget_other_tabs(self) -> None:
        self._newest_replayed = ""
        for title, place in self._places.items():
            if title != "Progress" and place.children:
                old, place.children = place.children[0], ()
                close_with_parts(old)

    def _open(self, title: str, *action: str) -> None:
        widget = self._tab(title)
        if action:
            widget._act(*action)
        self.selected_index = list(WIDGETS).index(title)

    def _catch_up(self, _change: object) -> None:
        """A tab shows what has happened in the others."""
        title = self.titles[self.selected_index]
        shown, games = self._tab(title), progress.so_far()["games"]
        if title == "Progress":
            shown._act("read")
        elif title == "Replay" and games and games[-1]["id"] != self._newest_replayed:
            self._newest_replayed = games[-1]["id"]
            with suppress(ValueError):  # its file has been moved
                shown._of_kept(games[-1])
        elif title == "Puzzles":
            shown._refresh()


def _put_back_as_it_was_left(builder: "kit.HandBuilder") -> None:
    builder._table_name = BUILT_TABLE
    builder._act("type", choices.recall("built hand", ""))
    builder.observe(lambda change: choices.keep("built hand", str(change["new"])), "hand")
    if BUILT_TABLE in progress.so_far()["tables"]:
        builder._act("sit_at", kit.Game.deal())


def _where_to_begin() -> str:
    """A newcomer learns. Anyone else goes back to the game that they last touched."""
    saved = progress.so_far()
    if tabs := [TAB_OF_TABLE[name] for name in saved["tables"] if name in TAB_OF_TABLE]:
        return tabs[-1]
    return "Play" if path.stages(saved).is_whole else "Learn"

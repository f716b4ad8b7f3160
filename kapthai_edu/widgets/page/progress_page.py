"""The learner's record, on one page."""

from base64 import b64decode
from collections.abc import Callable
from datetime import date, datetime
from typing import Any
from urllib.parse import quote

import ipywidgets
from markupsafe import Markup

from ...course import kept_games, path, progress
from ...course.kept_games import NO_WINNER, PERSON, Kind, Standing
from ...draw.markup import grid, joined, tag
from ...draw.standings import error_bar
from ...engine.text.words import listing, plural
from ...learning.puzzles import scores
from ...work import saved_work
from ..controls import bar
from ..html_parts import heading, para
from ..learn.learn import Learn
from ..learn.puzzle import Puzzle
from ..panel import Panel
from ..play.replay import Replay

KIND_WORDS = {Kind.RETRY: ", a retry", Kind.GIVEN: ", from a position", Kind.GUIDED: ", guided"}
HOW_TO_READ = (
    "The dot is your share of wins, and the bar its 95% interval. The dashed line is an equal share. Luck is large in "
    "this game, so puzzles are a better test of skill. Retries, guided games and games that you left are not counted."
)


class Progress(Panel):
    """The path, what is mastered, the record against each bot, the finished games, and one next step.

    >>> Progress().status
    'Next: Learn the game: 0 of 22 stages are done.'
    """

    _title = "Progress"
    _name_for_guests = "progress page"
    _open_tab: Callable[..., None] | None = None  # on the play page
    _lessons_at = ""  # the start of a lesson's address, if that page has lessons
    _on_opened: Callable[[], None] | None = None
    _news = ""

    def __init__(self) -> None:
        self._saved, self._game = progress.blank(), -1
        super().__init__()
        self._act("read")

    def _do_read(self) -> None:
        self._saved = progress.load()
        self._game = len(self._saved["games"]) - 1

    def _do_back(self) -> None:
        super()._do_back()
        self._saved = progress.so_far()

    def _step(self) -> path.Step:
        return path.next_step(
            self._saved, date.today(), with_lessons=not self._open_tab or bool(self._lessons_at)
        )

    def _parts(self) -> list[ipywidgets.Widget]:
        controls = self._controls

        def games() -> dict[int, str]:
            entries = list(enumerate(self._saved["games"]))
            return {place: f"{place + 1}: {_game_words(entry)}" for place, entry in entries[::-1]} or {-1: ""}

        top = bar(
            controls.words(self._next_step),
            controls.only_if(lambda: self._step().widget, controls.button("Go", "go", style="main")),
            controls.only_if(lambda: not self._open_tab, controls.button("Refresh", "read")),
        )
        replays = bar(
            controls.menu("Your games", games, lambda: self._game, "game"),
            controls.button("Replay", "replay"),
        )
        carry = bar(
            controls.button("Save my work", "save"),
            controls.file_button("Open saved work"),
            controls.words(lambda: para("One file takes it all to another computer.", "kt-quiet")),
        )
        news = controls.words(lambda: para(self._news, "kt-right"))
        return [
            top,
            carry,
            news,
            self._alert(),
            self._surface,
            controls.only_if(lambda: self._game >= 0, replays),
        ]

    def _carry_out(self, action: str, *values: Any) -> None:
        self._news = ""
        super()._carry_out(action, *values)

    def _do_save(self) -> None:
        name = f"Collecting Tens work {datetime.now():%Y-%m-%d %H.%M}.json"
        self._surface.send({"name": name, "text": saved_work.packed()})
        self._news = (
            f'Your work is in your downloads, as "{name}". It holds your answers, games and notebooks.'
        )

    def _do_open(self, upload: str) -> None:
        opened = saved_work.unpack(b64decode(upload))
        self._do_read()
        said = [
            "Your saved work is added to what was here."
            if opened.is_news
            else "All that work is here already."
        ]
        if opened.beside:
            said.append(
                f"Where a notebook here was different, it stays. The saved one is {listing(opened.beside)}."
            )
        if self._on_opened:
            self._on_opened()
        elif opened.is_news:
            said.append("Close any other lesson that is open, and open it again.")
        self._news = " ".join(said)

    def _do_go(self) -> None:
        step = self._step()
        if self._open_tab:
            self._open_tab(step.widget, *step.action)
            return
        guest = Learn() if step.widget == "Learn" else Puzzle()
        if step.action:
            guest._act(*step.action)
        self._show_guest(guest)

    def _do_game(self, place: int) -> None:
        self._game = place

    def _do_replay(self) -> None:
        self._show_guest(Replay()._of_kept(self._saved["games"][self._game]))

    def _status(self) -> str:
        return self._news or f"Next: {self._step().words}"

    def _next_step(self) -> Markup:
        step = self._step()
        return tag("p", tag("strong", "Next: "), self._link(step.words, step.notebook), class_="kt-note")

    def _link(self, words: str, notebook: str) -> Markup:
        if notebook and self._lessons_at:
            return tag("a", words, href=self._lessons_at + quote(notebook))
        is_link = notebook and not self._open_tab
        return tag("a", words, href=notebook, data_notebook=True) if is_link else joined([words])

    def _meters(self, tallies: list[path.Tally | None], words: str) -> Markup:
        """`words` has places for what is done, and of how many."""
        cells = (
            tag(
                "div",
                self._link(tally.title, tally.notebook),
                tag("meter", value=tally.done, max=tally.of, aria_hidden=True),
                tag("span", "✓ " if tally.is_whole else "", words.format(tally.done, tally.of)),
            )
            if tally
            else tag("div")
            for tally in tallies
        )
        return tag("div", *cells, class_="kt-meters")

    def _html(self) -> Markup:
        saved = self._saved
        lessons = [tally for pair in path.lessons(saved) for tally in pair]
        parts = [heading("The path"), self._meters([path.stages(saved)], "{} of {}")]
        if self._open_tab and not self._lessons_at and not any(tally and tally.done for tally in lessons):
            parts.append(
                para(
                    "The kit also has lessons on the game's mathematics and history: run kapthai lab.",
                    "kt-quiet",
                )
            )
        else:
            parts.append(self._meters(lessons, "{} of {}"))
        return joined(
            [
                *parts,
                heading(
                    f"Puzzles: a level is mastered by {scores.TO_MASTER} right first time, out of {scores.LATEST}"
                ),
                self._meters([*path.puzzles(saved)], "level {} of {}"),
                heading(f"Drills: each is mastered by {path.STREAK_TO_MASTER} right in a row"),
                self._meters([*path.drills(saved)], "{} of {}"),
                heading("Against the bots"),
                _record(kept_games.standings(saved)),
            ]
        )

    def _still(self) -> Markup:
        return para(self._status())


def _record(standings: list[Standing]) -> Markup:
    if not standings:
        return para("No game is counted yet. Your record shows here, once you have finished one on your own.")
    rows = (
        (
            f"{standing.bot} ({standing.players} players)",
            f"{standing.wins} of {standing.games}"
            + (
                f" ({plural(standing.with_help, 'game')} with a hint or an undo)"
                if standing.with_help
                else ""
            ),
            error_bar(standing.share, 1 / standing.players) + para(_finding(standing), "kt-quiet"),
        )
        for standing in standings
    )
    return grid(["bots", "won", "your share, from 0 to 100%"], rows) + para(HOW_TO_READ, "kt-quiet")


def _finding(standing: Standing) -> str:
    share, fair = standing.share, 1 / standing.players
    if share.low <= fair <= share.high:
        return f"{share.low:.0%} to {share.high:.0%}: it could all be luck."
    return f"{share.low:.0%} to {share.high:.0%}: {'above' if share.low > fair else 'below'} an equal share."


def _game_words(entry: dict[str, Any]) -> str:
    seats, winner = entry["seats"], entry["winner"]
    if winner == NO_WINNER:
        result = "void"
    elif seats.count(PERSON) == 1 and winner == seats.index(PERSON):
        result = "you won"
    else:
        result = f"player {winner + 1} won"
    return f"{entry['day']}, {result}{KIND_WORDS.get(entry['kind'], '')}"

"""A trick of Ta t'in kau."""

import ipywidgets
from markupsafe import Markup

from ...draw.tiles.layouts import groups_picture
from ...engine import Tile
from ...engine.text.words import plural
from ...engine.tiles import Suit
from ...relatives.ta_tin_kau.tricks import ranks, taker
from ...work.folders import as_record
from ...work.record import Record
from ..controls import Action, bar
from ..html_parts import felt, heading, para, tile, tile_groups
from ..remembering import Choices, Remembering

TRICK_SIZE = 4


def _ranks(suit: Suit) -> list[tuple[str, list[Tile]]]:
    return [(str(place), equals) for place, equals in enumerate(ranks(suit), 1)]


class Trick(Remembering):
    """Ta t'in kau's ranking of the tiles, and who takes a trick of single tiles.

    >>> Trick().status
    'Click a tile for player 1 to lead.'
    """

    _title, _can_be_reset = "Ta t'in kau", False

    def __init__(self, *, record: Record | None = None) -> None:
        self.played, self._record = list[Tile](), as_record(record)
        super().__init__()

    def _choices(self) -> Choices:
        return {"played": list(map(str, self.played))}

    def _restore(self, choices: Choices) -> None:
        self.played = list(map(Tile.parse, choices["played"]))

    def _parts(self) -> list[ipywidgets.Widget]:
        return [self._surface, self._alert(), bar(self._controls.button("New trick", self._do_clear))]

    def _page_actions(self) -> dict[str, Action]:
        return super()._page_actions() | {"play": self._do_play}

    def _do_play(self, face: str) -> None:
        chosen, played = Tile.parse(face), self.played if len(self.played) < TRICK_SIZE else []
        if played.count(chosen) == chosen.copies:
            raise ValueError(
                f"This game uses one set, which has only {plural(chosen.copies, 'copy', 'copies')} of {chosen}."
            )
        self.played = [*played, chosen]

    def _do_clear(self) -> None:
        self.played = []

    def _status(self) -> str:
        if not self.played:
            return "Click a tile for player 1 to lead."
        best, last, lead = taker(self.played), self.played[-1], self.played[0]
        if len(self.played) == 1:
            why = f"{lead} is led, so only a higher {lead.suit} tile can beat it."
        elif last.suit != lead.suit:
            why = f"{last} is {last.suit}, the wrong suit, so it goes face down, whatever its rank."
        elif best == len(self.played) - 1:
            why = f"{last} ranks higher than any before it, so it may go face up."
        else:
            why = f"{last} does not rank higher than {self.played[best]}, so it goes face down."
        if len(self.played) == TRICK_SIZE:
            return f"{why} Player {best + 1} takes the trick."
        return f"{why} Click a tile for player {len(self.played) + 1}."

    def _html(self) -> Markup:
        best = taker(self.played) if self.played else None
        trick = [
            (f"player {place + 1} ★" if place == best else f"player {place + 1}", [face])
            for place, face in enumerate(self.played)
        ]
        suits = (
            heading(f"The {suit} suit, from the highest down")
            + tile_groups(suit, _ranks(suit), lambda face: tile(face, "Play {}", action="play"), "kt-small")
            for suit in Suit
        )
        table = felt(*suits, heading("The trick"), tile_groups("The trick", trick, size="kt-small"))
        return table + para(self._status(), "kt-note")

    def _still(self) -> Markup:
        suits = [
            (f"{suit}, highest first", [face for _, faces in _ranks(suit) for face in faces]) for suit in Suit
        ]
        return Markup(groups_picture(suits)._repr_html_())

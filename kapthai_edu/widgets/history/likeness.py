"""Playing with the likeness between the domino games and Mah-jongg."""

from html import escape
from itertools import groupby

from ... import history
from ...draw.layouts import groups_picture
from ...draw.mahjongg import STAGES, stage_picture
from ...engine import FACES, Tile
from ...engine.text.words import plural
from ...relatives.ta_tin_kau import rank, trick_taker
from ..controls import bar, button, felt, para, picture, tile, tile_groups
from ..panel import Panel, captioned
from ..stepper import Stepper

WARNING = "This is a comparison, not a recorded sequence. We know of no one who played the games in between."
TRICK_SIZE = 4


class Likeness(Stepper):
    """A hand of Collecting Tens becomes a hand of Mah-jongg, one rule at a time."""

    _title = "From tens to Mah-jongg"

    def _last_step(self) -> int:
        return len(STAGES) - 1

    def _pause(self) -> int:
        return 4000

    def _status(self) -> str:
        return STAGES[self.step].sentence

    def _render(self) -> str:
        return (
            self._transport()
            + para(self._status(), "kt-say")
            + picture(stage_picture(self.step).svg)
            + para(WARNING, "kt-quiet")
        )

    def _still(self) -> str:
        return captioned(stage_picture(self.step), WARNING)


def _ranks(suit: str) -> list[tuple[str, list[Tile]]]:
    faces = sorted((face for face in FACES if face.suit == suit), key=rank, reverse=True)
    return [(str(place), list(equals)) for place, (_, equals) in enumerate(groupby(faces, rank), 1)]


class Trick(Panel):
    """Ta t'in kau's ranking of the tiles, and who takes a trick of single tiles."""

    _title = "Ta t'in kau"

    def __init__(self) -> None:
        self.played: list[Tile] = []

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
        best, last, lead = trick_taker(self.played), self.played[-1], self.played[0]
        if len(self.played) == 1:
            why = f"{lead} is led, so only a higher {lead.suit} tile can beat it."
        elif last.suit != lead.suit:
            why = f"{last} is {last.suit}, the wrong suit, so it loses whatever its rank."
        elif best == len(self.played) - 1:
            why = f"{last} ranks higher than any before it."
        else:
            why = f"{last} does not rank higher than {self.played[best]}."
        if len(self.played) == TRICK_SIZE:
            return f"{why} Player {best + 1} takes the trick."
        return f"{why} Click a tile for player {len(self.played) + 1}."

    def _render(self) -> str:
        best = trick_taker(self.played) if self.played else None
        trick = [(f"player {i + 1}{' ★' * (i == best)}", [face]) for i, face in enumerate(self.played)]
        suits = (
            f"<h4>The {suit} suit, from the highest down</h4>"
            + tile_groups(suit, _ranks(suit), lambda face: tile(face, "play"), "kt-small")
            for suit in ("civil", "military")
        )
        return (
            felt(*suits, "<h4>The trick</h4>", tile_groups("The trick", trick, size="kt-small"))
            + para(self._status(), "kt-note")
            + bar(button("New trick", "clear"))
            + self._alert()
        )

    def _still(self) -> str:
        suits = [
            (f"{suit}, highest first", [f for _, faces in _ranks(suit) for f in faces])
            for suit in ("civil", "military")
        ]
        return groups_picture(suits)._repr_html_()


class TileNames(Panel):
    """The tiles' traditional names. Click a tile to read its name and the source."""

    _title = "Tile names"

    def __init__(self, data: history.History | None = None) -> None:
        self._names = {name.tile: name for name in (data or history.load()).tile_names}
        self._chosen = next(iter(self._names.values()))

    def _do_name(self, face: str) -> None:
        self._chosen = self._names[Tile.parse(face)]

    def _status(self) -> str:
        name = self._chosen
        return f"{name.tile} is {name.characters} ({name.romanisation}): {name.meaning}. [{name.certainty}]"

    def _render(self) -> str:
        groups = [(name.meaning, [face]) for face, name in self._names.items()]
        return (
            felt(
                tile_groups(
                    "Tiles",
                    groups,
                    lambda face: tile(face, "name", pressed=face == self._chosen.tile),
                    "kt-small",
                )
            )
            + para(self._status(), "kt-note")
            + para(f"Source: {self._chosen.citation}", "kt-quiet")
        )

    def _still(self) -> str:
        spelled = "; ".join(f"{n.tile} {n.characters} {n.romanisation}" for n in self._names.values())
        drawing = groups_picture((name.meaning, [face]) for face, name in self._names.items())
        return f"{drawing._repr_html_()}<p>{escape(spelled)}</p>"

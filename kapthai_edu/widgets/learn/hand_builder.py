"""Build a hand by clicking or typing, and watch it being judged."""

from collections.abc import Iterable

from ...draw.layouts import groups_of, groups_picture
from ...engine import Hand, Rules, Tile
from ...engine.rules import as_rules
from ...engine.text.words import plural
from ..controls import bar, button, felt, option_selects, palette, para, text_form, tile, tile_groups
from ..panel import Panel, captioned


class HandBuilder(Panel):
    """Click or type tiles, and see the pairs, the verdict and the waits change."""

    _title = "Hand builder"

    def __init__(self, hand: str | Iterable[Tile] = "", rules: Rules | None = None) -> None:
        self._rules = as_rules(rules)
        self._hold(Hand(hand))

    def _hold(self, hand: Hand) -> None:
        hand.check(self._rules, any_size=True)
        self.hand, self._typed = hand, str(hand)

    def _do_add(self, face: str) -> None:
        if len(self.hand) == self._rules.hand_size:
            raise ValueError("The hand is full. Click one of its tiles to put it back first.")
        self._hold(self.hand.plus(face))

    def _do_remove(self, face: str) -> None:
        self._hold(self.hand.minus(face))

    def _do_type(self, text: str) -> None:
        try:
            self._hold(Hand(text))
        finally:
            self._typed = text

    def _do_clear(self) -> None:
        self._hold(Hand())

    def _do_rule(self, change: list[str]) -> None:
        self._rules = self._rules.but(**{change[0]: change[1]})

    def _missing(self) -> int:
        return self._rules.hand_size - len(self.hand)

    def _status(self) -> str:
        if self._missing() > 1:
            held = f"So far: {self.hand.arrange(self._rules)}. " if self.hand else ""
            return f"{held}Add {plural(self._missing(), 'tile')} to fill the hand."
        splits = len(self.hand.splits(self._rules))
        return self.hand.explain(self._rules) + f" It splits in {splits} different ways." * (splits > 1)

    def _render(self) -> str:
        rules = self._rules
        waits = self.hand.waits(rules) if self._missing() == 1 else ()
        wins = not self._missing() and self.hand.is_winning(rules)
        groups = groups_of(self.hand.arrange(rules))
        return (
            felt(
                "<h4>Click a tile to add it. Gold marks a tile that would complete the hand.</h4>",
                palette(lambda face: tile(face, "add", rules=rules, marks="wanted" * (face in waits))),
                f"<h4>Your hand: {len(self.hand)} of {rules.hand_size}. Click a tile to put it back.</h4>",
                tile_groups("Your hand", groups, lambda face: tile(face, "remove", once=True)),
            )
            + para(self._status(), "kt-right" if wins else "kt-note")
            + text_form("Or type tiles", "type", self._typed, "", size=44, live=True)
            + bar(button("Clear", "clear"), option_selects(rules, ["four_two"]))
            + self._alert()
        )

    def _still(self) -> str:
        groups = groups_of(self.hand.arrange(self._rules)) or [("An empty hand", ())]
        return captioned(groups_picture(groups), self._status())

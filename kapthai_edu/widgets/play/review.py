"""After a game: how each choice compared with the coach's, and a second try at any of them."""

from ...analysis.advice.review import review
from ...analysis.simulation.estimates import percent
from ...draw.layouts import groups_of
from ...draw.review import review_picture
from ...engine import Game
from ...engine.text.words import plural
from ..controls import bar, button, felt, para, picture, select, tile, tile_groups, tile_row
from ..panel import Panel, captioned
from .table import Table


class Review(Panel):
    """One seat's chance of winning, choice by choice, with the costly moves marked."""

    _title = "Review"

    def __init__(self, game: Game, seat: int = 0) -> None:
        if not isinstance(game, Game):
            raise ValueError("A review needs a Game, such as table.game or result.game(0).")
        self.game = game
        self._do_seat(seat)

    def _do_seat(self, seat: int | str) -> None:
        self.decisions, self._seat = review(self.game, int(seat)), int(seat)
        self._chosen = next((i for i, decision in enumerate(self.decisions) if decision.is_costly), 0)

    def _do_choose(self, number: str) -> None:
        self._chosen = int(number)

    def _do_retry(self) -> None:
        self._guest = Table.taking_over(self.decisions[self._chosen].position, self._seat)

    def _status(self) -> str:
        if not self.decisions:
            return f"Player {self._seat + 1} had no choice to make in this game."
        decision = self.decisions[self._chosen]
        played, best = decision.played, decision.best
        words = f"Turn {decision.position.turn}: {played.move}"
        words += f", with a chance of {percent(played.chance)}. " if played.chance else ". "
        if played.is_tied:
            return (
                words
                + ("That was the best move. " if played == best else "No move is clearly better. ")
                + played.reason
            )
        gain = f", by {percent(played.loss)}" if played.loss else ""
        return f"{words}It was better to {best.move}{gain}. {best.reason}"

    def _render(self) -> str:
        seats = {seat: f"player {seat + 1}" for seat in range(self.game.rules.players)}
        costly = plural(sum(decision.is_costly for decision in self.decisions), "costly move")
        top = bar(select("Review", "seat", seats, self._seat), para(f"{costly} in {len(self.decisions)}."))
        if not self.decisions:
            return top + para(self._status(), "kt-note") + self._alert()
        view = self.decisions[self._chosen].position.view()
        moves = (
            button(f"{d.played.move}{' ✕' * d.is_costly}", "choose", i, pressed=i == self._chosen)
            for i, d in enumerate(self.decisions)
        )
        return (
            top
            + picture(review_picture(self.decisions, self._chosen).svg)
            + bar(*moves)
            + para(self._status(), "kt-note")
            + felt(
                tile_groups("The hand", groups_of(view.hand.arrange(view.rules)), size="kt-small"),
                "<h4>Face up on the table</h4>",
                tile_row("Face up on the table", map(tile, view.table), "kt-tiny", "Nothing."),
            )
            + bar(button("Retry this move", "retry", main=True, once=True))
            + self._alert()
        )

    def _still(self) -> str:
        if not self.decisions:
            return para(self._status())
        return captioned(review_picture(self.decisions, self._chosen), self._status())

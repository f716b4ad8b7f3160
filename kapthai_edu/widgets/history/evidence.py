"""The history figures, with a filter for certainty and a way to open each item's source."""

import re
from collections.abc import Sequence
from typing import Any

from ... import history
from ...draw.charts import Chart
from ...draw.family_tree import tree_chart
from ...draw.timeline import timeline_chart
from ...draw.trait_matrix import finding, traits_chart
from ...engine.text.arguments import one_of
from ...engine.text.words import plural
from ...history.records import CERTAINTIES, Event, History
from ..controls import attributes, bar, button, para, select
from ..panel import Panel


class Evidence(Panel):
    """A subclass lists its items, draws them, and may add controls."""

    def __init__(self, data: History | None = None) -> None:
        if not isinstance(data, History | None):
            raise ValueError("Give the result of history.load(folder), or nothing for the kit's own history.")
        self._data, self._certainties = data or history.load(), set(CERTAINTIES)
        self._opened: Any = None

    def _items(self) -> Sequence[Any]:
        raise NotImplementedError

    @property
    def chart(self) -> Chart:
        """The figure as it now stands. Save it for a slide with `.savefig("name.png", dpi=200)`."""
        raise NotImplementedError

    def _controls(self) -> str:
        return ""

    def _summary(self) -> str:
        return f"{plural(len(self._items()), 'item')} shown. Click one to open its source."

    def _sure_enough(self, claims: Sequence[Any]) -> list[Any]:
        return [claim for claim in claims if claim.certainty in self._certainties]

    def _do_certainty(self, mark: str) -> None:
        self._certainties ^= {one_of("certainty", mark, CERTAINTIES)}

    def _do_open(self, number: str) -> None:
        self._opened = self._items()[int(number)] if number != "" else None

    def _status(self) -> str:
        return (
            f"{self._opened} [{self._opened.certainty}]" if self._opened in self._items() else self._summary()
        )

    def _render(self) -> str:
        items, chart = self._items(), self.chart
        svg = re.sub(r'<g id="item-(\d+)"', r'<g data-act="open" data-value="\1"', chart.svg)
        svg = re.sub(r"(?s)<style.*?</style>", "", svg)  # it would restyle the whole page
        is_open = self._opened in items
        names: dict[Any, str] = {
            "": "choose an item",
            **{i: f"{getattr(item, 'when', '')} {item.label}".strip() for i, item in enumerate(items)},
        }
        marks = (button(mark, "certainty", mark, pressed=mark in self._certainties) for mark in CERTAINTIES)
        return (
            bar(*marks)
            + self._controls()
            + f"<div{attributes(class_='kt-picture kt-chart', role='img', aria_label=chart.alt)}>{svg}</div>"
            + bar(select("Open", "open", names, items.index(self._opened) if is_open else ""))
            + para(self._status(), "kt-note")
            + para(f"Source: {self._opened.citation}" if is_open else "", "kt-quiet")
            + self._alert()
        )

    def _still(self) -> str:
        return self.chart._repr_html_()


class Timeline(Evidence):
    """Events in four lanes. A bar is a range: a span of years, or a date that is not known more closely."""

    _title = "Timeline"
    _since: int | None = None

    def _items(self) -> list[Event]:
        events = [
            event for event in self._sure_enough(self._data.events) if (event.end or 0) >= (self._since or 0)
        ]
        return sorted(events, key=lambda event: event.start or 0)

    @property
    def chart(self) -> Chart:
        return timeline_chart(self._items(), self._since, self._opened)

    def _do_zoom(self) -> None:
        self._since = None if self._since else 1860

    def _controls(self) -> str:
        return bar(button("Only since 1860", "zoom", pressed=bool(self._since)))


class FamilyTree(Evidence):
    """Who came from whom. Each of the rival accounts of Mah-jongg can be switched off."""

    _title = "Family tree"
    _hidden: frozenset[str] = frozenset()

    def _links(self) -> list[Any]:
        return [link for link in self._sure_enough(self._data.links) if link.account not in self._hidden]

    def _items(self) -> list[Any]:
        return [*self._data.games, *self._links()]

    @property
    def chart(self) -> Chart:
        return tree_chart(self._data.games, self._links(), self._opened)

    def _do_account(self, account: str) -> None:
        self._hidden ^= {account}

    def _summary(self) -> str:
        return f"{plural(len(self._links()), 'link')} shown. Click a game or an arrow to open its source."

    def _controls(self) -> str:
        accounts = {"dominoes": "From dominoes", "cards": "From money-suited cards"}
        return bar(
            *(
                button(words, "account", key, pressed=key not in self._hidden)
                for key, words in accounts.items()
            )
        )


class TraitMatrix(Evidence):
    """Choose which traits count, and see a game's nearest relative change."""

    _title = "Trait matrix"

    def __init__(self, data: History | None = None) -> None:
        super().__init__(data)
        self._game = self._data.profiles[0]
        self._counted = list(self._game.traits)

    def _items(self) -> list[Any]:
        return [p for p in self._data.profiles if p == self._game or p.certainty in self._certainties]

    @property
    def chart(self) -> Chart:
        return traits_chart(self._items(), self._game, self._counted, self._opened)

    def _do_trait(self, trait: str) -> None:
        self._counted = [name for name in self._game.traits if (name in self._counted) != (name == trait)]
        self._opened = None

    def _do_game(self, number: str) -> None:
        self._game, self._opened = self._data.profiles[int(number)], None

    def _summary(self) -> str:
        return f"{finding(self._game, self._items(), self._counted)}. Click a name to open its source."

    def _controls(self) -> str:
        games = {i: profile.label for i, profile in enumerate(self._data.profiles)}
        toggles = (
            button(trait, "trait", trait, pressed=trait in self._counted) for trait in self._game.traits
        )
        return bar(select("Compare with", "game", games, self._data.profiles.index(self._game))) + bar(
            *toggles
        )

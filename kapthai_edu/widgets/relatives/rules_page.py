"""A related game's rules, shown in place of its board."""

import ipywidgets
from markupsafe import Markup

from ... import history
from ...draw.markup import joined, tag
from ...learning.related.rules import OURS
from ..history.citations import link_to
from ..html_parts import heading, para
from ..panel import Panel
from .look import Look


class RelatedRules(Panel):
    _title = "Rules"

    def __init__(self, look: Look) -> None:
        self._look = look
        super().__init__()

    def _parts(self) -> list[ipywidgets.Widget]:
        return [self._surface]

    def _status(self) -> str:
        return f"The rules of {self._look.GAME.NAME}."

    def _html(self) -> Markup:
        sources = history.load().sources
        links = Markup("; ").join(link_to(sources[key]) for key in self._look.SOURCES)
        parts = (
            heading(title)
            + joined(para(rule, "kt-note" if rule.startswith(OURS) else None) for rule in rules)
            for title, rules in self._look.RULES.items()
        )
        return joined([*parts, self._look.figures(), tag("p", "Sources: ", links, ".", class_="kt-quiet")])

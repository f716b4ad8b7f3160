"""The teacher's desk, as one place of a live class's page."""

from ....classroom.live.register import Register
from ...desk.class_view import DOUBTS, DOWNLOAD, FILES, MARK, ClassView


class MarksPage(ClassView):
    _pages = (MARK, DOWNLOAD, DOUBTS, FILES)

    def __init__(self, register: Register) -> None:
        self._running = register
        super().__init__(hide_names=register.settings.hides_names)

    def _open_the_first_class(self) -> None:
        self._open_a_live_class(self._running)
        self._page = MARK

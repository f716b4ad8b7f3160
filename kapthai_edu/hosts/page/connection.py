"""Carries the messages of ipywidgets between one open page and its widgets."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import comm
from comm.base_comm import BaseComm

if TYPE_CHECKING:
    from ipywidgets import Widget


class _Channel(BaseComm):
    def __init__(self, post: Callable[[dict[str, Any]], None], **options: Any) -> None:
        self._post = post
        super().__init__(**options)

    def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
        self._post({"id": self.comm_id, "type": msg_type, **(data or {})})


class Connection:
    """One page's widgets. Every widget that is made while it acts is its own, and it can reach no other."""

    def __init__(self, make_page: Callable[[], "Widget"]) -> None:
        self._channels: dict[str, _Channel] = {}
        self._outbox: list[dict[str, Any]] = []
        with self._acting():
            self.page = make_page()
        self._outbox.append({"type": "show", "id": self.page.model_id})

    @contextmanager
    def _acting(self) -> Iterator[None]:
        usual, comm.create_comm = comm.create_comm, self._new_channel
        try:
            yield
        finally:
            comm.create_comm = usual

    def _new_channel(self, **options: Any) -> _Channel:
        channel = _Channel(self._post, **options)
        self._channels[channel.comm_id] = channel
        return channel

    def _post(self, message: dict[str, Any]) -> None:
        self._outbox.append(message)
        if message["type"] == "comm_close":
            self._channels.pop(message["id"], None)

    def receive(self, widget: str, message: dict[str, Any]) -> None:
        """Give a widget a message from the page. A late one, to a widget that has closed, is dropped."""
        if channel := self._channels.get(widget):
            with self._acting():
                channel.handle_msg({"content": {"data": message}, "buffers": []})

    @property
    def has_news(self) -> bool:
        return bool(self._outbox)

    def news(self) -> str:
        """The messages for the page since the last call, as a JSON list."""
        messages, self._outbox = self._outbox, []
        return json.dumps(messages)

"""Serves the play page to one person: on loopback, behind a token, with their work in the current folder."""

import asyncio
import errno
import json
import secrets
import socket
import webbrowser
from pathlib import Path

from tornado import httpserver, netutil, web, websocket

from ...analysis.advice.quick_hint import start_compiling
from ...widgets.controls import close_with_parts
from ...widgets.page.play_page import PlayPage
from ..page import document
from ..page.connection import Connection
from ..ports import cannot_listen

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8866
LARGEST_MESSAGE = 10_000_000  # bytes. The page sends a larger file in parts
NO_TOKEN = "This page needs its token. Open the whole address that `kapthai play` printed."


class _Private(web.RequestHandler):
    """Answers only those who have the token. It stays in the address, because a cookie goes to every port."""

    def set_default_headers(self) -> None:
        self.set_header("Referrer-Policy", "no-referrer")

    def prepare(self) -> None:
        given = self.get_query_argument("token", "")
        if not secrets.compare_digest(given.encode(), self.settings["token"].encode()):
            self.set_status(403)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(NO_TOKEN)


class _Page(_Private):
    def get(self) -> None:
        self.write(self.settings["page"])


class _Script(web.RequestHandler):
    def get(self, name: str) -> None:
        if name not in self.settings["scripts"]:
            raise web.HTTPError(404)
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.write(self.settings["scripts"][name])


class _FirstVisit(web.RequestHandler):
    """Leads to the page, once. A browser is started with this address, which a computer's other users can read."""

    def get(self, ticket: str) -> None:
        if ticket not in self.settings["tickets"]:
            return self.redirect("/")
        self.settings["tickets"].remove(ticket)
        self.redirect(f"/?token={self.settings['token']}")


class _Socket(_Private, websocket.WebSocketHandler):
    def open(self, *_: str, **__: str) -> None:
        self.settings["open_pages"][self] = Connection(PlayPage)
        self._send_news()

    def on_message(self, message: str | bytes) -> None:
        sent = json.loads(message)
        self.settings["open_pages"][self].receive(sent["id"], sent["message"])
        self._send_news()

    def on_close(self) -> None:
        if connection := self.settings["open_pages"].pop(self, None):
            close_with_parts(connection.page)

    def _send_news(self) -> None:
        """Pages share the learner's record, so a press on one may change another."""
        for handler, connection in self.settings["open_pages"].items():
            if connection.has_news and handler.ws_connection and not handler.ws_connection.is_closing():
                handler.write_message(connection.news())


def _listen(port: int | None) -> list[socket.socket]:
    """With no port given, take the usual one, or any other if that is in use."""
    wanted = USUAL_PORT if port is None else port
    try:
        return netutil.bind_sockets(wanted, LOOPBACK)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return netutil.bind_sockets(0, LOOPBACK)
        raise cannot_listen(wanted, error) from None


async def serve(port: int | None, opens_a_browser: bool) -> None:
    token, ticket = secrets.token_hex(24), secrets.token_hex(24)
    application = web.Application(
        [("/", _Page), ("/socket", _Socket), (r"/(\w+\.js)", _Script), (r"/open/(\w+)", _FirstVisit)],
        token=token,
        tickets={ticket},
        open_pages={},
        page=document.html("Collecting Tens", "socket.js", "Setting up the table…"),
        scripts=document.scripts(Path(__file__).with_name("socket.js")),
        websocket_max_message_size=LARGEST_MESSAGE,
        log_function=lambda _: None,
    )
    sockets = _listen(port)
    httpserver.HTTPServer(application).add_sockets(sockets)
    root = f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}"
    print(f"The game is at {root}/?token={token}", flush=True)
    print("It is for this computer only. Press Ctrl+C here to stop.", flush=True)
    start_compiling()  # so that the first hint sharpens sooner
    if opens_a_browser:
        await asyncio.to_thread(webbrowser.open, f"{root}/open/{ticket}")
    await asyncio.Event().wait()

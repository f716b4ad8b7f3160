"""`kapthai play`, as a page's script meets it."""

import socket
import subprocess
import sys
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import ipywidgets
import pages
import psutil
import pytest
import websocket
from panels import press, send
from rooms import Mirror, Page

from kapthai_edu import cli
from kapthai_edu.hosts.page.connection import Connection
from kapthai_edu.widgets.page.play_page import PlayPage

# It stands for a browser, and writes down the address that it is started with.
BROWSER = "import webbrowser; from kapthai_edu import cli; webbrowser.open = print; cli.main()"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with pages.server("play", tmp_path_factory.mktemp("work") / "my work 十") as address:
        yield address


def line_to(address, **options):
    return websocket.create_connection(address.replace("http", "ws").replace("/?", "/socket?"), 60, **options)


@pytest.mark.parametrize("token", ["", "0" * 48, "%C3%A9"])
def test_the_page_and_its_line_need_the_token(address, token):
    wrong = f"{address.partition('=')[0]}={token}"
    with pytest.raises(HTTPError, match="403") as refusal:
        urlopen(wrong)
    assert b"whole address" in refusal.value.read()
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        line_to(wrong)


def test_another_sites_page_gets_no_line_and_no_token(address):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        line_to(address, origin="http://school.test")
    assert urlopen(address).headers["Referrer-Policy"] == "no-referrer"


def test_it_listens_on_loopback_only(address):
    ours = [it for child in psutil.Process().children() for it in child.net_connections()]
    listening = [
        it.laddr.ip for it in ours if it.status == "LISTEN" and it.laddr.port == urlsplit(address).port
    ]
    assert listening == ["127.0.0.1"]


def test_a_second_page_opens_where_the_first_was_left(address):
    with closing(Page(address)) as page:
        page.says("Home", "To win")
        page.visit("Practise", "Drills").says("Drill")
    with closing(Page(address)) as page:
        assert page.panel("Drill") and not page.panel("Home")


def test_a_browser_is_started_with_an_address_that_works_once(tmp_path):
    command = [sys.executable, "-uc", BROWSER, "play", str(tmp_path), "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            printed, _, first = (server.stdout.readline().split()[-1] for _ in range(3))
            assert printed.partition("=")[2] not in first and urlopen(first).url == printed
            with pytest.raises(HTTPError, match="403"):
                urlopen(first)
        finally:
            pages.stop(psutil.Process(server.pid))


def test_a_port_in_use_is_explained(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert cli.main(["play", str(tmp_path), f"--port={taken.getsockname()[1]}"]) == 1
    assert "Choose another, with --port" in capsys.readouterr().err


def test_a_page_reaches_only_its_own_widgets():
    one, other = Connection(PlayPage), Connection(PlayPage)
    (mirror := Mirror(None)).take(one.news())
    press_on_learn = {"method": "custom", "content": {"action": "open", "values": ["Learn"]}}
    other.receive(mirror.panel("Places")["id"], press_on_learn)
    assert one.page.places.current.name == "Home"
    one.receive(mirror.panel("Places")["id"], press_on_learn)
    assert "All of Learn" in one.news() and "All of Learn" not in other.news()


def test_a_closed_page_leaves_no_widget_behind():
    before = set(ipywidgets.widgets.widget._instances)
    connection = Connection(PlayPage)
    with connection.acting():
        for name in connection.page.places.activities():
            connection.page.places.visit(name)
    connection.close()
    assert [it for name, it in ipywidgets.widgets.widget._instances.items() if name not in before] == []


def test_two_pages_at_one_table_play_one_game():
    one, other = (Connection(PlayPage).page.places.visit("Play") for _ in range(2))
    press(one, "Bots", "instant")
    press(other, "Bots", "instant")
    for table in (one, other):
        send(table, "catch_up")
    start = one.game
    send(one, *str(start.legal_moves()[0]).split())
    send(other, *str(start.legal_moves()[-1]).split())
    assert other.game.to_json() == one.game.to_json() != start.to_json()

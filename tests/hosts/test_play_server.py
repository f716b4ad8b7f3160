"""`kapthai play`, as a page's script meets it."""

import json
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

from kapthai_edu import cli
from kapthai_edu.hosts.page.connection import Connection
from kapthai_edu.widgets.controls import close_with_parts
from kapthai_edu.widgets.page.play_page import WIDGETS, PlayPage

# It stands for a browser, and writes down the address that it is started with.
BROWSER = "import webbrowser; from kapthai_edu import cli; webbrowser.open = print; cli.main()"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with pages.server("play", tmp_path_factory.mktemp("work") / "my work 十") as address:
        yield address


def line_to(address, **options):
    return closing(
        websocket.create_connection(address.replace("http", "ws").replace("/?", "/socket?"), 60, **options)
    )


def tabs_in(messages):
    return next(
        it["id"] for it in json.loads(messages) if it.get("state", {}).get("_model_name") == "TabModel"
    )


def turning_to(title):
    return {"method": "update", "state": {"selected_index": list(WIDGETS).index(title)}, "buffer_paths": []}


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
    with line_to(address) as line:
        line.send(json.dumps({"id": tabs_in(line.recv()), "message": turning_to("Drills")}))
        assert '"title": "Drill"' in line.recv()
    with line_to(address) as line:
        assert '"title": "Drill"' in line.recv()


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
    tabs = tabs_in(one.news())
    other.receive(tabs, turning_to("Deal"))
    assert one.page.tabs.selected_index == 0
    one.receive(tabs, turning_to("Deal"))
    assert "Deal stepper" in one.news() and "Deal stepper" not in other.news()


def test_a_closed_page_leaves_no_widget_behind():
    before = set(ipywidgets.widgets.widget._instances)
    connection = Connection(PlayPage)
    tabs = tabs_in(connection.news())
    for title in WIDGETS:
        connection.receive(tabs, turning_to(title))
    close_with_parts(connection.page)
    assert [it for name, it in ipywidgets.widgets.widget._instances.items() if name not in before] == []


def test_two_pages_at_one_table_play_one_game():
    one, other = (Connection(PlayPage).page.tabs._open("Play") for _ in range(2))
    press(one, "Bots", "instant")
    press(other, "Bots", "instant")
    for table in (one, other):
        send(table, "catch_up")
    start = one.game
    send(one, *str(start.legal_moves()[0]).split())
    send(other, *str(start.legal_moves()[-1]).split())
    assert other.game.to_json() == one.game.to_json() != start.to_json()

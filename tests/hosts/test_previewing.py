import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from desks import put

from kapthai_edu import cli

AS_ON_SOME_WINDOWS = (
    "import mimetypes; mimetypes.add_type('text/plain', '.js'); from kapthai_edu import cli; cli.main()"
)


def test_a_script_is_served_as_one_whatever_the_system_says():
    put("site/jupyter-lite.json", "{}")
    put("site/page.js", "1")
    command = [sys.executable, "-c", AS_ON_SOME_WINDOWS, "preview", "site", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127.0.0.1:\d+/", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(f"{address}page.js") as reply:
                assert reply.headers["Content-Type"] == "text/javascript"
        finally:
            server.kill()


def test_a_folder_that_is_no_site_is_not_served(capsys):
    assert cli.main(["preview", "."]) == 1 and "not a site" in capsys.readouterr().err

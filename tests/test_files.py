"""Every file is written whole or not at all."""

import subprocess
import sys
from pathlib import Path

import pytest
from desks import handed

from kapthai_edu._files import fill_folder, write_whole

pytest.importorskip("resource")
# Past this limit on a file's size, the system refuses to write, as on a full disk.
ON_A_FULL_DISK = """
import resource, signal
from pathlib import Path
from kapthai_edu import analysis, cli, history
from kapthai_edu.hosts.lab import servers
servers.open_lab = lambda *_: None
result = analysis.simulate(games=5)
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, resource.RLIM_INFINITY))
{work}
"""
WRITERS = {
    "lab": "raise SystemExit(cli.main(['lab', 'out']))",
    "copy_to": "history.copy_to('out')",
    "to_csv": "result.to_csv('out/games.csv')",
    "gradebook": "raise SystemExit(cli.main(['grade', 'in.json', '--out', 'out/marks']))",
}


def files():
    return {path: path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}


@pytest.mark.parametrize("work", WRITERS.values(), ids=WRITERS)
@pytest.mark.slow
def test_a_full_disk_leaves_no_part_of_a_file_and_a_second_try_mends_it(work):
    def run(limit):
        code = ON_A_FULL_DISK.format(limit=limit, work=work)
        return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)

    Path("out").mkdir()
    Path("in.json").write_bytes(handed("Ana"))
    failed = run(20)
    left = files()
    assert failed.returncode and "Make room" in failed.stderr
    assert run(10**9).returncode == 0 and left.items() < files().items()
    assert not [path for path in files() if path.name.startswith(".kapthai-draft")]


def test_an_empty_file_is_mended_and_any_other_is_kept():
    Path("empty").touch()
    Path("mine").write_text("x")
    assert fill_folder(Path(), {"empty": b"new", "mine": b"new"}) == ["empty"]
    with pytest.raises(ValueError, match="exists already"):
        write_whole(Path("mine"), b"new")
    assert (Path("empty").read_text(), Path("mine").read_text()) == ("new", "x")

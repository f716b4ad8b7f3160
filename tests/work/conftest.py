import pytest
from learners import tomorrow

from kapthai_edu import cli


@pytest.fixture
def at(tmp_path, monkeypatch):
    def go_to(place):
        """A computer, or a folder on one."""
        if not (tmp_path / place).exists():
            assert cli.main(["copy", str(tmp_path / place), "--only", "0-2"]) == 0
        monkeypatch.chdir(tmp_path / place)
        tomorrow()

    return go_to

import time

import pytest
from rooms import QuietRoom


@pytest.fixture
def room(tmp_path, monkeypatch):
    with QuietRoom(tmp_path / "7B") as room:
        real = time.monotonic
        monkeypatch.setattr(time, "monotonic", lambda: real() + room.skipped)
        yield room

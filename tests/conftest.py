import random

import pytest
from hypothesis import settings

from kapthai_edu.cli import skip_slow_import

skip_slow_import()
settings.register_profile("kit", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("kit")


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """Progress files and the like land in a folder of the test's own."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def same_luck():
    """A deal that is given no seed takes one from `random`."""
    random.seed(0)


@pytest.fixture(scope="session", autouse=True)
def own_settings(tmp_path_factory):
    """Tests neither read nor change the user's caches and Jupyter settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("KAPTHAI_CACHE", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
            patch.setenv(name, str(tmp_path_factory.mktemp(name.lower())))
        yield


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests too, and those in a browser")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        for item in items:
            if item.get_closest_marker("slow") or item.path.parent.name == "browser":
                item.add_marker(pytest.mark.skip(reason="slow: add --slow to run it"))

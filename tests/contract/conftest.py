import pytest

from kapthai_edu.relatives import GAMES


@pytest.fixture(params=GAMES.values(), ids=GAMES)
def kind(request):
    """Each game's class."""
    return request.param

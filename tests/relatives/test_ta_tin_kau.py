import pytest

from kapthai_edu.engine.tiles import read_tiles
from kapthai_edu.relatives.ta_tin_kau import trick_taker


@pytest.mark.parametrize(
    ("played", "taker"),
    [("5-1 6-3 6-5 3-1", 3), ("5-4 6-3 6-6 6-2", 0), ("4-1 4-2 2-1 1-1", 1), ("2-2 2-2", 0)],
)
def test_who_takes_a_trick(played, taker):
    assert trick_taker(read_tiles(played)) == taker

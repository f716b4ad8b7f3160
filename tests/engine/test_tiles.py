import pickle
from collections import Counter

import pytest

from kapthai_edu import FACES, ONE_SET, Hand, Tile


def test_a_set_is_32_tiles_with_21_faces():
    assert (len(ONE_SET), len(set(FACES))) == (32, 21)
    assert Counter(face.suit for face in FACES) == {"civil": 11, "military": 10}
    assert pickle.loads(pickle.dumps(FACES)) == FACES


@pytest.mark.parametrize(
    "typed",
    ["6-4", "4-6", "6:4", "6|4", "6/4", "[6|4]", "[6:4]", "64", "6–4", "6 - 4", "６－４", "６４", "🁟", "🂅"],
)
def test_ways_to_type_a_tile(typed):
    assert Tile.parse(typed) == Tile(6, 4)
    assert str(Hand.parse(f"{typed},{typed}; {typed}\r\n{typed} 11")) == "6-4 6-4 6-4 6-4 1-1"

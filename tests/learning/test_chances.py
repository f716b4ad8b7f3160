import random
from fractions import Fraction
from itertools import product
from math import comb, prod, sqrt

import pytest

from kapthai_edu.analysis import census
from kapthai_edu.learning.chances import ALL_TILES, CHANCES


def test_the_exact_chances_agree_with_other_counts():
    # Ten different faces, of the 11 that come four times and the 10 that come twice.
    all_different = sum(
        prod((comb(11, a), 4**a, comb(10, b), 2**b)) for a, b in product(range(11), repeat=2) if a + b == 10
    )
    assert CHANCES["eye"].exact == 1 - Fraction(all_different, comb(64, 10))
    assert (CHANCES["ready"].exact, CHANCES["wins"].exact) == (census().ready_chance, census().win_chance)


@pytest.mark.parametrize("chance", CHANCES.values(), ids=list(CHANCES))
def test_deals_fall_beneath_the_exact_distribution(chance):
    measures = [chance.measure(chance.hand_in(random.sample(ALL_TILES, 64))) for _ in range(3000)]
    assert sum(chance.distribution().values()) == 1
    for measure, share in chance.distribution().items():
        assert abs(measures.count(measure) - 3000 * share) < 4 * sqrt(3000 * share) + 1

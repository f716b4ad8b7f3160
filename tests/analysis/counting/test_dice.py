from collections import Counter
from fractions import Fraction
from itertools import product

import sympy as sp

from kapthai_edu import analysis


def test_dice_and_the_house():
    n = sp.Symbol("n")
    assert analysis.leader_counts(5) == [259, 259, 259, 260, 259]
    for players in range(2, 21):
        thrown = Counter((sum(dice) - 1) % players for dice in product(range(1, 7), repeat=4))
        assert analysis.leader_counts(players) == [thrown[seat] for seat in range(players)]
        assert analysis.fairness_proof(players).is_fair == (players in (2, 3, 6))
    assert analysis.house_edge(n) == analysis.house_edge(7) == sp.Rational(1, 20)
    assert analysis.house_edge(4, Fraction(5, 19)) == 0

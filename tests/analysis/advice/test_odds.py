from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from kapthai_edu import FACES, Hand, Rules, analysis


@pytest.mark.parametrize(
    "hand", ["6-3 5-5 6-4 1-1 4-4 3-1 3-3 4-2 6-1", "6-6 6-6 5-5 6-4 6-1 2-1 3-1 6-5 3-2"]
)
@pytest.mark.parametrize("four_two", [3, "either"])
def test_draw_odds_against_every_order_of_a_short_pile(hand, four_two):
    rules, hand = Rules(four_two=four_two), Hand(hand)
    pile = list(Hand("6-3 5-4 4-2 5-1 3-1 5-2 4-1"))
    seen = Counter({face: 2 * face.copies for face in FACES}) - Counter([*hand, *pile])

    def best(tiles, pile, draws):
        total = Fraction(0)
        for i, tile in enumerate(pile if draws else []):
            full, rest = tiles.plus(tile), pile[:i] + pile[i + 1 :]
            total += (
                1 if full.is_winning(rules) else max(best(full.minus(t), rest, draws - 1) for t in set(full))
            )
        return total / len(pile)

    for draws in (0, 1, 2, 3):
        assert analysis.chance_to_win(hand, draws, list(seen.elements()), rules) == best(hand, pile, draws)
        orders = list(permutations(pile, draws))
        hits = sum(any(hand.plus(t).needs(rules) < hand.needs(rules) for t in order) for order in orders)
        assert analysis.chance_to_improve(hand, draws, list(seen.elements()), rules) == Fraction(
            hits, len(orders)
        )


@pytest.mark.parametrize(
    ("draws", "seen", "cause"), [(6, "", "5 draws at most"), (56, "", "Only 55"), (1, "6-3 6-3", "3 copies")]
)
def test_odds_that_cannot_be_given(draws, seen, cause):
    with pytest.raises(ValueError, match=cause):
        analysis.chance_to_win("6-3 5-5 6-4 1-1 4-4 3-1 3-3 4-2 6-1", draws, seen)

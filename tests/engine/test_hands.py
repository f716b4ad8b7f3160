from itertools import chain

import pytest
from reference import HANDS, rules_of

from kapthai_edu import Hand, Rules, Tile


def test_every_reference_hand():
    assert len(HANDS) == 780
    for row in HANDS:
        hand, rules = Hand.parse(row["hand"]), rules_of(row)
        assert hand.needs(rules) == int(row["needs"]), row
        assert Hand(hand.waits(rules)) == Hand(row["waits"]), row
        assert bool(hand.splits(rules)) == hand.is_winning(rules) == hand.explain(rules).startswith("It wins")
        layout = hand.arrange(rules)
        assert Hand(chain([layout.eye] * 2 if layout.eye else [], *layout.pairs, layout.loose)) == hand
        assert Hand.parse(str(hand)) == hand


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("7-2", "1 to 6 pips"),
        ("0-3", "1 to 6 pips"),
        ("6-", "both ends"),
        ("6- 4-4", "both ends"),
        ("6-4-2", "both ends"),
        ("644", "both ends"),
        ("six", "'six' is not a tile"),
        ("1-1 " * 11, "at most 10"),
        ("1-1 2-2", "has 2 tiles"),
        ("6-3 " * 3 + "1-1 2-2 " * 3, "3 copies of 6-3"),
        ("1" * 6000, "too long"),
        (64, "in quotes"),
    ],
)
def test_bad_hands_name_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        Hand.parse(typed).needs()


def test_repeated_tiles():
    assert Hand("5-5 " * 8 + "6-4 6-4").is_winning(Rules(sets=4))
    five_tens = Hand("6-6 6-6 6-6 6-6 4-4 4-4 6-2 6-2 3-2 4-1")
    assert five_tens.needs() == 1
    assert "one pair must be an eye" in five_tens.explain()


def test_no_wait_on_a_tile_that_cannot_exist():
    hand = Hand("6-3 5-5 6-4 1-1 4-4 3-1 3-3 4-2 6-1")
    assert hand.waits(Rules(sets=2)) == (Tile(6, 3),)
    assert (hand.waits(Rules(sets=1)), hand.needs(Rules(sets=1))) == ((), 2)


@pytest.mark.parametrize(
    ("four_two", "seven", "four"), [(3, True, False), (6, False, True), ("either", True, True)]
)
def test_four_two_follows_the_option(four_two, seven, four):
    rules, short = Rules(four_two=four_two), Hand("6-6 6-6 5-5 6-4 6-5 6-3 1-1 4-4 4-2")
    for partner, pairs in ((Tile(6, 1), seven), (Tile(3, 1), four)):
        assert rules.is_decimal(Tile(4, 2), partner) == pairs
        assert (partner in short.waits(rules)) == short.plus(partner).is_winning(rules) == pairs


def test_all_splits_are_found_once():
    splits = Hand("5-5 5-5 3-2 3-2 1-1 6-6 4-4 6-2 6-5 6-3").splits()
    assert len(splits) == 4  # two eyes, and two ways to match the twos with the eights
    assert len(Hand("6-6 6-6 1-1 1-1 4-4 4-4 6-1 6-1 2-1 2-1").splits()) == 2


def test_equal_counts_are_no_eye():
    assert "Both count 9, but an eye" in Hand("6-3 5-4 5-5 6-4 1-1 4-4 3-1 3-3 4-2 6-1").explain()

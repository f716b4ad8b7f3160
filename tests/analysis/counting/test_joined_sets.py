"""Or, not and minus; sums over faces; tuples; variance; and two hands. Each against plain enumeration."""

import math
import operator
from collections import Counter
from fractions import Fraction
from functools import reduce

import brute
import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import TWO_HANDS
from strategies import own_dominoes

from kapthai_edu import FACES, Rules, Tile
from kapthai_edu.analysis import TileSet, hands, structures, together

WINS = hands().where(needs=0)
small_games = given(
    own_dominoes(2, 5),
    st.sampled_from([1, 2, 2, math.inf]),
    st.sampled_from([4, 6]),
    st.integers(2, 9),
    st.data(),
)


class Plain:
    """A small game's hands, listed, and questions about them that are drawn by chance."""

    def __init__(self, tiles, sets, full, target, data):
        self.rules, self.draw = Rules(sets=sets, hand_size=full, target=target, tiles=tiles), data.draw
        self.per_set = {face: copies for face, _, copies in tiles.faces}
        self.copies = {face: number * sets for face, number in self.per_set.items()}
        is_pair = brute.pair_test({face: counts for face, counts, _ in tiles.faces}, target)
        self.wins = [hand for hand in brute.hands(self.copies, full) if brute.splits(hand, is_pair)]

    def deals(self, hand, gone=()):
        held = Counter(hand).items()
        if self.rules.sets == math.inf:
            orders = math.factorial(len(hand)) // math.prod(math.factorial(n) for _, n in held)
            return orders * math.prod(self.per_set[face] for face in hand)
        return math.prod(math.comb(self.copies[face] - gone.count(face), n) for face, n in held)

    def needs(self, hand):
        return min(((Counter(win) - Counter(hand)).total() for win in self.wins), default=None)

    def question(self, size, depth):
        """A set of hands, and a Python set of the same."""
        every, listed = hands(self.rules, size), set(brute.hands(self.copies, size))
        kinds = ["needs", "holding", "without", "sum", *["waits"] * (size == self.rules.hand_size - 1)]
        kind = self.draw(st.sampled_from(["not", "or", "or", "and", "minus"] if depth else kinds))
        some = self.draw(st.lists(st.sampled_from(list(self.copies)), min_size=1, max_size=2))
        number = self.draw(st.integers(0, 2))
        if kind == "not":
            found, wanted = self.question(size, depth - 1)
            return ~found, listed - wanted
        if depth:
            join = {"or": operator.or_, "and": operator.and_, "minus": operator.sub}[kind]
            return tuple(
                map(
                    join,
                    self.question(size, depth - 1),
                    self.question(size, self.draw(st.integers(0, depth - 1))),
                )
            )
        if kind == "needs":
            return every.where(needs=number), {it for it in listed if self.needs(it) == number}
        if kind == "waits":
            waits = {
                it: sum(tuple(sorted((*it, face))) in self.wins for face in self.copies) for it in listed
            }
            return every.where(waits=number), {it for it in listed if self.wins and waits[it] == number}
        if kind == "holding":
            return every.holding(some), {it for it in listed if Counter(some) <= Counter(it)}
        if kind == "without":
            return every.without(some), {it for it in listed if not set(some) & set(it)}
        split = every.by_face(lambda face, copies: 1)
        return split.get(number + 1, every - every), {it for it in listed if len(set(it)) == number + 1}

    def agree(self, found, wanted):
        assert (found.distinct, found.deals) == (len(wanted), sum(map(self.deals, wanted)))
        assert sorted(tuple(sorted(map(str, hand))) for hand in found) == sorted(wanted) and found[:] == list(
            found
        )
        assert all(hand in found for hand in found.sample(3 * bool(found), 0, by="deal"))
        assert {hand for hand in brute.hands(self.copies, found.size) if hand in found} == wanted


@settings(max_examples=120)
@small_games
def test_sets_join_and_split_as_listed_ones_do(tiles, sets, full, target, data):
    plain = Plain(tiles, sets, full, target, data)
    found, wanted = plain.question(full - data.draw(st.integers(0, 1)), depth=2)
    plain.agree(found, wanted)
    worth = {face: data.draw(st.sampled_from([0, 1, -2, Fraction(1, 3)])) for face in plain.copies}

    def of_faces(hand):
        return sum(worth[face] * copies**2 - 1 for face, copies in Counter(hand).items())

    splits = {
        of_faces: found.by_face(lambda face, copies: worth[str(face)] * copies**2 - 1),
        lambda hand: (sum(map(worth.get, hand)), hand.count(min(worth))): found.by(
            lambda tile: (worth[str(tile)], str(tile) == min(worth))
        ),
    }
    for measure, split in splits.items():
        assert list(split) == sorted(set(map(measure, wanted)))
        for value, part in list(split.items())[::2]:
            plain.agree(part, {hand for hand in wanted if measure(hand) == value})
            assert split.measure(part[0]) == value
    if wanted:
        shares = {hand: Fraction(plain.deals(hand), found.deals) for hand in wanted}
        mean, square = (sum(of_faces(it) ** n * share for it, share in shares.items()) for n in (1, 2))
        assert (splits[of_faces].mean, splits[of_faces].variance) == (mean, square - mean**2)


@settings(max_examples=120)
@small_games
def test_two_hands_are_as_listed(tiles, sets, full, target, data):
    plain = Plain(tiles, sets, full, target, data)
    sizes = [data.draw(st.sampled_from([full, full - 1, 2])) for _ in range(2)]
    (a, ours), (b, theirs) = (plain.question(size, data.draw(st.integers(0, 1))) for size in sizes)

    def deals(firsts, seconds):
        return sum(plain.deals(one) * plain.deals(other, one) for one in firsts for other in seconds)

    if every := deals(*(brute.hands(plain.copies, size) for size in sizes)):
        assert together(a, b) == together(b, a) == Fraction(deals(ours, theirs), every)
    else:
        with pytest.raises(ValueError, match="Use more sets"):
            together(a, b)


@pytest.mark.parametrize("row", TWO_HANDS, ids=lambda it: it["sets"])
def test_two_hands_agree_with_the_reference(row):
    rules = Rules(hand_size=4, sets=row["sets"], target=row["target"])
    ready, wins = hands(rules, 3).where(needs=1), hands(rules).where(needs=0)
    found = together(ready, ready), together(wins, ready), together(wins, wins)
    assert found == tuple(Fraction(row[name]) for name in ("both_ready", "win_and_ready", "both_win"))


def test_under_the_usual_rules_the_second_hand_may_be_anything():
    ready = hands(size=9).where(needs=1)
    assert sum(together(ready, part) for part in hands().by("needs").values()) == ready.chance()


def test_structures_join_like_any_other_sets():
    rules = Rules(sets=1, hand_size=4)
    one, other = (it.hands for it in structures(rules)[:2])
    holders = hands(rules).holding("6-6")
    for found, wanted in [
        (one | other, {*one, *other}),
        (holders - one, {*holders} - {*one}),
        (hands(rules).where(needs=0) - one - other, {*hands(rules).where(needs=0)} - {*one, *other}),
        (~~one, {*one}),
    ]:
        assert {*found} == wanted and len(found) == len(wanted) and all(it in found for it in wanted)


def test_a_function_of_a_whole_hand_is_refused_and_one_of_a_tile_is_not():
    for of_a_hand in (
        lambda h: len(set(h)),
        len,
        lambda h: Tile("6-6") in h,
        lambda h: max(Counter(h).values()),
    ):
        with pytest.raises(ValueError, match="by_face"):
            hands().by(of_a_hand)
    for of_a_tile in (
        sum,
        max,
        lambda t: 6 in t,
        lambda t: t[0] == t[1],
        lambda t: "6" in str(t),
        FACES.index,
    ):
        assert hands(size=1).by(of_a_tile).mean == Fraction(
            sum(of_a_tile(it) * it.copies for it in FACES), 32
        )
    assert hands().by_face(lambda face, copies: 1).mean == Fraction(446175, 52948)


def test_a_tuple_has_a_mean_for_each_place_and_a_letter_for_each():
    split = hands(size=1).by(lambda tile: (tile.high, tile.low))
    assert split.names == ("high ends", "low ends") and sum(split.mean) == Fraction(227, 32)
    assert split.variance[1] == hands(size=1).by(lambda tile: tile.low).variance
    assert split.to_sympy().coeff(sp.sympify("x**6 * y**5")) == 4 and "likeliest" in split._repr_html_()
    assert (
        hands(size=1).by(lambda tile: tile.pips % 3, name="rest & more").to_latex().count(r"rest \& more")
        == 1
    )


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (
            lambda: reduce(operator.or_, (hands().holding([a, b]) for a, b in zip(FACES[::2], FACES[1::2]))),
            "40 cases",
        ),
        (lambda: WINS | hands(size=9), "differ"),
        (lambda: WINS - "4-2", "must be a Hands"),
        (lambda: WINS.by_face(lambda face: 1), "a face and its copies"),
        (lambda: WINS.by(lambda tile: (1,) * tile.high), "same number of values"),
        (lambda: together(WINS, hands(Rules(sets=3))), "same Rules"),
        (lambda: together(*[~hands().by(lambda tile: tile.pips)[70] & hands().where(needs=2)] * 2), "Narrow"),
        (lambda: hands(Rules(tiles=TileSet({n: (n, 4) for n in range(100)}))).sample(50_000), "15,?000"),
    ],
)
def test_slips_and_limits_are_explained(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()

import csv
import math
import sys
from collections import Counter
from fractions import Fraction
from io import StringIO
from itertools import combinations_with_replacement

import brute
import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import QUESTIONS, rules_of
from strategies import own_dominoes

from kapthai_edu import Hand, Rules, Tile
from kapthai_edu.analysis import TileSet, census, hands, winning_hands

WINS = hands().where(needs=0)
TINY = hands(Rules(hand_size=4)).where(needs=0)
CARDS = Rules(sets=1, hand_size=4, tiles=TileSet({"=ace": (1, 4), "nine & co": (9, 4), 5: (5, 2)}))


def figures(found):
    return [found.distinct, found.deals]


@pytest.mark.parametrize("row", QUESTIONS, ids=range(len(QUESTIONS)))
def test_every_reference_question(row):
    rules = rules_of(row)
    wins, ready = hands(rules).where(needs=0), hands(rules, size=rules.hand_size - 1).where(needs=1)
    assert figures(wins) == row["wins"] and figures(ready) == row["ready"]
    assert figures(wins.holding(row["holding"])) == row["wins_holding"]
    assert figures(wins.holding(row["holding"]).without(row["without"])) == row["wins_holding_without"]
    assert figures(ready.holding(row["holding"]).where(waits=2)) == row["ready_holding_two_waits"]
    assert {str(pips): figures(part) for pips, part in wins.by(lambda tile: tile.pips).items()} == row[
        "wins_by_pips"
    ]


@settings(max_examples=60)
@given(
    own_dominoes(2, 5),
    st.sampled_from([1, 2, math.inf]),
    st.sampled_from([4, 6, 8]),
    st.integers(2, 9),
    st.data(),
)
def test_any_question_agrees_with_plain_enumeration(tiles, sets, full, target, data):
    rules = Rules(sets=sets, hand_size=full, target=target, tiles=tiles)
    per_set = {face: copies for face, _, copies in tiles.faces}
    copies = {face: number * sets for face, number in per_set.items()}
    is_pair = brute.pair_test({face: counts for face, counts, _ in tiles.faces}, target)
    wins = {hand: Counter(hand) for hand in brute.hands(copies, full) if brute.splits(hand, is_pair)}
    size = data.draw(st.sampled_from([full, full - 1, full - 1, 2]))
    faces, some_numbers = st.sampled_from(list(copies)), st.none() | st.sets(st.integers(0, 3), min_size=1)
    held, lacking = data.draw(st.lists(faces, max_size=2)), data.draw(st.lists(faces, max_size=1))
    needs, waits = data.draw(some_numbers), data.draw(some_numbers) if size == full - 1 else None
    worth = {face: data.draw(st.sampled_from([0, 1, -2, Fraction(1, 3), 10**9])) for face in copies}

    def fits(hand):
        own_needs = min((full - (Counter(hand) & win).total() for win in wins.values()), default=None)
        own_waits = sum(tuple(sorted((*hand, face))) in wins for face in copies) if wins else None
        has_the_tiles = Counter(held) <= Counter(hand) and not set(lacking) & set(hand)
        return (
            has_the_tiles and (needs is None or own_needs in needs) and (waits is None or own_waits in waits)
        )

    def deals(hand):
        if sets == math.inf:
            orders = math.factorial(size) // math.prod(map(math.factorial, Counter(hand).values()))
            return orders * math.prod(per_set[face] for face in hand)
        return math.prod(math.comb(copies[face], n) for face, n in Counter(hand).items())

    def agree(found, wanted):
        assert figures(found) == [len(wanted), sum(map(deals, wanted))]
        assert sorted(tuple(sorted(map(str, hand))) for hand in found) == wanted
        assert found[:] == list(found) and all(
            hand in found for hand in found.sample(3 * bool(found), 0, by="deal")
        )
        assert [hand in found for hand in every[::7]] == [hand in wanted for hand in every[::7]]

    every = brute.hands(copies, size)
    found, wanted = (
        hands(rules, size).where(needs=needs, waits=waits).holding(held).without(lacking),
        list(filter(fits, every)),
    )
    agree(found, wanted)
    assert found.chance() == Fraction(sum(map(deals, wanted)), sum(map(deals, every)) or 1)
    split = found.by(lambda tile: worth[str(tile)])
    assert list(split) == sorted({sum(map(worth.get, hand)) for hand in wanted})
    for total, part in list(split.items())[::3]:
        own = [hand for hand in wanted if sum(map(worth.get, hand)) == total]
        agree(part, own)
        for doubles, smaller in part.by(lambda tile: tile.high == tile.low).items():
            agree(
                smaller,
                [hand for hand in own if sum(len(set(face.split("-"))) == 1 for face in hand) == doubles],
            )


def test_a_conditional_chance_is_a_ratio_of_deals():
    with_one = math.comb(64, 10) - math.comb(62, 10)
    assert WINS.chance("4-2") == WINS.chance(given=hands().holding("4-2")) == Fraction(491_729_834, with_one)
    assert hands().holding("4-2").chance(WINS) == Fraction(491_729_834, 1_381_437_740)
    assert WINS.holding("4-2").holding("4-2 4-2") == WINS.holding("4-2 4-2") and not WINS.holding("4-2 " * 3)


def test_all_the_wins_are_listed_once_and_in_any_order_of_asking():
    listed = list(WINS)
    assert len(set(listed)) == 220_394 and set(listed) == set(winning_hands())
    assert listed[::997] == WINS[::997] and list(winning_hands())[::997] == winning_hands()[::997]
    assert all(hand.is_winning() and hand == Hand(str(hand)) for hand in listed[::97])


def test_a_huge_set_starts_listing_and_answers_in_without_a_search():
    huge = hands(Rules(hand_size=14, sets=16, tiles="western"))
    assert huge.distinct == math.comb(41, 14) and next(iter(huge)) in huge and huge[-1] in huge
    assert "6-6 6-6" not in WINS and 3 not in WINS and "0-0 " * 10 not in WINS


@pytest.mark.parametrize("sets", [1, math.inf])
def test_samples_follow_hands_or_deals(sets):
    wins = hands(Rules(hand_size=6, sets=sets)).where(needs=0)
    doubled = wins.holding("6-6 6-6")
    for by, share in (("hand", doubled.distinct / wins.distinct), ("deal", doubled.chance(wins))):
        sample = wins.sample(1_800, seed=1, by=by)
        assert sum(hand in doubled for hand in sample) / 1_800 == pytest.approx(float(share), abs=0.02)
        assert sample == wins.sample(1_800, seed=1, by=by) and (len(set(sample)) == 1_800) == (by == "hand")


def test_splits_by_needs_and_waits_match_the_reference_census():
    assert [part.distinct for part in hands(size=9).where(needs=1).by("waits").values()] == [
        138360,
        424843,
        126382,
        34418,
        9840,
    ]
    assert hands(size=9).by("needs").chances[1] == Fraction(2_576_349_032, math.comb(64, 9))
    assert hands().by(lambda tile: tile.pips).mean == Fraction(10 * 227, 32)
    assert list(hands(size=2).holding("1-1").by(lambda tile: 0.1 * (tile.high == 1))) == [0.1, 0.2]


def test_results_go_to_csv_latex_sympy_and_a_picture(tmp_path):
    split = TINY.by(lambda tile: tile.pips)
    rows = list(csv.reader(StringIO(split.to_csv(tmp_path / "pips.csv"))))
    assert rows[:2] == [["pips", "distinct", "deals", "chance"], ["14", "13", "548", str(548 / 14283)]]
    assert r"$14$ & $13$ & $548$ & $548/14{,}283$ & $0.03837$ \\" in split.to_latex()
    assert (
        split.to_sympy().coeff(sp.Symbol("x"), 14) == 548
        and split.to_sympy(distinct=True).subs("x", 1) == 478
    )
    assert TINY.to_sympy() == sp.Rational(14283, math.comb(64, 4)) and "$478$" in TINY.to_latex()
    assert sum(int(row["deals"]) for row in csv.DictReader(StringIO(TINY.to_csv()))) == 14283
    assert "14,283" in TINY._repr_html_() and "is the likeliest" in split._repr_html_()
    with pytest.raises(ValueError, match="already"):
        split.to_csv(tmp_path / "pips.csv")


def test_pandas_is_optional(monkeypatch):
    assert (
        TINY.by(lambda tile: tile.pips).to_pandas()["deals"].sum() == TINY.to_pandas()["deals"].sum() == 14283
    )
    huge = hands(Rules(hand_size=14, sets=math.inf, tiles="western")).by(lambda tile: tile.pips)
    assert huge.to_pandas()["deals"].sum() == 28**14
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ValueError, match="pip install pandas"):
        TINY.to_pandas()


def test_other_faces_are_counted_and_stay_text():
    wins = hands(CARDS).where(needs=0)
    assert (CARDS.copies(5), CARDS.values("=ace"), CARDS.is_decimal(5, 5)) == (2, (1,), True)
    assert wins.distinct == 4 + 1 and wins.holding(5).distinct == 3 and ("=ace", "=ace", 5, 5) in wins
    assert "'=ace" in wins.to_csv() and r"nine \& co" in wins.holding("nine & co").to_latex()
    assert "nine &amp; co" in wins.holding(["nine & co"])._repr_html_()


def test_a_family_of_many_kinds():
    faces = {
        "a": ((1, 2), 4),
        "b": ((3, 4), 4),
        "c": (9, 4),
        "d": (8, 4),
        "e": (7, 4),
        "f": (6, 4),
        "g": ((1, 3), 4),
    }
    is_pair = brute.pair_test({face: c if isinstance(c, tuple) else (c,) for face, (c, _) in faces.items()})
    pairs = [pair for pair in combinations_with_replacement(faces, 2) if is_pair(*pair)]
    built = {
        tuple(sorted(sum(four, (eye, eye))))
        for eye in faces
        for four in combinations_with_replacement(pairs, 4)
    }
    wins = [hand for hand in built if max(Counter(hand).values()) <= 8]
    assert census(tiles=TileSet(faces)).distinct_winning == len(wins)
    with pytest.raises(ValueError, match="past the limit"):
        census(Rules(hand_size=14), tiles=TileSet(faces))


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: WINS.where(waits=2), "size=9"),
        (lambda: WINS.holding("3-0"), "does not exist in the Chinese set"),
        (lambda: hands(CARDS).holding("king"), "no face 'king'"),
        (lambda: WINS.by(lambda tile: tile.suit), "gave 'civil'"),
        (lambda: WINS.by(lambda tile: tile.colour), "AttributeError"),
        (lambda: WINS.by(lambda tile: math.nan), "gave nan"),
        (lambda: hands().by(lambda tile: hash(Tile(tile))), "limit"),
        (lambda: WINS.by(lambda tile: tile == "6-6"), "never equals a text"),
        (lambda: hands(CARDS.tiles), "Rules\\(tiles="),
        (lambda: WINS.chance(hands(size=9)), "differ"),
        (lambda: WINS.chance("4-2 4-2 4-2"), "No hand fits"),
        (lambda: TINY.sample(479), "has 478 hands"),
        (lambda: hands().to_csv(), "Narrow the set"),
    ],
)
def test_slips_are_explained(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()

import math
from collections import Counter
from itertools import permutations

import brute
import networkx as nx
import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import COUNTS, rules_of

from kapthai_edu import FACES, Hand, Rules, Tile, analysis
from kapthai_edu.analysis import WESTERN, TileSet, census

x, n = sp.symbols("x n")
each_reference = pytest.mark.parametrize(
    "row", COUNTS, ids=lambda r: f"{r['sets']}-{r['hand_size']}-{r['four_two']}"
)


@each_reference
def test_the_census_gives_every_reference_figure(row):
    counts = vars(census(rules_of(row)))
    for name in row.keys() - {"sets", "four_two", "expected_draws"}:
        assert counts[name] == row[name], name


def test_a_hand_can_have_nine_waits():
    rules, hand = Rules(four_two="either"), Hand("5-5 5-5 4-3 4-2 3-3 3-3 2-2 2-2 2-1")
    is_pair = brute.pair_test({face: rules.values(face) for face in FACES})
    waits = {face for face in FACES if brute.splits((*hand, face), is_pair)}
    assert len(waits) == 9 and waits == set(hand.waits(rules))


@each_reference
def test_structures_and_polynomials_reach_the_reference_totals(row):
    rules, size = rules_of(row), row["hand_size"]
    shapes = analysis.structures(rules)
    assert (
        sum(shape.distinct for shape in shapes)
        == len(analysis.winning_hands(rules))
        == row["distinct_winning"]
    )
    assert sum(shape.deals for shape in shapes) == row["winning_deals"]
    assert all(shape.example.is_winning(rules) for shape in shapes)
    assert analysis.winning_polynomial(rules, distinct=True).coeff(x, size) == row["distinct_winning"]
    orders = math.factorial(size) if rules.sets == math.inf else 1
    assert analysis.winning_polynomial(rules).coeff(x, size) * orders == row["winning_deals"]
    chance = (
        analysis.win_chance_limit(rules)
        if orders > 1
        else analysis.win_chance_formula(rules).subs(n, rules.sets)
    )
    assert chance == sp.Rational(row["winning_deals"], row["deals"])


counts = st.integers(0, 7)
small_sets = st.lists(st.tuples(counts.map(lambda c: (c,)), st.integers(1, 4)), min_size=4, max_size=5)


@settings(max_examples=30)
@given(small_sets, st.tuples(counts, counts), st.integers(2, 7), st.sampled_from([8, 10]), st.booleans())
def test_everything_agrees_with_plain_enumeration(faces, two_counts, target, size, has_joker):
    faces = dict(enumerate(faces + [(two_counts, 2)] * has_joker))
    check_against_enumeration(faces, target, size)


@pytest.mark.parametrize(
    "faces",
    [{"a": 1, "b": 9, "c": 2, "d": 8, "e": 0, "f": 5}, {"a": 1, "b": 9, "c": 2, "d": 8, "e": 3, "f": 7}],
)
def test_families_that_trade_places(faces):
    check_against_enumeration({face: ((count,), 3) for face, count in faces.items()}, 10, 8)


def check_against_enumeration(faces, target, size):
    rules, options = Rules(sets=1, hand_size=size), {"tiles": TileSet(faces), "target": target}
    copies = {face: n for face, (_, n) in faces.items()}
    is_pair = brute.pair_test({face: counts for face, (counts, _) in faces.items()}, target)
    full, short = brute.hands(copies, size), brute.hands(copies, size - 1)
    splits = {hand: len(ways) for hand in full if (ways := brute.splits(hand, is_pair))}

    def deals(hand):
        return math.prod(math.comb(copies[face], n) for face, n in Counter(hand).items())

    def by_needs(hands):
        found, wins = Counter(), [Counter(win) for win in splits]
        for hand in hands if wins else []:
            held = Counter(hand)
            found[size - max((held & win).total() for win in wins)] += deals(hand)
        return found

    def nonzero(numbers):
        return {i: number for i, number in enumerate(numbers) if number}

    counted = census(rules, **options)
    assert (counted.distinct_hands, counted.deals) == (len(full), sum(map(deals, full)))
    assert (counted.distinct_winning, counted.winning_deals) == (len(splits), sum(map(deals, splits)))
    assert nonzero(counted.full_deals_by_needs) == by_needs(full)
    assert nonzero(counted.short_deals_by_needs) == by_needs(short)
    waits = Counter(sum(tuple(sorted((*hand, face))) in splits for face in faces) for hand in short)
    assert nonzero(counted.ready_hands_by_waits) == {k: hands for k, hands in waits.items() if k}
    assert analysis.winning_polynomial(rules, **options).coeff(x, size) == counted.winning_deals
    assert sorted(tuple(sorted(hand)) for hand in analysis.winning_hands(rules, **options)) == sorted(splits)
    listed, tried = analysis.winning_hands(rules, **options), [*full[::50], *list(splits)[::10]]
    assert [hand in listed for hand in tried] == [hand in splits for hand in tried]
    assert analysis.hands_by_splits(rules, **options) == Counter(splits.values())
    group = [
        image
        for image in (dict(zip(faces, order)) for order in permutations(faces))
        if all(
            copies[a] == copies[image[a]] and is_pair(a, b) == is_pair(image[a], image[b])
            for a in faces
            for b in faces
        )
    ]
    orbits = {min(tuple(sorted(image[face] for face in hand)) for image in group) for hand in splits}
    assert analysis.hands_up_to_symmetry(rules, **options) == len(orbits)


def test_the_lazy_list_holds_each_winning_hand_once_and_samples_evenly():
    rules = Rules(players=2, sets=1, hand_size=8)
    hands = analysis.winning_hands(rules)
    assert len(set(hands)) == 9757 and all(hand.is_winning(rules) for hand in hands)
    share = sum(Tile(6, 6) in hand for hand in hands) / len(hands)
    sample = hands.sample(2000, seed=1)
    assert sum(Tile(6, 6) in hand for hand in sample) / 2000 == pytest.approx(share, abs=0.035)
    assert sample[:3] == hands.sample(2000, seed=1)[:3] and hands[-1] == hands[9756]


def test_the_pair_graphs():
    assert [len(analysis.decimal_pairs(Rules(four_two=n))) for n in (3, 6)] == [24, 23]
    one_set = Rules(sets=1)
    assert sum(analysis.decimal_pairs(one_set).values()) == analysis.pair_graph(one_set, "tile").size() == 51
    assert analysis.pair_graph(one_set, "count").size("ways") == 51
    assert list(analysis.families()) == ["0", "5", "1/9", "2/8", "3/7", "4/6"]
    assert list(analysis.families(Rules(four_two="either")))[-1] == "3/4/6/7"
    matching = analysis.maximum_matching(analysis.pair_graph(one_set, "tile"))
    assert [face.value for face, _ in nx.isolates(matching)] == [7, 7]
    assert analysis.maximum_matching(analysis.pair_graph(one_set.but(four_two=6), "tile")).size() == 14
    assert analysis.hand_graph("5-5 5-5 6-4 1-1").size() == 3


def test_the_symmetries_generate_a_group_of_the_stated_order():
    from sympy.combinatorics import Permutation, PermutationGroup

    group, graph = analysis.symmetries(), analysis.pair_graph()
    for renaming in group.generators:
        assert nx.utils.graphs_equal(nx.relabel_nodes(graph, renaming), graph)
    moves = [Permutation([FACES.index(renaming.get(f, f)) for f in FACES]) for renaming in group.generators]
    assert PermutationGroup(moves).order() == group.order == 1024


def test_western_dominoes():
    assert census(Rules(sets=1), tiles=WESTERN).winning_deals == 0  # no eye without twins
    assert census(tiles=WESTERN).deals == math.comb(56, 10)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: TileSet({i: (i, 1) for i in range(101)}), "1 to 100 faces"),
        (lambda: TileSet({"a": 3}), "count, copies"),
        (lambda: TileSet({"a": (3, 0)}), "copies of 'a'"),
        (lambda: census(tiles={"a": (1, 1)}), "TileSet"),
        (lambda: census(target=1), "target"),
        (lambda: census("usual"), "Rules"),
        (
            lambda: analysis.structures(tiles=TileSet({i: (i, 2) for i in range(100)}), target=100),
            "51 families",
        ),
        (
            lambda: analysis.structures(tiles=TileSet({i: (0, 1 + i % 16) for i in range(100)})),
            "parts to judge",
        ),
        (lambda: analysis.pair_graph(Rules(sets=math.inf), "tile"), "fewer sets"),
    ],
)
def test_what_is_too_large_or_wrong_is_refused(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()

import random
from fractions import Fraction

import brute
import networkx as nx
import pytest
from reference import OPEN_HANDS, open_game

from kapthai_edu import FACES, Game, Rules, play_out
from kapthai_edu.analysis import TileSet, open_hands


@pytest.mark.parametrize("row", OPEN_HANDS, ids=lambda row: row["positions"])
def test_every_reference_position(row):
    solved = open_hands(open_game(row))
    assert {move: solved.options[move] for move in row["options"]} == {
        move: Fraction(worth) for move, worth in row["options"].items()
    }
    assert len(solved.options) == len(row["options"]) and solved.options[solved.best] == max(
        solved.options.values()
    )


@pytest.mark.parametrize("seed", range(16))
def test_any_position_of_a_small_game_agrees_with_plain_search(seed):
    rng, size = random.Random(seed), 4 if seed % 4 else 6
    while True:
        faces = rng.sample(FACES, 3 if size == 6 else 4)
        tiles = TileSet(faces + rng.sample(faces, 1 if size == 6 else 2))
        discards, target = rng.choice(["any", "latest"]), rng.randint(2, 7)
        rules = Rules(2, size // 2 + (size == 6), size, discards=discards, target=target, tiles=tiles)
        if rules.pairing.can_be_won and (
            positions := play_out(Game.deal(rules, rng), "random", seed).history()[:-1]
        ):
            break
    for game in positions[:1] + positions[1::3]:
        assert open_hands(game).options == brute.open_hands(game)


def test_each_node_of_the_tree_is_the_best_or_the_mean_of_those_after_it():
    solved = open_hands(open_game(OPEN_HANDS[3]))
    tree = solved.graph(depth=3)
    assert nx.is_arborescence(tree) and tree.nodes[0]["worth"] == max(solved.options.values())
    for node in filter(tree.out_degree, tree):
        worths = [(tree.nodes[child]["worth"], link.get("chance")) for child, link in tree[node].items()]
        if worths[0][1]:
            wanted = sum(worth * chance for worth, chance in worths)
        else:
            wanted = (min if tree.nodes[node]["game"].to_move else max)(worth for worth, _ in worths)
        assert tree.nodes[node]["worth"] == wanted
    assert "take 6-2: 13/30" in tree._repr_html_() and "$13/30$" in solved.to_latex()


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: open_hands(Game.deal(seed=1)), "two players"),
        (lambda: open_hands(Game.deal(Rules(players=2), 1)), "woodpile has 45 tiles.*Use fewer"),
        (lambda: open_hands(Game.deal(Rules(players=2, sets=1), 1)), "past the limit.*Use fewer"),
        (lambda: open_hands(Game.deal(Rules(players=2, turn="either"), 1)), "for ever"),
        (lambda: open_hands(play_out(open_game(OPEN_HANDS[2]))), "is over"),
        (lambda: open_hands(open_game(OPEN_HANDS[2])).graph(depth=9), "less depth"),
    ],
)
def test_what_cannot_be_solved_is_refused(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()

"""The figures that answer a drag, the counter's ors and nots, and saving any picture."""

import cmath
from collections import Counter
from fractions import Fraction
from pathlib import Path

import ipywidgets
import networkx as nx
import pypdf
import pytest
from panels import make, press, send, wait, words
from PIL import Image, ImageStat
from reference import OPEN_HANDS, open_game

import kapthai_edu as kit
from kapthai_edu import Coefficients, FallingDeals, HandCounter, PerfectOpponent, Rules, analysis
from kapthai_edu.analysis import hands
from kapthai_edu.widgets.explore.hand_query import SPLITS

WINS = hands().where(needs=0)


@pytest.mark.parametrize(
    "question",
    [
        hands(size=9).by("waits"),
        WINS.by_face(lambda face, copies: (copies == 2, copies > 2)),
        ~hands().holding("6-6"),
    ],
    ids=["waits", "a tuple", "a set"],
)
def test_deals_that_are_judged_one_by_one_fall_beneath_the_exact_chances(question):
    falling = FallingDeals(question)
    falling.step = falling.last_step
    found = Counter(falling._fallen())
    assert falling.deals == found.total() == 3000 and found.keys() <= falling._exact.keys()
    assert all(abs(found[it] / 3000 - chance) < 0.03 for it, chance in falling._exact.items())
    press(falling, "Other deals")
    assert Counter(falling._fallen()) != found


def test_the_counter_joins_questions_and_hands_each_on():
    counter, falling = HandCounter(), FallingDeals()
    ipywidgets.dlink((counter, "result"), (falling, "question"))
    send(counter, "add", "4-2")
    press(counter, "Or")
    send(counter, "add", "6-6")
    press(counter, "Not", True)
    press(counter, "But not")
    assert "No hand fits" in counter.status
    press(counter, "Needs", "3")
    wanted = (WINS.holding("4-2") | ~hands().holding("6-6")) - hands().where(needs=3)
    assert counter.result.deals == eval(counter.code, {"analysis": analysis}).deals == wanted.deals
    for split in SPLITS.keys() - {"waits", "needs"}:
        press(counter, "Split by", split)
        assert falling.question is counter.result and "variance" in counter.status
        assert eval(counter.code, {"analysis": analysis}).chances == counter.result.chances
    assert HandCounter().code == counter.code
    press(counter, "Drop this part")
    assert " - " not in counter.code and " | ~" in counter.code


def test_a_coefficient_shows_all_the_hands_that_it_counts():
    split = hands(Rules(sets=1, hand_size=4)).where(needs=0).by(lambda tile: tile.pips)
    terms, seen = Coefficients(split), {}
    send(terms, "term", str(list(split).index(32)))
    for _ in range(5):
        seen |= {tuple(tiles): int(ways.split()[0]) for ways, tiles in terms._groups()}
        press(terms, "More hands")
    assert sum(seen.values()) == split.to_sympy().coeff("x", 32) and {sum(map(sum, it)) for it in seen} == {
        32
    }


@pytest.mark.parametrize("players", range(2, 13))
def test_the_arrows_cancel_just_when_the_throw_is_fair(players):
    w = cmath.exp(2j * cmath.pi / players)
    shown = kit.draw_arrows([w**pips for pips in range(1, 7)])
    assert ("They cancel" in shown.alt) == analysis.fairness_proof(players).is_fair


def test_a_chain_shows_its_values_and_its_words_stay_text():
    chain = nx.DiGraph([("<b>", "<b>", {"chance": Fraction(7, 8)}), ("<b>", "win")])
    chain.nodes["<b>"]["value"] = 8
    assert all(it in kit.draw_chain(chain).svg for it in ("&lt;b&gt;", ">7/8<", ">8.00<"))


def test_the_opponent_is_perfect_and_each_move_has_its_cost():
    table = PerfectOpponent(open_game(OPEN_HANDS[2]))
    make(table, kit.Move("discard 3-2"))
    assert "That cost 4/15" in table.status and "better to discard 6-3" in words(table)
    wait(table)
    assert PerfectOpponent(open_game(OPEN_HANDS[2])).game == table.game
    for before, move in list(zip(table.game.history(), table.game.moves))[1:]:
        options = analysis.open_hands(before).options
        assert options[move] == max(options.values())
    press(table, "Undo")
    for number in (1, 2):
        while not table.game.is_over:
            make(table, analysis.open_hands(table.game).best)
            wait(table)
        assert "played perfectly" in words(table) and table._number == number - 1
        send(table, "next")


SAVED = {
    "tiles": lambda: kit.Hand("6-4 5-5"),
    "graph": lambda: kit.draw_graph(analysis.pair_graph()),
    "chart": lambda: kit.bar_chart({"6-4": 1}, "title", "x", "y"),
    "split": lambda: WINS.by(lambda tile: tile.high == tile.low),
    "tree": lambda: analysis.open_hands(open_game(OPEN_HANDS[2])).graph(),
    "widget": kit.GraphExplorer,
    "history": kit.Timeline,
}


@pytest.mark.parametrize("make_it", SAVED.values(), ids=SAVED)
def test_any_picture_is_saved_for_a_paper_and_overwrites_nothing(make_it):
    thing = make_it()
    for name, start in {"a.svg": b"<svg", "a.PNG": b"PNG", "a.pdf": b"%PDF"}.items():
        thing.save(name)
        assert start in Path(name).read_bytes()[:400]
    assert ImageStat.Stat(Image.open("a.PNG").convert("L")).stddev[0] > 15  # it is not one flat colour
    assert len(pages := pypdf.PdfReader("a.pdf").pages) == 1 and any(
        map(str.isdigit, pages[0].extract_text())
    )
    for name, cause in {"a.pdf": "exists already", "a.doc": "End the name with .svg"}.items():
        with pytest.raises(ValueError, match=cause):
            thing.save(name)


def test_any_table_is_saved_for_a_paper():
    game = kit.Game.deal(seed=7)
    for number, table in enumerate([WINS, analysis.simulate(games=9), analysis.coach(game, play_outs=100)]):
        table.save(f"{number}.tex")
        assert Path(f"{number}.tex").read_text().startswith(r"\begin{tabular}")
    assert r"$220{,}394$ & $1{,}381{,}437{,}740$" in WINS.to_latex() and "$0.009120$" in WINS.to_latex()

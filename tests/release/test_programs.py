"""Programs written against release 1. They use only what its reference page offers, and change only as CHANGELOG.md says."""

import inspect
import json
import math
import pkgutil
import re
from fractions import Fraction
from pathlib import Path
from random import Random

import ipywidgets
import networkx as nx
import pytest
import sympy
from matplotlib.figure import Figure
from reference import RELEASE_1

import kapthai_edu as kit
from kapthai_edu import FACES, ONE_SET, Game, Hand, Move, Rules, Run, Tile, View, analysis, bots, cli, history

READY = "6-6 6-6 5-5 6-4 6-5 6-3 1-1 4-4 4-2"
SMALL = Rules(players=2, sets=1, hand_size=8)
REFERENCE = (RELEASE_1 / "reference.md").read_text(encoding="utf-8")
SIGNATURES = json.loads((RELEASE_1 / "signatures.json").read_text())
x, n = sympy.symbols("x n")


def test_these_programs_use_every_name_in_the_reference():
    quoted = re.findall(r"`([^`]+)`", REFERENCE.partition("## Commands")[0])
    names = {name for text in quoted for name in re.findall(r"\b[A-Za-z]\w+", text)}
    used = set(re.findall(r"\w+", Path(__file__).read_text(encoding="utf-8")))
    not_public = (
        "html",
        "changes",
        "groups",
        "game_or_view",
        "widget",
    )  # an aside, stand-ins, and one that has gone
    assert len(names) > 200 and sorted(names - used - set(not_public)) == []


@pytest.mark.parametrize("name", SIGNATURES)
def test_every_old_call_still_binds(name):
    signature = inspect.signature(pkgutil.resolve_name(name))
    itself = [None] if "self" in signature.parameters else []
    positional, _, keyword = (part.split() for part in SIGNATURES[name].partition("*"))
    in_order = [word.rstrip("=") for word in positional]
    bound = signature.bind(*itself, *in_order, **{word.rstrip("="): 0 for word in keyword})
    assert [bound.arguments[word] for word in in_order] == in_order
    signature.bind(*itself, **{word: 0 for word in positional + keyword if not word.endswith("=")})
    signature.bind(*itself, **{word.rstrip("="): 0 for word in positional + keyword})


def test_tiles_and_rules():
    tile = Tile.parse("2:4")
    assert (tile.high, tile.low, tile.pips, tile.value, tile.suit, tile.copies) == (4, 2, 6, 3, "military", 1)
    assert tile == Tile(2, 4) == (4, 2) and f"{tile} {tile!r} {tile.suit!r}" == "4-2 4-2 'military'"
    assert (len(FACES), len(ONE_SET), FACES[0], max(FACES)) == (21, 32, Tile(6, 6), Tile(6, 6))
    rules = Rules(3, None, 10, 3, "any", "both").but(four_two="either", sets=math.inf)
    assert (rules.values(tile), rules.copies(tile), rules.players) == ((3, 6), math.inf, 3)
    assert rules.is_decimal(tile, Tile(3, 1)) and not Rules().is_decimal(tile, Tile(3, 1))
    assert vars(SMALL) == vars(eval(repr(SMALL))) and len({SMALL, SMALL.but(), Rules()}) == 2
    with pytest.raises(ValueError):
        Tile(7, 1)


def test_hands():
    hand, six = Hand.parse(READY), Rules(four_two=6)
    assert hand == Hand(reversed(hand.tiles)) and len({hand, Hand(list(hand))}) == 1 and len(hand) == 9
    assert hand.waits() == hand.useful() == (Tile(6, 1), Tile(5, 2), Tile(4, 3))
    assert str(hand.waits(six)) == "(3-1, 2-2)" and None not in hand.waits()
    full = hand.plus("[6|1]")
    assert (full.is_winning(), full.is_winning(six), full.needs(rules=six)) == (True, False, 1)
    assert full.minus(Tile(6, 1)) == hand and full.explain().startswith("It wins")
    (split,) = full.splits()
    assert (split.eye, len(split.pairs), split.loose) == (Tile(6, 6), 4, ())
    assert hand.arrange().loose == (Tile(4, 2),)


def test_a_game_and_a_bot():
    game = Game.deal(Rules(), 7, wager=20, thrower=1)
    assert (game.rules, game.phase, game.turn, game.to_move) == (Rules(), "discard", 1, game.leader)
    assert (len(game.hands), game.table, len(game.pile), game.events, game.moves) == (4, (), 27, (), [])
    move = game.legal_moves()[0]
    after = game.play(str(move))
    assert move == Move("discard", move.tile) and after.moves == [move] and after.history() == [game, after]
    assert json.dumps([move.action, after.phase]) == '["discard", "take"]' and repr(after.phase) == "'take'"
    assert after.events == ((game.leader, "discard", move.tile),)

    view = after.view(seat=after.to_move)
    assert isinstance(view, View) and (view.rules, view.hand) == (game.rules, game.hands[view.seat])
    assert (view.table, view.takeable + [], view.pile_size) == ((move.tile,), [move.tile], 27)
    assert (view.leader, view.to_move, view.phase, view.turn) == (game.leader, view.seat, "take", 2)
    assert view.events == after.events and view.shown() == [[]] * 4 and sum(view.live().values()) == 54
    assert view.legal_moves() == [Move("draw"), Move("take", move.tile)]
    assert view.pick(options=view.legal_moves()) in view.legal_moves()

    def mine(view):
        return "draw" if view.phase != "discard" else f"discard {view.hand.tiles[0]}"

    seated: list[bots.Bot] = [mine, bots.counter, bots.expert, "random"]
    end = kit.play_out(game, bots=seated, seed=1)
    assert end.is_over and end.payouts[end.winner] == 56 and Game.from_json(text=end.to_json()) == end
    assert bots.play_out is kit.play_out and bots.greedy(view) in view.legal_moves()
    assert list(bots.LADDER.values()) == [bots.random, bots.greedy, bots.counter, bots.expert]


def test_a_run():
    run = Run.start(None, 7, purse=50, wager=5)
    assert (run.number, run.purses, run.box, run.house) == (1, (45,) * 4, 20, 0)
    while not run.game.is_over:
        run = run.play(bots.greedy(run.game.view()))
    assert (run.house, max(run.purses), run.next_game().number) == (1, 64, 2)


def test_pictures():
    graph = analysis.pair_graph()
    assert "eye: 6-6 6-6" in kit.show({"eye": "6-6 6-6"}, FACES[:2])._repr_html_()
    assert kit.draw_graph(graph, highlight=list(graph.edges)[:1])._repr_svg_().startswith("<svg")
    bars = kit.bar_chart(
        {"a": 1, "b": Fraction(1, 2)}, "title", "x", "y", errors=[0.1, 0.1], level=("even", 1)
    )
    curves = kit.line_chart(lines={"a": {1: 2, 2: 3}}, title="title", x="x", y="y", level=("even", 1))
    assert isinstance(bars, Figure) and isinstance(curves, Figure)
    assert [bar.get_height() for bar in bars.axes[0].patches] == [1, 0.5]


def test_questions_and_checks(capsys):
    assert "How many different faces" in kit.ask("1b").status
    kit.check("1.1", answer="6-1 5-2 4-3")
    kit.hint("2.3", level=1)
    assert re.match(r"✓ 1\.1.*\nHint 1 of", capsys.readouterr().out)


def test_widgets():
    game, data = kit.play_out(Game.deal(seed=7)), history.load(folder=None)
    Path("game.json").write_text(game.to_json())
    table = kit.Table(SMALL, ["person", bots.greedy], 4)
    watched = kit.Table(seats=["greedy", "expert"], seed=1, pace="instant")
    replay, builder = kit.Replay("game.json", seat=1), kit.HandBuilder(READY, Rules())
    charts = [kit.Timeline(data), kit.FamilyTree(data), kit.TraitMatrix()]
    assert table.game == table.run.game == Game.deal(SMALL, 4) and watched.game.is_over
    assert kit.Table(game=game, pace="slow").game == game
    assert (replay.game, replay.position, builder.hand) == (game, game.history()[0], Hand(READY))
    assert all(isinstance(widget.chart, Figure) for widget in charts)
    widgets = [
        *(table, watched, replay, builder, *charts, kit.Replay(), kit.Review(game, 1), kit.ask("0a")),
        *(kit.Drill(kind, SMALL, 1) for kind in ("partner", "wins", "completes", "leads", "discard")),
        *(kit.DealStepper(SMALL, 1), kit.GraphExplorer(SMALL), kit.StructureBrowser(SMALL)),
        *(kit.RuleLab(SMALL, Rules()), kit.TileNames(data), kit.Likeness(), kit.Trick(), kit.TilePicker()),
    ]
    assert len(ipywidgets.VBox(widgets).children) == len(widgets)
    assert all(isinstance(widget.status, str) and widget.status for widget in widgets)


def test_graphs():
    assert analysis.decimal_pairs(SMALL, tiles=analysis.WESTERN, target=12)[Tile(0, 0), Tile(6, 6)] == 1
    assert [len(analysis.pair_graph(by=by)) for by in ("face", "count", "tile")] == [21, 11, 64]
    assert len(analysis.families()) == 6
    matching = analysis.maximum_matching(graph=analysis.hand_graph(READY, None, target=10))
    assert isinstance(matching, nx.Graph) and matching.number_of_edges() == 3
    group = analysis.symmetries()
    assert group.order > 1 and group.like_faces and all(map(dict, group.generators))


def test_counts():
    counts = analysis.census()
    assert (counts.distinct_winning, counts.winning_deals) == (220_394, 1_381_437_740)
    assert counts.deals == sum(counts.full_deals_by_needs) == math.comb(64, 10) > counts.distinct_hands
    assert counts.win_chance == Fraction(counts.winning_deals, counts.deals)
    assert counts.ready_chance == Fraction(counts.short_deals_by_needs[1], math.comb(64, 9))
    assert counts.ready_hands_by_waits[0] == 0 < counts.ready_hands_by_waits[1]
    shape = analysis.structures()[0]
    assert isinstance(shape.eye, str) and sum(shape.pairs.values()) == 4 and shape.example.is_winning()
    assert shape.deals > shape.distinct == len(shape.hands) and shape.formula.endswith(f"{shape.distinct:,}")
    assert len(analysis.winning_hands().sample(count=2, seed=1)) == 2
    assert sum(analysis.hands_by_splits().values()) == 220_394 and analysis.hands_up_to_symmetry() == 12_945
    fives = analysis.TileSet({"five": (5, 8)})
    assert analysis.census(SMALL, tiles=fives).win_chance == 1


def test_polynomials_and_dice():
    family = analysis.family_polynomials(distinct=True)["5"]
    assert [polynomial.coeff(x, 2) for polynomial in (family.pairs, family.eye, family.both)] == [3, 2, 2]
    assert analysis.winning_polynomial(distinct=True).coeff(x, 10) == 220_394
    assert analysis.win_chance_formula(SMALL).subs(n, 1) == analysis.census(SMALL).win_chance
    assert analysis.win_chance_limit(SMALL) == analysis.census(SMALL.but(sets=math.inf)).win_chance
    assert analysis.dice_polynomial(dice=2, sides=6).expand().coeff(x, 7) == 6
    assert analysis.leader_counts(4, 4, 6) == [324, 326, 324, 322] and analysis.fairness_proof(3).is_fair
    assert analysis.house_edge(players=4, win_chance="1/4") == sympy.Rational(1, 20)
    assert analysis.mahjong_census().distinct_in_one_suit == 13_259
    assert analysis.mahjong_polynomials(family="honour", distinct=True) == (1 + x**3, x**2)


def test_odds_and_advice():
    assert analysis.chance_to_improve(READY, draws=1, seen="6-1") == Fraction(7, 54)
    assert analysis.chance_to_win(READY, 1, "", Rules()) == Fraction(8, 55)
    solution, full = analysis.solve(SMALL), Hand("6-6 6-6 5-5 6-4 6-5 6-3 1-1 3-1")
    assert solution.best < solution.mean < solution.worst and solution.classes < solution.hands
    kept = full.minus(analysis.best_discard(full, SMALL))
    assert analysis.expected_draws(kept, SMALL) == pytest.approx(analysis.expected_draws(full, SMALL))
    game = kit.play_out(Game.deal(seed=7))
    advice = analysis.coach(game.history()[-2].view(), 0, play_outs=400)
    best = advice.best
    assert best == advice.options[0] and (best.move, best.needs, best.live) == (game.moves[-1], 0, 0)
    assert best.is_tied and "win" in best.reason and (best.chance is None) == (best.loss is None)
    last = analysis.review(game, game.winner)[-1]
    assert (last.position, last.played.move, last.is_costly) == (game.history()[-2], last.best.move, False)


def test_a_simulation():
    result = analysis.simulate(Rules(), analysis.affordable(50), Random(0), jobs=1, bots=bots.greedy)
    assert (result.games, sum(result.turns.values()), result.interrupted) == (50, 50, False)
    assert sum(result.wins_by_position) == sum(result.wins_by_seat) == 50 - result.void
    assert result.length.value == result.mean_turns and result.variance_turns > 0
    for estimate in (result.length, result.void_share, *result.position_shares, *result.seat_shares):
        assert estimate.low <= estimate.value <= estimate.high and estimate.error > 0
    assert result.game(number=3).is_over
    result.to_csv(path="games.csv")
    assert "wins by seat" in Path("games.csv").read_text(encoding="utf-8-sig")


def test_the_history():
    history.copy_to("mine")
    data = history.load("mine")
    assert isinstance(data, history.History) and len(data.tile_names) == 21
    assert all([data.sources, data.events, data.games, data.links, data.profiles])


@pytest.mark.parametrize(
    "row", re.findall(r"(?m)^\| `([a-z]+) \[?(?:DIR|PATH)\]?` \|(.*)", REFERENCE), ids=lambda row: row[0]
)
def test_a_command_keeps_its_options(row, capsys):
    command, options = row
    with pytest.raises(SystemExit) as stop:
        cli.main([command, "--help"])
    offered = re.findall(r"--\w+", capsys.readouterr().out)
    assert stop.value.code == 0 and set(re.findall(r"--\w+", options)) <= set(offered)

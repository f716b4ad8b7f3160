"""Ta t'in kau on the board, and in words."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from markupsafe import Markup

from ....engine import FACES, Tile
from ....engine.text.words import listing, plural
from ....engine.tiles import MILITARY, Suit
from ....learning.stages.ta_tin_kau import STAGES
from ....match.screen import YOU, Sight
from ....relatives.four_players import Move
from ....relatives.ta_tin_kau import bots, in_brief, tricks
from ....relatives.ta_tin_kau.game import HAND, Game, Play, View, best_of
from ....relatives.ta_tin_kau.tricks import named
from ...html_parts import felt, heading, tile_groups
from ..faces import Faces, domino_art
from ..presenter import Hint, Presenter
from ..scenes import Group, Scene, does, move_button
from .common import rules_in_words, seats_in

LARGEST_LEAD = 4
FAMILY_NAMES = ("Heaven", "Earth", "Man", "Harmony")


def _ordinal(number: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(number, f"{number}th")


RANKS = {
    face: _ordinal(place)
    for suit in Suit
    for place, equals in enumerate(tricks.ranks(suit), 1)
    for face in equals
}


@cache
def _faces() -> Faces:
    spoken = {str(face): f"{face}, the {RANKS[face]} {face.suit} tile" for face in FACES}
    return Faces(domino_art(tuple(FACES)), {str(face): RANKS[face] for face in FACES}, spoken)


def _picked(game: Game, chosen: Sequence[int]) -> tuple[Tile, ...]:
    return tricks.in_order(game.hands[game.to_move][place] for place in chosen)


def _tokens(scene: Scene) -> Iterable[tuple[list[str], int]]:
    """Where each tile of the person's hand is, in the scene."""
    return [
        (group["tiles"], n)
        for group in scene["seats"][scene["near"]]["groups"]
        for n in range(len(group["tiles"]))
    ]


class TaTinKauPresenter(Presenter):
    GAME, STAGES = Game, STAGES
    VERBS = {"hand": {"action": "choose", "label": "Choose {}", "keys": "12345678", "toggles": True}}

    def faces(self, game: Game) -> Faces:
        return _faces()

    def rules(self, game: Game, words_first: bool) -> Markup:
        rows = {
            f"The {suit} suit, from the highest down": [
                (RANKS[faces[0]], faces) for faces in tricks.ranks(suit)
            ]
            for suit in Suit
        }
        rows["The families, from the highest down"] = [
            (name, [face, face, *(tile for tile in MILITARY if tile.pips == pips)])
            for name, (face, pips) in zip(FAMILY_NAMES, tricks.FAMILIES)
        ]
        figures = (
            heading(title) + tile_groups(title, groups, size="kt-small") for title, groups in rows.items()
        )
        return rules_in_words(in_brief.RULES, felt(*figures), in_brief.SOURCES)

    def pause(self, game: Game) -> float:
        return 1 if game.trick or not game.plays else 2.5  # time to see who took the trick

    def most_chosen(self, game: Game) -> int:
        return len(game.trick[0].tiles) if game.trick else LARGEST_LEAD

    def scene(self, sight: Sight) -> Scene:
        game, names = sight.game, sight.names
        seats = seats_in(sight, game.to_move)
        for seat, shown in enumerate(seats):
            shown["purse"] = float(sight.run.purses[seat])
            shown["title"] = "banker" if seat == game.banker else ""
            shown["last"] = plural(game.stacks[seat], "stack") if game.stacks[seat] else "no stack"
            if game.is_over:
                shown["last"] += f", {game.payouts[seat]:+}".replace("-", "−").replace("+0", "even")
            elif seat in sight.open_seats:
                suits = groupby(game.hands[seat], lambda tile: tile.suit)
                shown["groups"] = [
                    Group(tiles=list(map(str, tiles)), caption=str(suit)) for suit, tiles in suits
                ]

        def laid(play: Play) -> Group:
            mark = "" if play.is_up else " out-of-reach"
            tiles = [f"{tile}{mark}" if tile else "" for tile in play.tiles]
            is_best = play == best_of(game.latest_trick)
            return Group(tiles=tiles, caption=names[play.seat], kind="match" if is_best else "")

        trick = list(map(laid, game.latest_trick))
        return Scene(
            seats=seats,
            near=sight.near,
            hand_size=HAND,
            table_groups=trick,
            has_tricks=True,
            keeps_order=True,
        )

    def story(self, sight: Sight) -> str:
        game, names = sight.game, sight.names
        if not game.plays:
            return (
                f"{names[game.banker]} {'are' if names[game.banker] == YOU else 'is'} the banker, who leads."
            )
        seat, tiles, is_up = game.plays[-1]
        if len(game.trick) == 1:
            return f"{does(seat, 'lead', names)} {named(tiles)}: {tricks.LEADS[tiles].kind}."
        said = f"{does(seat, 'play', names)} {named(tiles) if is_up else 'face down'}."
        if game.trick:
            return said
        if not game.is_over:
            return f"{said} {does(game.to_move, 'take', names)} the trick."
        gain = game.payouts[game.to_move]
        settled = f"{does(game.to_move, 'gain' if gain >= 0 else 'pay', names)} {plural(abs(gain), 'counter')} in all."
        return f"{does(game.to_move, 'take', names)} the last trick, and the hand. {settled}"

    def prompt(self, sight: Sight, chosen: Sequence[int]) -> str:
        game = sight.game
        picked = _picked(game, chosen)
        if not game.trick:
            if picked in tricks.LEADS:
                return f"{named(picked)} is {tricks.LEADS[picked].kind}."
            return (
                tricks.why_no_lead(picked)
                if picked
                else "Your lead. Choose one tile, a pair, or tiles of one family."
            )
        best = best_of(game.trick).tiles
        if len(picked) < len(best):
            kind = tricks.LEADS[best].kind
            return f"To beat: {named(best)}, {kind}. Choose {plural(len(best), 'tile')}, to play or give up."
        if Move("play", picked) in game.legal_moves():
            return f"{named(picked)} beats {named(best)}."
        return game.objection(Move("play", picked))

    def offer(self, scene: Scene, sight: Sight, chosen: Sequence[int]) -> None:
        game = sight.game
        scene["legal"] = {"hand": list(map(str, game.hands[sight.near]))}
        for place, (tiles, n) in enumerate(_tokens(scene)):
            tiles[n] += " chosen" * (place in chosen)
        labels = {"play": "Play face up" if game.trick else "Lead", "hide": "Face down"}
        picked = _picked(game, chosen)
        moves = [move for move in game.legal_moves() if move.tiles == picked]
        if buttons := [move_button(labels[move.action], move) for move in moves]:
            scene["button"], *scene["more_buttons"] = buttons

    def point_out(self, scene: Scene, move: Move) -> None:
        wanted = list(map(str, move.tiles))
        for tiles, n in _tokens(scene):
            if (face := tiles[n].split()[0]) in wanted:
                wanted.remove(face)
                tiles[n] += " hinted"

    def hint(self, view: View) -> Hint:
        move, reason = bots.advice(view)
        return Hint(
            move, f"Play {listing(move.tiles)}{'' if move.action == 'play' else ' face down'}. {reason}"
        )

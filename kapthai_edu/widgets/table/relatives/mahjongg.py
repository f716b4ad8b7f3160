"""Mah-jongg on the board, and in words."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from ....draw.tiles.mahjongg import HEIGHT, WIDTH, draw_suits, faces_picture, mahjongg_shape
from ....engine.text.words import plural
from ....learning.stages.mahjongg import STAGES
from ....match.screen import YOU, Sight
from ....relatives.four_players import PLAYERS, Move, Tiles
from ....relatives.mahjongg import bots, in_brief
from ....relatives.mahjongg.game import HAND, KEPT_BACK, Game, View
from ....relatives.mahjongg.hands import WHOLE_HAND, lacking, split
from ....relatives.mahjongg.tiles import FACES, HONOURS, spoken
from ...html_parts import heading, picture
from ..faces import Faces, as_svg
from ..presenter import Hint, Presenter
from ..scenes import Group, Scene, does, marked, move_button
from .common import rules_in_words, seats_in

DEEDS = {"draw": "drew", "discard": "discarded {}", "pung": "made a pung", "chow": "made a chow", "win": ""}


@cache
def _faces() -> Faces:
    art = {face: as_svg(mahjongg_shape(face), WIDTH, HEIGHT) for face in FACES}
    return Faces(art, spoken={face: spoken(face) for face in FACES})


def _kind_of(group: Tiles) -> str:
    return "eye" if len(group) == 2 else "alike" if group[0] == group[1] else "run"


def _hidden(game: Game, seat: int) -> list[Group]:
    return marked([Group(tiles=list(game.hands[seat]))], game.newest if seat == game.to_move else None, "new")


def _shown_near(game: Game, seat: int) -> list[Group]:
    return [
        Group(tiles=[f"{tile} shown" for tile in group], caption="pung" if group[0] == group[1] else "chow")
        for group in game.shown[seat]
    ]


def _winning_hand(game: Game, seat: int) -> list[Group]:
    hidden, shown = (
        [Group(tiles=list(group), caption=_kind_of(group), kind="match") for group in groups]
        for groups in (split(game.hands[seat]), game.shown[seat])
    )
    return sorted(marked(hidden, game.newest, "new") + shown, key=lambda group: -len(group["tiles"]))


def _label(move: Move) -> str:
    return (
        " ".join(["Chow", *(tile[0] for tile in move.tiles)])
        if move.action == "chow"
        else move.action.title()
    )


def _claim_in_words(game: Game, names: Sequence[str]) -> str:
    (discarder, (_, (tile,))), (seat, (action, _)) = game.events[-2:]
    outranks = " That outranks another claim." * any(won == game.events[-1] for _, won in game.outranked)
    claims = (
        f"{does(seat, action, names)} with it!"
        if action == "win"
        else f"{does(seat, 'claim', names)} it for a {action}."
    )
    return f"{does(discarder, 'discard', names)} {spoken(tile)}. {claims}{outranks}"


class MahjonggPresenter(Presenter):
    GAME, STAGES = Game, STAGES
    VERBS = {
        "pile": {"action": "draw", "label": "Draw. {}", "to": "hand", "keys": "d"},
        "hand": {"action": "discard", "label": "Discard {}", "to": "table", "keys": "1234567890qwer"},
    }

    def faces(self, game: Game) -> Faces:
        return _faces()

    def rules(self, game: Game, words_first: bool) -> Markup:
        suits = heading("The suits of money cards, beside those of the tiles") + picture(draw_suits())
        return rules_in_words(
            in_brief.RULES, heading("The tiles") + picture(faces_picture()) + suits, in_brief.SOURCES
        )

    def pause(self, game: Game) -> float:
        return 0.5 if game.phase == "discard" and game.newest else 1

    def scene(self, sight: Sight) -> Scene:
        game = sight.game
        seats = seats_in(sight, game.winner if game.is_over else game.to_move)
        latest = dict(game.events)
        for seat, shown in enumerate(seats):
            shown["title"] = HONOURS[(seat - game.east) % PLAYERS]
            if game.is_over:
                shown["last"] = (
                    "★ the winner" if seat == game.winner else f"needed {lacking(game.hands[seat])}"
                )
            elif move := latest.get(seat):
                shown["last"] = DEEDS[move.action].format(*map(spoken, move.tiles))
            if game.is_over or seat in sight.open_seats:
                shown["groups"] = _hidden(game, seat) + (
                    _shown_near(game, seat) if seat == sight.near else []
                )
            if seat != sight.near:
                shown["shown"] = [tile for group in game.shown[seat] for tile in group]
        left = len(game.wall)
        scene = Scene(
            seats=seats,
            near=sight.near,
            hand_size=WHOLE_HAND,
            stacks=[1] * (left % 2) + [2] * (left // 2),
            pile_words=f"Wall:\n{plural(left, 'tile')}",
            tall=HEIGHT / WIDTH,
            keeps_order=True,
        )
        if game.winner is not None:
            return scene | Scene(table_groups=_winning_hand(game, game.winner))
        scene["table"] = list(game.discards)
        if game.events and game.events[-1].move.action == "discard":
            scene["table"][-1] += " new"
        return scene

    def story(self, sight: Sight) -> str:
        """What has just happened.

        A claim that was outranked is explained until its maker moves again, however fast the bots play on.
        """
        outranked = [
            f"{sight.names[won.seat]}'s {won.move.action} outranked your {lost.move.action}."
            for lost, won in sight.game.outranked
            if sight.names[lost.seat] == YOU and won != sight.game.events[-1]
        ]
        return " ".join([*outranked, self._latest_move(sight)])

    def _latest_move(self, sight: Sight) -> str:
        game, names = sight.game, sight.names
        if not game.events:
            return f"{does(game.east, 'begin', names)}, as East, with {HAND + 1} tiles."
        seat, (action, tiles) = game.events[-1]
        if action == "draw":
            return f"{does(seat, action, names)} {game.newest and spoken(game.newest)}".strip() + "."
        if action == "discard":
            ending = f" Only {KEPT_BACK} tiles are left, so the game is drawn." * game.is_over
            return f"{does(seat, action, names)} {spoken(tiles[0])}.{ending}"
        if game.phase != "claim" and action == "win":
            how = f"with {spoken(game.newest)} from the wall" if game.newest else "with the hand as dealt"
            return f"{does(seat, action, names)}, {how}."
        return _claim_in_words(game, names)

    def prompt(self, sight: Sight, chosen: Sequence[int]) -> str:
        game = sight.game
        if game.phase == "draw":
            return "Your turn. Draw from the wall."
        if game.phase == "claim":
            return "You may claim it, or pass."
        return "You have four sets and an eye!" if Move("win") in game.legal_moves() else "Discard a tile."

    def offer(self, scene: Scene, sight: Sight, chosen: Sequence[int]) -> None:
        game = sight.game
        moves = game.legal_moves()
        discards = [move.tiles[0] for move in moves if move.action == "discard"]
        scene["legal"] = {"pile": [""]} if game.phase == "draw" else {"hand": discards}
        calls = [move for move in moves if move.action not in ("draw", "discard")]
        if buttons := [move_button(_label(move), move) for move in calls]:
            scene["button"], *scene["more_buttons"] = buttons

    def point_out(self, scene: Scene, move: Move) -> None:
        scene["is_pile_hinted"] = move.action == "draw"
        if move.action == "discard":
            marked(scene["seats"][scene["near"]]["groups"][:1], move.tiles[0], "hinted")
        elif "button" in scene:  # the first is gold
            buttons = [scene["button"], *scene["more_buttons"]]
            scene["button"], *scene["more_buttons"] = sorted(
                buttons, key=lambda it: it["label"] != _label(move)
            )

    def hint(self, view: View) -> Hint:
        move, reason = bots.advice(view)
        words = f"Discard {spoken(move.tiles[0])}" if move.action == "discard" else _label(move)
        return Hint(move, f"{words}. {reason}")

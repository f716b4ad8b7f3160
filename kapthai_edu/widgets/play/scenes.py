"""A scene is all that the page is told. It is made from one seat's view, and the hands that lie open."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, NotRequired, TypedDict

from ...engine import Action, Hand, Move, Phase, Rules, Run, Tile, View
from ...engine.captions import groups_of
from ...engine.deal import share_out
from ...engine.text.words import plural
from . import narration
from .arrangement import in_order


class Group(TypedDict, total=False):
    tiles: list[str]  # each is a face, and then any marks: "6-4 new"
    caption: str
    kind: str  # "match" for an eye or a decimal pair, "pair" for two other tiles, "loose" for left-overs


class SeatScene(TypedDict, total=False):
    name: str
    role: str
    title: str  # on a tag beside the name
    purse: float
    last: str  # the last thing that the player did
    whole_turn: str  # shown in its place, where there is room
    is_lit: bool
    badge: str
    backs: int  # a hidden hand is only a number
    shown: list[str]  # the sets that lie open beside a hidden hand
    groups: list[Group]
    in_pairs: list[Group]  # the same hand, for when the player asks to see it sorted


class Button(TypedDict):
    label: str
    action: str
    values: NotRequired[list[str]]


class Scene(TypedDict, total=False):
    seats: list[SeatScene]
    near: int  # the seat at the bottom
    hand_size: int
    table: list[str]
    table_groups: list[Group]  # in its place. A tile that lies face down is ""
    stacks: list[int]  # their heights, the nearest first
    pile_words: str
    is_pile_hinted: bool
    box: str
    dice: list[int]
    corner: str
    tone: str  # of the status: "hint", "praise" or "refusal"
    button: Button
    more_buttons: list[Button]
    legal: dict[str, list[str]]  # for each zone, the faces that may be pressed. The pile's is ""
    is_dealing: bool
    is_bare: bool  # only the near hand and the table
    hides_names: bool  # of the tiles
    tall: float  # a tile's height in widths, if it is no domino
    has_tricks: bool
    keeps_order: bool  # the hand cannot be arranged
    heap: int
    stack_numbers: list[str]
    lit_in_stacks: dict[str, int]  # how many tiles are lit at the top of a stack, by its place


class Player(NamedTuple):
    name: str
    role: str = ""


def numbered_players(count: int) -> list[Player]:
    return [Player(f"Player {seat + 1}") for seat in range(count)]


def table_scene(
    run: Run, players: Sequence[Player], near: int, open_hands: Mapping[int, list[Group]]
) -> Scene:
    """The game as it stands. Once it is over, every hand is laid out."""
    game = run.game
    view = game.view(near)
    is_dealt = bool(game.setup.dice)  # a position that was set up has no dice, and no leader
    seats = [_seat(view, seat, players[seat], purse, is_dealt) for seat, purse in enumerate(run.purses)]
    for seat, shown in enumerate(seats):
        if game.is_over:
            shown["groups"] = paired(game.hands[seat])
            shown["last"], shown["whole_turn"] = narration.what_it_lacked(game.hands[seat]), ""
            shown["is_lit"], shown["role"] = seat == game.winner, ""
        elif seat in open_hands:
            shown["groups"] = open_hands[seat]
        else:
            shown["backs"] = len(game.hands[seat])
    return Scene(
        seats=seats,
        near=near,
        hand_size=view.rules.hand_size,
        table=face_up(view),
        stacks=_stack_heights(view.rules, view.pile_size),
        pile_words=f"Woodpile:\n{plural(view.pile_size, 'tile')}",
        box=f"Box: {run.box}",
        dice=list(game.setup.dice),
        corner=f"Turn {view.turn}",
    )


def bare_scene(hand: list[Group], table: list[str], hand_size: int) -> Scene:
    return Scene(
        seats=[SeatScene(name=narration.YOU, groups=hand)], hand_size=hand_size, table=table, is_bare=True
    )


def _seat(view: View, seat: int, player: Player, purse: Fraction, is_dealt: bool) -> SeatScene:
    turn = narration.latest_turn(view.events, seat)
    return SeatScene(
        name=player.name,
        role=player.role,
        title="leader" if seat == view.leader and is_dealt else "",
        purse=float(purse),
        last=narration.deeds(turn[-1:]),
        whole_turn=narration.deeds(turn) if len(turn) > 1 else "",
        is_lit=seat == view.to_move,
    )


def face_up(view: View) -> list[str]:
    only_latest = view.rules.discards == "latest" and view.phase != Phase.OVER
    tokens = [f"{face} out-of-reach" if only_latest else str(face) for face in view.table]
    if view.events and view.events[-1].action == Action.DISCARD:
        tokens[-1] = f"{view.table[-1]} new"
    elif tokens and not view.events:
        tokens[-1] = str(view.table[-1])
    return tokens


def _stack_heights(rules: Rules, left: int) -> list[int]:
    """The stacks that were left after the deal. Draws have worn down the nearest."""
    _, stacks = share_out(range(len(rules.one_set) * int(rules.sets)), rules)
    heights = []
    for stack in reversed(stacks):
        heights.append(min(len(stack), left))
        left -= heights[-1]
    return [left] * bool(left) + heights[::-1]  # a position that was set up can have a tile more


def in_a_row(hand: Hand, newest: Tile | None = None) -> list[Group]:
    return marked([Group(tiles=[str(face) for face in in_order(hand, hand.rules, newest)])], newest, "new")


def paired(hand: Hand) -> list[Group]:
    layout = hand.arrange()
    groups = [
        Group(tiles=[str(face) for face in tiles], caption=caption, kind="match")
        for caption, tiles in groups_of(layout)
    ]
    if layout.loose:
        groups[-1]["kind"] = "loose"
    return groups


def point_out(scene: Scene, move: Move) -> None:
    seat = scene["seats"][scene["near"]]
    if move.action == Action.DRAW:
        scene["is_pile_hinted"] = True
    elif move.action == Action.TAKE:
        _mark_last(scene["table"], move.tile, "hinted")
    else:
        marked(seat["groups"], move.tile, "hinted")
        marked(seat.get("in_pairs", []), move.tile, "hinted")


def marked(groups: list[Group], face: Tile | str | None, mark: str) -> list[Group]:
    """Mark the last copy of a face, if there is one."""
    for group in reversed(groups):
        if _mark_last(group["tiles"], face, mark):
            break
    return groups


def _mark_last(tokens: list[str], face: Tile | str | None, mark: str) -> bool:
    for place in reversed(range(len(tokens))):
        if tokens[place].split()[0] == str(face):
            tokens[place] += f" {mark}"
            return True
    return False

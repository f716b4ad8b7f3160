"""What the people at a table see, and are told to do."""

from itertools import groupby

from ...engine import Game, Move, Phase, Rules, Tile
from ...engine.captions import pair_caption
from . import narration
from .arrangement import Arrangement
from .scenes import Button, Group, Scene, in_a_row, marked, paired, point_out, table_scene
from .sitting import Sitting

# For each zone: the action of a press there, its words, where the tile goes, and the keys that stand for presses.
VERBS = {
    "pile": {"action": "draw", "label": "Draw. {}", "to": "hand", "keys": "d"},
    "table": {"action": "take", "label": "Take {}", "to": "hand", "keys": "abcefhijklmnopqrstuvw"},
    "hand": {
        "action": "discard",
        "label": "Discard {}",
        "to": "table",
        "keys": "1234567890",
        "tip": "Drag it onto another tile of your hand, to see their sum.",
    },
}
ZONES = {verb["action"]: zone for zone, verb in VERBS.items()}


def _instruction(game: Game) -> str:
    if game.phase == Phase.TAKE and not game.table:
        return "Draw from the woodpile."
    if game.phase == Phase.TAKE and game.rules.turn == "both":
        return "You may take a face-up tile first. Then draw from the woodpile."
    if game.phase == Phase.TAKE:
        return "Take a face-up tile, or else draw from the woodpile."
    if game.phase == Phase.DRAW:
        return "Now draw from the woodpile."
    return (
        "Discard a tile, and then you draw." if game.view().draw_follows else "Discard a tile from your hand."
    )


def sentence(sitting: Sitting) -> str:
    """What has just happened, and what comes next."""
    game, names = sitting.game, sitting.names
    is_seen = game.is_over or game.to_move in sitting.open_seats
    latest = narration.latest_move(game, names, sitting.newest if is_seen else None)
    name = names[game.to_move]
    if game.is_over:
        then = narration.ending(game, names)
    elif sitting.bot_to_move:
        then = "" if latest else f"{name} leads."
    elif sitting.awaits_uncovering:
        then = f"Pass the screen to {name}. Everyone else, look away."
    elif game.events and game.events[-1].seat == game.to_move:
        then = _instruction(game)
    else:
        then = f"Your turn. {_instruction(game)}"
    return " ".join(filter(None, [sitting.bot_fault, latest, then]))


def sitting_scene(sitting: Sitting, hinted: Move | None = None) -> Scene:
    game, near = sitting.game, sitting.near
    hands = {seat: _open_hand(sitting, seat) for seat in sitting.open_seats}
    scene = table_scene(sitting.run, sitting.players, near, hands)
    if game.is_over:
        scene["button"] = Button(label="Next game", action="next")
        return scene
    if near in hands:
        scene["seats"][near]["in_pairs"] = marked(paired(game.hands[near]), sitting.newest_of(near), "new")
    if sitting.awaits_uncovering:
        scene["button"] = Button(label=f"I am {sitting.names[game.to_move]}: show my hand", action="uncover")
    elif not sitting.bot_to_move:
        by_action = groupby(game.legal_moves(), lambda move: move.action)
        scene["legal"] = {ZONES[action]: [str(m.tile or "") for m in moves] for action, moves in by_action}
    if hinted:
        point_out(scene, hinted)
    return scene


def _open_hand(sitting: Sitting, seat: int) -> list[Group]:
    game, newest = sitting.game, sitting.newest_of(seat)
    if seat != sitting.near:
        return in_a_row(game.hands[seat], newest)
    return marked(groups_as_arranged(sitting.arrangement(), game.rules), newest, "new")


def groups_as_arranged(arrangement: Arrangement, rules: Rules) -> list[Group]:
    groups = []
    for size, alike in groupby(arrangement, len):
        if size == 1:
            groups.append(Group(tiles=[str(face) for (face,) in alike]))
        else:
            groups += [_put_together(together[0], together[1], rules) for together in alike]
    return groups


def _put_together(a: Tile, b: Tile, rules: Rules) -> Group:
    is_match = a == b or rules.is_decimal(a, b)
    caption = "eye" if a == b else pair_caption(a, b, rules)
    return Group(tiles=[str(a), str(b)], caption=caption, kind="match" if is_match else "pair")

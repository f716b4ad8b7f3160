"""What the board shows at each stage of Learn, and what may be pressed there."""

from collections.abc import Callable, Mapping

from ...engine import Hand, Run
from ...engine.rules import USUAL_RULES
from ...engine.tiles import read_tiles
from ...engine.winning import without
from ...learning.stages import FIRST_DEAL, DealStage, MoveStage, Stage, TileStage
from ..play.deal_steps import deal_scene, steps_of
from ..play.rules_page import A_WIN
from ..play.scenes import Button, Group, Scene, bare_scene, marked, paired
from ..play.sitting_scenes import VERBS, sitting_scene
from ..play.table_arguments import against_greedy_bots

SEAT = {"action": "seat", "keys": "1234"}
PICK_UP = {"action": "draw", "label": "Pick up. {}", "keys": "d"}
Laying = Callable[[Hand, bool], list[Group]]


def verbs_at(stage: Stage) -> Mapping[str, object]:
    if isinstance(stage, TileStage):
        return {"table": VERBS["table"]}
    if isinstance(stage, MoveStage):
        return VERBS
    if stage.right == ("draw",):
        return {"pile": PICK_UP}
    return {"seat": SEAT} if stage.right and stage.right[0].startswith("seat") else {}


def stage_scene(stage: Stage, pressed: str, lay: Laying) -> Scene:
    """`pressed` is the right press, once it has been made."""
    if isinstance(stage, TileStage):
        return _tile_scene(stage, pressed)
    if isinstance(stage, MoveStage):
        return _move_scene(stage, pressed, lay)
    if not isinstance(stage, DealStage):
        return bare_scene(paired(Hand(A_WIN)), [], USUAL_RULES.hand_size) if pressed else _deal_at("take")
    scene = _deal_at(stage.end if pressed else stage.start)
    if stage.button:
        scene["button"] = Button(label=stage.button, action="go")
    scene["legal"] = {"pile": [""], "seat": [str(seat) for seat in range(len(scene["seats"]))]}
    return scene


def _tile_scene(stage: TileStage, pressed: str) -> Scene:
    taken = read_tiles(pressed.removeprefix("take "))
    table = [str(face) for face in without(read_tiles(stage.table), *taken)]
    held = [*read_tiles(stage.hand), *taken]
    hand = paired(Hand(held)) if len(held) == 2 else [Group(tiles=[str(face) for face in held])]
    scene = bare_scene(hand, table, USUAL_RULES.hand_size)
    scene["legal"], scene["hides_names"] = {"table": table}, not (stage.shows_counts or pressed)
    return scene


def _move_scene(stage: MoveStage, pressed: str, lay: Laying) -> Scene:
    game = stage.game().play(pressed) if pressed else stage.game()
    sitting = against_greedy_bots(Run.around(game))
    scene = sitting_scene(sitting)
    if not game.is_over:
        scene["seats"][0]["groups"] = marked(lay(game.hands[0], stage.in_pairs), sitting.newest_of(0), "new")
    for seat in scene["seats"][1:]:  # the others' hands are beside the point here
        seat.pop("groups", None)
        seat.update({"backs": game.rules.hand_size - 1, "last": "", "role": ""})
    scene["corner"] = ""
    return scene


def _deal_at(part: str) -> Scene:
    run = Run.start(seed=FIRST_DEAL)
    step = [step for step in steps_of(run.game.setup) if step.stage == part][-1]
    return deal_scene(run, against_greedy_bots(run).players, 0, step)

"""The deal as a list of steps, each with a sentence and a scene."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ....engine import Deal, Run
from ....engine.deal import leader_after, woodpile
from ....engine.text.words import Word, plural
from ....match.screen import Player, Sight
from ..scenes import Scene, SeatScene
from .narration import counters

MOST_NUMBERS = 12  # above so many stacks, only every other one has room for its number


class DealPart(Word):
    MIX = "mix"
    STACK = "stack"
    WAGER = "wager"
    DICE = "dice"
    COUNT = "count"
    MOVE = "move"
    TAKE = "take"


@dataclass(frozen=True)
class DealStep:
    """How far the deal has come."""

    part: DealPart
    sentence: str
    count: int = 0
    moved: int = 0
    dealt: int = 0

    def has_reached(self, part: DealPart) -> bool:
        return list(DealPart).index(self.part) >= list(DealPart).index(part)


def steps_of(deal: Deal) -> Iterator[DealStep]:
    rules, total = deal.rules, sum(deal.dice)
    yield DealStep(
        DealPart.MIX, f"The {len(deal.mixed)} tiles of {plural(rules.sets, 'set')} are mixed face down."
    )
    sentence = f"They are stacked {rules.stack_height} high in one row, called the woodpile."
    if short := len(deal.mixed) % rules.stack_height:
        sentence += f" A short stack of {short} is at the far end."
    yield DealStep(DealPart.STACK, sentence)
    yield DealStep(
        DealPart.WAGER,
        f"Everyone puts {deal.wager} counters in the box: {counters(deal.house_cut)} of the {deal.box} "
        "will go to the house, and the rest to the winner.",
    )
    dice = " + ".join(map(str, deal.dice))
    yield DealStep(DealPart.DICE, f"Player {deal.thrower + 1} throws four dice: {dice} = {total}.")
    for count in range(1, total + 1):
        yield DealStep(DealPart.COUNT, _counting(deal, count), count)
    step = DealStep(DealPart.MOVE, "", total)
    for moved in range(1, rules.players):
        step = replace(
            step, sentence=f"The top tile of stack {2 * moved + 1} moves to the far end.", moved=moved
        )
        yield step
    for place in range(rules.players):
        yield replace(step, part=DealPart.TAKE, sentence=_taking(deal, place), dealt=place + 1)


def _counting(deal: Deal, count: int) -> str:
    player = leader_after(count, deal.rules.players, deal.thrower) + 1
    if count == 1:
        return f"The count starts on the thrower's right: 1 is player {player}."
    if count == sum(deal.dice):
        return f"The count ends: {count} is player {player}, who is now the leader."
    return f"The count goes on to the right: {count} is player {player}."


def _taking(deal: Deal, place: int) -> str:
    player, size = (deal.leader + place) % deal.rules.players + 1, deal.rules.hand_size
    if place == 0:
        return f"The leader, player {player}, takes stacks 1 and 2: {size} tiles."
    return f"Next, player {player} takes stacks {2 * place + 1} and {2 * place + 2}: {size - 1} tiles."


def deal_scene(sight: Sight, step: DealStep) -> Scene:
    """The board at one step. No tile has a face yet."""
    run, players, near, *_ = sight
    deal = run.game.setup
    rules, has_wagered = deal.rules, step.has_reached(DealPart.WAGER)
    scene = Scene(
        seats=[_seat(run, seat, player, step) for seat, player in enumerate(players)],
        near=near,
        hand_size=rules.hand_size,
        is_dealing=True,
        box=f"Box: {deal.box if has_wagered else 0}",
    )
    if step.has_reached(DealPart.DICE):
        scene["dice"], scene["corner"] = list(deal.dice), f"Total: {sum(deal.dice)}"
    if step.part == DealPart.MIX:
        scene["heap"] = len(deal.mixed)
        return scene
    heights = [len(stack) for stack in woodpile(deal.mixed, rules, step.moved)]
    scene["stacks"] = [0 if place < 2 * step.dealt else height for place, height in enumerate(heights)]
    numbers = range(1, 2 * rules.players + 1)
    scene["stack_numbers"] = [str(n) if n % 2 or len(numbers) <= MOST_NUMBERS else "" for n in numbers]
    scene["pile_words"] = "The woodpile. Its far end is on the right."
    if step.part == DealPart.MOVE:
        scene["lit_in_stacks"] = {str(len(heights) - 1): 1}
    return scene


def _seat(run: Run, seat: int, player: Player, step: DealStep) -> SeatScene:
    deal = run.game.setup
    rules = deal.rules
    place = (seat - deal.leader) % rules.players
    in_the_light = {
        DealPart.DICE: deal.thrower,
        DealPart.COUNT: leader_after(step.count, rules.players, deal.thrower),
        DealPart.TAKE: (deal.leader + step.dealt - 1) % rules.players,
    }
    is_lit = seat == in_the_light.get(step.part)
    wager = deal.wager if step.has_reached(DealPart.WAGER) else 0
    shown = SeatScene(
        name=player.name, role=player.role, purse=float(run.before[seat] - wager), is_lit=is_lit
    )
    if seat == deal.thrower and step.has_reached(DealPart.DICE):
        shown["last"] = "threw the dice"
    if place == 0 and step.count == sum(deal.dice):
        shown["title"] = "leader"
    if is_lit and step.part == DealPart.COUNT:
        shown["badge"] = str(step.count)
    if place < step.dealt:
        shown["backs"] = rules.hand_size if place == 0 else rules.hand_size - 1
        shown["last"] = f"took {shown['backs']} tiles"
    return shown

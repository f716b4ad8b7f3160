"""The deal as a list of steps, each with a sentence and a picture."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine import Deal
from ..engine.deal import leader_after, woodpile
from ..engine.text.words import plural
from .picture import BLACK, CHALK, DARK_FELT, GOLD, PALE, Picture, box, dot, on_felt, placed, text
from .table import SLAB_HEIGHT, SLAB_WIDTH, slab
from .tiles import die_shape

WIDTH, HEIGHT, FLOOR = 680, 434, 92
CENTRE_X, CENTRE_Y = WIDTH / 2, 274
MOVED_COLOUR = "#3f6fb5"


@dataclass(frozen=True)
class Step:
    """How far the deal has come, and what moved last."""

    phase: str
    sentence: str
    stacked: bool = False
    wagered: bool = False
    thrown: bool = False
    count: int = 0
    moved: int = 0
    dealt: int = 0


def steps_of(deal: Deal) -> Iterator[Step]:
    rules, total = deal.rules, sum(deal.dice)
    step = Step("Mix", f"The {len(deal.mixed)} tiles of {plural(rules.sets, 'set')} are mixed face down.")
    yield step
    short = len(deal.mixed) % rules.stack_height
    ending = f", with a short stack of {short} at the far end." if short else "."
    sentence = f"They are stacked {rules.stack_height} high in one row, called the woodpile{ending}"
    yield (step := replace(step, phase="Stack", sentence=sentence, stacked=True))
    sentence = (
        f"Everyone puts {deal.wager} counters in the box: {float(deal.house_cut):g} of the {deal.box} "
        "will go to the house, and the rest to the winner."
    )
    yield (step := replace(step, phase="Wager", sentence=sentence, wagered=True))
    sentence = f"Player {deal.thrower + 1} throws four dice: {' + '.join(map(str, deal.dice))} = {total}."
    yield (step := replace(step, phase="Dice", sentence=sentence, thrown=True))
    for count in range(1, total + 1):
        player = leader_after(count, rules.players, deal.thrower) + 1
        sentence = f"The count goes on to the right: {count} is player {player}."
        if count == 1:
            sentence = f"The count starts on the thrower's right: 1 is player {player}."
        if count == total:
            sentence = f"The count ends: {count} is player {player}, who is now the leader."
        yield (step := replace(step, phase="Count", sentence=sentence, count=count))
    for moved in range(1, rules.players):
        sentence = f"The top tile of stack {2 * moved + 1} moves to the far end."
        yield (step := replace(step, phase="Move", sentence=sentence, moved=moved))
    for place in range(rules.players):
        who = (
            f"{'Next, player' if place else 'The leader, player'} {(deal.leader + place) % rules.players + 1}"
        )
        sentence = (
            f"{who}{'' if place else ','} takes stacks {2 * place + 1} and {2 * place + 2}: "
            f"{rules.hand_size - bool(place)} tiles."
        )
        yield (step := replace(step, phase="Take", sentence=sentence, dealt=place + 1))


def step_picture(deal: Deal, step: Step) -> Picture:
    table = f'<ellipse cx="{CENTRE_X}" cy="{CENTRE_Y}" rx="275" ry="122" fill="none" stroke="#2f7259" stroke-width="2"/>'
    # The tiles keep their place in the markup, so that a browser can slide each from step to step.
    body = f"<g>{table}{_seats(deal, step)}{_centre(deal, step)}</g><g>{_tiles(deal, step)}</g>"
    return on_felt(body + _stack_numbers(deal, step), WIDTH, HEIGHT, step.sentence)


def _seat_centre(seat: int, players: int) -> tuple[float, float]:
    angle = 2 * math.pi * seat / players
    return round(CENTRE_X + 275 * math.sin(angle)), round(CENTRE_Y + 122 * math.cos(angle))


def _seats(deal: Deal, step: Step) -> str:
    players, body = deal.rules.players, ""
    lit = {
        "Wager": range(players),
        "Dice": [deal.thrower],
        "Count": [leader_after(step.count, players, deal.thrower)],
        "Take": [(deal.leader + step.dealt - 1) % players],
    }.get(step.phase, [])
    for seat in range(players):
        x, y = _seat_centre(seat, players)
        place = (seat - deal.leader) % players
        role = "thrower" if seat == deal.thrower else ""
        role = "leader" if place == 0 and step.count == sum(deal.dice) else role
        body += box(x - 59, y - 27, 118, 54, DARK_FELT, GOLD if seat in lit else "#2f7259")
        body += text(x - 52, y - 9, f"Player {seat + 1}", anchor="start")
        body += text(x - 52, y + 6, role, 12, GOLD, "start")
        if place < step.dealt:
            body += text(x - 52, y + 20, f"{deal.rules.hand_size - bool(place)} tiles", 12, PALE, "start")
        if step.phase == "Count" and seat in lit:
            body += dot(x + 35, y, 17, GOLD) + text(x + 35, y + 6, step.count, 17, BLACK)
    return body


def _centre(deal: Deal, step: Step) -> str:
    body = text(CENTRE_X, CENTRE_Y + 76, "play passes this way →", 12, PALE)
    if step.wagered:
        body += box(CENTRE_X - 66, CENTRE_Y + 8, 132, 32, "#6b4423", GOLD if step.phase == "Wager" else "")
        body += text(CENTRE_X, CENTRE_Y + 29, f"Box: {deal.box}", 14)
    if step.thrown:
        body += box(CENTRE_X - 80, CENTRE_Y - 48, 200, 44, "none", GOLD) if step.phase == "Dice" else ""
        body += "".join(
            placed(CENTRE_X - 72 + 36 * i, CENTRE_Y - 41, die_shape(n)) for i, n in enumerate(deal.dice)
        )
        body += text(CENTRE_X + 72, CENTRE_Y - 20, f"= {sum(deal.dice)}", 17, CHALK, "start")
    return body


def _column_width(deal: Deal) -> float:
    columns = len(woodpile(deal.mixed, deal.rules, deal.rules.players - 1))
    return min(SLAB_WIDTH * 1.35, (WIDTH - 30) / columns)


def _tiles(deal: Deal, step: Step) -> str:
    rules, width = deal.rules, _column_width(deal)
    numbers = range(len(deal.mixed))
    moved = [(2 + 2 * move) * rules.stack_height for move in range(step.moved)]
    scatter, shapes = random.Random(0), {}
    for column, stack in enumerate(woodpile(numbers, rules, step.moved)):
        for level, number in enumerate(reversed(stack), 1):
            scale, turn = width / (SLAB_WIDTH + 3), 0
            x, y = 15 + column * width, FLOOR - level * SLAB_HEIGHT * scale
            if not step.stacked:
                x, y, turn = (
                    scatter.uniform(150, WIDTH - 150),
                    scatter.uniform(35, 85),
                    scatter.randrange(-90, 90),
                )
            elif column < 2 * step.dealt:
                x, y = _seat_centre((deal.leader + column // 2) % rules.players, rules.players)
                x, y, scale = x + 12 + 21 * (column % 2), y + 19 - 7.5 * level, 0.75
            is_lit = (
                step.phase == "Stack"
                or (step.phase == "Move" and number == moved[-1])
                or (step.phase == "Take" and column // 2 == step.dealt - 1)
            )
            fill = GOLD if is_lit else MOVED_COLOUR if number in moved else BLACK
            style = f"transform:translate({x:.1f}px,{y:.1f}px) rotate({turn}deg) scale({scale:.2f})"
            shapes[number] = f'<g class="kt-slide" style="{style}">{slab(fill)}</g>'
    return "".join(shapes[number] for number in numbers)


def _stack_numbers(deal: Deal, step: Step) -> str:
    if not step.stacked:
        return ""
    width, dealt_stacks = _column_width(deal), 2 * deal.rules.players
    body = text(15, 21, "near end", 12, PALE, "start")
    body += text(
        15 + width * len(woodpile(deal.mixed, deal.rules, step.moved)), 21, "far end", 12, PALE, "end"
    )
    for column in range(dealt_stacks):
        is_source = step.phase == "Move" and column == 2 * step.moved
        body += text(14 + (column + 0.5) * width, FLOOR + 16, column + 1, 12, GOLD if is_source else PALE)
    return body

"""What happens in a game, in words."""

from collections.abc import Sequence
from fractions import Fraction

from ....engine import Action, Event, Game, Hand, Tile
from ....engine.text.words import listing
from ....match.screen import YOU
from ..scenes import does

DEEDS = {Action.TAKE: "took {tile}", Action.DRAW: "drew", Action.DISCARD: "discarded {tile}"}
MOST_WAITS_NAMED = 3


def counters(amount: Fraction | int) -> str:
    return f"{float(amount):,.2f}".rstrip("0").rstrip(".")


def latest_move(game: Game, names: Sequence[str]) -> str:
    """What has just happened. A drawn tile is named if the masked game still has it."""
    played = [event for event in game.events[-2:] if event.action in DEEDS]
    if not played:
        how = "The leader was dealt a winning hand." if game.setup.dice else "This hand wins as it lies."
        return how if game.is_over else f"{does(game.leader, 'lead', names)}." * bool(game.setup.dice)
    seat, action, tile = played[-1]
    if action == Action.DRAW and game.is_over and game.winner is None:
        return "A draw is due, but the woodpile is empty."
    return f"{does(seat, action, names)} {tile or game.newest or ''}".strip() + "."


def ending(game: Game, names: Sequence[str]) -> str:
    if game.winner is None:
        return "The game is void, and the wagers go back."
    prize, cut = counters(game.setup.box - game.setup.house_cut), counters(game.setup.house_cut)
    winner = "You win!" if names[game.winner] == YOU else f"{names[game.winner]} wins."
    return f"{winner} The box pays {prize} counters, and the house keeps {cut}."


def latest_turn(events: Sequence[Event], seat: int) -> list[Event]:
    turn: list[Event] = []
    for event in reversed(events):
        if event.seat == seat and event.action in DEEDS:
            turn.insert(0, event)
        elif turn:
            break
    return turn


def deeds(events: Sequence[Event]) -> str:
    """A turn in few words. The draw between two discards goes without saying."""
    if [event.action for event in events] == [Action.TAKE, Action.DISCARD, Action.DRAW, Action.DISCARD]:
        return f"took {events[0].tile}, discarded {events[1].tile}, {events[3].tile}"
    return ", ".join(DEEDS[event.action].format(tile=event.tile) for event in events)


def what_it_lacked(hand: Hand) -> str:
    needs, waits = hand.needs(), hand.waits()
    if needs == 0:
        return "★ the winning hand"
    if 0 < len(waits) <= MOST_WAITS_NAMED:
        return f"lacked {listing(waits, 'or')}"
    return f"lacked {needs}, such as {listing(one_way_to_a_win(hand))}"


def one_way_to_a_win(hand: Hand) -> list[Tile]:
    """Tiles that would together make the hand a win."""
    wanted = []
    while hand.needs():
        if len(hand) == hand.rules.hand_size:
            hand = hand.minus(hand.spare()[0])
        wanted.append(hand.useful()[0])
        hand = hand.plus(wanted[-1])
    return wanted

"""The rules in a few lines, and the meaning of every word that a hint or a puzzle uses."""

from collections import defaultdict

from ..engine import Rules
from ..engine.layouts import pair_name
from ..engine.text.words import listing, plural
from ..engine.tiles import FOUR_TWO

MOST_NAMED = 2
TAKEABLE = {"any": "any one face-up tile", "latest": "the latest discard"}
DRAWS = {
    "both": "Then you must draw from the woodpile. If you have not won, discard a tile.",
    "either": "If you did not take, draw from the woodpile. If you have not won, discard a tile.",
}


def pair_totals(rules: Rules) -> str:
    """What a pair may count, in words.

    >>> pair_totals(Rules()), pair_totals(Rules(target=3))
    ('10 or 20', 'a multiple of 3')
    """
    counts = {count for face in rules.faces for count in rules.values(face)}
    totals = sorted({a + b for a in counts for b in counts if (a + b) % rules.target == 0})
    return listing(totals, "or") if 1 <= len(totals) <= 3 else f"a multiple of {rules.target}"


def odd_counts(rules: Rules) -> str:
    """The tiles that do not count their pips. Players of the Chinese set will ask about 4-2, whatever it counts."""
    odd = [face for face in rules.faces if rules.values(face) != (face.pips,)] if rules.tiles else [FOUR_TWO]
    if len(odd) > MOST_NAMED:
        return "Tiles have counts of their own, shown under them."
    return " ".join(f"The tile {face} counts {listing(rules.values(face), 'or')}." for face in odd)


def how_to_win(rules: Rules) -> list[str]:
    pair = pair_name(rules)
    return [
        f"Be first to hold {rules.hand_size} tiles that make one eye and {plural(rules.hand_size // 2 - 1, pair)}.",
        f"An eye is two of the same tile. A {pair} is two tiles that count {pair_totals(rules)} together.",
        f"A tile usually counts its pips. {odd_counts(rules)}"
        if odd_counts(rules)
        else "A tile counts its pips.",
    ]


def a_turn(rules: Rules) -> list[str]:
    return [
        f"You may take {TAKEABLE[rules.discards]}. If you have not won, discard a tile.",
        DRAWS[rules.turn],
    ]


def copies_in(rules: Rules) -> str:
    by_copies = defaultdict(list)
    for face in sorted(rules.faces, reverse=True):
        by_copies[rules.copies(face)].append(face)
    *others, usual = sorted(by_copies, key=lambda copies: len(by_copies[copies]))
    if not others:
        return f"The game has {usual} of every face."
    named = "; ".join(f"{copies} each of {listing(by_copies[copies])}" for copies in others)
    return f"The game has {named}, and {usual} of every other face."


GLOSSARY = {
    "pips": "The spots on a tile. 6-4 has six on one end, and four on the other.",
    "face": "The pattern on a tile. A Chinese set has 21.",
    "partner": "A tile that makes a pair with another.",
    "woodpile": "The stacks of face-down tiles. To draw is to pick up the next one.",
    "face up": "Lying on the table, where discards go. To take is to pick one up.",
    "need": "How many tiles your hand lacks. A winning hand needs 0.",
    "helps": "A face helps if it would lower your needs.",
    "completes": "A face completes a hand if it would make it win.",
    "ready, waits": "A hand that needs one tile is ready, and waits on the faces that complete it.",
    "live copy": "An unseen tile: not in your hand, not on the table, and not seen being taken. It could still be drawn.",
    "offers": "The next player can take your discard. So the fewer tiles it could pair with, the better for you.",
    "games in 100": "Your chance of winning. The coach plays thousands of games from here, guessing the hidden tiles.",
    "about as good": "The coach cannot tell which of two moves is better.",
    "leader": "The player whom the dice choose. The leader starts with one tile more, and discards first.",
    "wager, box": "Everyone puts the same wager of counters in the box. The winner gets it, less the house's 5%.",
    "bots": "The computer's players. From weakest to strongest they are random, greedy, counter and expert.",
    "void": "If a draw is due and the woodpile is empty, nobody wins, and the wagers go back.",
}

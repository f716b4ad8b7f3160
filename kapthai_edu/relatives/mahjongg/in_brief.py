"""The rules in words, for a player. A sentence that starts with OURS is our choice."""

from ..four_players import OURS

SOURCES = ("babcock1923", "harr1922", "harr1922play")  # keys in the history
RULES = {
    "To win": [
        "Hold four sets and an eye. A set is three tiles alike, or a run of three in one suit. Honours make no runs. "
        "An eye is two alike.",
        "There are four copies of each face: 136 tiles.",
    ],
    "Your turn": [
        "Dice choose who is East, and where the wall is broken. East has 14 tiles and begins. The others have 13.",
        "Draw from the wall. Then win, or discard one tile face up.",
    ],
    "Claiming a discard": [
        "Only the latest discard can be claimed. Anyone may pung it, with two like it. "
        "Only the next player may chow it, for a run. "
        "Show the set, and discard. Play goes on from you.",
        "Anyone may claim it to win. A win outranks a pung, and a pung outranks a chow.",
        f"{OURS}of two who claim it to win, the next in turn has it.",
    ],
    "The end": [
        "East stays East after a win or a drawn game. Otherwise the next player becomes East.",
        f"{OURS}there is no scoring, and there are no sets of four, flowers or special hands. "
        "The game is drawn when 14 tiles are left. If the dice tie for East, all throw again.",
    ],
}

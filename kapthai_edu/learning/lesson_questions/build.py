"""The questions of lesson 16."""

from ...engine import ONE_SET, Tile
from ..question import Question

QUESTIONS = {
    "16a": Question(
        "Why do we always write a tile's larger end first?",
        "So that == tells when two tiles are alike",
        "To Python, (5, 2) and (2, 5) differ. With one way to write each face, an eye is just two equal tuples.",
        "Is (5, 2) == (2, 5) true in Python?",
        choices=[
            "So that its count comes out right",
            "So that == tells when two tiles are alike",
            "To save memory",
        ],
    ),
    "16b": Question(
        "The first count has two possible partners in the list. Could the choice between them change the answer?",
        False,
        "Both end in the same digit, so either leaves a list with the same last digits. We need try only one.",
        "A 3 could go with a 7 or with a 17. What is left over in each case?",
    ),
    "16c": Question(
        "Click the face that must be the eye, for this hand of six to win.",
        Tile(5, 2),
        "With 4-2 for the eye, four sevens would be left. So our function must try every eye.",
        "Cover each eye in turn, and pair off the other four tiles.",
        {"4-2": "Then what do the sevens pair with?"},
        tiles="5-2 5-2 4-2 4-2 6-1 4-3",
        among="5-2 4-2",
    ),
    "16d": Question(
        "After our deal for four players, how long is the pile?",
        2 * len(ONE_SET) - (10 + 3 * 9),
        "Of the 64 tiles, 10 + 9 + 9 + 9 are in the hands.",
        "Each pop() takes one tile off the pile.",
        {24: "Only the leader has ten."},
    ),
    "16e": Question(
        "The two programs agree on all 500 games. Which mistake of ours could that check never find?",
        "A poor choice of discard",
        "The engine accepts any legal move. It checks the rules, and not how well they are played.",
        "When does the engine refuse a move, or end a game?",
        choices=["A wrong count for 4-2", "A win that we overlook", "A poor choice of discard"],
    ),
}

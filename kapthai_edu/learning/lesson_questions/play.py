"""The questions of lessons 00 to 04."""

from ...engine import FACES, ONE_SET, Game, Hand, Rules, Tile
from ...engine.deal import leader_after
from ..question import Question

SIX_FOR_FOUR_TWO = "Close: did you count 4-2 as six?"
PARTNERS = Rules().partners
JUMBLED_WIN = "2-2 6-1 5-3 6-5 4-2 5-1 6-5 6-6 4-1 3-2"
FIVE_TENS = "6-6 4-4 6-6 6-2 1-1 4-4 3-2 4-1 6-5 5-4"
READY = "3-3 3-3 5-5 6-4 6-1 2-1 6-6 5-3 5-4"
TO_DISCARD = "4-4 4-4 6-1 2-1 5-5 6-4 6-5 5-4 3-1 3-2"
TO_TAKE = "5-5 5-5 6-6 6-2 3-2 4-1 2-2 5-1 4-3"
FACE_UP = "6-5 3-1 4-2 4-4"


def _left_over(hand: str) -> tuple[Tile, ...]:
    return Hand(hand).arrange().loose


QUESTIONS = {
    "0a": Question(
        "Click the tile that has the most spots.",
        max(FACES, key=lambda face: face.pips),
        "That is 6-6, with six spots on each end. Every question in the kit works like this one.",
        "Count the red spots and the white ones, on both ends.",
    ),
    "0b": Question(
        "This tile has nine spots. How many must its partner have, for the pair to count 20?",
        20 - Tile(5, 4).value,
        "Only 6-5 has that many.",
        "Nine and how many more make twenty?",
        {1: "That would make 10, but no tile has just one spot. Aim for 20."},
        tiles="5-4",
    ),
    "1a": Question(
        "Click the tile with three pips on one end and five on the other.",
        Tile(3, 5),
        "Its name is 5-3, because the larger end comes first.",
        "Three pips lie on a slant, and five make an X.",
        {
            "6-2": "That has eight pips too, but as six and two.",
            "4-4": "That has eight pips too, but as two fours.",
        },
    ),
    "1b": Question(
        "How many different faces are there?",
        len(FACES),
        "1 + 2 + 3 + 4 + 5 + 6.",
        "Add up the sizes of the six groups.",
        {
            36: "That counts 2-5 and 5-2 as two faces.",
            18: "Halving 36 is a good thought, but a double such as 3-3 was only counted once.",
            15: "Have you left out the doubles?",
            32: "That is the number of tiles. Some of them share a face.",
        },
    ),
    "1c": Question(
        "How many of the 32 tiles in a set are civil?",
        sum(tile.suit == "civil" for tile in ONE_SET),
        "Eleven faces, twice each.",
        "Count the civil faces in the picture. How many tiles has each?",
        {11: "That is the number of civil faces. Each comes twice.", 10: "Those are the military tiles."},
    ),
    "1d": Question(
        "With two sets on the table, how many 6-4 tiles are there?",
        Rules(sets=2).copies(Tile(6, 4)),
        "6-4 is civil, so each set has two.",
        "First find the suit of 6-4 in the picture above.",
        {2: "That would be right for a military face. Which suit is 6-4?"},
    ),
    "1e": Question(
        "Click every face that counts six.",
        [face for face in FACES if face.value == 6],
        "4-2 has six pips too, but it counts three.",
        "Add the two ends of each tile.",
        {"5-1 3-3 4-2": SIX_FOR_FOUR_TWO},
    ),
    "1f": Question(
        "What do these three tiles count altogether?",
        sum(tile.value for tile in Hand("6-5 4-2 3-3")),
        "11 + 3 + 6.",
        "Work out each tile, then add.",
        {23: SIX_FOR_FOUR_TWO},
        tiles="6-5 4-2 3-3",
    ),
    "2a": Question(
        "Click every face that makes a decimal pair with 6-2.",
        PARTNERS[Tile(6, 2)],
        "8 + 2 = 10, and 8 + 12 = 20.",
        "6-2 counts eight. What takes eight to 10? What takes it to 20?",
        {"1-1": "That makes 10. One more face makes 20.", "6-6": "That makes 20. One more face makes 10."},
        tiles="6-2",
    ),
    "2b": Question(
        "Click every face that makes a decimal pair with 4-2.",
        PARTNERS[Tile(4, 2)],
        "4-2 counts three, so it needs a seven.",
        "What does 4-2 count? Look that up in the table.",
        {"3-1 2-2": SIX_FOR_FOUR_TWO},
        tiles="4-2",
    ),
    "2c": Question(
        "Both of these tiles count three. Are they an eye?",
        Tile(4, 2) == Tile(2, 1),
        "An eye is two tiles with the same face. Equal counts are not enough.",
        "Look at the faces, and not at the counts.",
        tiles="4-2 2-1",
    ),
    "2d": Question(
        "This hand wins. Click the face that is its eye.",
        Hand(JUMBLED_WIN).splits()[0].eye,
        Hand(JUMBLED_WIN).explain(),
        "Which face is there twice?",
        {"4-1": "4-1 and 3-2 both count five, but they are two faces.", "3-2": "3-2 is there only once."},
        among=JUMBLED_WIN,
    ),
    "2e": Question(
        "Does this hand win?",
        Hand(FIVE_TENS).is_winning(),
        Hand(FIVE_TENS).explain(),
        "Cover the two 6-6 tiles. Can the other eight pair off? Now try with the two 4-4 tiles covered.",
        tiles=FIVE_TENS,
    ),
    "2f": Question(
        "These nine tiles are ready. Click every face that completes them.",
        Hand(READY).waits(),
        "The tile left over is 5-4. It counts nine, so it needs an eleven.",
        "Find the eye and three decimal pairs. Which tile is left over?",
        {"5-4": "That would make a second eye, and a hand has only one."},
        tiles=READY,
    ),
    "3a": Question(
        "Two sets are stacked five high. How many tiles are in the short stack?",
        2 * len(ONE_SET) % 5,
        "64 tiles make twelve full stacks, with four over.",
        "How many tiles are left when you have made all the stacks of five that you can?",
        {2: "That is for one set. There are two.", 12: "That is the number of full stacks."},
    ),
    "3b": Question(
        "Six players wager 10 counters each. How many counters does the winner take from the box?",
        lambda: (deal := Game.deal(Rules(players=6), 0).setup).box - deal.house_cut,
        "The box holds 60, and the house keeps 3.",
        "Work out the whole box, then take away 5% of it.",
        {
            60: "The house takes its share first.",
            55: "The house takes 5 in every hundred, and not 5 counters.",
            47: "That is the winner's profit. The box also gives back the winner's own wager.",
            3: "That is the house's share.",
        },
    ),
    "3c": Question(
        "Five players sit in order, 1 to 5, round to the right. Player 1 throws a total of 17. Which player leads?",
        leader_after(17, 5) + 1,
        "15 is three whole rounds and ends on the thrower. Two more reach player 3.",
        "The count starts with 1 on player 2.",
        {
            2: "Close: did you start the count on the thrower?",
            4: "Did you count to the left, or skip a player?",
        },
    ),
    "3d": Question(
        "At a table of six, how many tiles are moved to the far end?",
        lambda: sum(len(hand) == 9 for hand in Game.deal(Rules(players=6), 0).hands),
        "One for every player but the leader.",
        "Each moved tile turns one hand of ten into a hand of nine.",
        {6: "The leader's stacks lose nothing.", 3: "That is for a table of four."},
    ),
    "3e": Question(
        "At a table of six, which is the last stack to lose its top tile? Give its number.",
        range(3, 2 * 6, 2)[-1],
        "Stacks 3, 5, 7, 9 and 11 each lose one.",
        "Go on from 3, 5, 7 until you have enough.",
        {
            13: "That is one too far: six players pick up only twelve stacks.",
            12: "Only odd stacks lose a tile.",
        },
    ),
    "3f": Question(
        "After a deal for four players with two sets, how many tiles are left in the woodpile?",
        lambda: len(Game.deal(seed=0).pile),
        "64 − (10 + 9 + 9 + 9).",
        "Start with all the tiles, and take away the four hands.",
        {
            24: "The three moved tiles are still in the woodpile.",
            28: "The leader has one tile more than the rest.",
        },
    ),
    "4a": Question(
        "You take a tile, discard, draw, and discard again. How many tiles do you hold now?",
        Rules().hand_size - 1,
        "You hold ten only while you choose a discard, or when you win.",
        "You started with nine. Follow it step by step.",
        {10: "Did you count both discards?", 11: "Each tile that you pick up is followed by a discard."},
    ),
    "4b": Question(
        "You must discard. Click the two faces that are left over when this hand is sorted.",
        _left_over(TO_DISCARD),
        "Discard either 3-1 or 3-2, and you are ready.",
        "Find the eye first, then pair off what you can.",
        {"6-5 5-4": "Those two count 20, so they are a pair."},
        among=TO_DISCARD,
    ),
    "4c": Question(
        "With two sets, how many tiles in all make a decimal pair with 6-2?",
        sum(Rules().copies(face) for face in PARTNERS[Tile(6, 2)]),
        "6-5 has only four such tiles, so 6-2 is twice as easy to match.",
        "How many copies of a civil face do two sets hold?",
        {
            2: "Those are the faces. Count the tiles.",
            4: "There are two sets, with two of each civil face in each.",
        },
    ),
    "4d": Question(
        "It is your turn, and four tiles lie face up. Click the one that you should take.",
        next(face for face in Hand(TO_TAKE).waits() if face in Hand(FACE_UP).tiles),
        "4-2 counts three and pairs with your 4-3. You win!",
        "Which tile in your hand has no partner?",
        {"4-4": "Your 6-6 already has the 6-2.", "3-1": "Your 5-1 already has the 2-2."},
        tiles={"your hand": TO_TAKE},
        among=FACE_UP,
    ),
    "4e": Question(
        "You can spare a 3-3 or a 6-1. A 3-3 is already on the table. Which discard helps the next player less?",
        "3-3",
        "The next player can take only one tile, and could have had a 3-3 anyway.",
        "Which of them gives the next player a choice that was not there before?",
        choices=["3-3", "6-1", "No difference"],
    ),
    "4f": Question(
        "Why do games last longer under the strict rules?",
        "A turn offers fewer tiles",
        "You choose from one face-up tile instead of many, and get one new tile in a turn instead of two.",
        "The tiles and the winning hands are the same. What has changed about a turn?",
        choices=["Fewer hands count as wins", "A turn offers fewer tiles", "The woodpile is longer"],
    ),
}

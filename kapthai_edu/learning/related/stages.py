"""A few positions that teach each related game. The learner is seat 0."""

from functools import reduce
from typing import NamedTuple

from ...relatives import mahjongg, ta_tin_kau
from ...relatives.mahjongg import tiles
from ...relatives.playing import RelatedGame, Setup, put, without
from ...relatives.ta_tin_kau import tricks


class Stage(NamedTuple):
    key: str  # in the learner's record
    title: str
    game: RelatedGame
    task: str
    right: tuple[str, ...]
    praise: str
    slip: str  # for a legal move that is not right


def _trick(hands: str, plays: str, stacks: tuple[int, ...], leader: int) -> RelatedGame:
    """The leader is the banker too."""
    held = tuple(map(tricks.read, hands.split(",")))
    game = ta_tin_kau.Game(setup=Setup((), (), leader), hands=held, to_move=leader, stacks=stacks)
    return reduce(ta_tin_kau.Game.play, filter(None, plays.split(",")), game)


def _holding(hand: str, *, draws: str = "", offered: str = "", by: int = 0) -> RelatedGame:
    """Seat `by` has just discarded `offered`. The others hold none of its suit, and so cannot claim it."""
    mine = tiles.read(hand)
    rest = without(tiles.ALL_TILES, [*mine, *tiles.read(draws + offered)])
    spread = [tile for start in range(7) for tile in rest[start::7] if tile[1] != (offered or " z")[1]]
    hands = (mine, *(tiles.in_order(spread[13 * seat :][:13]) for seat in range(3)))
    wall = tiles.read(draws) + without(rest, sum(hands[1:], ()))[:60]
    if offered:
        hands = put(hands, by, hands[by] + tiles.read(offered))
    phase = "draw" if draws else "discard"
    game = mahjongg.Game(setup=Setup((), (), by), hands=hands, to_move=by, wall=wall, phase=phase)
    return game.play(f"discard {offered}") if offered else game


TA_TIN_KAU = [
    Stage(
        "ta-tin-kau trick",
        "Take a trick",
        _trick(
            "1-1 6-5 5-4, 5-5 2-2 3-2, 6-3 5-1 4-1, 4-4 6-1 4-3",
            "play 5-5,hide 4-1,play 4-4",
            (1, 2, 1, 1),
            1,
        ),
        "A round of one tile each is a trick. The first tile here is civil, so the best civil tile takes it. "
        "Under each tile is its rank. Choose yours that beats 4-4, and play it face up.",
        ("play 1-1",),
        "Yes. Rank is not pips: 1-1 is the second highest civil tile. The trick scores you one stack, "
        "and you lead the next: you play first.",
        "Face down, a tile always loses. One of your civil tiles ranks above 4-4.",
    ),
    Stage(
        "ta-tin-kau face down",
        "Face down",
        _trick(
            "6-6 5-1 4-1, 6-2 2-2 3-2, 5-3 6-5 2-1, 4-4 6-1 4-3",
            "play 6-2,hide 2-1,hide 6-1",
            (2, 1, 1, 1),
            1,
        ),
        "This trick is in the other suit, military, and you cannot beat 6-2. You must still give up a tile, face down. "
        "It may be of either suit. Choose a weak one.",
        ("hide 5-1", "hide 4-1"),
        "Good. Nobody sees what you gave up, and you keep 6-6 for later.",
        "6-6 is the highest civil tile. Keep it, and give up a weaker one.",
    ),
    Stage(
        "ta-tin-kau pair",
        "Lead a pair",
        _trick("4-4 4-4 6-5 3-2, 6-6 2-2 5-1 4-3, 1-1 3-3 6-4 5-2, 6-6 6-1 5-4 2-1", "", (1, 1, 1, 1), 0),
        "You may lead more than one tile. Then everyone must put down as many. Choose your pair, and lead it.",
        ("play 4-4 4-4",),
        "Only a higher civil pair can beat that. If none does, you score two stacks.",
        "That is a lead too. This time, choose both of your tiles that are alike.",
    ),
    Stage(
        "ta-tin-kau family",
        "Families",
        _trick(
            "1-1 5-5 6-2 4-1, 4-4 5-2 2-2 3-2, 6-5 5-1 6-3 2-1, 3-3 6-1 6-4 4-2",
            "play 4-4 5-2,hide 5-1 2-1,hide 6-1 6-4",
            (1, 1, 1, 1),
            1,
        ),
        "A family may be led together. The best is 6-6 with a tile of nine pips. Next is 1-1 with eight pips, "
        "then 4-4 with seven, and 3-1 with five. Beat this lead with a better family.",
        ("play 1-1 6-2",),
        "Yes: 1-1 with an eight beats 4-4 with a seven.",
        "You can beat it. Which of your tiles has eight pips, and which civil tile goes with it?",
    ),
    Stage(
        "ta-tin-kau last trick",
        "The last trick",
        _trick("1-1, 3-1, 4-4, 6-5", "play 3-1,play 4-4,hide 6-5", (1, 2, 4, 0), 1),
        "Whoever takes the last trick wins the hand, however few their stacks. "
        "So keep a strong tile for the end. Take this one.",
        ("play 1-1",),
        "You win! Each loser pays you 4, less their stacks, "
        "or 5 with none. The banker, who led the first trick, pays double.",
        "Play it face up: it beats 4-4.",
    ),
]
MAHJONGG = [
    Stage(
        "mahjongg sets",
        "Sets and an eye",
        _holding("234m555p678s77z89p4z"),
        "To win, hold four sets and an eye. A set is three alike, or a run of three in one suit. "
        "An eye is two alike. "
        "Discard the one tile here that has no twin and no neighbour.",
        ("discard 4z",),
        "Yes. You have three sets, an eye of red dragons, and 8 and 9 dots. A 7 would make those a run.",
        "That tile is in a set or an eye, or is one away from a run. Look at the winds and dragons, on the right.",
    ),
    Stage(
        "mahjongg draw",
        "Draw",
        _holding("234m555p68s77z89p1z", draws="7s"),
        "In your turn you draw from the wall, and then discard. Click the wall.",
        ("draw",),
        "You draw 7 bamboos, which makes a run with your 6 and 8. Next you would discard the East wind.",
        "",
    ),
    Stage(
        "mahjongg pung",
        "Pung",
        _holding("234m55p68s77z89p13z", offered="7z", by=2),
        "Player 3 discards a red dragon, and you hold two. "
        "Anyone may claim the latest discard to make three alike. Choose Pung.",
        ("pung 777z",),
        "The set now lies open for all to see. You would discard next, and play goes on from you.",
        "You may pass in a game. This time, claim it.",
    ),
    Stage(
        "mahjongg chow",
        "Chow",
        _holding("234m555p46s77z89p1z", offered="5s", by=3),
        "Player 4, just before you, discards 5 bamboos. Only the next player may claim a discard for a run. Choose Chow.",
        ("chow 456s",),
        "That run lies open too. If someone else had called pung, they would have had the tile.",
        "You may pass in a game. This time, claim it.",
    ),
    Stage(
        "mahjongg win",
        "Win",
        _holding("234m555p678s77z89p", offered="7p", by=1),
        "Player 2 discards 7 dots, the tile that you lack. Anyone may claim a discard to win.",
        ("win",),
        "Four sets and an eye. In Collecting Tens it was four pairs and an eye.",
        "This tile completes your hand. Choose Win.",
    ),
]

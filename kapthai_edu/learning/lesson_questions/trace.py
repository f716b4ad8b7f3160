"""The questions of lesson 12."""

from ... import analysis, history
from ...engine import Tile
from ...engine.tiles import read_tiles
from ...relatives.ta_tin_kau import taker
from ..question import Question

TRICK = "5-5 6-3 1-1 6-5"


def _first(game: str) -> int:
    return next(row.first or 0 for row in history.load().games if row.label == game)


QUESTIONS = {
    "12a": Question(
        "A book written about 1600 says that dominoes were presented to an emperor in 1112. What does it show for certain?",
        "The story was told about 1600",
        "A source is firm evidence for its own time. For 1112 it is only a legend.",
        "How could the writer have known?",
        choices=["Dominoes existed in 1112", "The story was told about 1600", "The story is false"],
    ),
    "12b": Question(
        "In the tree, how many years after the first record of Mah-jongg comes the first record of Collecting Tens?",
        lambda: _first("Collecting Tens") - _first("Mah-jongg"),
        "The supposed forerunner is recorded later. It may still be older, but the dates give the claim no support.",
        "Read the two years from the labels.",
        {27: "A set may be as old as 1868, but the tree gives the first firm date."},
    ),
    "12c": Question(
        "Two games are very alike. What could explain it?",
        "Any of these",
        "Likeness alone cannot tell them apart. For that you need dates, places and records.",
        "Could the borrowing have gone the other way? Could both have borrowed from a third game?",
        choices=["The first gave rise to the second", "Both borrowed from a third", "Chance", "Any of these"],
    ),
    "12d": Question(
        "These tiles are played in this order, from the left, in Ta t'in kau. Click the one that takes the trick.",
        read_tiles(TRICK)[taker(read_tiles(TRICK))],
        "A civil tile was led, and Earth is the second highest civil tile.",
        "Which suit was led? Look up the ranks above.",
        {
            Tile(6, 3): "That is a top tile, but of the wrong suit.",
            Tile(6, 5): "Civil tiles do not rank by their pips.",
        },
        among=TRICK,
    ),
    "12e": Question(
        "About how many times as likely is a dealt win in Collecting Tens as in Mah-jongg? Round to the nearest hundred.",
        lambda: round(analysis.census().win_chance / analysis.mahjong_census().win_chance, -2),
        "The hands have one plan, but the games feel quite different.",
        "Divide the two 'one in' figures.",
        dict.fromkeys(
            [3403, 3403.4, 3403.39], "You have divided rightly. Now round it to the nearest hundred."
        ),
        unrounded=lambda: analysis.census().win_chance / analysis.mahjong_census().win_chance,
    ),
    "12h": Question(
        "What is Culin's report the best evidence for?",
        "The games of one group of Chinese people in America",
        "He sets that limit himself. And we hear his voice, not theirs.",
        "Whom did he watch, and where?",
        choices=[
            "Games all over China",
            "The games of one group of Chinese people in America",
            "How the players felt about their games",
        ],
    ),
    "12i": Question(
        "You want to play by this passage alone. Which of these must you decide for yourself?",
        "How many sets to use",
        "He says only that there are many. Any exact number is somebody's later choice.",
        "Which one has no number in the passage?",
        choices=["How high the stacks are", "What 4-2 counts", "How many sets to use"],
    ),
    "12j": Question(
        "Write the rules that this passage gives, in the order of play. Then list what else you would need to know.",
        hint="Think of your last game: what happened in it that the passage does not explain?",
    ),
    "12k": Question(
        "Culin calls the large set dominoes. What does that show?",
        "He used one word for different kinds of tile",
        "A collector's label tells us how he sorted things. It does not tell us where they came from.",
        "Who chose the word: the players, or the collector?",
        choices=[
            "Mah-jongg came from dominoes",
            "The set was used for Collecting Tens",
            "He used one word for different kinds of tile",
        ],
    ),
    "12l": Question(
        "Three writers give the year 1120. Why is it still unsafe?",
        "They all repeat later books",
        "Repeating a story does not turn it into a record of the time.",
        "How could each of the three have known?",
        choices=["They all repeat later books", "Three is too few", "The books were in Chinese"],
    ),
    "12m": Question(
        "Why does this opinion matter for the forerunner claim?",
        "He knew Collecting Tens, and yet he points to cards",
        "He was well placed to see a link. It is still an opinion.",
        "What had Culin written down, thirty years before?",
        choices=[
            "He saw Mah-jongg being invented",
            "He knew Collecting Tens, and yet he points to cards",
            "A museum cannot be wrong",
        ],
    ),
    "12n": Question(
        "If Wilkinson is right, which clue to Mah-jongg's parent gets weaker?",
        "It is played with solid tiles",
        "One game could be made as cards or as tiles, so what it is made of proves little.",
        "What does he say makes no difference to a game?",
        choices=[
            "Its suits are named after money",
            "It has four of each piece",
            "It is played with solid tiles",
        ],
    ),
    "12f": Question(
        "Which discovery would most strengthen the forerunner claim?",
        "Rules of Collecting Tens from Ningbo, dated 1800",
        "It would put the game in the right place, before Mah-jongg. More likeness, or more repeating, adds little.",
        "What does the claim lack at present?",
        choices=[
            "Ten more web pages that say so",
            "Another shared rule",
            "Rules of Collecting Tens from Ningbo, dated 1800",
        ],
    ),
    "12g": Question("What is your verdict on the forerunner claim?", hint="Write 150 to 250 words."),
}

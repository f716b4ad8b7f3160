"""The related games' rules, in brief. A sentence that starts with OURS is our choice."""

OURS = "Our choice: "
Rules = dict[str, list[str]]

TA_TIN_KAU: Rules = {
    "To win": [
        "Four players get eight tiles each, from one set. Whoever takes the last trick wins the hand.",
    ],
    "A trick": [
        "A trick is one play from each player, and its first play is the lead. The banker leads the first trick. "
        "After that, whoever takes a trick leads the next.",
        "Lead one tile, a pair of equal rank in one suit, or two to four tiles of one family. "
        "You may also lead 4-2 with 2-1, the Supreme pair, which nothing beats.",
        "Everyone puts down as many tiles. A higher play of the same kind may go face up. "
        "Anything else goes face down, and loses. "
        "You need not follow suit, or try to win.",
        "The best play takes the trick, and scores one stack for each tile led.",
        f"{OURS}if the last trick is of single tiles, a player with no stack must go face down. "
        "One source makes this optional.",
    ],
    "Settling": [
        "Each loser pays the winner 4 counters, less one for each stack. With over 4 stacks, a loser is paid. "
        "With none, a loser pays 5.",
        "What the banker pays, or wins, is doubled. The winner is the next banker.",
        f"{OURS}a banker who loses with over 4 stacks is not paid double. "
        "There are no bonuses, and the doubling never grows. "
        "The first banker is found with four dice, as in Collecting Tens, and each purse starts at 100.",
    ],
}
MAHJONGG: Rules = {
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

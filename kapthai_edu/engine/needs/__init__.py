"""How far a hand is from a win, by arithmetic. The game can be understood without it.

A hand's *needs* are the size of a full hand, less the most tiles that it shares with any win. There are
220,394 wins, so we do not look through them. No pair joins two *families* of faces, and that lets us
judge each family alone. Read rows, families and pairing, in that order, with this hand beside you:

>>> from kapthai_edu import Hand, Rules, Tile
>>> from kapthai_edu.engine.needs.rows import all_merged, merge
>>> hand = Hand("6-6 6-6 4-4 1-1  6-5 6-3  6-4 5-5  4-2")
>>> pairing = Rules().pairing
>>> rows = pairing.rows(pairing.holdings(hand))
>>> row_of = {face: row for family, row in zip(pairing.families, rows) for face in family.faces}

Four of its tiles are in the family of twos, twelves and eights. Suppose that a win takes 0, 1, 2, 3 or 4
of its pairs from that family. How many of our four tiles could it use? The answers are a *row*.

>>> twos_and_eights = row_of[Tile(6, 6)]
>>> twos_and_eights
Row(without_eye=(0, 2, 3, 4, 4), with_eye=(2, 4, 4, 4, 4))

One pair uses two of them: 1-1 with 4-4. A second uses a 6-6, with an eight that we lack, and a third uses the
other 6-6. If the eye comes from this family too, it is 6-6 6-6, and then one pair is enough to use all four.

The 4-2 is alone in the family of threes and sevens. It can be half of a pair, or half of an eye.

>>> threes_and_sevens = row_of[Tile(4, 2)]
>>> threes_and_sevens
Row(without_eye=(0, 1, 1, 1, 1), with_eye=(1, 1, 1, 1, 1))

To *merge* two rows is to share the pairs and the eye between them in the best way. An eye and two pairs use all five.

>>> merge(twos_and_eights, threes_and_sevens)
Row(without_eye=(0, 2, 3, 4, 5), with_eye=(2, 4, 5, 5, 5))

With every family merged, the last number is for an eye and four pairs: a whole win. It keeps nine of our tiles,
so the hand needs one.

>>> all_merged(rows).kept, hand.needs()
(9, 1)
"""

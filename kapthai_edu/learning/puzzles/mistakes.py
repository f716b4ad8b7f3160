"""Finding the slips in a learner's game, as puzzles for another try."""

from collections.abc import Iterator

from ...engine import Game, Move, Phase
from ...engine.winning import TEN
from .position import PuzzlePosition, Theme

CLEARLY_FEWER = 2  # live copies. A smaller loss is not worth a second look
MOST_FROM_A_GAME, MOST_MOVES_READ = 3, 200


def made_in(game: Game, seat: int) -> list[PuzzlePosition]:
    """One seat's slips in a game, as puzzles.

    A missed win comes first. Puzzles speak of the Chinese tiles and of tens, so other games give none.
    """
    if game.rules.tiles or game.rules.target != TEN:
        return []
    played = list(zip(game.history(), game.moves))[:MOST_MOVES_READ]
    found = [
        puzzle for position, move in played if position.to_move == seat for puzzle in _slip(position, move)
    ]
    return sorted(found, key=lambda puzzle: puzzle.theme != Theme.WIN)[:MOST_FROM_A_GAME]


def _slip(position: Game, move: Move) -> Iterator[PuzzlePosition]:
    hand, table = position.hands[position.to_move], tuple(position.table)
    if position.phase == Phase.DISCARD:
        theme = Theme.DISCARD
    elif position.phase == Phase.TAKE and set(position.view().takeable) & set(hand.useful()):
        theme = Theme.WIN if hand.waits() else Theme.TAKE
    else:
        return
    puzzle = PuzzlePosition(theme, 2, hand, table, is_own=True)
    best, chosen = puzzle.outlooks[0], next((o for o in puzzle.outlooks if o.face == move.tile), None)
    is_slip = not chosen or chosen.needs > best.needs or best.live - chosen.live >= CLEARLY_FEWER
    if is_slip and len(puzzle.outlooks) > 1 and puzzle.has_one_answer:
        yield puzzle

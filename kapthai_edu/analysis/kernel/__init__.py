"""The built-in bots and the game, compiled with numba. Tests hold this to the engine, move for move.

Only this file is cheap to import. `calls` is the way in, or `batches` where there is no numba.
"""

from functools import cache
from importlib import import_module

from ...engine import Rules
from ...engine.rules import stated_options

OPTIONS_PLAYED = {"players", "sets", "hand_size", "four_two", "discards", "turn", "target", "tiles"}


@cache
def is_available() -> bool:
    try:
        import_module("numba")
    except ImportError:
        return False
    return True


def can_batch(rules: Rules) -> bool:
    """Whether NumPy can play greedy games. The first call for some rules builds their tables, which can take seconds."""
    if not stated_options(rules).keys() <= OPTIONS_PLAYED:  # the plain engine plays any other
        return False
    try:
        from .tables import tables_for
    except ImportError:  # a browser fetches NumPy only for the lessons that ask for it
        return False
    return tables_for(rules.pairing) is not None


def can_play(rules: Rules) -> bool:
    """Whether the compiled code can, with any built-in bot."""
    return is_available() and can_batch(rules)

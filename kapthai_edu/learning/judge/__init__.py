"""The one reader of answers, for lessons, drills and problem sets. It runs no code, and never guesses."""

from .near_misses import near_misses
from .spellings import kind_of, spelling

__all__ = ["kind_of", "near_misses", "spelling"]

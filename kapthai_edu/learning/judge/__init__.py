"""The one judge of answers, for lessons, sets, quizzes, drills, puzzles, `check` and marking.

An answer is first read, and every symbol in it must be accounted for. Only then is it compared with the key.
"""

from .asked import Asked, Reading
from .keys import Key, asked_for, key_for
from .reading import read
from .verdicts import Outcome, Verdict, judge

__all__ = ["Asked", "Key", "Outcome", "Reading", "Verdict", "asked_for", "judge", "key_for", "read"]

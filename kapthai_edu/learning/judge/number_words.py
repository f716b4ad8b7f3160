"""English number words, turned into digits."""

import re
from collections.abc import Iterable

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: n for n, word in enumerate(_SMALL.split())} | {
    w: 10 * n for n, w in enumerate(_TENS.split(), 2)
}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_IRREGULAR = {1: "first", 2: "second", 3: "third", 5: "fifth", 8: "eighth", 9: "ninth", 12: "twelfth"}
ORDINALS = {_IRREGULAR.get(n, re.sub("y$", "ie", word) + "th"): n for word, n in CARDINALS.items() if n}
PARTS = {word: n for word, n in ORDINALS.items() if n > 2} | {
    "quarter": 4,
    "half": 2,
    "halve": 2,
    "hundredth": 100,
}
_PHRASES = {
    r"none|nothing|nobody|no[ -]one|nil|nought|never|^no(?= [a-z]+s$)": "0",
    "once": "1",
    "twice": "2",
    "(?:minus|negative) ": "-",
    "per ?cent": "%",
}


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_UNIT = _any_of([word for word, n in (CARDINALS | ORDINALS).items() if 0 < n < 10])
_UNDER_100 = rf"(?:{_any_of(_TENS.split())}[ -]{_UNIT}|{_any_of(CARDINALS | ORDINALS)})\b"
_SCALE = rf"{_any_of(SCALES)}\b"
_SCALED = rf"(?:{_UNDER_100} |a |(?<![\d.,])\d{{1,3}} )?{_SCALE}(?: {_SCALE})?"  # "two hundred thousand"
_AND = rf"(?:,? (?:and )?(?={_UNDER_100}))?"
_WHOLE = rf"\b(?:{_SCALED}{_AND})+(?:{_UNDER_100})?|\b{_UNDER_100}"


def _value(words: str) -> int:
    total = group = 0
    for word in re.findall(r"\w+", words):
        if word in SCALES:
            group = (group or 1) * SCALES[word]
            if SCALES[word] >= 1000:
                total, group = total + group, 0
        else:
            group += int(word) if word.isdecimal() else (CARDINALS | ORDINALS).get(word, 0)
    return total + group


def in_digits(text: str) -> str:
    """The text must be in lower case, with single spaces.

    >>> in_digits("twenty-one faces, three quarters, the second one, a hundred and ten")
    '21 faces, 3/4, the 2, 110'
    """
    for phrase, digits in _PHRASES.items():
        text = re.sub(rf"\b(?:{phrase})\b", digits, text)
    text = re.sub(rf"\b({_any_of(ORDINALS)}) one\b", r"\1", text)  # here "one" is no number
    # "Two thirds" and "a third" are fractions, but "the third" and "twenty-third" are places.
    share = rf"\b(a|an|one|(?:{_UNDER_100}|\d+)(?=[ -]\w+s\b))[ -]({_any_of(PARTS)})s?\b|\b(half|quarter)\b"
    text = re.sub(
        share, lambda m: f"{'1' if m[1] in (None, 'a', 'an') else m[1]}/{PARTS[m[2] or m[3]]}", text
    )
    return re.sub(_WHOLE, lambda words: str(_value(words[0])), text)

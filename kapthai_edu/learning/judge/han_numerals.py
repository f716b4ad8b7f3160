"""Numbers in Chinese characters, as digits."""

import re

DIGITS = {letter: n for n, letter in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
SCALES = {"亿": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}  # the largest first
_DIGIT = f"[{''.join(DIGITS)}]"
_NUMERAL = re.compile(rf"(?:\d+(?=[万亿]))?[{''.join(DIGITS)}{''.join(SCALES)}]+")
_NUMBER = r"\d+(?:\.\d+)?"


def _value(numeral: str, before: int = 10) -> int | None:
    """A whole number. `before` is the scale that it follows. 一百五 is 150 to most and 105 to some, so it has no value."""
    if not numeral:
        return 0
    if numeral[0] == "零" and numeral[1:]:
        return _value(numeral[1:])
    for letter, scale in SCALES.items():
        if letter in numeral:
            times, _, rest = numeral.partition(letter)
            many, more = _value(times) if times else 1, _value(rest, scale)
            return (
                None
                if many is None or more is None or max(many, more) >= scale or (scale < 10**4 and many > 9)
                else many * scale + more
            )
    if numeral.isascii():
        return int(numeral)
    return DIGITS[numeral] if len(numeral) == 1 and before == 10 else None


def with_decimal_points(text: str) -> str:
    """The text with its decimals in digits. Their 点 is also the word for a pip, so they are read first."""

    def decimal(found: re.Match[str]) -> str:
        whole = _value(found[1])
        return found[0] if whole is None else f"{whole}.{''.join(str(DIGITS[it]) for it in found[2])}"

    return re.sub(f"({_NUMERAL.pattern})点({_DIGIT}+)", decimal, text)


def as_digits(text: str) -> str:
    """The text with its numerals, fractions and percentages in digits. Any that is unclear stays as it is.

    >>> [as_digits(it) for it in ("二十一", "两百零五", "二十二万零三百九十四", "八分之三", "百分之五十", "一百五")]
    ['21', '205', '220394', '3/8', '50%', '一百五']
    """
    text = re.sub(rf"百分之({_NUMBER}|{_NUMERAL.pattern})", r"\1%", text)
    text = _NUMERAL.sub(lambda it: it[0] if (value := _value(it[0])) is None else f" {value} ", text)
    text = re.sub(r" *(%|分之) *", r"\1", text).strip()
    return re.sub(rf"({_NUMBER})分之({_NUMBER})", r"\2/\1", text).replace("又", " ")

"""A set of hands, written as choices: "one of these with one of those, or else ...".

Millions of hands share a few thousand such choices. So they can be counted, sampled and listed from the choices alone.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from .effort import Effort


class Choice:
    """Part hands of one size: either `size` copies of the face with a `number`, or those of its options.

    An option is a pair of smaller choices, and stands for each part of the one beside each part of the other.
    No part comes from two options.
    """

    __slots__ = ("number", "options", "size")

    def __init__(self, size: int, number: int | None = None) -> None:
        self.size, self.number = size, number
        self.options: list[tuple[Choice, Choice]] = []

    def with_all_below(self) -> list[Choice]:
        """This choice and all that it is made from, each after its own parts."""
        found: dict[Choice, None] = {}

        def visit(choice: Choice) -> None:
            for left, right in choice.options:
                if left not in found:
                    visit(left)
                if right not in found:
                    visit(right)
            found[choice] = None

        visit(self)
        return list(found)


NOTHING_HELD = Choice(0, number=0)
Sorted = dict[
    tuple[int, Any], Choice
]  # by size, and by a key that holds all else that matters about the parts


def either(choices: Iterable[Choice], size: int) -> Choice:
    """The union of choices that have no part in common."""
    union = Choice(size)
    union.options = [option for choice in choices for option in choice.options]
    return union


def product(
    factors: list[Sorted], start: Hashable, join: Callable[[Any, Any], Any], sizes: range, effort: Effort
) -> Sorted:
    """One part from each factor. Sizes add and keys join. A join that gives None drops those parts."""
    so_far: Sorted = {(0, start): NOTHING_HELD}
    for place, factor in enumerate(factors, 1):
        wanted = sizes if place == len(factors) else range(sizes.stop)
        fitting = {
            size: [
                (size + more, key, right) for (more, key), right in factor.items() if size + more in wanted
            ]
            for size in range(sizes.stop)
        }
        effort.spend(sum(len(fitting[size]) * times for size, times in Counter(s for s, _ in so_far).items()))
        lefts, so_far = so_far, {}
        for (size, key), left in lefts.items():
            for total, other, right in fitting[size]:
                if (joined := join(key, other)) is not None:
                    choice = so_far.get((total, joined)) or so_far.setdefault((total, joined), Choice(total))
                    choice.options.append((left, right))
    return so_far


def sorted_again(choices: Sorted, new_key: Callable[[int, Any], Any]) -> Sorted:
    """Group choices by a new key. Choices with the same new key become one. Those whose new key is None are dropped."""
    found: Sorted = {}
    for (size, key), choice in choices.items():
        if (new := new_key(size, key)) is not None:
            found.setdefault((size, new), Choice(size)).options += choice.options
    return found

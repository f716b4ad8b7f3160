"""Quiz questions for the counting lessons. Each is about a small variant of the game, and has a worked answer."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb
from random import Random

from ..engine import FACES, Rules, Tile
from ..engine.text.words import listing, plural
from .question import Question

POWERS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def _written(coefficients: list[int]) -> str:
    """A polynomial in x.

    >>> _written([1, 2, 0, 1])
    '1 + 2x + x³'
    """
    powers = ["", "x", *(f"x{str(n).translate(POWERS)}" for n in range(2, len(coefficients)))]
    return " + ".join(
        f"{'' if n == 1 and power else n}{power}" for n, power in zip(coefficients, powers) if n
    )


def _times(one: list[int], other: list[int]) -> list[int]:
    product = [0] * (len(one) + len(other) - 1)
    for i, a in enumerate(one):
        for j, b in enumerate(other):
            product[i + j] += a * b
    return product


def _two_sides(rng: Random) -> tuple[int, list[Tile], list[Tile]]:
    """A target, and some faces of two different counts that add up to it."""
    low, high = sorted(rng.sample(range(3, 11), 2))
    left, right = ([face for face in FACES if face.value == count] for count in (low, high))
    return low + high, left, right


def repeats(rng: Random, rules: Rules) -> Question:
    faces, size = sorted(rng.sample(FACES, rng.randint(3, 8)), reverse=True), rng.randint(3, 7)
    sorts, kind = len(faces), rng.choice(["", "an eye", "a face"])
    start = (
        f"A game has only these {sorts} faces, with plenty of each. How many distinct hands of {size} tiles"
    )
    every = comb(sorts + size - 1, size)
    stars = f"{size} stars and {sorts - 1} bars give C({sorts + size - 1}, {size}) = {every:,} hands."
    if kind == "a face":
        rest = comb(sorts + size - 2, size - 1)
        choices = f"C({sorts + size - 2}, {size - 1}) = {rest:,}"
        why = f"Set one {faces[0]} aside, and choose {size - 1} more with repeats: {choices}."
        return Question(f"{start} hold at least one {faces[0]}?", rest, why, tiles=faces)
    if kind == "an eye" and size <= sorts:
        none = comb(sorts, size)
        why = f"{stars} C({sorts}, {size}) = {none} of them have no two alike. That leaves {every - none:,}."
        return Question(f"{start} hold at least two alike?", every - none, why, tiles=faces)
    return Question(f"{start} are there?", every, stars, tiles=faces)


def polynomials(rng: Random, rules: Rules) -> Question:
    faces = sorted(rng.sample(FACES, rng.randint(3, 4)), reverse=True)
    copies, most = [rng.randint(2, 4) for _ in faces], rng.randint(1, 2)
    size = rng.randint(2, len(faces) - 1) if most == 1 else rng.randint(3, 4)
    factors, product = [[comb(c, k) for k in range(most + 1)] for c in copies], [1]
    for factor in factors:
        product = _times(product, factor)
    pile = listing(f"{c} tiles of {face}" for c, face in zip(copies, faces))
    prompt = (
        f"A small game has {pile}. Every tile is told apart. "
        f"In how many ways can you be dealt {size} of them, with no {('two', 'three')[most - 1]} alike?"
    )
    why = (
        f"Each face gives a factor: {''.join(f'({_written(it)})' for it in factors)} = {_written(product)}. "
        f"The coefficient of x{str(size).translate(POWERS)} is {product[size]}."
    )
    return Question(prompt, product[size], why)


def conditional(rng: Random, rules: Rules) -> Question:
    target, left, right = _two_sides(rng)
    (a, low), (b, high) = (rng.randint(2, 7), rng.choice(left)), (rng.randint(2, 7), rng.choice(right))
    odd = rng.choice(
        [it for it in FACES if 2 * it.value != target and it.value not in (low.value, high.value)]
    )
    c = rng.randint(1, 6)
    every, without = comb(a + b + c, 2), comb(b + c, 2)
    prompt = (
        f"A small game has {a} tiles of {low}, {b} of {high} and {c} of {odd}. "
        f"Any two tiles are a pair if together they count exactly {target}. "
        f"You are dealt two tiles, and at least one is a {low}. What is the chance that they are a pair? Give a fraction."
    )
    answer = Fraction(a * b, every - without)
    why = (
        f"Of the C({a + b + c}, 2) = {every} deals, C({b + c}, 2) = {without} have no {low}, so {every - without} have one. "
        f"A pair is {low} with {high}: {a} × {b} = {a * b} of those. The chance is {answer}."
    )
    return Question(prompt, answer, why)


def burnside(rng: Random, rules: Rules) -> Question:
    faces, size = sorted(rng.sample(FACES, rng.randint(4, 5)), reverse=True), rng.randint(2, 4)
    a, b, c, d, *_ = faces
    one, other, both = {a: b, b: a}, {c: d, d: c}, {a: b, b: a, c: d, d: c}
    swaps = f"swapping {a} with {b}", f"swapping {c} with {d}"
    moves: dict[str, dict[Tile, Tile]] = rng.choice(
        [
            {swaps[0]: one},
            {f"{swaps[0]} while also {swaps[1]}": both},
            {swaps[0]: one, swaps[1]: other, "making both swaps": both},
            {
                f"turning {a} to {b} to {c} to {a}": {a: b, b: c, c: a},
                "turning the other way": {a: c, c: b, b: a},
            },
        ]
    )
    hands = list(map(Counter, combinations_with_replacement(faces, size)))
    group: dict[str, dict[Tile, Tile]] = {"doing nothing": {}, **moves}
    fixed = {
        name: sum(all(hand[old] == hand[new] for old, new in renaming.items()) for hand in hands)
        for name, renaming in group.items()
    }
    prompt = (
        f"A game has only these {len(faces)} faces, with plenty of each. "
        "Two hands count as the same if a renaming turns one into the other. "
        f"The renamings are: {'; '.join(fixed)}. "
        f"How many orbits do its hands of {size} tiles fall into?"
    )
    orbits = sum(fixed.values()) // len(fixed)
    each = "; ".join(f"{name} fixes {plural(count, 'hand')}" for name, count in fixed.items())
    why = f"By Burnside's lemma, take the mean: {each}. ({' + '.join(map(str, fixed.values()))}) ÷ {len(fixed)} = {orbits}."
    return Question(prompt, orbits, why, tiles=faces)


TOPICS = {make.__name__: make for make in (repeats, polynomials, conditional, burnside)}

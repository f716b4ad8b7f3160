"""Chance from a seed. It is plain arithmetic, so one seed gives one game on every machine."""

import random
from collections.abc import Iterable
from numbers import Integral
from typing import TypeVar

from .text.words import quoted

T = TypeVar("T")
MASK = 2**64 - 1  # `& MASK` keeps the lowest 64 bits of a number
Seed = int | random.Random | None


def as_seed(seed: Seed) -> int:
    """A 64-bit seed from a whole number, from a generator, or (for None) from the `random` module."""
    if seed is None:
        return random.getrandbits(64)
    if isinstance(seed, random.Random):
        return seed.getrandbits(64)
    if not isinstance(seed, Integral):
        raise ValueError(f"seed must be a whole number or a random.Random, not {quoted(seed)}.")
    return int(seed) & MASK


def scramble(seed: int, step: int) -> int:
    """Number `step` of the random sequence that `seed` starts.

    This is the SplitMix64 generator, with its published constants. Each line smears every bit over the others.
    """
    bits = (seed + (step + 1) * 0x9E3779B97F4A7C15) & MASK
    bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & MASK
    return bits ^ bits >> 31


def below(limit: int, bits: int) -> int:
    """One of 0 to `limit` - 1. The top 32 bits are read as a fraction from 0 to 1, and multiplied by `limit`."""
    return (bits >> 32) * limit >> 32


def shuffled(items: Iterable[T], seed: int) -> list[T]:
    """Fisher and Yates's shuffle: each item in turn swaps with one of those so far, itself included."""
    mixed = list(items)
    for place in range(1, len(mixed)):
        other = below(place + 1, scramble(seed, place))
        mixed[place], mixed[other] = mixed[other], mixed[place]
    return mixed

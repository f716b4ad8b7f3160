"""Compiled: the twin of engine/luck.py."""

from typing import Any

import numpy as np

from .compiling import inlined


@inlined
def scramble(seed: Any, step: int) -> Any:
    bits = seed + np.uint64(step + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@inlined
def below(limit: int, bits: Any) -> Any:
    return np.int64((bits >> np.uint64(32)) * np.uint64(limit) >> np.uint64(32))


@inlined
def shuffle(tiles: Any, seed: Any) -> None:
    for place in range(1, len(tiles)):
        other = np.uint64(below(place + 1, scramble(seed, place)))
        tiles[place], tiles[other] = tiles[other], tiles[place]

"""Compiled: sets of faces, as the bits of a number."""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from .compiling import inlined


@inlined
def lowest(mask: int) -> Any:
    """The first face in a mask. It is unsigned, which spares numba a test for a negative index."""
    return np.uint64(trailing_zeros(mask))  # type: ignore[call-arg]


@inlined
def bit(face: Any) -> Any:
    return np.int64(1) << np.int64(face)


@inlined
def faces_in(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count


@inlined
def nth_face(mask: int, place: int) -> Any:
    for _ in range(place):
        mask &= mask - 1
    return np.int64(lowest(mask))


@inlined
def total(mask: int, counts: Any) -> int:
    found = 0
    while mask:
        found += counts[lowest(mask)]
        mask &= mask - 1
    return found

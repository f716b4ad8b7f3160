"""Arrays that are slow to compute, kept on disk. A file is plain numbers behind a checksum, and never code."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..._files import write_whole

HEADER = b"kapthai-cache 1\n"


def _folder() -> Path:
    if chosen := os.environ.get("KAPTHAI_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("kapthai_edu")


def remembered(name: str, key: bytes, compute: Callable[[], NDArray[np.float64]]) -> NDArray[np.float64]:
    """A result from the cache, or else computed and stored there.

    A file that is missing, damaged or made for another `key` is computed again. So is one that cannot be kept.
    """
    path = _folder() / f"{name}.bin"

    def signed(numbers: bytes) -> bytes:
        return HEADER + hashlib.sha256(key + numbers).digest()

    with suppress(OSError):
        stored, start = path.read_bytes(), len(signed(b""))
        if stored[:start] == signed(stored[start:]):
            return np.frombuffer(stored[start:], "<f8")
    values = compute()
    with suppress(OSError, ValueError):
        path.parent.mkdir(parents=True, exist_ok=True)
        numbers = values.astype("<f8").tobytes()
        write_whole(path, signed(numbers) + numbers, replace=True)
    return values

"""The two ways in which the kernel's functions are compiled."""

from typing import Any

import numba

# Nothing here allocates, and without reference counts (_nrt) passing arrays costs nothing.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
compiled: Any = numba.njit(cache=True, nogil=True, **_OPTIONS)
inlined: Any = numba.njit(forceinline=True, **_OPTIONS)

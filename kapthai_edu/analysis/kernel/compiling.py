"""The two ways in which the kernel's functions are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numba
from numba.core.caching import FunctionCache

# Nothing here allocates, and without reference counts (_nrt) passing arrays costs nothing.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
inlined: Any = numba.njit(forceinline=True, **_OPTIONS)


class _ForgivingCache(FunctionCache):
    """A cache that is cut short, or cannot be written, costs a compilation and nothing more."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling raises all sorts
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, code)


def compiled(function: Callable[..., Any]) -> Any:
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # there is nowhere to keep a cache
        dispatcher._cache = _ForgivingCache(function)  # noqa: SLF001 (numba has no public way)
    return dispatcher

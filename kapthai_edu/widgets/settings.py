"""Traits that check what they are given, as the rest of the kit does."""

from collections.abc import Callable
from typing import Any, TypeVar

import traitlets

T = TypeVar("T")


class SettingError(traitlets.TraitError, ValueError):
    """ipywidgets' users expect the one kind of error, and the kit's the other."""


class Setting(traitlets.TraitType[T, Any]):
    """`read` gets the widget and the value given, and returns the value to keep. The widget follows each change."""

    allow_none = True  # the default, until the widget's own __init__ has set it

    def __init__(self, read: Callable[[Any, Any], T]) -> None:
        super().__init__(None)
        self._read = read

    def set(self, widget: Any, value: Any) -> None:
        try:
            value = self._read(widget, value)
        except ValueError as error:
            raise SettingError(str(error)) from None
        super().set(widget, value)


class Outcome(traitlets.TraitType[T, Any]):
    """A trait to read and observe, which only its widget sets."""

    allow_none = True

    def __set__(self, widget: Any, value: Any) -> None:
        raise SettingError(
            f"A {type(widget).__name__} sets its own {self.name}. You can read it, or observe it."
        )

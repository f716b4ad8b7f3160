"""What a learner has set, such as a tick box, or all the controls of a widget."""

from collections.abc import Container
from typing import Any, TypeVar

from .facts import Preference
from .record import Record

T = TypeVar("T", str, bool, dict[str, Any])


def recall(record: Record, name: str, usually: T, among: Container[T] | None = None) -> T:
    kept: Any = next((it.value for it in record.facts(Preference, name)[::-1]), None)
    return kept if type(kept) is type(usually) and (among is None or kept in among) else usually


def keep(record: Record, name: str, value: str | bool | dict[str, Any]) -> None:
    if record.facts(Preference, name) != [preference := Preference(name, value)]:
        record.add(preference)

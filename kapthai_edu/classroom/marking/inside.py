"""The part of marking that runs inside a student's kernel."""

import json
import os
import sys
from contextlib import suppress
from typing import Any

from ...learning.judge import Key, Verdict, judge
from ...learning.judge.verdicts import BLANK
from ...work.formats import converter
from ..marking_shell import prepare_for_marking

MOST_MEMORY = 4 * 2**30


def prepare() -> None:
    """Throw all output away, so that a flood of it costs nothing; and, where the system allows, cap memory."""
    from IPython import get_ipython

    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    prepare_for_marking(get_ipython())
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def look(setup: str, test: str, key: dict[str, Any], names: list[str], student: dict[str, Any]) -> str:
    """Run the kit's test cell. It sees the student's answers, and nothing else of theirs, such as a `check` or a `sum`."""
    if not all(name in student for name in names):
        return json.dumps(BLANK[:2])
    seen: list[Verdict] = []
    namespace: dict[str, Any] = {}
    exec(setup, namespace)
    namespace |= {name: student[name] for name in names}
    namespace["check"] = lambda _name, answer: seen.append(judge(answer, converter.structure(key, Key)))
    exec(test, namespace)
    return json.dumps(seen[0][:2])

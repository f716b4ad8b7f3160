"""Bad input gets a ValueError in the kit's own words, from every public name."""

import inspect
import traceback

import pytest
import slips

from kapthai_edu._files import PACKAGE


def is_ours(error):
    """A ValueError that leaks out of Python or a library does not name the cause."""
    last = traceback.extract_tb(error.__traceback__)[-1]
    return last.filename.startswith(str(PACKAGE)) and last.line.startswith("raise ")


@pytest.mark.parametrize("name", slips.callables())
def test_a_slip_works_or_is_explained(name):
    (_, good_call, _), *slipped = slips.calls(name)
    if name not in ("Run.next_game", "Game.next_game"):
        good_call()
    faults = []
    for said, call, may_work in slipped:
        try:
            call()
            faults += [] if may_work else [f"{said}: taken in silence"]
        except Exception as error:
            if not (isinstance(error, ValueError) and is_ours(error) and len(str(error)) < 500):
                faults.append(f"{said}: {type(error).__name__}: {str(error)[:80]}")
    assert not faults, "\n".join(faults)


def test_every_public_name_has_its_signature():
    for name, thing in slips.public_names().items():
        if callable(thing) and name not in ("Action", "Phase", "IllegalMoveError", "Bot"):
            assert not {"args", "kwargs"} & set(inspect.signature(thing).parameters), name

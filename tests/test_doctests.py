"""The examples in the package's docstrings."""

import doctest
import inspect
from importlib import import_module

import pytest

import kapthai_edu
from kapthai_edu import analysis, history
from kapthai_edu._files import PACKAGE

WITH_EXAMPLES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>>" in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_give_what_they_show(module):
    failed, tried = doctest.testmod(import_module(module), optionflags=doctest.ELLIPSIS)
    assert tried and not failed


def test_every_public_class_has_an_example():
    public = [
        getattr(package, name) for package in (kapthai_edu, analysis, history) for name in package.__all__
    ]
    classes = [thing for thing in public if inspect.isclass(thing)]
    assert classes and [kind.__name__ for kind in classes if ">>>" not in (kind.__doc__ or "")] == []

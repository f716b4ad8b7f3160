from fractions import Fraction

import numpy as np
import pytest
import sympy

from kapthai_edu.course.answers import kind_of, spelling


@pytest.mark.parametrize(
    "quarter",
    [Fraction(1, 4), 0.25, sympy.Rational(1, 4), np.float32(0.25), "1/4", "25%", "0,25", " 1 in 4", "２５ %"],
)
def test_a_number_in_any_type(quarter):
    assert spelling(quarter, "number") == spelling(Fraction(1, 4), kind_of(0.25)) != spelling(0.26, "number")


@pytest.mark.parametrize("big", ["1,381,437,740", "1 381 437 740", 1381437740.0, np.int64(1381437740)])
def test_whole_numbers_are_compared_exactly(big):
    assert spelling(big, "number") == "1381437740"


@pytest.mark.parametrize("text", ["many", "1/0", "1e999999999", "nan", "9" * 5000], ids=range(5))
def test_what_is_no_number_is_named(text):
    with pytest.raises(ValueError, match="not a number"):
        spelling(text, "number")

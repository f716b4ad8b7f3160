from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from kapthai_edu import check
from kapthai_edu.learning.judge import kind_of, spelling
from kapthai_edu.learning.lesson_questions import question_named


@pytest.mark.parametrize(
    "quarter",
    [Fraction(1, 4), 0.25, sympy.Rational(1, 4), np.float32(0.25), "1/4", "25%", "0,25", " 1 in 4", "２５ %"],
)
def test_a_number_in_any_type(quarter):
    assert spelling(quarter, "number") == spelling(Fraction(1, 4), kind_of(0.25)) != spelling(0.26, "number")


@pytest.mark.parametrize("big", ["1,381,437,740", "1 381 437 740", 1381437740.0, np.int64(1381437740)])
def test_whole_numbers_are_compared_exactly(big):
    assert spelling(big, "number") == "1381437740"


@pytest.mark.parametrize("text", ["many", "1/0", "1e999999999", "nan", "9" * 500], ids=range(5))
def test_what_is_no_number_is_named(text):
    with pytest.raises(ValueError, match="not a number"):
        spelling(text, "number")


NUMBERS = {
    "3": [
        "player 3",
        "Player three.",
        "the third",
        "the third one",
        "3rd",
        "#3",
        "x3",
        "3, 3",
        "(3)",
        "I think it's 3!",
    ],
    "57": ["57 counters", "57counters", "fifty-seven", "Fifty seven", "about 57", "~57", "=57", "+57"],
    "11": ["stack 11", "11th", "eleventh", "stack no. 11"],
    "21": ["twenty-one", "the twenty-first", "２１ faces"],
    "100": ["100x", "100 times as many", "a hundred", "one hundred", "1e2", "100 ×"],
    "0": ["none", "zero", "no one", "no tiles", "nothing"],
    "3400": ["three thousand four hundred", "3,400", "thirty-four hundred", "3 thousand, four hundred"],
    "110": ["a hundred and ten"],
    "-50": ["-50", "− 50", "minus fifty"],
    "4": ["four 6-4 tiles", "4 ways"],
    "about 0.2632": [
        "5/19",
        "1/3.8",
        "5 in 19",
        "five out of nineteen",
        "26.32 per cent",
        "5 games in every 19",
        ".26316",
    ],
    "about 0.75": ["three quarters", "¾", "3 over 4"],
    "about 0.5": ["half", "a half", "one in two", "0,5"],
}


@pytest.mark.parametrize(("spelled", "forms"), NUMBERS.items(), ids=NUMBERS)
def test_a_number_as_people_give_it(spelled, forms):
    assert {form: spelling(form, "number") for form in forms} == dict.fromkeys(forms, spelled)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "3 or 4",
            "20-21",
            "two, maybe three",
            "1 2",
            "1 1/2",
            "1½",
            "10 + 11",
            "not 21",
            "more than 20",
            "sqrt(4)",
        ),
        *("3 squared", "3²", "2.5 million", "one point five", "<5", "2 and a half"),
    ],
)
def test_what_could_mean_another_number_gets_a_question_back(text):
    with pytest.raises(ValueError, match=r"\?"):
        spelling(text, "number")


@pytest.mark.parametrize("answer", ["2k", "l0", "6-4", sympy.sqrt(4 + sympy.Symbol("x")), [4]], ids=str)
def test_digits_inside_something_else_are_not_taken_for_the_answer(answer):
    with pytest.raises(ValueError, match="not a number"):
        spelling(answer, "number")


@pytest.mark.parametrize(
    ("kind", "spelled", "forms"),
    [
        (
            "tiles",
            "2-2 3-1",
            ["3-1 and 2-2", "13 & 22", "the one-three, or double two", "2-2 3-1 2-2", ["3:1", (2, 2)]],
        ),
        ("truth", "yes", ["Yes, it does", "y", 1, np.True_]),
        ("truth", "no", ["No.", "it doesn't", 0, "False"]),
        (
            "list of number",
            "[5; 10; 15]",
            ["5, 10 and 15", "five, ten, fifteen", "[5,10,15]", range(5, 20, 5)],
        ),
        ("family", "2/8", ["8/2", "family 2/8", "two and eight"]),
        ("word", "disputed", ["'Disputed'", "It is disputed."]),
    ],
)
def test_other_sorts_of_answer(kind, spelled, forms):
    assert [spelling(form, kind) for form in forms] == [spelled] * len(forms)


@pytest.mark.parametrize(
    ("kind", "text"),
    [("truth", "yes and no"), ("truth", "not sure"), ("tiles", "all but 6-6"), ("family", 0.25)],
)
def test_other_sorts_are_not_guessed(kind, text):
    with pytest.raises(ValueError, match="True or False|Which tiles|one family"):
        spelling(text, kind)


@pytest.mark.parametrize(
    ("name", "given", "is_right", "said"),
    [
        ("7d", "1 in 110", True, ""),
        ("7d", "109.6", False, "right but for rounding"),
        ("12e", "3414", False, "right but for rounding"),
        ("11c", "26.3%", False, "right but for rounding"),
        ("11c", "26.32", False, "Add the % sign"),
        ("8e", "-50", True, ""),
        ("3c", "player 3", True, ""),
    ],
)
def test_a_lesson_tells_a_near_miss_from_a_wrong_method(name, given, is_right, said):
    verdict, slip = question_named(name).judge(given)
    assert verdict == is_right and said in slip
    assert question_named(name).judge("7777") == (False, "")


@pytest.mark.parametrize(
    ("name", "answer", "said"),
    [
        ("8.5", 0.578, "right but for rounding"),
        ("11.2", "-1.4", "only the sign"),
        ("4.4", "3-4", "Right."),
        ("4.4", "43", "Right."),
        ("12.2", "3-5", "Right."),
        ("6.2", "8/2", "Right."),
        ("2.3", "3-1 and 2-2", "Right."),
        ("2.2", "6-1 6-1", "Right."),
        ("2.5", "4 ways", "Right."),
    ],
)
def test_problem_sets_use_the_same_reader(name, answer, said, capsys):
    check(name, answer)
    assert said in "".join(capsys.readouterr())


PIECES = [
    *"0123456789 ,./-%e_()^",
    "one ",
    "twenty",
    " hundred",
    "thousand ",
    "third",
    " in ",
    "and ",
    "double ",
    "no ",
    "٣",
]
KINDS = [
    "number",
    "tiles",
    "truth",
    "word",
    "family",
    "list of number",
    "list of list of number",
    "list of truth",
]


@settings(max_examples=1_000)
@given(
    st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
    st.sampled_from([1, 1, 80, 5_000]),
    st.sampled_from(KINDS),
)
def test_any_text_gets_a_verdict_or_a_message(text, repeats, kind):
    try:
        assert isinstance(spelling(text * repeats, kind), str)
    except ValueError as error:
        assert str(error).endswith(".") and len(str(error)) < 400

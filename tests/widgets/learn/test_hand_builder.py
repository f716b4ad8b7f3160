from panels import control, html, press, send

from kapthai_edu import Game, HandBuilder, Rules, TilePicker


def test_the_builder_judges_as_you_go():
    builder = HandBuilder("6-6 6-6 5-5 6-4 6-5 6-3 1-1 4-4")
    send(builder, "add", "4-2")
    assert "6-1, 5-2 or 4-3 completes it" in builder.status
    press(builder, "4-2 counts", "6")
    assert "3-1 or 2-2 completes it" in builder.status
    send(builder, "add", "2-2")
    assert builder.status.startswith("It wins") and control(builder, "Or type").value == str(builder.hand)
    press(builder, "Or type", '"><b>7-2')
    assert (
        "not a tile" in builder.status
        and "<b>" not in html(builder).partition("kt-alert")[2]
        and len(builder.hand) == 10
    )
    press(builder, "Clear")
    assert not builder.hand and control(builder, "Or type").value == ""


def test_a_hand_from_a_game_brings_its_rules():
    hand = Game.deal(Rules(four_two=6), seed=1).hands[0]
    assert control(HandBuilder(hand), "4-2 counts").value == 6


def test_the_picker_gives_text_to_copy():
    picker = TilePicker()
    for action, face in [
        ("add", "6-4"),
        ("add", "5-5"),
        ("add", "1-1"),
        ("remove", "5-5"),
        ("remove", "5-5"),
    ]:
        send(picker, action, face)
    assert picker.status == '"6-4 1-1"'

from kapthai_edu import Game, Hand, Tile, show


def test_objects_draw_themselves_with_true_pips():
    from xml.etree import ElementTree

    for thing, white, red in [
        (Tile(6, 6), 6, 6),
        (Tile(4, 1), 0, 5),
        (Hand("5-3 6-4"), 14, 4),
        (show({"<&": "2-1"}), 2, 1),
    ]:
        svg = ElementTree.fromstring(thing._repr_svg_())
        fills = [circle.get("fill") for circle in svg.findall(".//{*}circle")]
        assert (fills.count("#f6f3e8"), fills.count("#f2453d")) == (white, red) and svg.get("aria-label")
    game = Game.deal(seed=1)
    assert str(game.hands[2]) in game._repr_html_()

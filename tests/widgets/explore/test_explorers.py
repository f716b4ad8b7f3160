from kapthai_edu import GraphExplorer, RuleLab, StructureBrowser


def test_the_explorer_lights_partners_and_merges_families():
    explorer = GraphExplorer()
    explorer.act("face", "4-2")
    assert "6 families" in explorer.status and "4-2 pairs with 6-1, 5-2 and 4-3." in explorer.status
    explorer.act("rule", ["four_two", "either"])
    assert "5 families" in explorer.status and "3-1" in explorer.status
    for tiles, faces in (("Western", 28), ("Chinese", 21)):
        explorer.act("tiles", tiles)
        for target in range(2, 21):
            explorer.act("target", str(target))
            assert explorer.html.count('role="button"') == faces and "pairs of faces" in explorer.status


def test_the_browser_shows_the_clicked_structure():
    browser = StructureBrowser()
    assert browser.html.count("<rect x") > 678
    browser.act("choose", "-1")
    assert browser.status.startswith("Number 678 of 678") and browser.structure.formula in browser.html


def test_the_laboratory_compares_exact_odds():
    lab = RuleLab()
    assert "1,381,437,740" in lab.html and "1,219,053,736" in lab.html
    lab.act("b", ["four_two", "3"])
    assert "exactly as likely" in lab.status
    lab.act("play")
    assert lab.html.count("7.07 ±") + lab.html.count("7.06 ±") + lab.html.count("7.08 ±") == 2
    lab.act("a", ["sets", "inf"])
    assert "11,418,363,146,240" in lab.html

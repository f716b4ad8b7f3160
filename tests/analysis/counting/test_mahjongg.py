from kapthai_edu.analysis import mahjong_census


def test_the_mah_jongg_figures():
    counts = mahjong_census()
    assert (counts.distinct_winning, counts.distinct_in_one_suit) == (11_498_658, 13_259)
    assert (counts.winning_deals, counts.deals) == (11_353_128_141_498, 4_250_305_029_168_216_000)

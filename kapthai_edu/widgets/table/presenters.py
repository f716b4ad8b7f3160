"""The presenter of each game."""

from ...engine.protocol import BaseGame
from .presenter import Presenter
from .relatives.mahjongg import MahjonggPresenter
from .relatives.ta_tin_kau import TaTinKauPresenter
from .tens.presenter import TensPresenter

PRESENTERS: dict[str, Presenter] = {
    it.GAME.KEY: it for it in (TensPresenter(), TaTinKauPresenter(), MahjonggPresenter())
}


def presenter_of(game: BaseGame) -> Presenter:
    return PRESENTERS[game.KEY]

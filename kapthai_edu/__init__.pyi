from .bots import play_out
from .course.checks import check, hint
from .draw.charts import bar_chart, line_chart
from .draw.gallery import draw_gallery
from .draw.graphs import draw_graph
from .draw.mahjongg_tiles import draw_suits
from .draw.objects import show
from .draw.trees import draw_tree
from .engine import FACES, ONE_SET, Action, Game, Hand, IllegalMoveError, Move, Phase, Rules, Run, Tile, View
from .learning.question import Question
from .widgets.cards.asking import ask
from .widgets.cards.drill import Drill
from .widgets.cards.hand_in import HandIn
from .widgets.cards.quiz import Quiz
from .widgets.desk.class_view import ClassView
from .widgets.explore.graph_explorer import GraphExplorer
from .widgets.explore.hand_counter import HandCounter
from .widgets.explore.rule_lab import RuleLab
from .widgets.explore.structure_browser import StructureBrowser
from .widgets.history.figures import FamilyTree, Timeline, TraitMatrix
from .widgets.history.likeness import Likeness
from .widgets.history.tile_names import TileNames
from .widgets.history.trick import Trick
from .widgets.learn.hand_builder import HandBuilder
from .widgets.learn.learn import Learn
from .widgets.learn.puzzle import Puzzle
from .widgets.learn.tile_picker import TilePicker
from .widgets.page.progress_page import Progress
from .widgets.play.deal_stepper import DealStepper
from .widgets.play.replay import Replay
from .widgets.play.review import Review
from .widgets.play.table import Table
from .widgets.relatives.games import Mahjongg, TaTinKau

__all__ = [
    "Action",
    "ClassView",
    "DealStepper",
    "Drill",
    "FACES",
    "FamilyTree",
    "Game",
    "GraphExplorer",
    "Hand",
    "HandBuilder",
    "HandCounter",
    "HandIn",
    "IllegalMoveError",
    "Learn",
    "Likeness",
    "Mahjongg",
    "Move",
    "ONE_SET",
    "Phase",
    "Progress",
    "Puzzle",
    "Question",
    "Quiz",
    "Replay",
    "Review",
    "RuleLab",
    "Rules",
    "Run",
    "StructureBrowser",
    "TaTinKau",
    "Table",
    "Tile",
    "TileNames",
    "TilePicker",
    "Timeline",
    "TraitMatrix",
    "Trick",
    "View",
    "ask",
    "bar_chart",
    "check",
    "draw_gallery",
    "draw_graph",
    "draw_suits",
    "draw_tree",
    "hint",
    "line_chart",
    "play_out",
    "show",
]

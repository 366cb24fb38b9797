"""Rush away from its own page: beside a solver's answer, and on paper."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from controllers.puzzle.pictures import Pictures
from models.rush.game import RushGame
from views.rush import paper
from views.rush.map.cast import TRAIL
from views.rush.map.still import draw_still


def _draw_board(game: RushGame, painter: QPainter, box: QRectF) -> None:
    draw_still(game.position, painter, box).draw_trail(game.latest_steps(TRAIL))


PICTURES = Pictures(
    _draw_board,
    lambda game: paper.question(game.campus),
    lambda game, _: paper.answer(game.campus, game.latest_steps(game.actions)),
)

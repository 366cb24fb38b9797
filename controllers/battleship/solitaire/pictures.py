"""Solitaire away from its own page: beside a solver's answer, and on paper."""

from controllers.puzzle.pictures import Pictures
from views.battleship.solitaire import paper
from views.battleship.solitaire.still import draw_with_coordinates

PICTURES = Pictures(
    lambda game, painter, box: draw_with_coordinates(
        game.chart.flooded() if game.over else game.chart, painter, box
    ),
    lambda game: paper.question(game.puzzle),
    lambda game, _: paper.answer(game.chart),
)

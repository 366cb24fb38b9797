"""Backpack away from its own page: beside a solver's answer, and on paper."""

from controllers.pictures import Pictures
from views.backpack import paper
from views.backpack.still import draw_still

PICTURES = Pictures(
    lambda game, painter, box: draw_still(game.level, painter, box, game.packing, game.layout),
    lambda game: paper.question(game.level),
    lambda game, best: paper.answer(game.level, game.position, proven=bool(best and best.proven)),
)

"""Backpack away from its own page: beside a solver's answer, and on paper."""

from controllers.puzzle.pictures import Pictures
from views.backpack import paper
from views.backpack.checklist import draw_checklist

PICTURES = Pictures(
    lambda game, painter, box: draw_checklist(game.level, game.position, painter, box),
    lambda game: paper.question(game.level),
    lambda game, best: paper.answer(game.level, game.position, proven=bool(best and best.proven)),
)

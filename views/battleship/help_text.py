"""What the ? page says."""

from functools import partial

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.battleship.advice.review import Grade
from models.battleship.battle.sea import ShipKind
from models.words import tr_noop
from views.battleship.art import palette
from views.battleship.art.patch import sea_patch, ship_of
from views.battleship.art.shots import draw_cleared, draw_embers, draw_fire, draw_miss, draw_sight
from views.battleship.board.marks import draw_chance, draw_grade
from views.pages.help import HelpText
from views.widgets.picture import Drawing

_sea = partial(sea_patch, 2, 4)


def _chance(chance: float) -> Drawing:
    """What draws a cell's odds, of which the best are 62%."""
    return partial(draw_chance, chance=chance, top=0.62, best=chance == 0.62)


def _draw_wasted_shot(painter: QPainter, box: QRectF) -> None:
    draw_miss(painter, box)
    draw_grade(painter, box, Grade.BLUNDER)


_SIGHT = partial(draw_sight, ink=palette.ADVISED)

HELP_TEXT = HelpText(
    goal=tr_noop("Hide your ships, then find the enemy's before yours are found."),
    rules=(
        (
            _sea((ship_of(ShipKind.DESTROYER), 0, 0, 2), (ship_of(ShipKind.PATROL_BOAT), 1, 3, 1)),
            tr_noop(
                "Classic: click or drag over any 17 cells of your sea. The computer fires at "
                "random."
            ),
        ),
        (
            _sea((ship_of(ShipKind.BATTLESHIP), 0, 0, 4), (ship_of(ShipKind.SUBMARINE), 1, 1, 3)),
            tr_noop(
                "Fleet: left-click to lay a ship down, right-click to lay it across. Rearrange "
                "lets you drag and turn them. Beside the boards, choose the rules and a rival, or "
                "a friend."
            ),
        ),
        (
            _sea((draw_miss, 0, 0, 1), (draw_fire, 1, 1, 1), (draw_fire, 1, 2, 1)),
            tr_noop(
                "Fire at a cell in enemy waters. A cross is a hit and a ring is a miss. In Fleet, "
                "a sinking shot tells the ship's length."
            ),
        ),
        (
            _sea(
                (ship_of(ShipKind.DESTROYER, wrecked=True), 0, 0, 2),
                *((draw_embers, 0, col, 1) for col in (0, 1)),
                *((draw_cleared, row, col, 1) for row, col in ((0, 2), (1, 0), (1, 1), (1, 2))),
            ),
            tr_noop(
                "Quick has a smaller board, and Custom lets you set the rules. In Sea Battle a "
                "hit shoots again and no ships touch, so the cells round a wreck show as water."
            ),
        ),
        (
            _sea((_SIGHT, 0, 0, 1), (_SIGHT, 1, 1, 1), (_SIGHT, 0, 3, 1)),
            tr_noop(
                "In Salvo you have a shot for each of your ships afloat. Choose them all, then "
                "Fire."
            ),
        ),
        (
            _sea(
                (draw_fire, 0, 1, 1),
                *(
                    (_chance(odds), *cell, 1)
                    for odds, cell in ((0.2, (0, 0)), (0.62, (0, 2)), (0.4, (1, 1)))
                ),
            ),
            tr_noop("Hint shows the chance of a ship in every cell. The best is gold."),
        ),
        (
            _sea((draw_fire, 0, 0, 1), (draw_fire, 0, 1, 1), (_draw_wasted_shot, 1, 2, 1)),
            tr_noop(
                "Afterwards, Review counts the shots that you wasted on unlikely cells, whether "
                "or not they hit. It names the habit that cost most, and has a lesson for it."
            ),
        ),
    ),
    keys=(
        (tr_noop("Arrows"), tr_noop("Move the cursor")),
        (tr_noop("Space, Enter"), tr_noop("Place, pick up or fire")),
        ("R", tr_noop("Turn the ship")),
        ("S, E", tr_noop("Placing: random, rearrange")),
        ("F", tr_noop("Fire a salvo")),
        ("T", tr_noop("Chat, in a network game")),
        ("N, S", tr_noop("Review: next try, show me")),
    ),
)

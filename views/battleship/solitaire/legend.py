"""The key to a chart: each kind of mark, beside what it means."""

from functools import partial

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.battleship.solitaire.rules.puzzle import ENDS, MIDDLE, Puzzle
from models.words import tr
from views.battleship.art import palette
from views.battleship.solitaire import pieces
from views.look.theme import SMALL
from views.widgets.boxes import Group, row
from views.widgets.label import Label
from views.widgets.picture import Drawing, Illustration

_CELL_EMS = 1.6


def legend(puzzle: Puzzle) -> list[Group]:
    """Its rows, leaving out the kinds of given that this puzzle does not have."""
    givens = set(puzzle.givens.values())
    rows = [_entry(pieces.stamp_hull, tr("Part of a ship, marked by you"))]
    if givens:
        rows.append(_entry(pieces.draw_pin, tr("A cell with a dot was given")))
    if givens & ENDS.keys():
        rows.append(
            _entry(
                partial(pieces.draw_given_piece, mark="<"),
                tr("An end. Its ship goes on from the flat side"),
            )
        )
    if MIDDLE in givens:
        middle = partial(pieces.draw_given_piece, mark=MIDDLE)
        rows.append(_entry(middle, tr("The middle of a ship, never an end")))
    return rows


def _entry(mark: Drawing, meaning: str) -> Group:
    def draw(painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, palette.depths().shallow)
        mark(painter, box)

    picture = Illustration(draw, _CELL_EMS, _CELL_EMS)
    return Group(row(picture, (Label(meaning, SMALL, wrap=True), 1)))

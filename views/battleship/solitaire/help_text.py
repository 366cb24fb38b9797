"""What the ? page says about Solitaire."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.battleship.rules import Cell
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import UNKNOWN, Puzzle
from models.words import tr_noop
from views.battleship.solitaire.still import draw_still
from views.pages.help import HelpText
from views.widgets.picture import Drawing


def _chart(*rows: str, counts: tuple[int, ...] = ()) -> Drawing:
    """What draws a few cells in the marks of a file, with the rows' counts if there are any."""
    marks = {Cell(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    givens = {cell: mark for cell, mark in marks.items() if mark != UNKNOWN}
    puzzle = Puzzle(counts or (None,) * len(rows), (None,) * len(rows[0]), (3, 2, 1), givens)

    def draw(painter: QPainter, box: QRectF) -> None:
        # The columns have no counts, so the room for them hangs out of the box.
        draw_still(Chart.opening(puzzle), painter, box.adjusted(0, 0, 0, box.height() / len(rows)))

    return draw


HELP_TEXT = HelpText(
    goal=tr_noop("Find every ship of the fleet by reasoning. You never need to guess."),
    rules=(
        (
            _chart("<>.S", "????", counts=(3, 0)),
            tr_noop(
                "A number counts the ship cells in its row or column. Once a line has them all, "
                "click its number to fill the rest with water."
            ),
        ),
        (
            _chart(".....", ".<M>.", "....."),
            tr_noop("Ships are straight, and never touch: not even at a corner."),
        ),
        (
            _chart("<??M?", "?????", "S?.??"),
            tr_noop(
                "Cells with a dot are given. A pointed piece is the end of a ship, which goes on "
                "from its flat side. A dark square is a middle, with ship on two facing sides."
            ),
        ),
        (
            "cursor-default-click",
            tr_noop(
                "Click or drag to mark ships, and use the right button for water. You win once "
                "the ships are right. The water is only there to help you think."
            ),
        ),
        (
            "lightbulb-outline",
            tr_noop(
                "A broken rule is shown in red. Other mistakes show only when you ask for a hint. "
                "A hint gives its reason first, and a second press makes its marks."
            ),
        ),
    ),
    keys=(
        (tr_noop("Arrows"), tr_noop("Move, also onto a number")),
        ("S, W", tr_noop("Mark a ship, mark water")),
        (tr_noop("Space"), tr_noop("Mark, or fill a line")),
        (tr_noop("Del"), tr_noop("Rub out")),
    ),
)

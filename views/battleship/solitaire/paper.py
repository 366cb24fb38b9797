"""A puzzle on paper, and its solution."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import product

from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QPainter

from models.battleship.rules import Cell
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import ENDS, MIDDLE, SINGLE, WATER, Puzzle, drawn
from models.words import sentences, tr
from views import paper
from views.look.painting import LEFT, inset, square
from views.paper import Passage, outline, paragraph, write

_LARGEST_CELL = 110
_TALLEST = 1060
"""Two of the largest usual grid fit on a page."""
_FLEET_CELL = 56


def question(puzzle: Puzzle) -> list[Passage]:
    """The task, the grid and the fleet."""
    task = tr(
        "Find the fleet. Ships are straight, and never touch, even at corners. "
        "A number counts the ship cells of its row or column."
    )
    return [paragraph(sentences(task, *_key(puzzle))), _grid(puzzle, puzzle.givens, _TALLEST)]


def answer(chart: Chart) -> list[Passage]:
    """The grid with every ship."""
    rows = enumerate(drawn(chart.grid, chart.ships))
    marks = {Cell(r, c): mark for r, row in rows for c, mark in enumerate(row) if mark != WATER}
    return [_grid(chart.puzzle, marks, _TALLEST * 0.7)]


def _key(puzzle: Puzzle) -> list[str]:
    """What each kind of given cell means, if the puzzle has any of that kind."""
    meanings = (
        ({WATER}, tr("≈ is water.")),
        ({SINGLE}, tr("A circle is a whole ship.")),
        (set(ENDS), tr("A half-round piece is an end, and its ship goes on from the flat side.")),
        ({MIDDLE}, tr("A square is the middle of a ship.")),
    )
    return [meaning for marks, meaning in meanings if marks & set(puzzle.givens.values())]


def _grid(puzzle: Puzzle, marks: Mapping[Cell, str], tallest: float) -> Passage:
    side = min(_LARGEST_CELL, tallest / (max(puzzle.grid.height, puzzle.grid.width) + 1))
    fleet = side + (len(set(puzzle.fleet)) + 0.3) * _FLEET_CELL * 1.4
    return Passage(max(fleet, side * (puzzle.grid.height + 1)), partial(_draw, puzzle, marks, side))


def _draw(
    puzzle: Puzzle, marks: Mapping[Cell, str], side: float, painter: QPainter, box: QRectF
) -> None:
    def cell(row: int, col: int) -> QRectF:
        return square(box.topLeft() + QPointF(col + 1.5, row + 1.5) * side, side)

    grid = puzzle.grid
    outline(painter, cell(0, 0).united(cell(grid.height - 1, grid.width - 1)), paper.THICK)
    for row, col in product(range(grid.height), range(grid.width)):
        outline(painter, cell(row, col))
    counts = [(cell(n, -1), count) for n, count in enumerate(puzzle.rows)]
    counts += [(cell(-1, n), count) for n, count in enumerate(puzzle.columns)]
    for place, count in counts:
        write(painter, place, "" if count is None else str(count), side * 0.55, bold=True)
    for at, mark in marks.items():
        _draw_mark(painter, cell(*at), mark)
    corner = cell(0, grid.width + 1).topLeft()
    heading = QRectF(corner.x(), corner.y() - paper.LINE, 8 * _FLEET_CELL, paper.LINE)
    write(painter, heading, tr("The fleet"), bold=True, align=LEFT)
    corner += QPointF(0, _FLEET_CELL * 0.3)
    for length, number in Counter(puzzle.fleet).items():
        label = QRectF(corner.x(), corner.y(), 2 * _FLEET_CELL, _FLEET_CELL)
        write(painter, label, f"{number} ×", align=LEFT)
        for n, mark in enumerate(SINGLE if length == 1 else f"<{MIDDLE * (length - 2)}>"):
            centre = label.center() + QPointF((n + 1.6) * _FLEET_CELL, 0)
            _draw_mark(painter, square(centre, _FLEET_CELL), mark)
        corner += QPointF(0, _FLEET_CELL * 1.4)


def _draw_mark(painter: QPainter, cell: QRectF, mark: str) -> None:
    """Water is a wave, and a ship is black and round wherever it ends."""
    if mark == WATER:
        write(painter, cell, "≈", cell.height() * 0.8)
        return
    body = inset(cell, cell.width() * 0.12)
    painter.setPen(Qt.NoPen)
    painter.setBrush(paper.BLACK)
    painter.drawEllipse(body)
    if mark == MIDDLE:
        painter.drawRect(body)
    elif mark in ENDS:
        down, right = ENDS[mark]
        painter.drawRect(body.intersected(body.translated(QPointF(right, down) * body.width() / 2)))

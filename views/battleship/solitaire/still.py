"""A chart as it stands: the sea, its marks and its counts."""

from functools import partial

from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QPainter, QPen, QRegion

from models.battleship.rules import Cell
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import MIDDLE, SINGLE
from views.battleship.art.water import draw_water
from views.battleship.solitaire import pieces
from views.battleship.solitaire.geometry import ChartGeometry
from views.look.painting import CENTRE, draw_text
from views.look.sprites import stamp
from views.look.theme import SMALL, font_of, mix, theme


def draw_still(chart: Chart, painter: QPainter, box: QRectF) -> None:
    """Draw a small picture of a chart."""
    geometry = ChartGeometry(chart.grid, box)
    draw_marks(painter, geometry, chart, chart.grid.everything)
    draw_counts(painter, geometry, chart, size=0.75)


def draw_with_coordinates(chart: Chart, painter: QPainter, box: QRectF) -> None:
    """Draw a chart whose cells can be found by their names."""
    geometry = ChartGeometry(chart.grid, box, margin=theme().px(1.3))
    draw_marks(painter, geometry, chart, chart.grid.everything)
    draw_counts(painter, geometry, chart, size=0.6)
    draw_coordinates(painter, geometry)


def draw_marks(painter: QPainter, geometry: ChartGeometry, chart: Chart, cells: int) -> None:
    """Draw the sea, and what is in these cells."""
    grid = chart.grid
    sea = geometry.box_of(grid.everything)
    stamp(painter, sea, f"sea {geometry.side}", partial(draw_water, side=geometry.side))
    _draw_fog(painter, geometry, chart.free & cells)
    for box in geometry.boxes(chart.water & cells):
        stamp(painter, box, "wave", pieces.draw_wave)
    for run in (run for run in chart.runs if run & cells):
        _draw_run(painter, geometry, chart, run)
    for box in geometry.boxes(chart.puzzle.given_cells & cells):
        stamp(painter, box, "pin", pieces.draw_pin)


def _draw_fog(painter: QPainter, geometry: ChartGeometry, free: int) -> None:
    painter.save()
    painter.setRenderHint(QPainter.Antialiasing, False)  # Or seams show at fractional scales.
    painter.setPen(QPen(mix(theme().line, theme().muted, 0.3), 0))
    painter.setBrush(pieces.fog())
    for box in geometry.boxes(free):
        painter.drawRect(box)
    painter.restore()


def _draw_run(painter: QPainter, geometry: ChartGeometry, chart: Chart, run: int) -> None:
    """A given keeps its own shape, so the hull is left out of its cell."""
    givens = [
        (geometry.cell_box(cell), chart.puzzle.givens[cell])
        for cell in chart.grid.cells(run & chart.puzzle.given_cells)
    ]
    hull = QRegion(geometry.box_of(chart.grid.everything).toRect())
    for box, mark in givens:
        if mark != MIDDLE:
            hull = hull.subtracted(QRegion(box.toRect()))
    painter.save()
    painter.setClipRegion(hull, Qt.IntersectClip)
    if run in chart.found:
        pieces.stamp_whole_ship(painter, geometry.box_of(run))
    else:
        _draw_unfinished(painter, geometry, chart, run)
    painter.restore()
    for box, mark in givens:
        if mark == SINGLE:
            pieces.stamp_whole_ship(painter, box)
        else:
            stamp(painter, box, f"given {mark}", partial(pieces.draw_given_piece, mark=mark))


def _draw_unfinished(painter: QPainter, geometry: ChartGeometry, chart: Chart, run: int) -> None:
    grid = chart.grid
    cells = grid.cells(run)
    if len(cells) == 1 or grid.corners(run) & run:
        for box in geometry.boxes(run):
            pieces.stamp_hull(painter, box)
    else:
        room = grid.ends(run) & chart.free
        first, last = (not grid.sides(grid.bit(tip)) & room for tip in (cells[0], cells[-1]))
        pieces.stamp_hull(painter, geometry.box_of(run), (first, last))


def draw_coordinates(painter: QPainter, geometry: ChartGeometry) -> None:
    """Draw the rows' letters and the columns' numbers, in the margin."""
    look = theme()
    font = look.font(SMALL)
    for row in range(geometry.grid.height):
        box = geometry.cell_box(cell := Cell(row, 0))
        box = QRectF(box.left() - geometry.margin, box.top(), geometry.margin, box.height())
        draw_text(painter, box, cell.row_label, font, look.muted, CENTRE)
    for col in range(geometry.grid.width):
        box = geometry.cell_box(cell := Cell(0, col))
        box = QRectF(box.left(), box.top() - geometry.margin, box.width(), geometry.margin)
        draw_text(painter, box, cell.col_label, font, look.muted, CENTRE)


def draw_counts(painter: QPainter, geometry: ChartGeometry, chart: Chart, size: float) -> None:
    """Draw the numbers, ``size`` cells high. One that is met fades."""
    look = theme()
    side = geometry.side
    for count in chart.puzzle.counts:
        box = geometry.count_box(count.line)
        met = chart.lacks(count) == 0
        font = font_of(side * size, bold=not met)
        draw_text(painter, box, str(count.wanted), font, look.muted if met else look.ink, CENTRE)

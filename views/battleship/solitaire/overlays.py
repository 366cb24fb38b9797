"""What is pointed out on a chart: broken rules, wrong marks and hints."""

from itertools import combinations

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QColor, QPainter

from models.battleship.solitaire.advice.deduction import Deduction
from models.battleship.solitaire.rules.grid import singly
from views.battleship.art import palette
from views.battleship.solitaire import pieces
from views.battleship.solitaire.geometry import ChartGeometry
from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_panel, draw_text, inset, pen, square
from views.look.theme import faded, font_of, theme


def draw_fault(
    painter: QPainter, geometry: ChartGeometry, cells: int, line: int | None, sign: str
) -> None:
    """Frame some cells and a line in red. ``sign`` is the name of an icon."""
    side = geometry.side
    for box in geometry.boxes(cells):
        _frame(painter, box, side, palette.CLASHES)
        _badge(painter, box, sign)
    if line is not None:
        _frame(painter, geometry.line_box(line), side, palette.CLASHES)
        _badge(painter, geometry.count_box(line), sign)


def draw_deduction(painter: QPainter, geometry: ChartGeometry, found: Deduction) -> None:
    """Light what a hint rests on, and show the marks that it would make."""
    side = geometry.side
    if found.chain:
        _draw_what_if(painter, geometry, found.chain)
        return
    for cell in singly(found.cells):
        draw_ghost(painter, geometry.box_of(cell), ship=bool(cell & found.ships))
    if found.line is not None:
        _frame(painter, geometry.line_box(found.line), side, palette.ADVISED)
    for box in geometry.boxes(0 if found.places else found.basis & ~found.cells):
        _frame(painter, box, side, palette.ADVISED)
    for hull in found.places:
        box = _lane(geometry, hull, found.places)
        _frame(painter, box, side * 0.7, palette.ADVISED, min(box.width(), box.height()) / 2)


def _lane(geometry: ChartGeometry, hull: int, places: tuple[int, ...]) -> QRectF:
    """The box of a place. Those that overlap along a line are thin bars, side by side."""
    grid = geometry.grid
    box = inset(geometry.box_of(hull), geometry.side * 0.06)
    index, line = next((n, line) for n, line in enumerate(grid.lines) if hull & line == hull)
    peers = [other for other in places if other & line == other]
    if not any(a & b for a, b in combinations(peers, 2)):
        return box
    width = geometry.side * 0.1
    offset = (peers.index(hull) + 0.5) / len(peers) * geometry.side * 0.88 - width / 2
    if index < grid.height:
        return QRectF(box.left(), box.top() + offset, box.width(), width)
    return QRectF(box.left() + offset, box.top(), width, box.height())


def draw_cell_cursor(painter: QPainter, box: QRectF) -> None:
    """Draw the keyboard cursor."""
    _frame(painter, box, box.width() * 1.2, palette.BRIGHT)


def draw_ghost(painter: QPainter, box: QRectF, *, ship: bool, advised: bool = True) -> None:
    """Draw a mark that has not been made. One that is ``advised`` has a dashed edge."""
    side = box.width()
    edge = pen(theme().gold, side / 20, dashed=True) if advised else None
    draw_panel(
        painter, inset(box, side * 0.08), faded(palette.depths().shallow, 0.6), edge, side / 7
    )
    if ship:
        pieces.stamp_hull(painter, inset(box, side // 8))
    else:
        pieces.draw_wave(painter, box)


def _draw_what_if(painter: QPainter, geometry: ChartGeometry, chain: tuple[Deduction, ...]) -> None:
    """Its marks are only supposed, so they have their steps' numbers and no dashes."""
    *steps, ending = chain
    side = geometry.side
    for step in steps:
        for cell in singly(step.cells):
            draw_ghost(painter, geometry.box_of(cell), ship=bool(cell & step.ships), advised=False)
    for group in geometry.grid.groups(ending.basis):
        _frame(painter, geometry.box_of(group), side, palette.CLASHES)
    draw_fault(painter, geometry, 0, ending.line, "exclamation-thick")
    height = max(side * 0.36, theme().em)
    font = font_of(height * 0.8, bold=True)
    for number, step in enumerate(steps, 1):
        colour = palette.ADVISED if number == 1 else palette.BRIGHT
        for box in geometry.boxes(step.cells):
            label = QRectF(box.left(), box.top(), height, height)
            draw_panel(painter, label, colour, pen(palette.DARK), height / 2)
            draw_text(painter, label, str(number), font, palette.DARK, CENTRE)


def _frame(painter: QPainter, box: QRectF, side: float, ink: QColor, radius: float = 0) -> None:
    """Outline a box in a colour with dark edges, which shows on both fog and sea."""
    radius = radius or side / 7
    draw_panel(painter, box, None, pen(faded(palette.DARK, 0.75), side / 16 + 2), radius)
    draw_panel(painter, inset(box, 1), None, pen(ink, side / 16), radius)


def _badge(painter: QPainter, box: QRectF, icon: str) -> None:
    side = box.width()
    disc = square(inset(box, side * 0.18).topRight(), side * 0.38)
    draw_panel(painter, disc, palette.CLASHES, pen(palette.DARK), side)
    draw_icon(painter, icon, inset(disc, side * 0.04), palette.DARK)

"""The grid on which the shape of an item or a bag is painted."""

from itertools import product

from PyQt5.QtCore import QPointF, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy

from models.backpack.rules.level import Treasure
from models.backpack.rules.shapes import LONGEST_SIDE, Square
from models.words import tr
from views.backpack.art import palette
from views.backpack.art.things import draw_thing, square_box
from views.look.painting import draw_focus, draw_panel, inset, painting, pen, shows_focus
from views.look.theme import theme
from views.widgets.focus import ARROWS
from views.widgets.screen_reader import PaintedControl

_SQUARES = tuple(product(range(LONGEST_SIDE), range(LONGEST_SIDE)))


class ShapePainter(PaintedControl):
    """A stroke that begins on an empty square paints, and one that begins on a full one erases."""

    painted = pyqtSignal(frozenset)
    """The squares after a stroke."""

    def __init__(self) -> None:
        super().__init__()
        self._squares: frozenset[Square] = frozenset()
        self._thing: Treasure | None = None
        self._stroke: set[Square] = set()
        self._adding = True
        self._cursor: Square = (0, 0)
        self.setObjectName("shape_painter")
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)
        self.setCursor(Qt.CrossCursor)
        self.clicked.connect(self._toggle)

    def show_shape(self, squares: frozenset[Square], thing: Treasure | None) -> None:
        """Show some squares, and on them the thing that they make if it has no faults."""
        self._squares = squares
        self._thing = thing
        self._move_cursor(self._cursor)

    def cell_rect(self, square: Square) -> QRectF:
        """Where a square is."""
        side = min(self.width(), self.height()) // LONGEST_SIDE
        return square_box(square, QPointF((self.width() - side * LONGEST_SIDE) // 2, 0), side)

    def minimumSizeHint(self) -> QSize:
        return theme().size(12, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        squares = self._with_stroke()
        with painting(self) as painter:
            for square in _SQUARES:
                fill = palette.LEATHER if square in squares else look.background
                draw_panel(painter, inset(self.cell_rect(square), 1), fill, pen(look.line), 3)
            if self._thing and squares and not self._stroke:
                box = QRectF()
                for square in squares:
                    box = box.united(self.cell_rect(square))
                draw_thing(painter, box, self._thing)
            if shows_focus(self):
                draw_focus(painter, self.cell_rect(self._cursor), 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if square := self._square_at(event.localPos()):
            self._adding = square not in self._squares and event.button() == Qt.LeftButton
            self._stroke = {square}
            self._move_cursor(square)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._stroke and (square := self._square_at(event.localPos())):
            self._stroke.add(square)
            self._move_cursor(square)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        squares = self._with_stroke()
        self._stroke = set()
        self.update()
        if squares != self._squares:
            self.painted.emit(squares)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            across, down = ARROWS[Qt.Key(event.key())]
            row, col = self._cursor
            self._move_cursor(((row + down) % LONGEST_SIDE, (col + across) % LONGEST_SIDE))
        elif event.key() in (Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter):
            self._toggle()
        else:
            event.ignore()

    def _toggle(self) -> None:
        self.painted.emit(self._squares ^ {self._cursor})

    def _with_stroke(self) -> frozenset[Square]:
        return self._squares | self._stroke if self._adding else self._squares - self._stroke

    def _square_at(self, point: QPointF) -> Square | None:
        return next((square for square in _SQUARES if self.cell_rect(square).contains(point)), None)

    def _move_cursor(self, square: Square) -> None:
        self._cursor = square
        place = {"row": square[0] + 1, "column": square[1] + 1}
        if square in self._squares:
            self.setAccessibleName(tr("Shape, row {row} column {column}: painted", **place))
        else:
            self.setAccessibleName(tr("Shape, row {row} column {column}: empty", **place))
        self.update()

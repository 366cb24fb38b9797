"""The player's own sea, painted by hand, on which ships are placed."""

from collections.abc import Sequence
from typing import NamedTuple

from PyQt5.QtCore import QEvent, QPoint, QRect, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent

from models.battleship.battle.sea import CellState, Sea, ShipKind
from models.battleship.rules import Cell, Ship
from models.battleship.wording import cell_state
from models.words import tr
from views.battleship.art import palette
from views.battleship.art.ships import stamp_ship
from views.battleship.board.canvas import SeaCanvas
from views.battleship.board.marks import draw_cursor
from views.battleship.scene import NO_MARKS, Marks
from views.look.icons import draw_icon
from views.look.painting import (
    CENTRE,
    draw_panel,
    draw_text,
    inset,
    painting,
    pen,
    shows_focus,
)
from views.look.theme import faded, font_of
from views.widgets.screen_reader import PaintedControl

_WHEEL_NOTCH = 120


class Ghost(NamedTuple):
    """A ship that is not there yet: whether it would fit, and a letter for its mouse button."""

    ship: Ship
    kind: ShipKind
    fits: bool
    letter: str = ""


class PlacementGrid(PaintedControl):
    """Says where the player points, presses and lets go. What that means is not its business."""

    pointed = pyqtSignal(object, bool)
    """The cell under the pointer or keyboard cursor, or None; and whether it is the keyboard's."""
    grabbed = pyqtSignal(Cell, bool)
    """A button went down: True for the left (vertical) and False for the right (horizontal)."""
    let_go = pyqtSignal()
    confirmed = pyqtSignal(Cell)
    turn_wanted = pyqtSignal(Cell)

    def __init__(self) -> None:
        super().__init__(tr("Your sea"))
        self.canvas = SeaCanvas(self)
        self._ghosts: Sequence[Ghost] = ()
        self._cursor = Cell(0, 0)
        self._pointed: Cell | None = None
        self._wheel = 0
        self.setObjectName("placement_grid")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.StrongFocus)
        self.clicked.connect(lambda: self.confirmed.emit(self._cursor))

    def cell_rect(self, row: int, col: int) -> QRect:
        """Where a cell is in this widget."""
        return self.canvas.cell_rect(row, col)

    def minimumSizeHint(self) -> QSize:
        return self.canvas.smallest

    def show_sea(self, sea: Sea, marks: Marks = NO_MARKS) -> None:
        """Show the sea."""
        self.canvas.show_sea(sea, marks)

    def show_ghosts(self, ghosts: Sequence[Ghost]) -> None:
        """Preview where a ship would go."""
        if ghosts != self._ghosts:
            self.canvas.update_cells(ghost.ship for ghost in (*self._ghosts, *ghosts))
            self._ghosts = ghosts

    def reset_cursor(self) -> None:
        """Put the keyboard cursor back in the corner."""
        self._cursor = Cell(0, 0)
        self._pointed = None
        self.setAccessibleName(tr("Your sea"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.canvas.paint(painter, event.region())
            for ghost in sorted(self._ghosts, key=lambda ghost: ghost.fits):
                self._draw_ghost(painter, ghost)
            if shows_focus(self):
                draw_cursor(painter, self.canvas.box_of((self._cursor,)))

    def _draw_ghost(self, painter: QPainter, ghost: Ghost) -> None:
        """Draw a faint ship with its letter, or with a no-entry sign if it does not fit."""
        box = self.canvas.box_of(ghost.ship)
        ink = palette.FITS if ghost.fits else palette.CLASHES
        second = self.canvas.box_of(ghost.ship[:2][-1:])
        if not self.canvas.water.contains(second):
            second = self.canvas.box_of(ghost.ship[:1])
        side = second.width()
        draw_panel(painter, box, faded(ink, 0.2), pen(ink, side / 22, dashed=True), side * 0.2)
        painter.setOpacity(0.55 if ghost.fits else 0.25)
        stamp_ship(painter, box, ghost.kind)
        painter.setOpacity(1)
        if ghost.letter or not ghost.fits:
            draw_panel(painter, inset(second, side * 0.2), palette.DARK, radius=side * 0.3)
        if not ghost.fits:
            draw_icon(painter, "cancel", inset(second, side * 0.24), ink)
        elif ghost.letter:
            draw_text(painter, second, ghost.letter, font_of(side * 0.38, bold=True), ink, CENTRE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Signal a press of the left or right button on a cell. A double click is two presses."""
        cell = self._point(event.pos())
        if cell and event.button() in (Qt.LeftButton, Qt.RightButton):
            self._cursor = cell
            self.grabbed.emit(cell, event.button() == Qt.LeftButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(event.pos())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._point(event.pos())
        if not event.buttons():
            self.let_go.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += abs(event.angleDelta().y())
        if self._wheel >= _WHEEL_NOTCH and self._pointed:
            self._wheel = 0
            self.turn_wanted.emit(self._pointed)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(QPoint(-1, -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if cell := self.canvas.stepped(self._cursor, event.key()):
            self._cursor = cell
            self._pointed = None
            self.pointed.emit(cell, True)
        elif event.key() in (Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter):
            if not event.isAutoRepeat():
                self.confirmed.emit(self._cursor)
        elif event.key() == Qt.Key_R:
            self.turn_wanted.emit(self._pointed or self._cursor)
        else:
            event.ignore()
            return
        self._describe_cursor()
        self.update()

    def _point(self, point: QPoint) -> Cell | None:
        """Signal when the pointer comes to another cell."""
        cell = self.canvas.cell_at(point)
        if cell != self._pointed:
            self._pointed = cell
            self.pointed.emit(cell, False)
        return cell

    def _describe_cursor(self) -> None:
        """Name the cell under the keyboard cursor for screen readers."""
        cell = self._cursor
        sea = self.canvas.sea
        state = cell_state(sea.states.get(cell, CellState.UNTRIED))
        if any(cell in ship for ship in sea.ships + sea.wrecks):
            self.setAccessibleName(
                tr("Your sea, {cell}: ship, {state}", cell=cell.label, state=state)
            )
        else:
            self.setAccessibleName(
                tr("Your sea, {cell}: water, {state}", cell=cell.label, state=state)
            )

"""The player's own sea, painted by hand, on which ships are placed."""

from collections.abc import Sequence
from typing import NamedTuple

from PyQt5.QtCore import QEvent, QPoint, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from models.battleship.rules import Cell, Ship
from models.battleship.sea import CellState
from models.battleship.wording import cell_state
from views.battleship.art import stamp_ship
from views.battleship.board import SeaBoard, stepped
from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_focus, draw_text, inset, shows_focus
from views.look.theme import font_of, theme

_WHEEL_NOTCH = 120


class Ghost(NamedTuple):
    """A ship that is not there yet: whether it would fit, and a letter for its mouse button."""

    ship: Ship
    fits: bool
    letter: str = ""


class PlacementGrid(SeaBoard):
    """Says where the player points, presses and lets go. What that means is not its business."""

    pointed = pyqtSignal(object, bool)
    """The cell under the pointer or keyboard cursor, or None; and whether it is the keyboard's."""
    pressed = pyqtSignal(Cell, bool)
    """A button went down: True for the left (vertical) and False for the right (horizontal)."""
    released = pyqtSignal()
    confirmed = pyqtSignal(Cell)
    turn_wanted = pyqtSignal(Cell)

    def __init__(self) -> None:
        """Start with no ships."""
        super().__init__("placement_grid", "Your sea")
        self._ghosts: Sequence[Ghost] = ()
        self._cursor = Cell(0, 0)
        self._pointed: Cell | None = None
        self._wheel = 0
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.StrongFocus)

    def show_ghosts(self, ghosts: Sequence[Ghost]) -> None:
        """Preview where a ship would go."""
        if ghosts != self._ghosts:
            self.update_cells(ghost.ship for ghost in (*self._ghosts, *ghosts))
            self._ghosts = ghosts

    def reset_cursor(self) -> None:
        """Put the keyboard cursor back in the corner."""
        self._cursor, self._pointed = Cell(0, 0), None
        self.setAccessibleName("Your sea")

    def draw_over(self, painter: QPainter) -> None:
        """Draw the ghosts, those that do not fit with a no-entry sign, and the keyboard cursor."""
        look = theme()
        painter.setClipRect(self.water)
        for ghost in sorted(self._ghosts, key=lambda ghost: ghost.fits):
            ink = look.accent if ghost.fits else look.hit
            stamp_ship(painter, self.box_of(ghost.ship), ink, dashed=True)
            second = self.box_of(ghost.ship[:2][-1:])
            if not self.water.contains(second):
                second = self.box_of(ghost.ship[:1])
            if not ghost.fits:
                draw_icon(painter, "cancel", inset(second, second.width() * 0.24), ink)
            elif ghost.letter:
                font = font_of(second.width() * 0.42, bold=True)
                draw_text(painter, second, ghost.letter, font, look.ink, CENTRE)
        if shows_focus(self):
            box = QRectF(self.cell_rect(*self._cursor))
            draw_focus(painter, box, box.width() * 0.18, dashed=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Signal a press of the left or right button on a cell. A double click is two presses."""
        cell = self._point(event.pos())
        if cell and event.button() in (Qt.LeftButton, Qt.RightButton):
            self._cursor = cell
            self.pressed.emit(cell, event.button() == Qt.LeftButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Follow the pointer."""
        self._point(event.pos())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Signal that the last button has come up."""
        self._point(event.pos())
        if not event.buttons():
            self.released.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Turn a ship for each notch of the wheel."""
        self._wheel += abs(event.angleDelta().y())
        if self._wheel >= _WHEEL_NOTCH and self._pointed:
            self._wheel = 0
            self.turn_wanted.emit(self._pointed)

    def leaveEvent(self, event: QEvent) -> None:
        """The pointer is on no cell."""
        self._point(QPoint(-1, -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows move the cursor, Space or Enter confirms, and R turns."""
        if cell := stepped(self._cursor, event.key()):
            self._cursor, self._pointed = cell, None
            self.pointed.emit(cell, True)
        elif event.key() in (Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter):
            if not event.isAutoRepeat():
                self.confirmed.emit(self._cursor)
        elif event.key() == Qt.Key_R:
            self.turn_wanted.emit(self._pointed or self._cursor)
        else:
            super().keyPressEvent(event)
            return
        self._describe_cursor()
        self.update()

    def _point(self, point: QPoint) -> Cell | None:
        """Signal when the pointer comes to another cell."""
        cell = self.cell_at(point)
        if cell != self._pointed:
            self._pointed = cell
            self.pointed.emit(cell, False)
        return cell

    def _describe_cursor(self) -> None:
        """Name the cell under the keyboard cursor for screen readers."""
        cell = self._cursor
        state = cell_state(self.sea.states.get(cell, CellState.UNTRIED))
        if any(cell in ship for ship in self.sea.ships + self.sea.wrecks):
            self.setAccessibleName(f"Your sea, {cell.label}: ship, {state}")
        else:
            self.setAccessibleName(f"Your sea, {cell.label}: water, {state}")

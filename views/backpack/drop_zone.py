"""What the packs and the ground have in common: they hold cards, and take the one in hand."""

from PyQt5.QtCore import QEvent, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QRegion
from PyQt5.QtWidgets import QWidget

from views.backpack.cards.grid import CardGrid
from views.look.painting import draw_focus, draw_panel, inset, painting, pen, shows_focus
from views.look.theme import colour, theme


class DropZone(QWidget):
    """A panel around a grid. A click anywhere on it that no child wants is a click on it."""

    chosen = pyqtSignal()

    def __init__(self, name: str, grid: CardGrid) -> None:
        """Hold the grid, which a subclass lays out."""
        super().__init__()
        self.setObjectName(name)
        self.card_grid = grid
        self._edge = self._offer = ""
        self._aimed = False

    def show_edge(self, edge: str, offer: str) -> None:
        """Name a colour that marks it out, and one for while the item in hand is over it."""
        if (edge, offer) != (self._edge, self._offer):
            before = self._ink
            self._edge, self._offer = edge, offer
            self.setCursor(Qt.PointingHandCursor if offer else Qt.ArrowCursor)
            if self._ink != before:
                self._repaint_edge()

    def aim(self, aimed: bool) -> None:
        """Say whether the pointer is over it."""
        before, self._aimed = self._ink, aimed
        if self._ink != before:
            self._repaint_edge()

    def _repaint_edge(self) -> None:
        """Spare the cards, which lie further in."""
        rim = theme().px(0.5)
        inside = self.rect().adjusted(rim, rim, -rim, -rim)
        self.update(QRegion(self.rect()).subtracted(QRegion(inside)))

    @property
    def _ink(self) -> str:
        """The colour of its heavy edge, if it has one."""
        return (self._aimed and self._offer) or self._edge

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the panel. A hint's edge is dashed, as on its card."""
        look, box = theme(), QRectF(self.rect())
        edge = pen(look.line)
        if self._ink:
            edge = pen(colour(self._ink), look.em / 6, dashed=self._ink == "gold")
        with painting(self) as painter:
            draw_panel(painter, box, look.surface, edge)
            if shows_focus(self):
                draw_focus(painter, inset(box, look.em / 5))

    def enterEvent(self, event: QEvent) -> None:
        """The pointer has come."""
        self.aim(True)

    def leaveEvent(self, event: QEvent) -> None:
        """The pointer has gone."""
        self.aim(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Be chosen."""
        if event.button() == Qt.LeftButton:
            self.chosen.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first half has been answered already."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Space and Enter as a click."""
        if self.hasFocus() and event.key() in (Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter):
            self.chosen.emit()
        else:
            event.ignore()

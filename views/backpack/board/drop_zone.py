"""What the packs and the storeroom have in common: they hold blocks, and take the one in hand."""

from collections.abc import Callable

from PyQt5.QtCore import QEvent, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PyQt5.QtWidgets import QWidget

from views.backpack.board.block import Block
from views.look.painting import painting
from views.widgets.boxes import Scroller
from views.widgets.screen_reader import PaintedControl


class BlockBackdrop(QWidget):
    """What blocks lie on. Its owner draws it."""

    def __init__(self, draw: Callable[[QPainter, QRectF], None]) -> None:
        """Be drawn by a function, which is told the part that is wanted."""
        super().__init__()
        self._draw = draw

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._draw(painter, QRectF(event.rect()))


class BlockScroller(Scroller):
    """Scrolls a widget of a size that is set for it. The arrow keys are the cursor's."""

    def __init__(self, content: QWidget, parent: QWidget) -> None:
        super().__init__(content)
        self.setWidgetResizable(False)
        self.setParent(parent)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key_PageUp, Qt.Key_PageDown):
            super().keyPressEvent(event)
        else:
            event.ignore()


class DropZone(PaintedControl):
    """Blocks on a backdrop that scrolls. A click that no child wants is a click on the whole."""

    chosen = pyqtSignal()
    hovered = pyqtSignal()
    """The pointer has come or gone."""

    def __init__(self, name: str) -> None:
        """Start empty. A subclass lays the scroller out, and draws the backdrop."""
        super().__init__()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.NoFocus)
        self.clicked.connect(self.chosen)
        self.blocks: list[Block] = []
        """Those on show here, as they are read."""
        self.backdrop = BlockBackdrop(self.draw_backdrop)
        self.scroller = BlockScroller(self.backdrop, self)

    def draw_backdrop(self, painter: QPainter, wanted: QRectF) -> None:
        """Draw what lies under the blocks."""
        raise NotImplementedError

    def adopt(self, blocks: list[Block]) -> None:
        """Have these blocks on show here."""
        self.blocks = blocks
        for block in blocks:
            if block.parent() is not self.backdrop:
                block.setParent(self.backdrop)
            if block.isHidden():
                block.show()

    def reveal(self, block: Block) -> None:
        """Scroll a block into sight."""
        middle = block.geometry().center()
        self.scroller.ensureVisible(middle.x(), middle.y(), block.width() // 2 + 2, block.height())

    def enterEvent(self, event: QEvent) -> None:
        self.hovered.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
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

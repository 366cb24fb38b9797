"""What stands for a painted thing or bag, so that it can have the focus and a name."""

from PyQt5.QtCore import QEvent, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PyQt5.QtWidgets import QWidget

from views.look.painting import draw_focus, painting, shows_focus
from views.widgets.screen_reader import PaintedControl


class Handle(PaintedControl):
    """A thing or a bag, for the keyboard and screen readers. Its input goes on to the board."""

    focus_changed = pyqtSignal()

    def __init__(self, name: str, board: QWidget, *, framed: bool) -> None:
        super().__init__()
        self._framed = framed
        self.setParent(board)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.TabFocus if framed else Qt.NoFocus)
        self.setAttribute(Qt.WA_TransparentForMouseEvents)
        self.show()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            event.ignore()
            return False
        handled = super().event(event)
        if isinstance(event, QFocusEvent):
            self.focus_changed.emit()
        return handled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._framed and shows_focus(self):
            with painting(self) as painter:
                draw_focus(painter, QRectF(self.rect()))

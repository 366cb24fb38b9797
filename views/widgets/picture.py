"""Widgets that only show something: an icon, a gauge, a game's cover."""

from collections.abc import Callable

from PyQt5.QtCore import QRectF, QSize, QSizeF, QTimer
from PyQt5.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from views.look.icons import draw_icon
from views.look.painting import draw_panel, painting
from views.look.theme import colour, theme

Drawing = Callable[[QPainter, QRectF], object]
"""Draws a small picture so that it fills a box."""

COVER = QSizeF(280, 200)
"""The canvas that a cover is drawn on, which is then scaled to fit."""

_FRAME_MILLISECONDS = 16


class Icon(QWidget):
    """One icon, in a colour of the theme."""

    def __init__(self, name: str, ems: float = 1.3, ink: str = "accent") -> None:
        super().__init__()
        self._name = name
        self._ems = ems
        self._ink = ink
        self.setSizePolicy(QSizePolicy.Fixed, QSizePolicy.Fixed)

    def show_icon(self, name: str, ink: str) -> None:
        """Change to another icon and colour."""
        self._name = name
        self._ink = ink
        self.update()

    def sizeHint(self) -> QSize:
        return theme().size(self._ems, self._ems)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_icon(painter, self._name, QRectF(self.rect()), colour(self._ink))


class Picture(QWidget):
    """A cover, as large as fits on a panel of water.

    It is drawn with its game's own art, which is slow to load. So the panel comes first, and the
    cover a moment after the window is on the screen.
    """

    def __init__(self, paint: Callable[[QPainter], None], spoken: str) -> None:
        """Show what ``paint`` draws on the ``COVER`` canvas. Its ground may fill the clip."""
        super().__init__()
        self._paint = paint
        self._ready = False
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._uncover)
        self.setAccessibleName(spoken)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        scale = min(box.width() / COVER.width(), box.height() / COVER.height())
        with painting(self) as painter:
            draw_panel(painter, box, theme().water)
            if not self._ready:
                self._soon.start(_FRAME_MILLISECONDS)
                return
            panel = QPainterPath()
            panel.addRoundedRect(box, theme().px(0.6), theme().px(0.6))
            painter.setClipPath(panel)
            painter.translate(box.center())
            painter.scale(scale, scale)
            painter.translate(-COVER.width() / 2, -COVER.height() / 2)
            self._paint(painter)

    def _uncover(self) -> None:
        self._ready = True
        self.update()


class Illustration(QWidget):
    """A drawing of a fixed size."""

    def __init__(self, drawing: Drawing, width: float, height: float) -> None:
        super().__init__()
        self._drawing = drawing
        self._ems = (width, height)
        self.setSizePolicy(QSizePolicy.Fixed, QSizePolicy.Fixed)

    def show_drawing(self, drawing: Drawing) -> None:
        """Change to another."""
        self._drawing = drawing
        self.update()

    def sizeHint(self) -> QSize:
        return theme().size(*self._ems)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._drawing(painter, QRectF(self.rect()))


def draw_gauge(
    painter: QPainter, box: QRectF, share: float, fill: QColor, track: QColor | None
) -> None:
    """Draw a bar filled to a share from 0 to 1, over a track if one is given."""
    radius = box.height() / 2
    if track is not None:
        draw_panel(painter, box, track, radius=radius)
    if share > 0:
        width = max(box.height(), box.width() * min(share, 1.0))
        draw_panel(painter, QRectF(box.left(), box.top(), width, box.height()), fill, radius=radius)

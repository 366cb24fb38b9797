"""The ten-minute clock, which is the count of actions drawn as time."""

from typing import NamedTuple

from PyQt5.QtCore import QRectF, QSize
from PyQt5.QtGui import QPaintEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.rush.scoring import TEN_MINUTES
from views.look.icons import draw_icon
from views.look.painting import (
    RIGHT,
    draw_panel,
    draw_stars,
    draw_text,
    inset,
    painting,
    pen,
    set_tip,
)
from views.look.theme import LARGE, SMALL, theme
from views.widgets.picture import draw_gauge

_TIP = (
    "Only actions move the clock, which runs out with the second star. "
    "The stars are those that a win at this count would earn."
)


class Time(NamedTuple):
    """The seconds left, the count in words, and the stars that a win now would earn, if known."""

    seconds: int
    tally: str
    stars: int = 0


class Clock(QWidget):
    """The time left and the stars still to be had, a gauge, and the actions against the mark."""

    def __init__(self) -> None:
        """Start at ten minutes."""
        super().__init__()
        self.time = Time(TEN_MINUTES, "")
        self.setObjectName("clock")
        self.setSizePolicy(QSizePolicy.Preferred, QSizePolicy.Fixed)
        set_tip(self, _TIP)

    def show_time(self, time: Time) -> None:
        """Set the clock."""
        self.time = time
        self.setAccessibleName(f"{self._face}, {time.tally}")
        self.update()

    @property
    def _face(self) -> str:
        """For example ``7:30 left``."""
        minutes, seconds = divmod(self.time.seconds, 60)
        return f"{minutes}:{seconds:02} left" if self.time.seconds else "Late!"

    def sizeHint(self) -> QSize:
        """Two lines."""
        return theme().size(16, 4.2)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the card."""
        look, (seconds, count, stars) = theme(), self.time
        with painting(self) as painter:
            draw_panel(painter, QRectF(self.rect()), look.surface, pen(look.line))
            box = inset(QRectF(self.rect()), look.px(0.7))
            top = QRectF(box.left(), box.top() - look.px(0.1), box.width(), look.px(1.5))
            ink = look.ink if seconds else look.hit
            dial = QRectF(top.left(), top.top(), top.height(), top.height())
            draw_icon(painter, "clock-outline", dial, ink)
            face = top.adjusted(look.px(2), 0, 0, 0)
            draw_text(painter, face, self._face, look.font(LARGE, bold=True), ink)
            if stars:
                draw_stars(painter, top.adjusted(top.width() - look.px(3.9), 0, 0, 0), stars)
            bottom = QRectF(box.left(), box.bottom() - look.px(1), box.width(), look.px(1.1))
            draw_text(painter, bottom, count, look.font(SMALL), look.muted, RIGHT)
            width = bottom.width() - painter.fontMetrics().horizontalAdvance(count) - look.px(0.7)
            gauge = QRectF(bottom.left(), bottom.top() + look.px(0.3), width, look.px(0.5))
            if width > gauge.height():
                fill = look.gold if stars == 2 else look.good
                draw_gauge(painter, gauge, seconds / TEN_MINUTES, fill, look.line)

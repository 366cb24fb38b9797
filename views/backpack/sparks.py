"""Stars that burst from things on either board, for a whole set or the best packing."""

import math
from collections.abc import Sequence

from PyQt5.QtCore import QPoint, QPointF, QRect, Qt
from PyQt5.QtGui import QPaintEvent
from PyQt5.QtWidgets import QWidget

from views.backpack.art import palette
from views.look.icons import draw_icon
from views.look.motion import Motion
from views.look.painting import painting, square
from views.look.theme import theme

_STARS_EACH = 7
_REACH = 4.0
"""In ems."""
_GOLDEN_ANGLE = 2.4


class Sparks(QWidget):
    """Lies over a board, and lets the mouse through."""

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WA_TransparentForMouseEvents)
        self._board = board
        self._sources: list[QPointF] = []
        self._burst = Motion(self, 900)

    def burst_from(self, things: Sequence[QWidget]) -> None:
        """Begin a burst."""
        boxes = [QRect(thing.mapTo(self._board, QPoint()), thing.size()) for thing in things]
        self._sources = [QPointF(box.center()) for box in boxes]
        area = QRect()
        reach = theme().px(_REACH + 1)
        for box in boxes:
            area = area.united(box.adjusted(-reach, -reach, reach, reach))
        self._burst.play(area)

    def stop(self) -> None:
        """End a burst at once."""
        self._burst.stop()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        progress = self._burst.progress
        if progress >= 1:
            return
        em = theme().em
        with painting(self) as painter:
            painter.setOpacity(min(1.0, 3 * (1 - progress)))
            for number in range(_STARS_EACH * len(self._sources)):
                angle = number * _GOLDEN_ANGLE
                reach = progress * _REACH * em * (1 - number % 3 / 5)
                way = QPointF(math.cos(angle), math.sin(angle))
                spot = self._sources[number // _STARS_EACH] + way * reach
                ink = palette.SET_BADGES[number % len(palette.SET_BADGES)]
                draw_icon(painter, "star", square(spot, em * (1.5 - number % 3 / 4)), ink)

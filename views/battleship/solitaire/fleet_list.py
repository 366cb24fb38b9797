"""The fleet, with the ships that have been found ticked off."""

from collections import Counter

from PyQt5.QtCore import QRectF, QSize
from PyQt5.QtGui import QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy

from models.battleship.solitaire import wording
from models.words import tr
from views.battleship.art import palette
from views.battleship.solitaire.pieces import stamp_whole_ship
from views.look.icons import draw_icon
from views.look.painting import LEFT, draw_panel, draw_text, painting, pen, square
from views.look.theme import SMALL, theme
from views.widgets.screen_reader import PaintedImage

_GAP = 0.25
_LABEL_EMS = 4.4
_LARGEST_CELL_EMS = 2.1


class FleetList(PaintedImage):
    """A row for each length, which begins with that length."""

    def __init__(self) -> None:
        super().__init__()
        self._fleet: Counter[int] = Counter()
        self._missing: Counter[int] = Counter()
        self._lit = 0
        self.setObjectName("fleet_list")
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)

    def show_fleet(self, fleet: Counter[int], missing: Counter[int], lit: int) -> None:
        """Show how many ships there are of each length. The missing ones of one may be ``lit``."""
        if (fleet, missing, lit) != (self._fleet, self._missing, self._lit):
            self._fleet = fleet
            self._missing = missing
            self._lit = lit
            self.setAccessibleName(wording.still_to_find(missing))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return theme().size(10, min(len(self._fleet), 4) * _LARGEST_CELL_EMS)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        label = look.px(_LABEL_EMS)
        widest = max((count * (length + _GAP) for length, count in self._fleet.items()), default=1)
        pitch = self.height() / max(1, len(self._fleet))
        side = max(1, int(min((self.width() - label) / widest, pitch * 0.88)))
        with painting(self) as painter:
            for row, (length, count) in enumerate(self._fleet.items()):
                top = round(row * pitch)
                box = QRectF(0, top, label - look.px(0.4), side)
                words = tr("{length} long", length=length)
                draw_text(painter, box, words, look.font(SMALL), look.muted, LEFT)
                for index in range(count):
                    left = label + round(index * (length + _GAP) * side)
                    found = index < count - self._missing[length]
                    box = QRectF(left, top, length * side, side)
                    _draw_entry(painter, box, found=found, lit=length == self._lit)


def _draw_entry(painter: QPainter, box: QRectF, *, found: bool, lit: bool) -> None:
    look = theme()
    side = box.height()
    if found:
        draw_panel(painter, box, None, pen(look.line, 1.5), side * 0.3)
        draw_icon(painter, "check-bold", square(box.center(), side * 0.65), look.good)
    else:
        edge = pen(palette.ADVISED, side / 8) if lit else None
        draw_panel(painter, box, palette.depths().shallow, edge, side * 0.3)
        stamp_whole_ship(painter, box)

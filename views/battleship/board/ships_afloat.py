"""Under each board: the ships afloat."""

from collections import Counter
from collections.abc import Sequence

from PyQt5.QtCore import QLineF, QRectF, QSize
from PyQt5.QtGui import QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy

from models.battleship.sea import RollEntry, ShipKind, ShipState
from models.battleship.wording import ship_name
from views.battleship.art.ships import stamp_ship
from views.look.painting import draw_panel, inset, painting, pen
from views.look.theme import theme
from views.widgets.screen_reader import PaintedImage


def _spoken(ships: Sequence[RollEntry]) -> str:
    """The ships, for screen readers. Spots are only counted."""
    words = {ShipState.TO_PLACE: "to place", ShipState.AFLOAT: "afloat", ShipState.SUNK: "sunk"}
    if ships and ships[0].kind is ShipKind.SPOT:
        counts = Counter(spot.state for spot in ships).items()
        return "Spots: " + ", ".join(f"{count} {words[state]}" for state, count in counts)
    return ", ".join(
        f"{ship_name(kind)} of {length} {words[state]}" for length, kind, state in ships
    )


class ShipsAfloat(PaintedImage):
    """A row of small ships or spots: struck through when sunk, faint while yet to be placed."""

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self._ships: Sequence[RollEntry] = ()
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)

    def show_ships(self, ships: Sequence[RollEntry]) -> None:
        """Show each ship in its state."""
        if ships != self._ships:
            self._ships = ships
            self.setAccessibleName(_spoken(ships))
            self.update()

    def sizeHint(self) -> QSize:
        """One line."""
        return theme().size(10, 1.8)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw them from the left, as large as fits."""
        gap = 0.25 if len(self._ships) < 10 else 0.05
        cells = sum(ship.length + gap for ship in self._ships) - gap
        side, x = max(1, min(self.width() // max(cells, 1), self.height())), 0.0
        with painting(self) as painter:
            for ship in self._ships:
                box = QRectF(round(x), (self.height() - side) // 2, ship.length * side, side)
                _draw_entry(painter, box, ship)
                x += (ship.length + gap) * side


def _draw_entry(painter: QPainter, box: QRectF, ship: RollEntry) -> None:
    """Draw one ship or spot."""
    side = box.height()
    painter.setOpacity(1 if ship.state is ShipState.AFLOAT else 0.3)
    if ship.kind is ShipKind.SPOT:
        draw_panel(painter, inset(box, side * 0.16), theme().muted, radius=side * 0.24)
    else:
        stamp_ship(painter, box, ship.kind)
    painter.setOpacity(1)
    if ship.state is ShipState.SUNK:
        painter.setPen(pen(theme().hit, side / 8))
        painter.drawLine(
            QLineF(inset(box, side * 0.2).bottomLeft(), inset(box, side * 0.2).topRight())
        )

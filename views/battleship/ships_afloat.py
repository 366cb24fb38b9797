"""Under each board: the ships afloat."""

from collections.abc import Sequence

from PyQt5.QtCore import QLineF, QRectF, QSize
from PyQt5.QtGui import QPaintEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from models.battleship.sea import ShipState
from views.battleship.art import stamp_ship
from views.look.painting import painting, pen
from views.look.theme import theme


def _spoken(length: int, state: ShipState) -> str:
    """One ship, for screen readers."""
    return {
        ShipState.TO_PLACE: f"{length} to place",
        ShipState.AFLOAT: f"{length} afloat",
        ShipState.SUNK: f"{length} sunk",
    }[state]


class ShipsAfloat(QWidget):
    """A row of small ships or spots: struck through when sunk, dashed while yet to be placed."""

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self._ships: Sequence[tuple[int, ShipState]] = ()
        self.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)

    def show_ships(self, ships: Sequence[tuple[int, ShipState]]) -> None:
        """Show each ship's length and state."""
        if ships != self._ships:
            self._ships = ships
            self.setAccessibleName(", ".join(_spoken(*ship) for ship in ships))
            self.update()

    def sizeHint(self) -> QSize:
        """One line."""
        return theme().size(10, 1.6)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw them from the left, as large as fits."""
        look = theme()
        gap = 0.4 if len(self._ships) < 10 else 0.1
        cells = sum(length + gap for length, _ in self._ships) - gap
        side, x = max(1, min(self.width() // max(cells, 1), self.height())), 0.0
        with painting(self) as painter:
            for length, state in self._ships:
                box = QRectF(round(x), (self.height() - side) // 2, length * side, side)
                ink = look.hit if state is ShipState.SUNK else look.muted
                stamp_ship(painter, box, ink, dashed=state is ShipState.TO_PLACE)
                if state is ShipState.SUNK:
                    painter.setPen(pen(ink, side / 7))
                    painter.drawLine(
                        QLineF(box.left() + 2, box.bottom() - 3, box.right() - 2, box.top() + 3)
                    )
                x += (length + gap) * side

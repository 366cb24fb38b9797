"""Under each board: the ships afloat."""

from collections.abc import Sequence
from types import MappingProxyType

from PyQt5.QtCore import QLineF, QRectF, QSize
from PyQt5.QtGui import QPainter, QPaintEvent
from PyQt5.QtWidgets import QSizePolicy

from models.battleship.battle.sea import RollEntry, ShipKind, ShipState
from models.battleship.wording import roll_call, ship_name
from models.words import tr, tr_noop
from views.battleship.art.ships import stamp_ship
from views.look.painting import draw_panel, inset, painting, pen
from views.look.theme import faded, theme
from views.widgets.screen_reader import PaintedImage

_OPACITY = MappingProxyType({ShipState.TO_PLACE: 0.8, ShipState.AFLOAT: 1.0, ShipState.SUNK: 0.35})
_STATES = MappingProxyType(
    {
        ShipState.TO_PLACE: tr_noop("{ship} of {length} to place"),
        ShipState.AFLOAT: tr_noop("{ship} of {length} afloat"),
        ShipState.SUNK: tr_noop("{ship} of {length} sunk"),
    }
)


def _spoken(ships: Sequence[RollEntry]) -> str:
    """The ships, for screen readers. Spots are only counted."""
    if ships and ships[0].kind is ShipKind.SPOT:
        return roll_call(ships)
    return ", ".join(
        tr(_STATES[state], ship=ship_name(kind), length=length) for length, kind, state in ships
    )


class ShipsAfloat(PaintedImage):
    """A row of small ships or spots: struck through when sunk, outlined while yet to be placed."""

    def __init__(self) -> None:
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
        return theme().size(10, 1.8)

    def paintEvent(self, event: QPaintEvent) -> None:
        gap = 0.25 if len(self._ships) < 10 else 0.05
        cells = sum(ship.length + gap for ship in self._ships) - gap
        side = max(1, min(self.width() // max(cells, 1), self.height()))
        x = 0.0
        with painting(self) as painter:
            for ship in self._ships:
                box = QRectF(round(x), (self.height() - side) // 2, ship.length * side, side)
                _draw_entry(painter, box, ship)
                x += (ship.length + gap) * side


def _draw_entry(painter: QPainter, box: QRectF, ship: RollEntry) -> None:
    look = theme()
    side = box.height()
    waiting = ship.state is ShipState.TO_PLACE
    if ship.kind is ShipKind.SPOT:
        fill = None if waiting else faded(look.muted, _OPACITY[ship.state])
        edge = pen(look.muted, side / 12) if waiting else None
        draw_panel(painter, inset(box, side * 0.16), fill, edge, side * 0.24)
    else:
        edge = pen(look.muted, dashed=True) if waiting else None
        draw_panel(painter, box, None if waiting else look.water, edge, side * 0.35)
        painter.setOpacity(_OPACITY[ship.state])
        stamp_ship(painter, box, ship.kind)
        painter.setOpacity(1)
    if ship.state is ShipState.SUNK:
        stroke = inset(box, side * 0.2)
        painter.setPen(pen(look.error, side / 8))
        painter.drawLine(QLineF(stroke.bottomLeft(), stroke.topRight()))

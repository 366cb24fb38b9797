"""One side of the page: a heading, a square board, its ships afloat and a caption."""

from PyQt5.QtCore import QRect, QSize
from PyQt5.QtGui import QResizeEvent
from PyQt5.QtWidgets import QSizePolicy, QWidget

from views.battleship.board.canvas import MARGIN_EMS
from views.battleship.board.guess_panel import GuessPanel
from views.battleship.board.placement_grid import PlacementGrid
from views.battleship.board.ships_afloat import ShipsAfloat
from views.battleship.scene import FramedSea
from views.look.theme import SMALL, Themed, theme
from views.widgets.boxes import STRETCH, Group, column
from views.widgets.label import Label

PANEL_EMS = 14
"""The width of the options and of the shot log alike, so that no board moves at the first shot."""

_HEAD_EMS, _FOOT_EMS = 1.5, 3.4


class BoardFrame(QWidget, Themed):
    """Keeps the board square, and the rest in line with its water."""

    def __init__(self, board: GuessPanel | PlacementGrid) -> None:
        super().__init__()
        self.heading = Label(bold=True)
        self.ships_afloat = ShipsAfloat()
        self.caption = Label(size=SMALL, ink="muted")
        self.board = board
        self.side = 0
        self._foot = Group(column(self.ships_afloat, self.caption, STRETCH, gap=0.1))
        for part in (self.heading, board, self._foot):
            part.setParent(self)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    def show_sea(self, framed: FramedSea) -> None:
        """Show a sea, and all that stands around it."""
        resized = framed.sea.size != self.board.canvas.sea.size
        self.side = framed.side
        self.heading.setText(framed.heading)
        self.board.show_sea(framed.sea, framed.marks)
        self.ships_afloat.show_ships(framed.sea.roll)
        self.ships_afloat.setVisible(bool(framed.sea.roll))
        self.caption.setText(framed.caption)
        if resized:
            self.restyle()

    def minimumSizeHint(self) -> QSize:
        return self.board.minimumSizeHint() + theme().size(0, _HEAD_EMS + _FOOT_EMS)

    def restyle(self) -> None:
        look = theme()
        head, foot, margin = look.px(_HEAD_EMS), look.px(_FOOT_EMS), look.px(MARGIN_EMS)
        side = min(self.width(), self.height() - head - foot)
        side -= (side - margin) % self.board.canvas.sea.size  # Cells are whole pixels.
        spare = QSize(self.width() - side, self.height() - head - foot - side)
        self.board.setGeometry(spare.width() // 2, spare.height() // 3 + head, side, side)
        water = self.board.canvas.water.toRect().translated(self.board.pos())
        self.heading.setGeometry(
            QRect(water.left(), water.top() - margin - head, water.width(), head)
        )
        gap = look.px(0.3)
        self._foot.setGeometry(QRect(water.left(), water.bottom() + gap, water.width(), foot - gap))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()


class Halves(Group):
    """Holds two sides at exactly the same width, since one pixel can change the size of a cell."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setContentsMargins(0, 0, (self.width() - self.layout().spacing()) % 2, 0)

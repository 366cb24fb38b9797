"""The air over the board: the block in hand, and blocks on their way."""

from collections.abc import Mapping

from PyQt5.QtCore import QEasingCurve, QPoint, QRect, Qt
from PyQt5.QtGui import QPaintEvent
from PyQt5.QtWidgets import QWidget

from views.backpack.art import palette
from views.backpack.art.block import corner_radius
from views.backpack.board.block import Block
from views.look.motion import Motion
from views.look.painting import draw_panel, painting
from views.look.theme import faded, theme

_SHADOW = 0.35


class Flights(QWidget):
    """Only pictures fly. A block is in its new place at once, so no motion holds input back."""

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WA_TransparentForMouseEvents)
        self._board = board
        self._in_hand: tuple[Block, QPoint] | None = None
        self._starts: dict[Block, QPoint] = {}
        self._glide = Motion(self, 240)
        snap = QEasingCurve(QEasingCurve.OutBack)
        snap.setOvershoot(0.7)
        self._glide.setEasingCurve(snap)
        self._glide.finished.connect(self.land)

    @property
    def carrying(self) -> bool:
        """Whether a block is under the pointer."""
        return self._in_hand is not None

    def where(self, block: Block) -> QPoint:
        """Where a block is seen on the board, in the air or at rest."""
        if self._in_hand and self._in_hand[0] is block:
            return self._in_hand[1]
        home = block.mapTo(self._board, QPoint())
        start = self._starts.get(block, home)
        return start + (home - start) * self._glide.progress

    def carry(self, block: Block, corner: QPoint) -> None:
        """Show a block in hand, with its corner at a point."""
        before = self._in_hand[1] if self._in_hand else corner
        self._in_hand = block, corner
        block.set_away(True)
        for point in (before, corner):
            self.update(self._area(block, point))

    def let_go(self) -> None:
        """Have nothing in hand."""
        if self._in_hand:
            self.update(self._area(*self._in_hand))
            self._in_hand[0].set_away(False)
            self._in_hand = None

    def fly(self, starts: Mapping[Block, QPoint]) -> None:
        """Bring blocks from where they were seen to where they now are."""
        self.land()
        area = QRect()
        for block, start in starts.items():
            area = area.united(
                self._area(block, start).united(self._area(block, self.where(block)))
            )
        slack = theme().px(2)
        self._glide.play(area.adjusted(-slack, -slack, slack, slack))
        if self._glide.state() == Motion.Running:
            self._starts = dict(starts)
            for block in starts:
                block.set_away(True)

    def land(self) -> None:
        """End all flights."""
        self._glide.stop()
        for block in self._starts:
            block.set_away(bool(self._in_hand and self._in_hand[0] is block))
        if self._starts:
            self._starts = {}
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self._starts or self._in_hand):
            return
        with painting(self) as painter:
            for block in self._starts:
                painter.drawPixmap(self.where(block), block.picture())
            if self._in_hand:
                block, corner = self._in_hand
                drop = _SHADOW * theme().em
                shadow = block.body.translated(corner.x() + drop / 2, corner.y() + drop)
                draw_panel(painter, shadow, faded(palette.DARK, 0.25), radius=corner_radius(shadow))
                painter.setOpacity(0.88)  # What it would be swapped with shows through.
                painter.drawPixmap(corner, block.picture())

    def _area(self, block: Block, corner: QPoint) -> QRect:
        drop = theme().px(_SHADOW) + 2
        return QRect(corner, block.size()).adjusted(-1, -1, drop, drop)

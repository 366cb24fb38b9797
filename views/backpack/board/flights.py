"""The air over the board: the block in hand, blocks on their way, and sparks."""

import math
from collections.abc import Mapping, Sequence

from PyQt5.QtCore import QEasingCurve, QPoint, QPointF, QRect, Qt
from PyQt5.QtGui import QPainter, QPaintEvent
from PyQt5.QtWidgets import QWidget

from views.backpack.art import palette
from views.backpack.art.block import corner_radius
from views.backpack.board.block import Block
from views.look.icons import draw_icon
from views.look.motion import Motion
from views.look.painting import draw_panel, painting, square
from views.look.theme import faded, theme

_SHADOW, _SPARKS, _REACH = 0.35, 7, 4.0
_GOLDEN_ANGLE = 2.4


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
        self._sources: list[QPointF] = []
        self._burst = Motion(self, 900)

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

    def sparkle(self, blocks: Sequence[QWidget]) -> None:
        """Let stars burst from some blocks."""
        boxes = [QRect(block.mapTo(self._board, QPoint()), block.size()) for block in blocks]
        self._sources = [QPointF(box.center()) for box in boxes]
        area = QRect()
        reach = theme().px(_REACH + 1)
        for box in boxes:
            area = area.united(box.adjusted(-reach, -reach, reach, reach))
        self._burst.play(area)

    def stop_sparkling(self) -> None:
        """End a burst at once."""
        self._burst.stop()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self._starts or self._in_hand or self._burst.progress < 1):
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
            if self._burst.progress < 1:
                self._draw_sparks(painter, self._burst.progress)

    def _draw_sparks(self, painter: QPainter, progress: float) -> None:
        em = theme().em
        painter.setOpacity(min(1.0, 3 * (1 - progress)))
        for number in range(_SPARKS * len(self._sources)):
            angle = number * _GOLDEN_ANGLE
            reach = progress * _REACH * em * (1 - number % 3 / 5)
            spot = (
                self._sources[number // _SPARKS] + QPointF(math.cos(angle), math.sin(angle)) * reach
            )
            ink = palette.SET_BADGES[number % len(palette.SET_BADGES)]
            draw_icon(painter, "star", square(spot, em * (1.5 - number % 3 / 4)), ink)

    def _area(self, block: Block, corner: QPoint) -> QRect:
        drop = theme().px(_SHADOW) + 2
        return QRect(corner, block.size()).adjusted(-1, -1, drop, drop)

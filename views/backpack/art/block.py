"""An item's block: as long as its weight, with as much written on it as there is room for."""

from collections.abc import Sequence
from typing import NamedTuple

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QFontMetricsF, QLinearGradient, QPainter, QPainterPath

from models.words import noun_of, tr
from views.backpack.art import palette
from views.backpack.art.badges import REQUIRED, BlockBadge, draw_badge
from views.backpack.art.scale import HEADROOM, Scale
from views.look.icons import draw_icon
from views.look.painting import CENTRE, LEFT, RIGHT, draw_text, inset, pen, square
from views.look.theme import faded, font_of, mix

BADGE = 1.35
"""In ems."""
_THREE_LINES, _SHORT = 3.35, 3.7
_SMALLEST = 0.72
"""The least size of type, in ems."""


class BlockFace(NamedTuple):
    """What is printed on a block. ``rank`` counts the rarities from 0."""

    kg: float
    rank: int
    icon: str = ""
    value: str = ""
    name: str = ""
    weight: str = ""
    aside: str = ""
    """A word after the value, such as ``×2``."""
    rate: str = ""
    """The value per kg, while that is wanted."""
    badge: BlockBadge | None = None
    required: bool = False


def corner_radius(box: QRectF) -> float:
    """How round a block's corners are."""
    return min(box.height() / 7, box.width() / 4)


def draw_block(painter: QPainter, box: QRectF, face: BlockFace, scale: Scale) -> None:
    """Draw a block in a box. Its badges stand out above it, by the scale's headroom."""
    finish = palette.FINISHES[face.rank]
    true_length = face.kg * scale.per_kg
    fill = QLinearGradient(box.topLeft(), box.bottomLeft())
    fill.setColorAt(0, finish.top)
    fill.setColorAt(1, finish.foot)
    to_scale = scale.is_true(face.kg)
    painter.setPen(pen(mix(finish.top, palette.BRIGHT, 0.3)))
    painter.setBrush(fill)
    painter.drawPath(_outline(inset(box, 0.5), torn=not to_scale))
    if to_scale:
        _draw_notches(painter, box, scale.notch, finish)
    elif true_length < box.width():
        thick = box.height() / 14
        start = box.bottomLeft() + QPointF(corner_radius(box) / 2, -1.5 * thick)
        painter.fillRect(QRectF(start.x(), start.y(), max(true_length, 2), thick), finish.ink)
    if face.value:
        _Lettering(painter, box, face, scale.em).write()
    elif face.icon:
        side = min(0.62 * box.height(), 0.8 * box.width())
        draw_icon(painter, face.icon, square(box.center(), side), finish.ink)
    draw_badges(painter, box, face, scale.em)


def _outline(box: QRectF, *, torn: bool) -> QPainterPath:
    """A rounded box. One that is not to scale has a zigzag for its right end."""
    path = QPainterPath()
    radius = corner_radius(box)
    path.addRoundedRect(box, radius, radius)
    if torn:
        teeth = QPainterPath(box.topRight() + QPointF(1, -1))
        tooth = box.height() / 10
        for step in range(11):
            teeth.lineTo(box.right() - tooth * (1 - step % 2), box.top() + step * tooth)
        teeth.lineTo(box.bottomRight() + QPointF(1, 1))
        path = path.subtracted(teeth)
    return path


def _draw_notches(painter: QPainter, box: QRectF, notch: float, finish: palette.Finish) -> None:
    """Mark the kilos along the foot, as on a ruler."""
    painter.setPen(pen(faded(finish.ink, 0.45)))
    for number in range(1, int((box.width() - 3) / notch) + 1):
        x = round(box.left() + number * notch) + 0.5
        painter.drawLine(QPointF(x, box.bottom() - 1), QPointF(x, box.bottom() - box.height() / 11))


def draw_badges(painter: QPainter, box: QRectF, face: BlockFace, em: float) -> None:
    """The twist's badge on the top right corner, and before it the pin of a required item."""
    side = min(BADGE * em, 0.42 * box.height(), 0.5 * box.width())
    spot = QRectF(box.right() - side, box.top() - HEADROOM * em * 0.75, side, side)
    for badge in filter(None, (face.badge, REQUIRED if face.required else None)):
        draw_badge(painter, spot, badge)
        spot.translate(-0.85 * side, 0)


class _Lettering:
    """The icon, figures and name on one block, in the fullest design that fits."""

    def __init__(self, painter: QPainter, box: QRectF, face: BlockFace, em: float) -> None:
        """Choose the type for a block of this height."""
        self._painter = painter
        self._box = box
        self._face = face
        self._em = em
        self._ink = palette.FINISHES[face.rank].ink
        self._big = min(max(0.34 * box.height(), em), 1.7 * em)
        self._small = min(max(0.21 * box.height(), 0.78 * em), 0.95 * em)
        self._pad = min(0.14 * box.height(), 0.07 * box.width())
        self._names = face.name, noun_of(face.name) if face.name[-1:].isalpha() else ""

    def write(self) -> None:
        """Write it all."""
        if not self._beside_icon():
            self._in_lines(tall=self._box.height() >= _THREE_LINES * self._em)

    def _beside_icon(self) -> bool:
        """Two lines beside a large icon, if there is room for them."""
        box = self._box
        face = self._face
        side = 0.56 * self._box.height()
        left = 1.7 * self._pad + side
        upper = self._line(0.35, left)
        lower = self._line(0.71, left)
        figures = " · ".join(filter(None, (face.weight, face.rate)))
        words = self._fitting([f"{name} · {figures}" for name in self._names if name], lower)
        if not words or _width(face.value, self._big, bold=True) > upper.width() / 2:
            return False
        centre = QPointF(box.left() + self._pad + side / 2, box.top() + 0.48 * box.height())
        draw_icon(self._painter, face.icon, square(centre, side), self._ink)
        self._value(upper, self._big)
        self._put(lower, words)
        return True

    def _in_lines(self, *, tall: bool) -> None:
        """The value, the name and the weight, on three lines or on two; or as much as fits."""
        face = self._face
        big = min(self._big, 1.25 * self._em)
        upper, *middle, lower = map(self._line, (0.26, 0.54, 0.78) if tall else (0.31, 0.7))
        both = f"{face.weight} · {face.rate}"
        weight = (face.rate and self._fitting([both], lower)) or face.rate or face.weight
        if face.badge or face.required:
            upper.setRight(upper.right() - 0.6 * self._em)
        spare = upper.width() - _width(face.value, big, bold=True)
        if spare < 1.3 * big or self._box.width() < _SHORT * self._em:
            self._stacked(weight, tall=tall)
            return
        spare -= _width(face.aside, big, bold=True)
        if not tall and spare > _width(f"  {weight}", self._small):
            self._put(upper, weight, RIGHT)
            upper.setRight(upper.right() - _width(f" {weight}", self._small))
            spare = spare - _width(f" {weight}", self._small)
            middle = [lower]
        has_icon = spare >= 1.5 * big
        if not (middle or has_icon):
            self._icon_and_weight(lower, weight)
        elif lower not in middle:
            self._put(lower, weight)
        if has_icon:
            icon = QRectF(upper.left(), upper.center().y() - 0.55 * big, 1.1 * big, 1.1 * big)
            draw_icon(self._painter, face.icon, icon, self._ink)
            upper.setLeft(upper.left() + 1.25 * big)
        self._value(upper, big)
        for line in middle:
            self._put(line, self._fitting(self._names, line) or face.name)

    def _stacked(self, weight: str, *, tall: bool) -> None:
        """On the shortest blocks: the icon if there is room, over the value, over the weight."""
        box = self._box
        face = self._face
        *top, value, lower = map(self._line, (0.22, 0.51, 0.74) if tall else (0.3, 0.65))
        for line in top:
            draw_icon(
                self._painter, face.icon, square(line.center(), box.height() / 3.6), self._ink
            )
        figure = self._fitting([f"{face.value} {face.aside}".strip()], value) or face.value
        self._put(value, figure, CENTRE, min(self._big, 1.1 * self._em), bold=True)
        if _width(weight, _SMALLEST * self._em) > lower.width():
            weight = weight.removesuffix(tr("{weight} kg", weight=""))
        if tall:
            self._put(lower, weight, CENTRE, 0.9 * self._small)
        else:
            self._icon_and_weight(lower, weight)

    def _icon_and_weight(self, line: QRectF, weight: str) -> None:
        """The icon, and after it the weight if there is room. The block's length shows that too."""
        side = 0.85 * self._em
        rest = line.adjusted(1.1 * side, 0, 0, 0)
        words = self._fitting([weight], rest)
        middle = QPointF(line.left() + side / 2, line.center().y()) if words else line.center()
        draw_icon(self._painter, self._face.icon, square(middle, side), self._ink)
        self._put(rest, words)

    def _value(self, line: QRectF, size: float) -> None:
        for text, type_size in ((self._face.value, size), (self._face.aside, self._small)):
            self._put(line, text, LEFT, type_size, bold=True)
            line = line.adjusted(_width(text, type_size, bold=True) + size / 5, 0, 0, 0)

    def _put(
        self, line: QRectF, text: str, align: int = LEFT, size: float = 0, *, bold: bool = False
    ) -> None:
        """Write text that shrinks a little before it is cut."""
        size = size or self._small
        while size > _SMALLEST * self._em and _width(text, size, bold=bold) > line.width():
            size -= 1
        draw_text(self._painter, line, text, font_of(size, bold=bold), self._ink, align)

    def _fitting(self, texts: Sequence[str], line: QRectF) -> str:
        """The first of some texts that fits on a line in small type, if any does."""
        size = max(self._small - 1, _SMALLEST * self._em)
        return next((text for text in texts if text and _width(text, size) <= line.width()), "")

    def _line(self, down: float, left: float = 0.0) -> QRectF:
        """A line of text, a share of the way down the block."""
        box = self._box
        left = left or self._pad
        top = box.top() + down * box.height() - self._em / 2
        return QRectF(box.left() + left, top, box.width() - left - self._pad, self._em)


def _width(text: str, size: float, *, bold: bool = False) -> float:
    return QFontMetricsF(font_of(size, bold=bold)).horizontalAdvance(text)

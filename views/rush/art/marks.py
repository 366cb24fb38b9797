"""What is drawn over the school to point something out: words, rings, arrows and tokens."""

from collections.abc import Sequence

from PyQt5.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt5.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_panel, draw_text, inset, pen, square
from views.look.sprites import stamp
from views.look.theme import SMALL, colour, faded, font_of, theme

_WIDEST_EMS = 20


def draw_callout(
    painter: QPainter, beside: QRectF, view: QRectF, text: str, ink: str, *, below: bool = False
) -> None:
    """Draw words above a box or below it, whichever was asked for and fits in the view."""
    if not beside.intersects(view):
        return
    box = _plate_for(text)
    gap = theme().px(0.3)
    over = beside.top() - gap - box.height()
    under = beside.bottom() + gap
    below = under + box.height() <= view.bottom() if below else over < view.top()
    box.moveTo(beside.center().x() - box.width() / 2, under if below else over)
    _draw_plate(painter, box, view, text, ink)


def draw_banner(painter: QPainter, over: QRectF, view: QRectF, text: str, ink: str) -> None:
    """Draw words in a box's place. They wrap, so as to cover nothing beside it."""
    if over.intersects(view):
        look = theme()
        font = look.font(SMALL, bold=True)
        wrapped = CENTRE | Qt.TextWordWrap
        needed = QFontMetricsF(font).boundingRect(inset(over, 2), wrapped, text)
        plate = QRectF(over)
        plate.setHeight(max(over.height(), needed.height() + look.px(0.3)))
        draw_panel(painter, plate, colour(ink), radius=look.px(0.45))
        painter.setFont(font)
        painter.setPen(look.background)
        painter.drawText(plate, wrapped | Qt.TextDontClip, text)


def _plate_for(text: str) -> QRectF:
    """A box that is large enough for some words."""
    look = theme()
    width = QFontMetricsF(look.font(SMALL, bold=True)).horizontalAdvance(text)
    return QRectF(0, 0, min(width, look.px(_WIDEST_EMS)) + look.px(1), look.px(1.5))


def _draw_plate(painter: QPainter, box: QRectF, view: QRectF, text: str, ink: str) -> None:
    """Draw words in a box, which is slid sideways into the view."""
    look = theme()
    left = min(max(box.left(), view.left()), view.right() - box.width())
    plate = box.translated(left - box.left(), 0)
    margin = look.px(0.3)
    draw_panel(painter, plate, colour(ink), radius=look.px(0.45))
    font = look.font(SMALL, bold=True)
    draw_text(painter, plate.adjusted(margin, 0, -margin, 0), text, font, look.background, CENTRE)


def tag_box(centre: QPointF, height: float, text: str) -> QRectF:
    """The plate that a word or two need."""
    width = QFontMetricsF(font_of(height * 0.7, bold=True)).horizontalAdvance(text)
    box = QRectF(0, 0, width + height * 0.7, height)
    box.moveCenter(centre)
    return box


def draw_tag(painter: QPainter, box: QRectF, text: str, ink: str) -> None:
    """Draw a word or two on their plate, in a colour of the theme."""
    draw_panel(painter, box, colour(ink), radius=box.height() / 2)
    font = font_of(box.height() * 0.7, bold=True)
    draw_text(painter, box, text, font, theme().background, CENTRE)


def draw_ring(painter: QPainter, box: QRectF, ink: str, *, dashed: bool = False) -> None:
    """Pick a room out with a line just inside its walls."""
    width = min(max(2.0, box.width() * 0.022), 4.0)
    edge = pen(colour(ink), width, dashed=dashed)
    draw_panel(painter, inset(box, width * 0.8), None, edge, width)


def draw_halo(painter: QPainter, centre: QPointF, side: float, ink: str) -> None:
    """Draw a pale disc, for somebody to stand in."""
    edge = pen(colour(ink), max(1.2, side / 60))
    fill = faded(colour(ink), 0.16)
    disc = square(centre, round(side))
    stamp(painter, disc, f"halo {ink}", lambda maker, box: draw_panel(maker, box, fill, edge, side))


def draw_token(painter: QPainter, centre: QPointF, side: float, icon: str, ink: str) -> None:
    """Draw an icon on a disc, which stands out wherever it is put."""
    disc = square(centre, side)
    look = theme()
    draw_panel(painter, disc, colour(ink), pen(look.background, side * 0.07), side / 2)
    draw_icon(painter, icon, inset(disc, side * 0.19), look.background)


def draw_arrow(
    painter: QPainter, points: Sequence[QPointF], width: float, ink: QColor, *, dotted: bool = False
) -> None:
    """Draw a line with a head at its end."""
    tip = points[-1]
    along = heading(points[-2], tip) * width * 3
    base = tip - along
    across = QPointF(-along.y(), along.x()) * 0.62
    painter.setPen(Qt.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon(QPolygonF([tip, base + across, base - across]))
    stroke = QPen(ink, width, Qt.SolidLine, Qt.FlatCap, Qt.RoundJoin)
    if dotted:
        stroke.setDashPattern([1.6, 0.9])
    painter.setPen(stroke)
    painter.drawPolyline(QPolygonF([*points[:-1], base]))


def heading(origin: QPointF, towards: QPointF) -> QPointF:
    """One pixel in the direction from one point to another."""
    return (towards - origin) / (QLineF(origin, towards).length() or 1.0)

"""The few strokes that all our hand-painted widgets share."""

from collections.abc import Iterator
from contextlib import contextmanager

from PyQt5.QtCore import QPointF, QRectF, QSizeF, Qt
from PyQt5.QtGui import QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QPen
from PyQt5.QtWidgets import QWidget

from models.play.play import MOST_STARS
from views.look.icons import draw_icon
from views.look.theme import CHALKBOARD, theme

LEFT = int(Qt.AlignLeft | Qt.AlignVCenter)
CENTRE = int(Qt.AlignCenter)
RIGHT = int(Qt.AlignRight | Qt.AlignVCenter)
_SMALLEST_SHARE = 0.7
_SMALLEST_PIXELS = 8


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    """An antialiasing painter that is ended even if the drawing raises."""
    painter = QPainter(device)
    try:
        painter.setRenderHint(QPainter.Antialiasing)
        yield painter
    finally:
        painter.end()


def pen(ink: QColor, width: float = 1.0, *, dashed: bool = False) -> QPen:
    """A pen with round ends."""
    return QPen(ink, width, Qt.DashLine if dashed else Qt.SolidLine, Qt.RoundCap, Qt.RoundJoin)


def inset(box: QRectF, margin: float) -> QRectF:
    """The box, smaller by a margin on every side."""
    return box.adjusted(margin, margin, -margin, -margin)


def square(centre: QPointF, side: float) -> QRectF:
    """The square around a point."""
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def draw_panel(
    painter: QPainter,
    box: QRectF,
    fill: QColor | None,
    edge: QPen | None = None,
    radius: float | None = None,
) -> None:
    """Draw a rounded rectangle whose edge stays inside the box."""
    radius = theme().px(0.6) if radius is None else radius
    painter.setPen(QPen(Qt.NoPen) if edge is None else edge)
    if fill is None:
        painter.setBrush(Qt.NoBrush)
    else:
        painter.setBrush(fill)
    painter.drawRoundedRect(inset(box, 0 if edge is None else edge.widthF() / 2), radius, radius)


def fits(text: str, font: QFont, room: QSizeF, *, wrap: bool = False) -> bool:
    """Whether a line is narrow enough for the room, or a paragraph low enough."""
    metrics = QFontMetricsF(font)
    if wrap:
        box = metrics.boundingRect(QRectF(QPointF(), room), Qt.TextWordWrap, text)
        return box.height() <= room.height() + 1 and box.width() <= room.width() + 1
    return metrics.horizontalAdvance(text) <= room.width() + 1


def shrunk(text: str, font: QFont, room: QSizeF, *, wrap: bool = False) -> QFont:
    """The font, made a little smaller if the text needs that: a translation is often longer."""
    smallest = max(_SMALLEST_PIXELS, _SMALLEST_SHARE * font.pixelSize())
    font = QFont(font)
    while font.pixelSize() > smallest and not fits(text, font, room, wrap=wrap):
        font.setPixelSize(font.pixelSize() - 1)
    return font


def is_cut(text: str, font: QFont, room: QSizeF, *, wrap: bool = False) -> bool:
    """Whether some of the text is out of sight, even in the smaller font."""
    return not fits(text, shrunk(text, font, room, wrap=wrap), room, wrap=wrap)


def draw_paragraph(
    painter: QPainter, box: QRectF, text: str, font: QFont, ink: QColor, align: int = LEFT
) -> None:
    """Draw plain text that wraps, smaller and at last elided if it is too long for the box."""
    font = shrunk(text, font, box.size(), wrap=True)
    if not fits(text, font, box.size(), wrap=True):
        metrics = QFontMetricsF(font)
        lines = max(1, box.height() // metrics.lineSpacing())
        text = metrics.elidedText(text, Qt.ElideRight, (lines - 0.15) * box.width())
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(box, align | Qt.TextWordWrap, text)


def draw_text(
    painter: QPainter, box: QRectF, text: str, font: QFont, ink: QColor, align: int = LEFT
) -> None:
    """Draw one line of plain text, smaller and at last elided if it is too long for the box."""
    font = shrunk(text, font, box.size())
    painter.setFont(font)
    painter.setPen(ink)
    shown = QFontMetricsF(font).elidedText(text, Qt.ElideRight, box.width() + 1)
    painter.drawText(box, align | Qt.TextSingleLine | Qt.TextDontClip, shown)


def draw_stars(painter: QPainter, box: QRectF, stars: int, grown: float = 1.0) -> None:
    """Draw three stars across the box, the earned ones filled. They appear as ``grown`` rises."""
    step = box.width() / MOST_STARS
    for number in range(MOST_STARS):
        centre = QPointF(box.left() + step * (number + 0.5), box.center().y())
        side = min(step, box.height())
        filled = min(1.0, grown * stars - number)
        if filled < 1:
            draw_icon(painter, "star-outline", square(centre, side), theme().muted)
        if filled > 0:
            draw_star(painter, square(centre, side * filled))


def draw_star(painter: QPainter, box: QRectF) -> None:
    """Draw an earned star: bright in either theme, within an edge that shows on paper."""
    draw_icon(painter, "star", box, theme().gold)
    draw_icon(painter, "star", inset(box, box.width() / 9), CHALKBOARD.gold)


def keyboard_in_use(widget: QWidget) -> bool:
    """Whether the player's latest input was a key, so that the keyboard cursor should show."""
    return bool(widget.window().property("keyboard"))


def shows_focus(widget: QWidget) -> bool:
    """Whether this widget should draw the keyboard cursor."""
    return widget.hasFocus() and keyboard_in_use(widget)


def draw_focus(
    painter: QPainter, box: QRectF, radius: float | None = None, *, dashed: bool = False
) -> None:
    """Draw the keyboard cursor around a box; dashed where a solid frame means something else."""
    draw_panel(painter, box, None, pen(theme().ink, theme().em / 7, dashed=dashed), radius)


def set_tip(widget: QWidget, text: str) -> None:
    """Give a widget a tooltip whose text is never taken for markup."""
    if widget.toolTip() != tip_for(text):
        widget.setToolTip(tip_for(text))
        widget.setAccessibleDescription(text)  # Or a screen reader would be given the markup.


def tip_for(text: str) -> str:
    """The tooltip that shows this text as it is."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<p style="white-space: pre-wrap">{escaped}</p>' if text else ""

"""Draw the application icon. Run with ``python -m scripts.make_icon``."""

from pathlib import Path

from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QGuiApplication, QImage, QPolygonF

from views.look.painting import draw_panel, painting, pen
from views.look.theme import PAPER

TARGET = Path(__file__).parent.parent / "assets" / "icon" / "recess.png"


def main() -> None:
    """Draw four tiles: a hit, a miss, an arrow and a gem."""
    _application = QGuiApplication(["icon", "-platform", "offscreen"])
    image = QImage(256, 256, QImage.Format_ARGB32)
    image.fill(Qt.transparent)
    with painting(image) as painter:
        draw_panel(painter, QRectF(8, 8, 240, 240), PAPER.accent, radius=52)
        for x, y in ((32, 32), (134, 32), (32, 134), (134, 134)):
            draw_panel(painter, QRectF(x, y, 90, 90), PAPER.background, radius=24)
        painter.setBrush(Qt.NoBrush)
        painter.setPen(pen(PAPER.error, 15))
        painter.drawLine(57, 57, 97, 97)
        painter.drawLine(97, 57, 57, 97)
        painter.setPen(pen(PAPER.muted, 12))
        painter.drawEllipse(QPointF(179, 77), 20, 20)
        painter.setPen(pen(PAPER.good, 13))
        painter.drawLine(54, 179, 98, 179)
        painter.drawPolyline(QPointF(80, 159), QPointF(100, 179), QPointF(80, 199))
        painter.setPen(pen(PAPER.gold, 6))
        painter.setBrush(PAPER.gold)
        corners = ((165, 159), (193, 159), (206, 174), (179, 204), (152, 174))
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    TARGET.parent.mkdir(exist_ok=True)
    image.save(str(TARGET))


if __name__ == "__main__":
    main()

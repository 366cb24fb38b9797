"""Small drawings that are made once for each size and theme, and then only copied."""

import math
from collections.abc import Callable

from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QPainter, QPixmap, QPixmapCache

from views.look.theme import theme


def stamp(
    painter: QPainter, box: QRectF, name: str, draw: Callable[[QPainter, QRectF], object]
) -> None:
    """Draw what ``draw`` would in this box. ``name`` must differ whenever the drawing does."""
    if box.isEmpty():  # As it can be for one frame, while a window shrinks.
        return
    ratio = painter.device().devicePixelRatioF()
    key = f"{name} {theme().name} {box.width()} {box.height()} {ratio}"
    sprite = QPixmapCache.find(key)
    if sprite is None:
        sprite = QPixmap(math.ceil(box.width() * ratio), math.ceil(box.height() * ratio))
        sprite.setDevicePixelRatio(ratio)
        sprite.fill(Qt.transparent)
        with QPainter(sprite) as maker:
            maker.setRenderHint(QPainter.Antialiasing)
            draw(maker, QRectF(QPointF(), box.size()))
        QPixmapCache.insert(key, sprite)
    painter.drawPixmap(box.topLeft(), sprite)

"""The grass that the school stands on."""

from PyQt5.QtCore import QLineF
from PyQt5.QtGui import QPixmap, QPixmapCache

from views.look.painting import painting, pen
from views.look.theme import theme
from views.rush.art.palette import paint

_SIDE = 256
_TUFTS = ((21, 40), (118, 17), (201, 66), (70, 109), (160, 139), (25, 185), (228, 198), (109, 227))


def lawn_tile() -> QPixmap:
    """A square of grass that can be repeated in all directions."""
    name = f"lawn {theme().name}"
    tile = QPixmapCache.find(name)
    if tile is None:
        tile = QPixmap(_SIDE, _SIDE)
        tile.fill(paint("lawn"))
        with painting(tile) as painter:
            painter.setPen(pen(paint("grass"), 1.6))
            for x, y in _TUFTS:
                for lean in (-1, 0, 1):
                    painter.drawLine(QLineF(x + 2 * lean, y, x + 5 * lean, y - 7 + 2 * abs(lean)))
        QPixmapCache.insert(name, tile)
    return tile

"""The picture on the home card."""

from PyQt5.QtCore import QLineF, QRectF
from PyQt5.QtGui import QPainter

from views.backpack.art import palette
from views.backpack.art.badges import set_badge
from views.backpack.art.block import BlockFace, draw_block
from views.backpack.art.furniture import draw_bag, draw_hatched, draw_shelf, draw_wall
from views.backpack.art.scale import Scale
from views.backpack.art.traveller import draw_traveller

_SCALE = Scale(per_kg=22, height=42, em=14)
_BLOCKS = (
    (18, 14, BlockFace(6, 2, "trophy")),
    (156, 14, BlockFace(3, 1, "sword")),
    (228, 14, BlockFace(1.5, 0, "key-variant")),
    (18, 70, BlockFace(4, 1, "shield")),
    (184, 78, BlockFace(3, 0, "magic-staff", badge=set_badge(0))),
    (70, 140, BlockFace(2, 0, "ring", badge=set_badge(0))),
    (114, 140, BlockFace(3.5, 2, "crown", badge=set_badge(0))),
)


def paint_cover(painter: QPainter) -> None:
    """Draw two shelves of blocks, and one on its way into a traveller's bag."""
    draw_wall(painter, painter.clipBoundingRect(), _SCALE.em)
    draw_shelf(painter, QLineF(10, 56, 270, 56), _SCALE.em)
    draw_shelf(painter, QLineF(10, 112, 150, 112), _SCALE.em)
    draw_traveller(painter, QRectF(8, 120, 46, 72), "Ranger", 1)
    draw_bag(painter, QRectF(70, 140, 187, 42), _SCALE)
    draw_hatched(painter, QRectF(191, 140, 66, 42), palette.FITS)
    for x, y, face in _BLOCKS:
        draw_block(painter, QRectF(x, y, _SCALE.length(face.kg), _SCALE.height), face, _SCALE)

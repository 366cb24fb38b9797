"""A level as a small picture, for the list of levels and the help page."""

from collections.abc import Sequence

from PyQt5.QtCore import QLineF, QPointF, QRectF
from PyQt5.QtGui import QPainter

from models.backpack.rules.item import RARITIES
from models.backpack.rules.layout import Layout
from models.backpack.rules.level import Level
from views.backpack.art.block import BlockFace, draw_block
from views.backpack.art.furniture import draw_bag, draw_shelf, draw_wall
from views.backpack.art.scale import Scale, shelve
from views.backpack.faces import face_of
from views.backpack.scene import Accent, ShapeScene
from views.backpack.shapes.drawing import draw_furniture, draw_position
from views.backpack.shapes.floor_plan import plan_board

_MOST_SHELVES, _MOST_BLOCKS = 3, 24


def draw_still(
    level: Level,
    painter: QPainter,
    box: QRectF,
    packed: Sequence[int | None] = (),
    layout: Layout = (),
) -> None:
    """Draw a level whose first items are in these packs or, with shapes, on these spots."""
    if level.shaped:
        plan = plan_board(level, box, 0)
        layout += (None,) * (len(level.items) - len(layout))
        draw_furniture(painter, plan)
        draw_position(painter, plan, ShapeScene(level, layout, (), (Accent.NONE,) * len(layout)))
    else:
        _draw_blocks(level, painter, box, packed)


def _draw_blocks(
    level: Level, painter: QPainter, box: QRectF, packed: Sequence[int | None]
) -> None:
    """Draw the shelves over the bags, to one scale."""
    places = dict(enumerate(packed))
    items = [n for n in range(len(level.items)) if n < _MOST_BLOCKS or places.get(n) is not None]
    faces = {n: face_of(level, n, places.get(n))._replace(value="") for n in items}
    loose = [face for n, face in faces.items() if places.get(n) is None]
    room = box.adjusted(box.width() / 14, box.height() / 14, -box.width() / 14, -box.height() / 30)
    longest = max(float(traveller.capacity) for traveller in level.travellers) or 1.0
    per_kg = room.width() / max(longest, 1.3 * sum(face.kg for face in loose) / _MOST_SHELVES)
    spots = shelve((min(face.kg * per_kg, room.width()) for face in loose), room.width(), 1)
    shelves = spots[-1][0] + 1 if spots else 0
    pitch = room.height() / max(2, shelves + len(level.travellers))
    scale = Scale(per_kg, pitch * 0.68, pitch * 0.36, most=room.width())
    draw_wall(painter, box, box.height() / 5)

    def put(face: BlockFace, corner: QPointF) -> float:
        """Draw a block, and return its length."""
        length = max(2.0, scale.length(face.kg))
        draw_block(painter, QRectF(corner.x(), corner.y(), length, scale.height), face, scale)
        return length

    for shelf in range(shelves):
        y = room.top() + shelf * pitch + scale.height
        draw_shelf(painter, QLineF(room.left(), y, room.right(), y), scale.em * 0.6)
    for face, (shelf, along) in zip(loose, spots, strict=True):
        put(face, room.topLeft() + QPointF(along, shelf * pitch))
    for pack, traveller in enumerate(level.travellers):
        corner = room.topLeft() + QPointF(0, (shelves + pack + 0.1) * pitch)
        inside = QRectF(corner.x(), corner.y(), float(traveller.capacity) * per_kg, scale.height)
        draw_bag(
            painter, inside, scale, RARITIES.index(traveller.doubles) if traveller.doubles else None
        )
        for face in (face for n, face in faces.items() if places.get(n) == pack):
            corner += QPointF(put(face, corner), 0)

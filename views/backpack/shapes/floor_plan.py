"""Where the table, the things on it and the bags go, in the room that there is."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from PyQt5.QtCore import QPointF, QRectF, QSizeF

from models.backpack.rules.layout import Spot
from models.backpack.rules.level import Level, Traveller, Treasure
from models.backpack.rules.shapes import Polyomino
from views.backpack.art.satchel import SURROUND
from views.backpack.art.scale import shelve
from views.backpack.art.things import shape_of

# In ems.
NAME_HEIGHT = 1.15
CAPTION = QSizeF(12, 2.7)
_LETTER = 0.47
_LONGEST_NAME = 7.0
_LARGEST_SQUARE = 7.0

_GAP = 0.3
"""Between things on the table, in squares."""
_SHARES = (0.34, 0.4, 0.46, 0.52, 0.58, 0.64, 0.7)
"""The parts of the width that are tried for the bags."""


class FloorPlan(NamedTuple):
    """Boxes on a board. ``em`` is the size of its type, or 0 for a picture without words."""

    level: Level
    em: float
    side: int
    """Of a square in a bag. Those on the table may be smaller."""
    grids: tuple[QRectF, ...]
    """What each bag's squares span."""
    table: QRectF = QRectF()
    homes: tuple[QRectF, ...] = ()
    """What each thing spans on the table, if there is one."""

    def box(self, item: int, spot: Spot | None) -> QRectF:
        """What a thing spans at a spot, or for None on the table."""
        if spot is None:
            return QRectF(self.homes[item])
        corner = self.grids[spot.pack].topLeft() + QPointF(spot.col, spot.row) * self.side
        return QRectF(corner, self.size(item, spot.turns))

    def size(self, item: int, turns: int) -> QSizeF:
        """How large a thing is in a bag."""
        return _span(shape_of(self.level.items[item], turns)) * self.side

    def bag(self, pack: int) -> QRectF:
        """A whole bag, with its handle."""
        left, top, right, bottom = (reach * self.side for reach in SURROUND)
        return self.grids[pack].adjusted(-left, -top, right, bottom)

    def spot_near(self, box: QRectF, turns: int) -> Spot | None:
        """The spot that a thing in the air snaps to, if its middle is over a bag."""
        for pack, grid in enumerate(self.grids):
            if self.bag(pack).contains(box.center()):
                corner = (box.topLeft() - grid.topLeft()) / self.side
                spare = (grid.size() - box.size()) / self.side
                row = _within(corner.y(), spare.height())
                return Spot(pack, row, _within(corner.x(), spare.width()), turns)
        return None


def name_width(thing: Treasure, em: float) -> float:
    """The room that a thing's name has on the table."""
    return min(_LETTER * (len(thing.label) + 1), _LONGEST_NAME) * em


def plan_bags(level: Level, room: QRectF, em: float) -> FloorPlan:
    """The bags alone, as large as fits."""
    spans = [_bag_span(traveller) for traveller in level.travellers]
    left, top, right, bottom = SURROUND
    around = QSizeF(left + right, top + bottom)

    def sizes(side: int) -> list[QSizeF]:
        bags = ((span + around) * side for span in spans)
        return [_captioned(bag, CAPTION * em) for bag in bags]

    side, slots = _fit(sizes, room, _LARGEST_SQUARE * em or room.height())
    feet = (_foot(slot, bottom * side + CAPTION.height() * em) for slot in slots)
    grids = (_standing(span * side, foot) for span, foot in zip(spans, feet, strict=True))
    return FloorPlan(level, em, side, tuple(grids))


def plan_board(level: Level, room: QRectF, em: float) -> FloorPlan:
    """The table beside the bags, sharing the width for large squares, above all on the table."""
    plans = [_plan_board(level, room, em, share) for share in _SHARES]
    return max(plans, key=lambda plan: plan.side * plan.homes[0].width() ** 3)


def _plan_board(level: Level, room: QRectF, em: float, share: float) -> FloorPlan:
    table = room.adjusted(0, 0, -round(share * room.width()), 0)
    bags = plan_bags(level, room.adjusted(table.width() + em / 2, 0, 0, 0), em)
    spans = [_span(shape_of(thing)) for thing in level.items]
    tallest_first = sorted(range(len(spans)), key=lambda n: -spans[n].height())

    def sizes(side: int) -> list[QSizeF]:
        names = (QSizeF(name_width(level.items[n], em), NAME_HEIGHT * em) for n in tallest_first)
        things = ((spans[n] + QSizeF(_GAP, _GAP)) * side for n in tallest_first)
        return [*map(_captioned, things, names)]

    side, slots = _fit(sizes, table.adjusted(em / 3, em / 3, -em / 3, 0), bags.side)
    homes = {
        item: _standing(spans[item] * side, _foot(slot, _GAP / 2 * side + NAME_HEIGHT * em))
        for item, slot in zip(tallest_first, slots, strict=True)
    }
    return bags._replace(table=table, homes=tuple(homes[item] for item in range(len(spans))))


def _fit(
    sizes: Callable[[int], Sequence[QSizeF]], room: QRectF, most: float
) -> tuple[int, list[QRectF]]:
    """The longest side of a square at which some boxes fit in rows, and those, evenly spread."""
    side = max(1, int(most))
    while True:
        boxes = sizes(side)
        places = shelve((box.width() for box in boxes), room.width(), 0)
        by_row = groupby(zip(places, boxes, strict=True), key=lambda pair: pair[0][0])
        rows = [[box for _, box in row] for _, row in by_row]
        heights = [max(box.height() for box in row) for row in rows]
        widest = max(box.width() for box in boxes)
        if side == 1 or (sum(heights) <= room.height() and widest <= room.width()):
            break
        side -= max(1, side // 30)
    slots = []
    down = (room.height() - sum(heights)) / (len(rows) + 1)
    y = room.top()
    for row, height in zip(rows, heights, strict=True):
        across = (room.width() - sum(box.width() for box in row)) / (len(row) + 1)
        x = room.left()
        for box in row:
            slots.append(QRectF(x + across, y + down, box.width(), height))
            x = slots[-1].right()
        y += down + height
    return side, slots


def _span(shape: Polyomino) -> QSizeF:
    return QSizeF(shape.width, shape.height)


def _bag_span(traveller: Traveller) -> QSizeF:
    assert traveller.shape is not None
    return _span(traveller.shape)


def _captioned(picture: QSizeF, caption: QSizeF) -> QSizeF:
    return QSizeF(max(picture.width(), caption.width()), picture.height() + caption.height())


def _foot(slot: QRectF, above: float) -> QPointF:
    return QPointF(slot.center().x(), slot.bottom() - above)


def _standing(size: QSizeF, foot: QPointF) -> QRectF:
    """The box that stands on a point, moved to whole pixels."""
    return QRectF(QPointF((foot - QPointF(size.width() / 2, size.height())).toPoint()), size)


def _within(offset: float, spare: float) -> int:
    """The nearest whole offset that keeps a thing inside a grid, as far as its size allows."""
    return round(min(max(offset, min(spare, 0)), max(spare, 0)))

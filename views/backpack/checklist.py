"""A solver's packing: the bags, over a list of the things in which those packed are ticked."""

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QPainter

from models.backpack.rules.layout import Arrangement
from models.backpack.rules.level import Level
from models.backpack.rules.wording import kg, worth
from models.words import plural
from views.backpack.still import draw_still
from views.look.icons import draw_icon
from views.look.painting import LEFT, RIGHT, draw_text, shrunk, square
from views.look.theme import SMALL, theme

_SHAPES_SHARE = 0.56
# In ems.
_BAG, _LINE, _COLUMN = 2.6, 1.25, 16.0
_TICK, _NUMBER, _WEIGHT, _VALUE, _GAP = 1.1, 1.9, 3.6, 2.6, 0.8


def draw_checklist(level: Level, position: Arrangement, painter: QPainter, box: QRectF) -> None:
    """Draw the bags and the list. One that is too long has only the things that are packed."""
    look = theme()
    packed = position.packing
    inside = [n for n, pack in enumerate(packed) if pack is not None]
    picture = QRectF(box)
    if level.shaped:
        picture.setHeight(box.height() * _SHAPES_SHARE)
        draw_still(level, painter, picture, layout=position.layout)
    else:
        picture.setHeight(min(box.height() / 2, look.px(_BAG) * max(2, len(level.travellers))))
        just_packed = level._replace(items=tuple(level.items[n] for n in inside))
        draw_still(just_packed, painter, picture, [packed[n] for n in inside])
    lines = _lines(box.adjusted(0, picture.height() + look.px(0.3), 0, 0))
    listed = list(range(len(level.items)))
    if len(listed) > len(lines):
        listed = (inside or listed)[: len(lines) - 1]
        more = len(level.items) - len(listed)
        words = plural(more, "and {count} more thing", "and {count} more things")
        draw_text(painter, lines[len(listed)], words, look.font(SMALL), look.muted, LEFT)
    for item, line in zip(listed, lines, strict=False):
        _draw_line(level, item, packed[item], painter, line)


def _lines(box: QRectF) -> list[QRectF]:
    """The lines that a box has room for, column by column."""
    height = theme().px(_LINE)
    columns = max(1, int(box.width() // theme().px(_COLUMN)))
    width = box.width() / columns
    return [
        QRectF(box.left() + column * width, box.top() + row * height, width, height)
        for column in range(columns)
        for row in range(max(1, int(box.height() // height)))
    ]


def _draw_line(level: Level, item: int, pack: int | None, painter: QPainter, line: QRectF) -> None:
    """A tick, the number that a solver knows the thing by, and its name, weight and value."""
    look = theme()
    thing = level.items[item]
    tick = look.px(_TICK)
    if pack is not None:
        centre = QPointF(line.left() + tick / 2, line.center().y())
        draw_icon(painter, "check-bold", square(centre, tick), look.good)
    name = line.width() - look.px(_TICK + _NUMBER + _WEIGHT + _VALUE + _GAP)
    cells = (
        (str(item), look.px(_NUMBER), LEFT),
        (thing.label, name, LEFT),
        ("" if level.shaped else kg(thing.weight), look.px(_WEIGHT), RIGHT),
        (worth(thing.value), look.px(_VALUE), RIGHT),
    )
    left = line.left() + tick
    ink = look.muted if pack is None else look.ink
    for text, width, align in cells:
        room = QRectF(left, line.top(), width, line.height())
        draw_text(painter, room, text, shrunk(text, look.font(SMALL), room.size()), ink, align)
        left += width

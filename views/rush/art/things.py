"""The things that can be picked up, and the desk that they lie on."""

from collections.abc import Sequence
from functools import partial
from math import cos, sin, tau

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QPainter

from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_panel, draw_text, inset, pen, square
from views.look.sprites import stamp
from views.look.theme import font_of
from views.rush.art.legend import Legend
from views.rush.art.palette import paint
from views.rush.art.shapes import part

_MOST_SHOWN = 4
_RIM_COPIES = 24


def draw_thing(painter: QPainter, box: QRectF, item: str, legend: Legend) -> None:
    """Draw an item with a white rim, which tells it from the furniture."""
    icon = legend.icon(item)
    ink = legend.ink(item)
    place = square(box.center(), round(min(box.width(), box.height())))
    stamp(painter, place, f"thing {icon} {ink}", partial(_draw_sticker, icon, ink))


def draw_parcel(painter: QPainter, box: QRectF) -> None:
    """Draw a thing that is too far off to be made out."""
    place = square(box.center(), round(box.width() * 0.85))
    stamp(painter, place, "parcel", partial(_draw_sticker, "help-box", "paper"))


def draw_outline(painter: QPainter, box: QRectF, item: str) -> None:
    """Draw only the rim of an item, in a pocket that is waiting for it."""
    icon = Legend().icon(item)
    place = square(box.center(), round(box.width()))
    stamp(
        painter, place, f"outline {icon}", partial(_draw_sticker, icon, "pocket", rim_ink="stitch")
    )


def _draw_sticker(
    icon: str, ink: str, painter: QPainter, box: QRectF, rim_ink: str = "white"
) -> None:
    rim = box.width() * 0.07
    face = inset(box, rim * 0.6)
    draw_panel(painter, inset(box, box.width() * 0.33), paint(rim_ink), radius=rim)
    for turn in range(_RIM_COPIES):
        angle = tau * turn / _RIM_COPIES
        draw_icon(
            painter, icon, face.translated(rim * cos(angle), rim * sin(angle)), paint(rim_ink)
        )
    draw_icon(painter, icon, face, paint(ink))


def desk_box(room: QRectF, count: int) -> QRectF:
    """Where a room's desk stands. It is larger for more things."""
    if count > 2:
        return part(room, 57, 46, 37, 45)
    return part(room, 55, 68, 39, 23) if count == 2 else part(room, 63, 68, 30, 23)


def thing_boxes(room: QRectF, items: Sequence[str], legend: Legend) -> list[tuple[str, QRectF]]:
    """The items that there is space to draw in a room, and where."""
    shown = legend.in_order(items)[: _MOST_SHOWN - (len(items) > _MOST_SHOWN)]
    return list(zip(shown, places_on_desk(room, len(items)), strict=False))


def places_on_desk(room: QRectF, count: int) -> list[QRectF]:
    """The places on a desk for so many things."""
    desk = desk_box(room, count)
    width = min(room.width(), room.height() * 1.2)
    if count == 1:
        return [square(desk.center() - QPointF(0, width * 0.03), width * 0.29)]
    heights = (25, 73) if count > 2 else (40,)
    spots = (part(desk, x, y, 0, 0).center() for y in heights for x in (25, 75))
    return [square(spot, width * 0.225) for spot in spots]


def draw_desk(painter: QPainter, room: QRectF, count: int) -> None:
    """Draw a desk for so many things."""
    desk = desk_box(room, count)
    unit = room.width() / 100
    draw_panel(painter, desk.translated(0, 2 * unit), paint("dark_wood"), radius=3 * unit)
    draw_panel(painter, desk, paint("wood"), pen(paint("dark_wood"), max(1, unit / 2)), 3 * unit)


def draw_things(painter: QPainter, room: QRectF, items: Sequence[str], legend: Legend) -> None:
    """Draw a desk with its items, and a count of those that do not fit."""
    draw_desk(painter, room, len(items))
    boxes = thing_boxes(room, items, legend)
    for item, box in boxes:
        draw_thing(painter, box, item, legend)
    if left_out := len(items) - len(boxes):
        place = places_on_desk(room, len(items))[-1]
        font = font_of(place.height() * 0.55, bold=True)
        more = f"+{left_out}" if left_out < 10 else "…"
        draw_text(painter, inset(place, -2), more, font, paint("outline"), CENTRE)

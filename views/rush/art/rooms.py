"""How a room is drawn, at any size. The smaller it is, the less is drawn in it."""

from collections.abc import Sequence
from functools import partial

from PyQt5.QtCore import QPointF, QRectF, QSizeF, Qt
from PyQt5.QtGui import QFontMetricsF, QPainter

from models.rush.rules.campus import EXAM
from models.rush.rules.position import Glimpse
from models.words import plural, tr
from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_panel, draw_paragraph, draw_text, inset, pen, square
from views.look.sprites import stamp
from views.look.theme import faded, font_of, mix
from views.rush.art.legend import Legend
from views.rush.art.palette import paint
from views.rush.art.shapes import OVAL, Shape, draw_shapes, part
from views.rush.art.subjects import Flooring, Subject, subject_of
from views.rush.art.things import draw_desk, draw_parcel, draw_thing, draw_things, places_on_desk

_FURNISHED_FROM, _THINGS_FROM = 44, 16
"""The widths of a floor, in pixels, from which its name and its things can be made out."""
_SIGN_FROM, _LARGEST_SPRITE = 84, 170

_EXAM_DESKS = tuple(
    shape
    for x, y in ((7, 32), (7, 54), (77, 32), (77, 54))
    for shape in (
        Shape("dark_wood", x, y + 1.5, 16, 13, 30),
        Shape("wood", x, y, 16, 13, 30),
        Shape("white", x + 5, y + 2.5, 6, 8, 0),
    )
)
_TREE = (
    Shape("shadow", 27, 34, 54, 54, OVAL),
    Shape("tree", 22, 24, 52, 56, OVAL),
    Shape("leaves", 28, 29, 30, 32, OVAL),
    Shape("tree", 68, 66, 17, 19, OVAL),
)


def is_tiny(box: QRectF) -> bool:
    """Whether a room of this size is too small for its name and furniture."""
    return box.width() < _FURNISHED_FROM


def corner_box(room: QRectF) -> QRectF:
    """The corner of a room where its furniture stands, or else its switch."""
    return square(part(room, 17, 79, 0, 0).center(), min(room.width(), room.height()) * 0.28)


def name_box(room: QRectF) -> QRectF:
    """The strip along the top of a room where its name is written."""
    width = room.width()
    top_left = room.topLeft() + QPointF(width * 0.05, width * 0.04)
    return QRectF(top_left, QSizeF(width * 0.92, _name_height(room) * 1.4))


def draw_floor(painter: QPainter, box: QRectF, course: str, *, furnished: bool = True) -> None:
    """Draw a room's floor, with its furniture and its name if they can be made out."""
    subject = subject_of(course)
    if is_tiny(box):
        painter.fillRect(box, paint(subject.floor))
        if course == EXAM:
            draw_icon(painter, subject.icon, inset(box, box.width() * 0.15), paint("writing"))
        return
    subject = subject if furnished else subject._replace(furniture=())
    if box.width() > _LARGEST_SPRITE:
        _draw_interior(subject, painter, box)
    else:
        # One picture serves rooms that differ by a pixel. Their walls cover what is left over.
        even = QSizeF((box.width() + 1) // 2 * 2, (box.height() + 1) // 2 * 2)
        name = f"room {hash(subject)}"
        stamp(painter, QRectF(box.topLeft(), even), name, partial(_draw_interior, subject))
    _draw_name(painter, box, course)


def draw_items(painter: QPainter, box: QRectF, items: Sequence[str], legend: Legend) -> None:
    """Draw a room's items: on a desk or, in a tiny room, only the one that matters most."""
    if not is_tiny(box):
        draw_things(painter, box, items, legend)
    elif legend.matters(first := legend.in_order(items)[0]):
        if box.width() >= _THINGS_FROM:
            margin = min(box.width() * 0.18, (box.width() - _THINGS_FROM) / 3)
            draw_thing(painter, inset(box, margin), first, legend)
        else:
            painter.fillRect(inset(box, box.height() * 0.2), paint(legend.ink(first)))


def draw_unseen(painter: QPainter, box: QRectF, icon: str) -> None:
    """Draw a room of which nothing is known."""
    painter.fillRect(box, paint("fog"))
    draw_icon(painter, icon, square(box.center(), box.width() * 0.26), paint("metal"))


def draw_glimpse(painter: QPainter, box: QRectF, glimpse: Glimpse) -> None:
    """Draw a room as it looks from the next: its name, and how many things and doors it has."""
    course, things, onward = glimpse
    tint = 0.8 if course == EXAM else 0.2
    painter.fillRect(box, mix(paint("fog"), paint(subject_of(course).floor), tint))
    if is_tiny(box):
        return
    _draw_name(painter, box, course)
    if things:
        draw_desk(painter, box, things)
        for place in places_on_desk(box, things)[:things]:
            draw_parcel(painter, place)
    doors = plural(onward, "{count} more door", "{count} more doors") if onward else tr("dead end")
    font = font_of(_name_height(box) * 0.9)
    draw_paragraph(painter, part(box, 4, 26, 92, 40), doors, font, paint("writing"), CENTRE)


def draw_tree(painter: QPainter, box: QRectF) -> None:
    """Draw a tree, in a cell that has no room."""
    draw_shapes(painter, box, _TREE)


def _draw_interior(subject: Subject, painter: QPainter, box: QRectF) -> None:
    floor = paint(subject.floor)
    seam = mix(floor, paint("outline"), 0.07)
    painter.fillRect(box, floor)
    if subject.flooring in (Flooring.BOARDS, Flooring.TILES):
        rows = 8 if subject.flooring is Flooring.BOARDS else 5
        for row in range(1, rows):
            y = box.top() + box.height() * row // rows
            painter.fillRect(QRectF(box.left(), y, box.width(), 1), seam)
    if subject.flooring is Flooring.TILES:
        for column in range(1, 6):
            x = box.left() + box.width() * column // 6
            painter.fillRect(QRectF(x, box.top(), 1, box.height()), seam)
    elif subject.flooring is Flooring.CARPET:
        draw_panel(painter, part(box, 20, 31, 60, 50), seam, radius=box.width() * 0.03)
        draw_panel(painter, part(box, 24, 36, 52, 40), None, pen(floor, 2), box.width() * 0.02)
    elif subject.flooring is Flooring.COURT:
        painter.fillRect(part(box, 49, 0, 2, 100), seam)
        side = box.width() * 0.44
        draw_panel(painter, square(box.center(), side), None, pen(seam, side / 22), side / 2)
    painter.fillRect(part(box, 0, 0, 100, 4), faded(paint("outline"), 0.09))
    draw_shapes(painter, corner_box(box), subject.furniture)
    if subject.floor == "exam":
        draw_shapes(painter, box, _EXAM_DESKS)
        _draw_exam_board(painter, box)


def _draw_exam_board(painter: QPainter, box: QRectF) -> None:
    """Draw the blackboard that says what the room is for."""
    board = part(box, 4, 77, 36, 18) if box.width() >= 2 * _SIGN_FROM else part(box, 3, 77, 46, 21)
    edge = pen(paint("dark_wood"), max(1.0, box.width() / 70))
    draw_panel(painter, board, paint("board"), edge, 2)
    word = tr("EXAM")
    width_at_100 = QFontMetricsF(font_of(100, bold=True)).horizontalAdvance(word)
    size = int(board.width() * min(0.25, 0.86 * 100 / width_at_100))
    painter.setFont(font_of(size, bold=True))
    painter.setPen(paint("white"))
    painter.drawText(board, CENTRE | Qt.TextDontClip, word)


def _draw_name(painter: QPainter, box: QRectF, course: str) -> None:
    """Write the course in the top corner, after its icon if there is space for one."""
    width = box.width()
    height = _name_height(box)
    line = name_box(box)
    ink = paint("writing")
    font = font_of(height, bold=True)
    if width >= _SIGN_FROM and QFontMetricsF(font).horizontalAdvance(course) < width * 0.72:
        centre = QPointF(line.left() + height * 0.6, line.center().y())
        draw_icon(painter, subject_of(course).icon, square(centre, height * 1.2), faded(ink, 0.7))
        line.setLeft(line.left() + height * 1.5)
    draw_text(painter, line, course, font, ink)


def _name_height(box: QRectF) -> float:
    """The size of a room's writing, in pixels. It grows more slowly than the room."""
    return min(box.width() * 0.19, box.width() * 0.045 + 6.4)

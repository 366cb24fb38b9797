"""How a room is drawn, at any size. The smaller it is, the less is drawn in it."""

from collections.abc import Sequence
from typing import NamedTuple

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QPainter

from models.rush.campus import EXAM
from views.look.icons import draw_icon
from views.look.painting import CENTRE, draw_panel, draw_text, inset, pen, square
from views.look.theme import colour, font_of, mix, theme
from views.rush.map.legend import Legend

STUDENT = "run-fast"

_WORDS_FROM, _ICONS_FROM = 40, 15
"""The widths of a room, in pixels, from which its name and its icons can be made out."""
_MOST_BADGES = 4


class Badge(NamedTuple):
    """An icon in a room, in a colour of the theme. With no icon, ``item`` is written out."""

    icon: str
    ink: str
    item: str = ""


def badges_of(course: str, items: Sequence[str], legend: Legend, *, here: bool) -> list[Badge]:
    """What a room shows: the student, the exam, and as many items as there is room for."""
    badges = [Badge(STUDENT, "accent")] if here else []
    if course == EXAM and len(badges) + len(items) < _MOST_BADGES:
        badges.append(Badge("school", "gold"))
    spare = _MOST_BADGES - len(badges)
    shown = legend.in_order(items)[: spare if len(items) <= spare else spare - 1]
    badges += [Badge(legend.icon(item), legend.ink(item), item) for item in shown]
    if left_out := len(items) - len(shown):
        badges.append(Badge("", "muted", f"+{left_out}" if left_out < 10 else "…"))
    return badges


def badge_boxes(box: QRectF, count: int) -> list[QRectF]:
    """Where a room's badges go, in a row under its name."""
    named = box.width() >= _WORDS_FROM
    side = box.width() * min(0.34 if named else 0.62, 0.9 / max(count, 1))
    y = box.top() + box.height() * (0.66 if named else 0.5)
    first = box.center().x() - side * (count - 1) / 2
    return [square(QPointF(first + side * number, y), side * 0.94) for number in range(count)]


def corner(box: QRectF) -> float:
    """The radius of a room's corners."""
    return box.width() * 0.09


def draw_room(
    painter: QPainter, box: QRectF, course: str, badges: Sequence[Badge], *, here: bool = False
) -> None:
    """Draw a room. The student's and the exam have heavy walls."""
    look, width = theme(), box.width()
    if width < _ICONS_FROM:
        _draw_speck(painter, box, course, badges)
        return
    ink = look.gold if course == EXAM else look.ink
    if here or course == EXAM:
        edge = pen(look.accent if here else ink, max(2.0, width * 0.032))
    else:
        edge = pen(mix(look.line, look.muted, 0.25))
    draw_panel(painter, box, look.surface, edge, corner(box))
    if width >= _WORDS_FROM:
        name = QRectF(box.left() + width * 0.04, box.top(), width * 0.92, box.height() * 0.5)
        font = font_of(min(width * 0.2, width * 0.11 + 4.6), bold=True)
        draw_text(painter, name, course, font, ink, CENTRE)
    for badge, place in zip(badges, badge_boxes(box, len(badges)), strict=True):
        if badge.icon:
            draw_icon(painter, badge.icon, place, colour(badge.ink))
        else:
            font = font_of(place.height() * 0.62, bold=True)
            draw_text(painter, inset(place, -2), badge.item, font, colour(badge.ink), CENTRE)


def draw_ghost(
    painter: QPainter, box: QRectF, icon: str, ink: str = "muted", *, dashed: bool = False
) -> None:
    """Draw a room that is not there, or not known: a bare outline around an icon."""
    edge = pen(colour(ink), max(1.0, box.width() * 0.015), dashed=dashed)
    draw_panel(painter, box, None, edge, corner(box))
    draw_icon(painter, icon, square(box.center(), box.width() * 0.3), colour(ink))


def draw_ring(painter: QPainter, box: QRectF, ink: str, *, dashed: bool = False) -> None:
    """Pick a room out with a line around it."""
    width = max(2.0, box.width() * 0.032)
    edge = pen(colour(ink), width, dashed=dashed)
    draw_panel(painter, inset(box, -1.8 * width), None, edge, corner(box) + 1.3 * width)


def draw_token(painter: QPainter, centre: QPointF, side: float, icon: str, ink: str) -> None:
    """Draw an icon on a disc, which stands out wherever it is put."""
    disc, look = square(centre, side), theme()
    draw_panel(painter, disc, colour(ink), pen(look.water, side * 0.07), side / 2)
    draw_icon(painter, icon, inset(disc, side * 0.19), look.background)


def is_tiny(box: QRectF) -> bool:
    """Whether a room of this size is too small for its name."""
    return box.width() < _WORDS_FROM


def _draw_speck(painter: QPainter, box: QRectF, course: str, badges: Sequence[Badge]) -> None:
    """Draw a room of a few pixels: solid for the exam, with a dot if something matters there."""
    look = theme()
    painter.fillRect(box, look.gold if course == EXAM else mix(look.surface, look.muted, 0.3))
    if badges and badges[0].ink != "muted" and course != EXAM:
        painter.fillRect(inset(box, box.height() * 0.2), colour(badges[0].ink))

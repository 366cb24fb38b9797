"""What is written on a sea: odds, grades and the keyboard cursor."""

from math import cos, sin, tau
from types import MappingProxyType

from PyQt5.QtCore import QPointF, QRectF, Qt
from PyQt5.QtGui import QPainter

from models.battleship.advice.review import Grade
from models.words import tr
from views.battleship.art import palette
from views.look.painting import CENTRE, draw_panel, draw_star, inset, pen, square
from views.look.theme import CHALKBOARD, font_of, mix

CHEER_REACH = 2
"""How many cells the stars of a cheer fly."""
_STARS = 12
_SHOWN_FROM = 0.005

GRADE_INKS = MappingProxyType(
    {Grade.BEST: "good", Grade.GOOD: "accent", Grade.MISTAKE: "error", Grade.BLUNDER: "error"}
)
"""The colour of the theme that goes with each grade."""


def draw_chance(painter: QPainter, box: QRectF, chance: float, top: float, *, best: bool) -> None:
    """Write a chance on a tile that is brighter the nearer it is to the top one."""
    side = box.width()
    fill = palette.ADVISED if best else mix(palette.UNLIKELY, palette.LIKELY, (chance / top) ** 2)
    draw_panel(painter, inset(box, side * 0.05), fill, radius=side * 0.14)
    painter.setFont(font_of(side * (0.28 if best else 0.31), bold=best))
    painter.setPen(palette.DARK if best else palette.BRIGHT)
    figure = tr("{chance:.0%}", chance=chance) if chance >= _SHOWN_FROM else tr("<1%")
    painter.drawText(box, CENTRE | Qt.TextDontClip, figure)


def draw_cursor(painter: QPainter, box: QRectF) -> None:
    """Draw the keyboard cursor on a cell. It is dashed, as a solid frame marks the latest shot."""
    side = box.width()
    draw_panel(painter, box, None, pen(palette.DARK, side / 11), side * 0.18)
    draw_panel(painter, box, None, pen(palette.BRIGHT, side / 16, dashed=True), side * 0.18)


def draw_cheer(painter: QPainter, box: QRectF, spent: float) -> None:
    """Stars fly out from a cell, and fade."""
    side = box.width()
    painter.setOpacity(min(1.0, 4 * (1 - spent)))
    for star in range(_STARS):
        way = QPointF(cos(star * tau / _STARS), sin(star * tau / _STARS))
        reach = side * (0.4 + spent * (CHEER_REACH - 0.4) / (1 + star % 2 * 0.5))
        draw_star(painter, square(box.center() + way * reach, side * 0.5))
    painter.setOpacity(1)


def draw_grade(painter: QPainter, box: QRectF, grade: Grade) -> None:
    """Frame a cell in the colour of its grade."""
    side = box.width()
    ink = getattr(CHALKBOARD, GRADE_INKS[grade])
    draw_panel(painter, box, None, pen(palette.DARK, side / 6), side * 0.18)
    draw_panel(painter, box, None, pen(ink, side / 10), side * 0.18)

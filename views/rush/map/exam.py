"""The scene after a win: the student fills in the exam paper, and it comes back marked."""

from math import cos, sin, tau

from PyQt5.QtCore import QLineF, QPointF, QRectF

from models.play.play import MOST_STARS
from views.look.painting import draw_panel, draw_stars, pen, square
from views.look.theme import CHALKBOARD
from views.rush.art.palette import paint
from views.rush.art.shapes import part
from views.rush.map.cast import Cast

_LINES = (64, 52, 60)
"""The length of each line of the answer, in per cent of the paper's width."""
_CONFETTI = 28
_COLOURS = (CHALKBOARD.gold, CHALKBOARD.accent, CHALKBOARD.error, CHALKBOARD.good)


def draw_exam_scene(cast: Cast, stars: int, progress: float) -> None:
    """Draw the scene as far as it has come. The marked paper stays."""
    painter = cast.painter
    student = cast.figure(cast.floor(cast.scene.position.room).center())
    side = student.height() * (0.4 + 0.6 * _between(progress, 0.1, 0.25))
    centre = student.center() + QPointF(student.height() * 0.72, 0)
    paper = QRectF(centre.x() - side * 0.4, centre.y() - side / 2, side * 0.8, side)
    draw_panel(painter, paper, paint("white"), pen(paint("outline"), side / 40), side / 16)
    written = _between(progress, 0.2, 0.55) * len(_LINES)
    painter.setPen(pen(paint("outline"), side / 28))
    for number, length in enumerate(_LINES):
        if written > number:
            line = part(paper, 16, 50 + 16 * number, length * min(written - number, 1), 0)
            painter.drawLine(QLineF(line.topLeft(), line.topRight()))
    if progress > 0.55:
        draw_stars(painter, part(paper, 5, 8, 90, 30), stars, _between(progress, 0.55, 0.75))
    if stars == MOST_STARS and 0.6 < progress < 1:
        _draw_confetti(cast, student, _between(progress, 0.6, 1))


def _draw_confetti(cast: Cast, student: QRectF, share: float) -> None:
    height = student.height()
    cast.painter.setOpacity(min(1.0, 3 * (1 - share)))
    for number in range(_CONFETTI):
        angle = tau * number / _CONFETTI
        reach = height * share * (1 + number % 3 / 2)
        fall = height * share * share * 0.8
        spot = student.center() + QPointF(cos(angle) * reach, sin(angle) * reach + fall)
        cast.painter.fillRect(square(spot, height / 9), _COLOURS[number % len(_COLOURS)])
    cast.painter.setOpacity(1)


def _between(progress: float, start: float, end: float) -> float:
    """How far a part of the scene has come, from 0 to 1."""
    return min(max((progress - start) / (end - start), 0.0), 1.0)

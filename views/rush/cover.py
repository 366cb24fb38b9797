"""The picture on the home card."""

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QPainter

from models.rush.rules.campus import EXAM, Campus, Door, Room
from models.rush.rules.moves import Go
from models.rush.rules.position import Position
from models.rush.rules.steps import Step
from models.rush.rules.twists import Twists, TwistState
from views.rush.art.palette import paint
from views.rush.map.still import draw_still
from views.widgets.picture import COVER

_ROOMS = (
    Room(1, "BIO161", (Door("D", 4), Door("R", 2)), ("pencil",)),
    Room(2, "MUS178", (Door("D", 5), Door("L", 1), Door("R", 3))),
    Room(3, EXAM, (Door("D", 6), Door("L", 2))),
    Room(4, "ART110", (Door("U", 1), Door("R", 5))),
    Room(5, "MTH132", (Door("U", 2), Door("L", 4), Door("R", 6))),
    Room(6, "PSY101", (Door("U", 3), Door("L", 5)), ("eraser",)),
)


def paint_cover(painter: QPainter) -> None:
    """Draw six rooms, with the monitor on the student's trail."""
    campus = Campus({room.id: room for room in _ROOMS}, Twists(monitor=2))
    position = Position(campus, 5, twist_state=TwistState(2))
    painter.fillRect(painter.clipBoundingRect(), paint("lawn"))
    cast = draw_still(position, painter, QRectF(QPointF(), COVER))
    cast.draw_trail([Step(Go("D"), 1, 4), Step(Go("R"), 4, 5)])

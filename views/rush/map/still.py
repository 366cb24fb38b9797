"""A position as a small picture, for the home card, the list of levels and the help page."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.rush.drawing.explored import ExploredLayout
from models.rush.drawing.layout import lay_out
from models.rush.rules.position import Position
from views.look.painting import draw_panel, pen, square
from views.look.theme import colour, mix
from views.rush.art.legend import Legend
from views.rush.art.palette import paint
from views.rush.art.subjects import subject_of
from views.rush.map.camera import Camera, around, scale_to_fit
from views.rush.map.cast import Arrival, Cast
from views.rush.map.index import MapIndex
from views.rush.map.scene import RushScene
from views.rush.map.school import draw_school

_MOST_ROOMS = 200
"""Of a larger map, a picture shows only where the student is."""
_LEAST_CELLS = 3.2
"""A thumbnail is at least so many cells high, so that a small school looks small."""


def draw_still(position: Position, painter: QPainter, box: QRectF) -> Cast:
    """Draw all that may be seen of a position, on its lawn. Returns what can draw more on it."""
    scene = RushScene(_index_of(position), position, Legend.of(position.campus))
    camera = _framing(scene.map_index.bounds, box)
    draw_panel(painter, box, paint("lawn"))
    draw_school(painter, scene, camera, box)
    cast = Cast(painter, scene, camera, [], least_ems=1.1)
    cast.draw(Arrival())
    return cast


def draw_thumbnail(position: Position, painter: QPainter, box: QRectF) -> None:
    """Draw only the shape of the school, with a dot for the student and one for the monitor."""
    map_index = _index_of(position)
    bounds = map_index.bounds
    camera = _framing(bounds.united(square(bounds.center(), _LEAST_CELLS)), box)
    floors = {room: camera.box(around(cell, 0.5)) for room, cell in map_index.cells.items()}
    draw_panel(painter, box, paint("lawn"))
    painter.save()
    painter.setRenderHint(QPainter.Antialiasing, False)
    painter.setPen(pen(paint("metal")))
    painter.setBrush(paint("fog"))
    for cell in map_index.unseen:
        painter.drawRect(camera.box(around(cell, 0.5)))
    painter.setPen(pen(paint("wall")))
    for room, floor in floors.items():
        fill = paint(subject_of(position.campus[room].course).floor)
        wet = room in position.campus.twists.wet
        painter.setBrush(mix(fill, paint("puddle"), 0.7) if wet else fill)
        painter.drawRect(floor)
    painter.restore()
    for stands_in, ink in ((position.room, "accent"), (position.twist_state.monitor, "error")):
        if stands_in in floors:
            dot = square(floors[stands_in].translated(0.5, 0.5).center(), camera.scale * 0.45)
            draw_panel(painter, dot, colour(ink), radius=dot.width())


def _index_of(position: Position) -> MapIndex:
    campus = position.campus
    if position.exploring or len(campus) > _MOST_ROOMS:
        return MapIndex(ExploredLayout(campus).layout(position))
    return MapIndex(lay_out(campus))


def _framing(area: QRectF, box: QRectF) -> Camera:
    """The camera that fits a part of the grid into the middle of a box."""
    middle = area.center()
    return Camera(scale_to_fit(area, box)).pinning((middle.x(), middle.y()), box.center())

"""A position as a small picture, for the home card, the list of levels and the help page."""

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QPainter

from models.rush.campus import keys_of
from models.rush.drawing.explored import ExploredLayout
from models.rush.drawing.layout import lay_out
from models.rush.position import Position
from views.look.painting import draw_panel
from views.rush.art.legend import Legend
from views.rush.art.palette import paint
from views.rush.map.camera import Camera, scale_to_fit
from views.rush.map.cast import Arrival, Cast
from views.rush.map.index import MapIndex
from views.rush.map.scene import RushScene
from views.rush.map.school import draw_school

_MOST_ROOMS = 200
"""Of a larger map, a picture shows only where the student is."""


def draw_still(position: Position, painter: QPainter, box: QRectF) -> Cast:
    """Draw all that may be seen of a position, on its lawn. Returns what can draw more on it."""
    campus = position.campus
    if position.exploring or len(campus) > _MOST_ROOMS:
        layout = ExploredLayout(campus).layout(position)
    else:
        layout = lay_out(campus)
    scene = RushScene(MapIndex(layout), position, Legend(tuple(keys_of(campus.values()))))
    bounds = scene.map_index.bounds
    camera = Camera(scale_to_fit(bounds, box)).pinning(
        (bounds.center().x(), bounds.center().y()), box.center()
    )
    draw_panel(painter, box, paint("lawn"))
    draw_school(painter, scene, camera, box)
    cast = Cast(painter, scene, camera, least_ems=1.1)
    cast.draw(Arrival())
    return cast

"""A map with a whole route drawn on it, for the review."""

from collections import Counter
from collections.abc import Sequence

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QPainter

from models.rush.advice.coach import Step
from models.rush.campus import STEP
from models.rush.moves import Go
from views.look.painting import inset
from views.look.theme import colour, theme
from views.rush.map.camera import Camera
from views.rush.map.door_art import corridor_width, draw_arrow
from views.rush.map.room_art import STUDENT, draw_ring, draw_token
from views.rush.map.scene import RushScene
from views.rush.map.view import MapView

_MOST_LANES = 3


class RouteMap(MapView):
    """Each move is an arrow that keeps to the right of its corridor. A wasted one is broken."""

    least_ems = 2.4

    def __init__(self, name: str, spoken: str, ink: str) -> None:
        """Draw routes in a colour of the theme."""
        super().__init__(name, spoken)
        self._ink = ink
        self._steps: Sequence[Step] = ()
        self._room = 0

    def show_route(
        self, scene: RushScene, steps: Sequence[Step], room: int, *, afresh: bool
    ) -> None:
        """Show a route, with the student in one room of it."""
        self._steps, self._room = steps, room
        self.show_scene(scene, room, afresh=afresh)

    def paint_over(self, painter: QPainter, scene: RushScene, camera: Camera) -> None:
        """Draw the moves, a tick or a cross where something was picked up, and the student."""
        map_index, view = scene.map_index, inset(QRectF(self.rect()), -camera.scale)
        side = max(theme().px(1.1), camera.scale * 0.2)
        walked: Counter[tuple[int, str]] = Counter()
        errands: dict[int, bool] = {}
        for step in self._steps:
            if step.room not in map_index.cells or not view.contains(
                camera.point(map_index.cells[step.room])
            ):
                continue
            if isinstance(step.move, Go):
                way = step.move.direction
                walked[step.room, way] += 1
                self._draw_move(painter, scene, camera, step, way, walked[step.room, way])
            else:
                errands[step.room] = errands.get(step.room, False) or bool(step.wasted)
        for room, wasted in errands.items():
            icon, ink = ("close-thick", "hit") if wasted else ("check-bold", self._ink)
            draw_token(
                painter, camera.room_box(map_index.cells[room]).bottomRight(), side, icon, ink
            )
        box = camera.room_box(map_index.cells[self._room])
        draw_ring(painter, box, self._ink)
        draw_token(painter, box.bottomLeft(), side * 1.4, STUDENT, self._ink)

    def _draw_move(
        self, painter: QPainter, scene: RushScene, camera: Camera, step: Step, way: str, lane: int
    ) -> None:
        """Draw one move, further out from its corridor each time that it is made."""
        width = max(2.5, corridor_width(camera) * 1.25)
        across, down = STEP[way]
        aside = QPointF(-down, across) * width * (2.4 * min(lane, _MOST_LANES) - 0.4)
        points = [camera.point(at) + aside for at in scene.map_index.line(step.room, way)]
        ink = colour("hit" if step.wasted else self._ink)
        draw_arrow(painter, points, width, ink, dotted=bool(step.wasted))

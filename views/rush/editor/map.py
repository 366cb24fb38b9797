"""The map in the editor: click to choose, click a plus to build, drag to join two rooms."""

from PyQt5.QtCore import QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QMouseEvent, QPainter, QPolygonF

from models.rush.drawing.corridors import Corridor, Point
from models.rush.drawing.floor_plan import cell_at
from models.rush.drawing.room_grid import beside
from models.rush.rules.campus import MAP, STEP
from models.words import tr
from views.look.icons import draw_icon
from views.look.painting import draw_panel, inset, keyboard_in_use, pen, square
from views.look.theme import colour, faded, mix, theme
from views.rush.art.marks import draw_arrow, draw_callout, draw_ring, draw_token
from views.rush.art.palette import paint
from views.rush.editor.cursor import MapCursor, door_at, neighbour, side_towards, spot_at
from views.rush.map.camera import Camera
from views.rush.map.cast import Arrival, Cast
from views.rush.map.scene import RushScene
from views.rush.map.school import floor_box
from views.rush.map.view import MapView
from views.widgets.keys import key_name

_ROOM_TO_BUILD = 0.85
"""The margin around the map, in cells."""


class EditorMap(MapView):
    """Draws the draft with its cursor, and a plus wherever something can be built."""

    picked = pyqtSignal(MapCursor)
    """A room or a door was clicked."""
    build_wanted = pyqtSignal(MapCursor)
    """A plus was clicked."""
    join_wanted = pyqtSignal(MapCursor, int)
    entered = pyqtSignal()
    """Enter or Space was pressed."""

    def __init__(self) -> None:
        super().__init__("map", tr("Map"), _ROOM_TO_BUILD)
        self._place = MapCursor(0)
        self._joining: MapCursor | None = None
        self._hover: MapCursor | None = None
        self._pull: tuple[int, Point] | None = None
        """The room that a drag began in, and the point that it has come to."""

    def show_draft(
        self, scene: RushScene, place: MapCursor, joining: MapCursor | None, *, afresh: bool
    ) -> None:
        """Show the cursor, and the wall whose door is waiting for a room, if there is one."""
        self._place = place
        self._joining = joining
        self._hover = None
        self._pull = None
        self.finder.show_scene(scene, place.room, afresh=afresh)

    def point_at(self, point: Point | None) -> None:
        """Show what a click would choose or build."""
        hover = self._spot_at(point) if point else None
        self.setCursor(Qt.PointingHandCursor if hover else Qt.ArrowCursor)
        if hover != self._hover:
            self._hover = hover
            self.update()

    def click_at(self, point: Point) -> None:
        """Choose a room or a door, or build on a bare wall."""
        if self.scene and (place := self._spot_at(point)):
            bare = place.side and not door_at(self.scene.map_index, place)
            (self.build_wanted if bare else self.picked).emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space):
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A drag from a room will pull a door out of it; any other drags the map."""
        super().mousePressEvent(event)
        point = self.camera.grid(event.localPos())
        room = self.scene.map_index.room_at(point) if self.scene else None
        self._pull = None if room is None or event.button() != Qt.LeftButton else (room, point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pull and event.buttons():
            self._pull = self._pull[0], self.camera.grid(event.localPos())
            self.update()
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pull = self._pull
        self._pull = None
        self.update()
        point = self.camera.grid(event.localPos())
        if pull is None or self.scene is None or self.scene.map_index.room_at(point) == pull[0]:
            super().mouseReleaseEvent(event)
            return
        map_index = self.scene.map_index
        cell = cell_at(point)
        wall = MapCursor(pull[0], side_towards(map_index.cells[pull[0]], point))
        if map_index.rooms.get(cell, wall.room) != wall.room:
            self.join_wanted.emit(wall, map_index.rooms[cell])
        elif cell == beside(map_index.cells[wall.room], wall.side):
            self.build_wanted.emit(wall)

    def paint_over(self, painter: QPainter, scene: RushScene, camera: Camera) -> None:
        """Draw the start, the cursor, the pluses, and a door that is being pulled."""
        map_index = scene.map_index
        place = self._place
        if scene.position.room in map_index.cells:  # A huge map is drawn only near the cursor.
            Cast(painter, scene, camera, []).draw(Arrival())
        for picked, ink in ((self._hover, "muted"), (place, "accent")):
            if picked and (door := door_at(map_index, picked)):
                self._draw_door(painter, scene, camera, door, ink)
            elif picked and not picked.side:
                floor = floor_box(scene, camera, map_index.cells[picked.room])
                draw_ring(painter, floor, ink, dashed=picked is not place)
        self._draw_offers(painter, scene, camera)

    def _spot_at(self, point: Point) -> MapCursor | None:
        return spot_at(self.scene.map_index, point, self._place.room) if self.scene else None

    def _draw_offers(self, painter: QPainter, scene: RushScene, camera: Camera) -> None:
        """Draw the door that is being made, or else a plus on each bare wall of the room."""
        map_index = scene.map_index
        place = self._place
        if self._joining and self._joining.room in map_index.cells:
            self._draw_pull(
                painter, camera, map_index.cells[self._joining.room], map_index.cells[place.room]
            )
        elif self._pull and map_index.room_at(self._pull[1]) != self._pull[0]:
            self._draw_pull(painter, camera, map_index.cells[self._pull[0]], self._pull[1])
        elif not door_at(map_index, place):
            walls = [MapCursor(place.room, side) for side in MAP]
            for wall in walls:
                if wall not in (place, self._hover):
                    self._draw_plus(painter, scene, camera, wall, lit=False)
        for lit in {self._hover, place}:
            if lit and lit.side:
                self._draw_plus(painter, scene, camera, lit, lit=True)

    def _draw_door(
        self, painter: QPainter, scene: RushScene, camera: Camera, door: Corridor, ink: str
    ) -> None:
        points = [camera.point(point) for point in scene.map_index.between_walls(door)]
        if door.winds:
            painter.setPen(pen(faded(colour(ink), 0.5), camera.scale * 0.12))
            painter.drawPolyline(QPolygonF(points))
        else:
            box = inset(QRectF(points[0], points[-1]).normalized(), -camera.scale * 0.2)
            draw_panel(painter, box, faded(colour(ink), 0.15), pen(colour(ink), theme().em / 6))

    def _draw_plus(
        self, painter: QPainter, scene: RushScene, camera: Camera, wall: MapCursor, *, lit: bool
    ) -> None:
        """Draw what a bare wall offers: a new room, or a door to the one that is there."""
        map_index = scene.map_index
        ink = "accent" if lit else "muted"
        if door_at(map_index, wall):
            return
        x, y = map_index.cells[wall.room]
        across, down = STEP[wall.side]
        if neighbour(map_index, wall) is None:
            box = inset(floor_box(scene, camera, (x + across, y + down)), camera.scale * 0.1)
            words: str = tr("Add a room")
            edge = pen(colour(ink), theme().em / 8, dashed=True)
            draw_panel(painter, box, mix(paint("lawn"), theme().surface, 0.6 if lit else 0.3), edge)
            draw_icon(painter, "plus", square(box.center(), box.width() * 0.3), colour(ink))
        else:
            centre = camera.point((x + across / 2, y + down / 2))
            side = camera.scale * 0.21
            box = square(centre, side)
            words = tr("Add a door")
            draw_token(painter, centre, side, "plus-thick", ink)
        if lit:
            if wall == self._place and keyboard_in_use(self):
                words += f" ({key_name('Enter')})"
            draw_callout(painter, box, QRectF(self.rect()), words, ink, below=wall.side == "D")

    def _draw_pull(self, painter: QPainter, camera: Camera, origin: Point, end: Point) -> None:
        if origin != end:
            points = [camera.point(origin), camera.point(end)]
            draw_arrow(painter, points, theme().em / 3, theme().accent, dotted=True)

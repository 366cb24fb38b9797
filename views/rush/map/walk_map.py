"""The map of a game: the student, the route under the pointer, a hint, a refusal."""

from collections.abc import Sequence
from typing import NamedTuple

from PyQt5.QtCore import QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QPainter, QPainterPath, QPolygonF

from models.rush.advice.coach import Step
from models.rush.drawing.corridors import Point
from models.rush.drawing.room_grid import GridPoint
from models.rush.moves import Go, Take
from views.look.motion import Motion
from views.look.painting import draw_panel, inset, pen
from views.look.theme import colour, theme
from views.rush.map.backdrop import draw_student_room
from views.rush.map.callout import draw_callout
from views.rush.map.camera import Camera
from views.rush.map.door_art import corridor_width, draw_arrow, draw_corridors, draw_locks
from views.rush.map.index import cell_at, within_walls
from views.rush.map.room_art import STUDENT, badge_boxes, badges_of, draw_ring, draw_token, is_tiny
from views.rush.map.scene import RushScene
from views.rush.map.view import MapView


class Note(NamedTuple):
    """Something drawn over the map: steps, and words beside a cell, in a colour of the theme."""

    cell: GridPoint
    words: str
    ink: str
    steps: Sequence[Step] = ()


class WalkMap(MapView):
    """Says which cell the pointer is over or has clicked; the controller knows the way there."""

    pointed = pyqtSignal(object)
    """The cell of a room, known or unseen, or None."""
    walk_wanted = pyqtSignal(tuple)
    take_wanted = pyqtSignal(str)

    def __init__(self) -> None:
        """Start with nothing drawn over the map."""
        super().__init__("map", "Map")
        self.preview: Note | None = None
        self.note: Note | None = None
        self._pointed: GridPoint | None = None
        self._walked: Sequence[Step] = ()
        self._walk = Motion(self, 240)

    def show_preview(self, preview: Note | None) -> None:
        """Show where a click would lead."""
        if preview != self.preview:
            self.preview = preview
            self.update()

    def show_note(self, note: Note | None) -> None:
        """Show a hint or a refusal."""
        self.note = note
        self.update()

    def show_walk(self, steps: Sequence[Step]) -> None:
        """Let the student be seen running the steps that led here. Any preview is out of date."""
        self._walked, self._pointed, self.preview = steps, None, None
        if steps:
            self._walk.play()
        else:
            self._walk.stop()

    def point_at(self, point: Point | None) -> None:
        """Signal when the pointer comes to another room."""
        cell = None if point is None else self._room_cell(point)
        home = self.scene and self.scene.map_index.cells[self.scene.position.room]
        usable = point and (self._item_at(point) if cell == home else cell)
        self.setCursor(Qt.PointingHandCursor if usable else Qt.ArrowCursor)
        if cell != self._pointed:
            self._pointed = cell
            self.pointed.emit(cell)

    def click_at(self, point: Point) -> None:
        """Ask to pick up an item in the student's room, or to walk to another room."""
        if item := self._item_at(point):
            self.take_wanted.emit(item)
        elif (cell := self._room_cell(point)) is not None:
            self.walk_wanted.emit(cell)

    def tip_at(self, point: Point) -> str:
        """An item within reach says that it can be picked up."""
        item = self._item_at(point)
        return f"Pick up the {item}" if item else super().tip_at(point)

    def paint_over(self, painter: QPainter, scene: RushScene, camera: Camera) -> None:
        """Draw the student, and the notes."""
        self._draw_winding_ways(painter, scene, camera)
        draw_student_room(painter, scene, camera)
        notes = [note for note in (self.preview, self.note) if note]
        for note in notes:
            self._draw_steps(painter, scene, camera, note)
        self._draw_runner(painter, scene, camera)
        for note in notes[-1:] if len({note.cell for note in notes}) == 1 else notes:
            # The words keep clear of a route that comes from above.
            below = bool(note.steps) and note.steps[-1].move == Go("D")
            box = camera.room_box(note.cell)
            draw_callout(painter, box, QRectF(self.rect()), note.words, note.ink, below=below)

    def _room_cell(self, point: Point) -> GridPoint | None:
        """The cell at a point, if a room or a question mark is drawn there."""
        cell = cell_at(point)
        if self.scene is None or not within_walls(point):
            return None
        return (
            cell
            if cell in self.scene.map_index.rooms or cell in self.scene.map_index.unseen
            else None
        )

    def _item_boxes(self, scene: RushScene, camera: Camera) -> list[tuple[str, QRectF]]:
        """The items that are drawn in the student's room, and where."""
        here = scene.position.here
        badges = badges_of(here.course, here.items, scene.legend, here=True)
        boxes = badge_boxes(camera.room_box(scene.map_index.cells[here.id]), len(badges))
        pairs = zip(badges, boxes, strict=True)
        return [(badge.item, box) for badge, box in pairs if badge.icon and badge.item]

    def _item_at(self, point: Point) -> str:
        """The item within the student's reach whose icon is at a point, if any."""
        if self.scene is None or is_tiny(self.camera.room_box(point)):
            return ""
        boxes, pixel = self._item_boxes(self.scene, self.camera), self.camera.point(point)
        return next((item for item, box in boxes if box.contains(pixel)), "")

    def _draw_winding_ways(self, painter: QPainter, scene: RushScene, camera: Camera) -> None:
        """Pick out the student's exits that do not go straight, so that they can be followed."""
        map_index, position, legend = scene
        exits = (
            map_index.doors.get((position.room, door.direction)) for door in position.here.doors
        )
        winding = [corridor for corridor in exits if corridor and len(corridor.points) > 2]
        draw_corridors(painter, camera, winding, "accent")
        for corridor in winding:
            draw_locks(painter, camera, corridor, legend, position.backpack)

    def _draw_steps(self, painter: QPainter, scene: RushScene, camera: Camera, note: Note) -> None:
        """Draw a ring around a note's room, an arrow for each move, and a frame for a pick-up."""
        ink, width = colour(note.ink), max(2.0, corridor_width(camera) * 1.6)
        draw_ring(painter, camera.room_box(note.cell), note.ink, dashed=note.ink == "hit")
        tiny = is_tiny(camera.room_box(note.cell))
        for step in note.steps:
            move = step.move
            if isinstance(move, Go) and (line := scene.map_index.line(step.room, move.direction)):
                if tiny:
                    line = (scene.map_index.cells[step.room], *line)
                draw_arrow(painter, [camera.point(point) for point in line], width, ink)
            elif isinstance(move, Take):
                boxes = [box for item, box in self._item_boxes(scene, camera) if item == move.item]
                for box in boxes[:1]:
                    draw_panel(painter, inset(box, -width / 2), None, pen(ink, width / 2.5), width)

    def _draw_runner(self, painter: QPainter, scene: RushScene, camera: Camera) -> None:
        """Draw the student on the way, or on a map too small to show who is in a room."""
        map_index, progress = scene.map_index, self._walk.progress
        home = map_index.cells[scene.position.room]
        side = max(theme().px(1.6), camera.scale * 0.3)
        if progress < 1 and all(step.room in map_index.cells for step in self._walked):
            points: list[Point] = []
            for step in self._walked:
                if isinstance(step.move, Go):
                    line = map_index.line(step.room, step.move.direction)
                    points += [map_index.cells[step.room], *line]
            path = QPainterPath()
            path.addPolygon(QPolygonF([camera.point(point) for point in (*points, home)]))
            draw_token(painter, path.pointAtPercent(progress), side, STUDENT, "accent")
        elif is_tiny(camera.room_box(home)):
            draw_token(painter, camera.point(home), side, STUDENT, "accent")

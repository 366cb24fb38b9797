"""The map of a game: the people in it, the move under the pointer, a hint, a refusal."""

from collections.abc import Sequence

from PyQt5.QtCore import QEasingCurve, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QPainter

from models.rush.drawing.corridors import Point
from models.rush.drawing.floor_plan import cell_at
from models.rush.drawing.room_grid import GridPoint
from models.rush.rules.moves import Take
from models.rush.rules.steps import Step
from models.rush.rules.wording import in_words
from views.look.motion import Motion
from views.look.theme import mix, theme
from views.rush.art.palette import paint
from views.rush.art.rooms import is_tiny
from views.rush.art.things import thing_boxes
from views.rush.map.camera import Camera
from views.rush.map.cast import Arrival, Cast
from views.rush.map.exam import draw_exam_scene
from views.rush.map.notes import Note, draw_note, draw_words
from views.rush.map.scene import RushScene
from views.rush.map.school import draw_lit_corridor, floor_box
from views.rush.map.view import MapView


class WalkMap(MapView):
    """Says which cell the pointer is over or has clicked; the controller knows the way there."""

    pointed = pyqtSignal(object)
    """The cell of a room, known or unseen, or None."""
    walk_wanted = pyqtSignal(tuple, str)
    """The cell of another room, and the item that was clicked in it, if any."""
    take_wanted = pyqtSignal(str)

    def __init__(self, name: str, spoken: str, top: str = "jumper", ink: str = "accent") -> None:
        super().__init__(name, spoken)
        self._top = top
        self._ink = ink
        self.preview: Note | None = None
        self.note: Note | None = None
        self.trail: Sequence[Step] = ()
        """The latest steps, which leave footprints."""
        self.live = True
        """Whether moves can be made."""
        self._pointed: GridPoint | None = None
        self._arrival = Arrival()
        self._walk = Motion(self, 280)
        self._catch = Motion(self, 600)
        self._stars: int | None = None
        self._exam = Motion(self, 1800)
        self._exam.setEasingCurve(QEasingCurve.Linear)
        for motion in (self._walk, self._catch):
            motion.setEasingCurve(QEasingCurve.OutSine)

    def show_preview(self, preview: Note | None) -> None:
        """Show where a move would lead."""
        if preview != self.preview:
            self.preview = preview
            self.update()

    def show_note(self, note: Note | None) -> None:
        """Show a hint or a refusal."""
        self.note = note
        self._catch.stop()
        self.update()

    def show_refusal(self, note: Note | None) -> None:
        """Show a move that was refused, in place of its preview. A catch is acted out."""
        self.preview = None
        self.show_note(note)
        if note and note.stride and note.stride.monitor_to is not None:
            self._catch.play()

    def show_arrival(self, arrival: Arrival) -> None:
        """Let everybody be seen walking here. Any preview is out of date."""
        self._arrival = arrival
        self._pointed = None
        self.preview = None
        if arrival.steps:
            self._walk.play()
        else:
            self._walk.stop()

    def show_win(self, stars: int | None) -> None:
        """Let the student sit the exam, and get so many stars. None is for a game that goes on."""
        if stars is not None and self._stars is None:
            self._exam.play()
        self._stars = stars

    def point_at(self, point: Point | None) -> None:
        """Signal when the pointer comes to another room."""
        cell = self._room_cell(point) if point and self.live else None
        usable = point and (self._item_at(point) if cell == self._home else cell)
        self.setCursor(Qt.PointingHandCursor if usable else Qt.ArrowCursor)
        if cell != self._pointed:
            self._pointed = cell
            self.pointed.emit(cell)

    def click_at(self, point: Point) -> None:
        """Ask to pick up an item, to walk to another room, or both."""
        item = self._item_at(point)
        cell = self._room_cell(point)
        if item and cell == self._home:
            self.take_wanted.emit(item)
        elif cell is not None:
            self.walk_wanted.emit(cell, item)

    def tip_at(self, point: Point) -> str:
        """An item within reach says that it can be picked up. No tip hides what a move would do."""
        if self.preview and self.preview.stride and self.preview.stride.monitor_to is not None:
            return ""
        item = self._item_at(point) if cell_at(point) == self._home else ""
        return in_words(Take(item)) if item else super().tip_at(point)

    def paint_over(self, painter: QPainter, scene: RushScene, camera: Camera) -> None:
        """Draw the footprints, the twists, the people and the notes."""
        cast = Cast(painter, scene, camera, [])
        arrival = self._arrival._replace(progress=self._walk.progress)
        self._light_winding_ways(painter, scene, camera)
        cast.draw_trail(self.trail, arrival.progress, self._ink)
        arrived = arrival.progress == 1
        notes = _together(self.note, self.preview if arrived else None)
        if arrived and self._stars is None:
            moves = [note.stride for note in notes if note.stride and note.steps]
            cast.draw_monitors_way(scene.position.monitors_way(moves[0] if moves else None))
        cast.draw(arrival, self._top, self._ink)
        if arrived and self._stars is not None:
            draw_exam_scene(cast, self._stars, self._exam.progress)
        for note in notes:
            draw_note(cast, note, self._catch.progress)
        if arrived and self.live:
            cast.draw_turn()
        first_in_each_room = {note.cell: note for note in reversed(notes)}
        for note in first_in_each_room.values():
            draw_words(cast, note, QRectF(self.rect()))

    def _room_cell(self, point: Point) -> GridPoint | None:
        """The cell at a point, if a room is drawn there, known or unseen."""
        if self.scene is None:
            return None
        cell = cell_at(point)
        map_index = self.scene.map_index
        drawn = cell in map_index.rooms or cell in map_index.unseen
        return cell if drawn and map_index.walls(cell).hold(point) else None

    @property
    def _home(self) -> GridPoint | None:
        """The cell of the student's room."""
        return self.scene and self.scene.map_index.cells[self.scene.position.room]

    def _item_at(self, point: Point) -> str:
        """The item that is drawn at a point, if any."""
        if self.scene is None or not self.live:
            return ""
        map_index, position, legend = self.scene
        room = map_index.room_at(point)
        if room is None:
            return ""
        floor = floor_box(self.scene, self.camera, map_index.cells[room])
        boxes = [] if is_tiny(floor) else thing_boxes(floor, position.campus[room].items, legend)
        return next((item for item, box in boxes if box.contains(self.camera.point(point))), "")

    def _light_winding_ways(self, painter: QPainter, scene: RushScene, camera: Camera) -> None:
        """Pick out the student's exits that do not go straight, so that they can be followed."""
        map_index, position, _ = scene
        for door in position.here.doors:
            corridor = map_index.doors.get((position.room, door.direction))
            if corridor and corridor.winds:
                lit = mix(paint("hall"), theme().accent, 0.45)
                draw_lit_corridor(painter, scene, camera, corridor, lit)


def _together(standing: Note | None, preview: Note | None) -> list[Note]:
    """The notes to draw. Two moves' effects could not be told apart, so the preview's win."""
    if standing and preview and standing.stride and preview.stride:
        return [preview]
    return [note for note in (standing, preview) if note]

"""What is pointed out on the map: a move on offer, a hint, or a refusal."""

from collections.abc import Sequence
from typing import NamedTuple

from PyQt5.QtCore import QPointF, QRectF

from models.rush.drawing.room_grid import GridPoint
from models.rush.rules.movement import Obstacle, Stride
from models.rush.rules.moves import Take
from models.rush.rules.steps import Step
from models.words import tr
from views.look.painting import draw_panel, inset, pen
from views.look.theme import colour
from views.rush.art import marks
from views.rush.art.rooms import is_tiny, name_box
from views.rush.art.things import thing_boxes
from views.rush.map.cast import Cast, along
from views.rush.map.school import floor_box, threshold


class Note(NamedTuple):
    """Steps, and words beside a cell, in a colour of the theme. A ``stride`` is what they do."""

    cell: GridPoint
    words: str
    ink: str
    steps: Sequence[Step] = ()
    stride: Stride | None = None


def draw_note(cast: Cast, note: Note, progress: float = 1.0) -> None:
    """Draw a note's ring and arrows, and what its move would do. A catch is acted out."""
    painter, scene, camera, *_ = cast
    floor = floor_box(scene, camera, note.cell)
    marks.draw_ring(painter, floor, note.ink, dashed=note.ink == "error")
    if route := cast.route(note.steps):
        cast.draw_way(route, note.ink)
    taken = [step.move.item for step in note.steps if isinstance(step.move, Take)]
    for item, box in thing_boxes(floor, scene.position.here.items, scene.legend):
        if item in taken:
            edge = pen(colour(note.ink), max(2, box.width() / 14))
            draw_panel(painter, inset(box, -2), None, edge, box.width() / 4)
    if note.stride:
        _draw_effects(cast, note.stride, route, progress)


def _draw_effects(cast: Cast, stride: Stride, route: Sequence[QPointF], progress: float) -> None:
    """Draw where the monitor would go, which gates would flip, and the room that would close."""
    before = stride.before
    to = stride.monitor_to
    if before.monitor is not None and to is not None:
        way = cast.monitor_route(before.monitor, to)
        cast.draw_way(way, "error", dotted=True)
        if stride.obstacle is Obstacle.CAUGHT:
            apart = QPointF(cast.camera.scale * 0.12, 0)
            cast.draw_ghost(along(route, min(1, 2 * progress)) - apart, monitor=False, strength=0.7)
            cast.draw_ghost(
                along(way, max(0, 2 * progress - 1)) + apart, monitor=True, strength=0.7
            )
        else:
            # He may step into the room that the student is leaving, and must not seem to catch him.
            behind = cast.camera.scale * 0.3 * (to == cast.scene.position.room)
            cast.draw_ghost(way[-1] + marks.heading(way[-1], way[-2]) * behind, monitor=True)
            cast.draw_ghost(route[-1], monitor=False)
    for gate, corridor in cast.gated() if stride.flips else ():
        centre, _ = threshold(cast.scene, cast.camera, corridor)
        cast.tag(
            centre, *((tr("shuts"), "error") if before.is_open(gate) else (tr("opens"), "good"))
        )
    for room in stride.after.mopped - before.mopped:
        floor = cast.floor(room)
        cast.tag(
            QPointF(floor.center().x(), floor.top() + floor.height() * 0.88), tr("closes"), "error"
        )


def draw_words(cast: Cast, note: Note, view: QRectF) -> None:
    """Draw a note's words in place of its room's name or, if the room is tiny, above it."""
    if not note.words:
        return
    floor = floor_box(cast.scene, cast.camera, note.cell)
    if is_tiny(floor):
        marks.draw_callout(cast.painter, floor, view, note.words, note.ink)
    else:
        head = QRectF(floor.topLeft(), QPointF(floor.right(), name_box(floor).bottom()))
        marks.draw_banner(cast.painter, head, view, note.words, note.ink)

"""The building, and all in it that stays put while the student walks. It needs no widget."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from PyQt5.QtCore import QPointF, QRectF
from PyQt5.QtGui import QColor, QPainter

from models.rush.drawing.corridors import Corridor
from models.rush.drawing.room_grid import GridPoint
from models.rush.rules.position import Glimpse
from views.look.icons import draw_icon
from views.look.painting import inset, square
from views.look.theme import mix, theme
from views.rush.art import doors, rooms, twists
from views.rush.art.marks import heading
from views.rush.art.palette import paint
from views.rush.art.subjects import subject_of
from views.rush.map.camera import Camera
from views.rush.map.scene import RushScene

OVERHANG = 0.33
"""How far, in cells, a shadow or a lock may reach beyond its own cells."""
_NARROW, _SHADOW, _INSIDE = 0.085, 0.045, 0.115
"""In cells: a winding corridor's width, a shadow's length, and how far in a one-sided lock is."""


def half_wall(camera: Camera) -> float:
    """Half a wall's thickness, in pixels. Small rooms have stout walls, so that doorways show."""
    return round(min(camera.scale * 0.032, camera.scale * 0.012 + 2.2)) or 0.5


def floor_box(scene: RushScene, camera: Camera, cell: GridPoint) -> QRectF:
    """The pixels within the walls of a cell's room."""
    return inset(camera.room_box(scene.map_index.walls(cell)), half_wall(camera))


def glimpse_of(scene: RushScene, cell: GridPoint) -> Glimpse | None:
    """What shows of an unseen cell in Explore, unless its doors disagree about it."""
    lines = scene.map_index.behind(cell) if scene.position.exploring else []
    glimpses = {scene.position.glimpse(line.room, line.direction) for line in lines}
    return glimpses.pop() if len(glimpses) == 1 else None


def draw_school(painter: QPainter, scene: RushScene, camera: Camera, box: QRectF) -> None:
    """Draw whatever of the school lies in a box of pixels."""
    map_index = scene.map_index
    area = camera.area(box)
    half = half_wall(camera)
    cells = map_index.cells_in(inset(area, -_SHADOW - 2 * half / camera.scale))
    near = inset(area, -OVERHANG)
    corridors = map_index.corridors_near(near)
    lines = {c: [camera.point(at) for at in map_index.between_walls(c)] for c in corridors}
    floors = {cell: floor_box(scene, camera, cell) for cell in cells if cell in map_index.rooms}
    _draw_grounds(painter, scene, camera, cells, floors.values())
    for cell, floor in floors.items():
        if floor.intersects(box):
            _draw_room(painter, scene, map_index.rooms[cell], floor)
    painter.setRenderHint(QPainter.Antialiasing, False)  # Or a hair of wall is left in a doorway.
    for corridor, points in lines.items():
        if points[0] != points[-1]:
            _draw_passage(painter, camera, corridor, points, paint("hall"))
    wall = paint("wall")
    for floor in floors.values():
        _draw_walls(painter, floor, 2 * half, wall)
    for corridor, points in lines.items():
        _open_doorways(painter, scene, camera, corridor, points)
    painter.setRenderHint(QPainter.Antialiasing)
    for corridor in corridors:
        if corridor.key or corridor.back_key or not corridor.back:
            _draw_door_signs(painter, scene, camera, corridor)


def _draw_grounds(
    painter: QPainter,
    scene: RushScene,
    camera: Camera,
    cells: Sequence[GridPoint],
    floors: Iterable[QRectF],
) -> None:
    """Draw what is outside the known rooms: their shadows, the unseen rooms, and trees."""
    map_index, position, _ = scene
    shade = paint("shadow")
    drop = round(camera.scale * _SHADOW)
    for floor in floors if drop > 1 else ():
        painter.fillRect(inset(floor, -2 * half_wall(camera)).translated(drop, drop), shade)
    for cell in cells:
        if cell in map_index.unseen:
            _draw_unseen(painter, scene, camera, cell)
        elif not (position.exploring or map_index.partial) and map_index.has_tree(cell):
            rooms.draw_tree(painter, floor_box(scene, camera, cell))


def draw_lit_corridor(
    painter: QPainter, scene: RushScene, camera: Camera, corridor: Corridor, floor: QColor
) -> None:
    """Draw a corridor again, over any that cross it, with a floor of another colour."""
    points = [camera.point(at) for at in scene.map_index.between_walls(corridor)]
    _draw_passage(painter, camera, corridor, points, floor)
    _draw_door_signs(painter, scene, camera, corridor)


def _draw_walls(painter: QPainter, floor: QRectF, thickness: float, ink: QColor) -> None:
    left, top, width, height = inset(floor, -thickness).getRect()
    for y in (top, floor.bottom()):
        painter.fillRect(QRectF(left, y, width, thickness), ink)
    for x in (left, floor.right()):
        painter.fillRect(QRectF(x, top, thickness, height), ink)


def _draw_room(painter: QPainter, scene: RushScene, room: int, floor: QRectF) -> None:
    _, position, legend = scene
    switch = room in position.campus.twists.switches
    rooms.draw_floor(painter, floor, position.campus[room].course, furnished=not switch)
    if room in position.campus.twists.wet:
        twists.draw_puddles(painter, floor)
    if switch:
        twists.draw_switch(painter, floor)
    if items := position.items_in(room):
        rooms.draw_items(painter, floor, items, legend)


def _draw_unseen(painter: QPainter, scene: RushScene, camera: Camera, cell: GridPoint) -> None:
    """Draw a room that has not been entered, or one beyond the part that is drawn."""
    floor = floor_box(scene, camera, cell)
    glimpse = glimpse_of(scene, cell)
    _draw_walls(painter, floor, 2 * half_wall(camera), mix(paint("fog"), paint("wall"), 0.3))
    if glimpse:
        rooms.draw_glimpse(painter, floor, glimpse)
    else:
        rooms.draw_unseen(painter, floor, "help" if scene.position.exploring else "dots-horizontal")


def _width(camera: Camera, corridor: Corridor) -> float:
    """The width of a corridor and its doorways, in pixels. One off the middle is narrow too."""
    x, y = corridor.points[0]
    narrow = corridor.winds or (x % 1 and y % 1)
    return max(2, 2 * round(camera.scale * (_NARROW if narrow else doors.DOORWAY) / 2))


def _draw_passage(
    painter: QPainter, camera: Camera, corridor: Corridor, points: Sequence[QPointF], floor: QColor
) -> None:
    """Draw a corridor between its own two walls, so that a crossing looks like a bridge."""
    half = _width(camera, corridor) / 2
    wall = half_wall(camera) * (0.7 if corridor.winds else 2)
    for ink, reach in ((paint("wall"), half + wall), (floor, half)):
        for start, end in pairwise(points):
            # It is square at its corners, and stops short at the walls of its rooms.
            along = heading(start, end)
            first = start if start is points[0] else start - along * reach
            last = end if end is points[-1] else end + along * reach
            aside = doors.sideways(along) * reach
            box = QRectF(first, last).normalized()
            painter.fillRect(box.adjusted(-aside.x(), -aside.y(), aside.x(), aside.y()), ink)


def _open_doorways(
    painter: QPainter, scene: RushScene, camera: Camera, corridor: Corridor, ends: Sequence[QPointF]
) -> None:
    floor = paint(subject_of(scene.position.campus[corridor.room].course).floor)
    width = _width(camera, corridor)
    depth = 2 * half_wall(camera)
    line = corridor.points
    gaps = [(ends[0], line[:2])]
    if ends[0] != ends[-1] and not corridor.blind:
        gaps.append((ends[-1], line[-2:]))
    for centre, (start, end) in gaps:
        across, down = (width, depth) if start[0] == end[0] else (depth, width)
        painter.fillRect(
            QRectF(centre.x() - across / 2, centre.y() - down / 2, across, down), floor
        )


def threshold(scene: RushScene, camera: Camera, corridor: Corridor) -> tuple[QPointF, QPointF]:
    """The place on a corridor where a gate would stand, and the way onward from there."""
    first = int(corridor.winds)
    start, end = scene.map_index.between_walls(corridor)[first : first + 2]
    onward = heading(*(QPointF(*at) for at in corridor.points[first : first + 2]))
    return camera.point(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)), onward


def _draw_door_signs(
    painter: QPainter, scene: RushScene, camera: Camera, corridor: Corridor
) -> None:
    """Draw what is special about a door: its locks, its one way, or that it leads nowhere."""
    map_index, position, legend = scene
    line = [QPointF(*at) for at in corridor.points]
    scale = camera.scale
    near, *_, far = (camera.point(at) for at in map_index.between_walls(corridor))
    out = heading(*line[:2])
    into = heading(*line[-2:])
    gated = corridor.to is not None and position.campus.twists.gate_between(
        corridor.room, corridor.to
    )
    if corridor.one_way:
        crowded = near == far and (gated or corridor.key)
        doors.draw_one_way(painter, far + into * scale * _INSIDE * bool(crowded), into, scale)
    elif corridor.blind:
        icon, ink = ("close-thick", theme().error) if corridor.shut else ("help", paint("writing"))
        draw_icon(painter, icon, square((near + far) / 2, scale * 0.15), ink)
    both = corridor.key == corridor.back_key and not corridor.winds
    sides = [(corridor.key, near, out), (None if both else corridor.back_key, far, -into)]
    for key, wall, onward in sides:
        if key:
            carried = key in position.backpack
            door = (near + far) / 2 if both else wall
            leaf = doors.bar(door, onward, _width(camera, corridor), max(3, scale * 0.06))
            doors.draw_door(painter, leaf, ajar=carried)
            plate = door if both else door - onward * scale * _INSIDE
            on_a_name = onward.y() and (both or onward.y() < 0)
            if on_a_name or (gated and both):
                plate = plate + doors.sideways(onward) * scale * 0.27
            doors.draw_lock(painter, plate, scale, key, legend, opens=carried)

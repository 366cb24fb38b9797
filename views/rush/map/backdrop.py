"""The part of a map that a step does not change, drawn once and kept as a picture."""

from collections.abc import Iterable
from math import ceil

from PyQt5.QtCore import QRect, QRectF, QSize
from PyQt5.QtGui import QPainter, QPixmap

from models.rush.drawing.corridors import Corridor
from views.look.painting import inset, painting
from views.look.theme import theme
from views.rush.map.camera import Camera, around
from views.rush.map.door_art import draw_corridors, draw_locks
from views.rush.map.room_art import badges_of, draw_ghost, draw_room
from views.rush.map.scene import RushScene

_OVERHANG = 0.2
"""How far, in cells, a lock or an arrowhead may reach beyond the cells of its corridor."""
_MOST_PATCHES = 40


def draw_map(painter: QPainter, scene: RushScene, camera: Camera, box: QRectF) -> None:
    """Draw whatever of the rooms and corridors lies in a box of pixels."""
    map_index, position, legend = scene
    cells = map_index.cells_in(inset(camera.area(box), -_OVERHANG))
    corridors = map_index.corridors_in(cells)
    reach = inset(box, -2)
    draw_corridors(painter, camera, corridors)
    for cell in cells:
        place = camera.room_box(cell)
        if not place.intersects(reach):
            continue
        if (room := map_index.rooms.get(cell)) is not None:
            course, items = position.campus[room].course, position.items_in(room)
            badges = badges_of(course, items, legend, here=False)
            draw_room(painter, place, course, badges)
        elif cell in map_index.unseen:
            icon = "help" if position.exploring else "dots-horizontal"
            draw_ghost(painter, place, icon)
    for corridor in corridors:
        if corridor.key or corridor.back_key:
            draw_locks(painter, camera, corridor, legend, position.backpack)


def draw_student_room(painter: QPainter, scene: RushScene, camera: Camera) -> None:
    """Draw the student's room again, with the student in it."""
    map_index, position, legend = scene
    if position.room in map_index.cells:
        _, course, _, items = position.here
        badges = badges_of(course, items, legend, here=True)
        draw_room(
            painter, camera.room_box(map_index.cells[position.room]), course, badges, here=True
        )


class Backdrop:
    """Redraws only what has scrolled into view or changed, so a step costs the same on any map.

    Its patches are in the screen's own pixels, of which ``ratio`` make one of a widget's.
    """

    def __init__(self) -> None:
        """Start with no picture."""
        self._picture = QPixmap()
        self._drawn: tuple[RushScene, Camera] | None = None

    def forget(self) -> None:
        """Draw everything afresh next time, as after a change of theme."""
        self._drawn = None

    def picture(self, scene: RushScene, camera: Camera, size: QSize, ratio: float) -> QPixmap:
        """The scene through the camera, for a widget of this size."""
        whole = QRect(0, 0, ceil(size.width() * ratio) + 1, ceil(size.height() * ratio) + 1)
        if self._picture.rect() != whole:
            self._picture = QPixmap(whole.size())
            self.forget()
        sharp = Camera(camera.scale * ratio, round(camera.x * ratio), round(camera.y * ratio))
        patches = self._reuse(scene, sharp)
        self._drawn = scene, sharp
        camera = Camera(camera.scale, sharp.x / ratio, sharp.y / ratio)
        self._picture.setDevicePixelRatio(1)
        with painting(self._picture) as painter:
            for patch in [whole] if patches is None else patches:
                painter.resetTransform()
                painter.setClipRect(patch)
                painter.fillRect(patch, theme().water)
                painter.scale(ratio, ratio)
                box = QRectF(*(length / ratio for length in patch.getRect()))
                draw_map(painter, scene, camera, box)
        self._picture.setDevicePixelRatio(ratio)
        return self._picture

    def _reuse(self, scene: RushScene, camera: Camera) -> list[QRect] | None:
        """Scroll the old picture into place. Returns what is left to draw, or None for all."""
        if self._drawn is None:
            return None
        (old, was), whole = self._drawn, self._picture.rect()
        areas = _changes(old, scene) if was.scale == camera.scale else None
        if areas is None:
            return None
        boxes = (camera.box(area).toAlignedRect().adjusted(-6, -6, 6, 6) for area in areas)
        patches = _merged(box for box in boxes if box.intersects(whole))
        across, down = round(camera.x - was.x), round(camera.y - was.y)
        if across or down:
            self._picture.scroll(across, down, whole)
            width, height = whole.width(), whole.height()
            patches += [
                QRect(0 if across > 0 else width + across, 0, abs(across), height),
                QRect(0, 0 if down > 0 else height + down, width, abs(down)),
            ]
        patches = [patch.intersected(whole) for patch in patches if patch.intersects(whole)]
        return patches if len(patches) <= _MOST_PATCHES else None


def _merged(boxes: Iterable[QRect]) -> list[QRect]:
    """The boxes, with each that overlaps the one before made one with it, to be drawn once."""
    merged: list[QRect] = []
    for box in boxes:
        merged.append(merged.pop().united(box) if merged and merged[-1].intersects(box) else box)
    return merged


def _changes(old: RushScene, new: RushScene) -> list[QRectF] | None:
    """The parts of the grid that differ between two scenes, or None if any part may."""
    before, now, map_index = old.position, new.position, new.map_index
    if before.campus is not now.campus or before.exploring != now.exploring:
        return None
    if old.legend != new.legend:
        return None
    areas = []
    if old.map_index is not map_index:
        moved = [cell for cell, _ in old.map_index.rooms.items() ^ map_index.rooms.items()]
        areas += [
            around(cell, 0.4) for cell in (*moved, *old.map_index.unseen.keys() ^ map_index.unseen)
        ]
        areas += map(_span, old.map_index.corridors ^ map_index.corridors)
    if before.changed is not now.changed:
        rooms = (room for room in {*before.changed, *now.changed} if room in map_index.cells)
        altered = (room for room in rooms if before.items_in(room) != now.items_in(room))
        areas += [around(map_index.cells[room], 0.4) for room in altered]
    if turned := {*before.backpack}.symmetric_difference(now.backpack) & {*new.legend.keys}:
        locked = (c for c in map_index.corridors if c.key in turned or c.back_key in turned)
        areas += map(_span, locked)
    return areas


def _span(corridor: Corridor) -> QRectF:
    """The part of the grid that a corridor and its locks are drawn in."""
    xs, ys = zip(*corridor.points, strict=True)
    return around((min(xs), min(ys)), _OVERHANG).united(around((max(xs), max(ys)), _OVERHANG))

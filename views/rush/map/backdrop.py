"""The part of a map that a step does not change, drawn once and kept as a picture."""

from collections.abc import Iterable
from math import ceil

from PyQt5.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PyQt5.QtGui import QPixmap

from models.rush.drawing.corridors import Corridor, Point
from models.rush.drawing.floor_plan import cells_along
from models.rush.drawing.room_grid import GridPoint
from views.look.painting import inset, painting
from views.rush.art.lawn import lawn_tile
from views.rush.map.camera import Camera, around
from views.rush.map.scene import RushScene
from views.rush.map.school import OVERHANG, draw_school

_REACH = 0.5 + OVERHANG
"""How far from the middle of its cell a room's shadow and locks reach."""
_LOCK_REACH, _CLEAR_OF_WALLS = 0.48, 0.03
"""How far a lock reaches from its doorway, and how far things lie from the middle of a wall."""
_MOST_PATCHES = 40


class Backdrop:
    """Redraws only what has scrolled into view or changed, so a step costs the same on any map.

    Its patches are in the screen's own pixels, of which ``ratio`` make one of a widget's.
    """

    def __init__(self) -> None:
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
        self._picture.setDevicePixelRatio(1)
        lawn = lawn_tile()
        origin = QPoint(round(sharp.x), round(sharp.y))
        with painting(self._picture) as painter:
            for patch in [whole] if patches is None else patches:
                painter.resetTransform()
                painter.setClipRect(patch)
                painter.drawTiledPixmap(patch, lawn, patch.topLeft() - origin)
                painter.translate(origin)
                painter.scale(ratio, ratio)
                box = QRectF(*(length / ratio for length in patch.translated(-origin).getRect()))
                draw_school(painter, scene, Camera(camera.scale), box)
        self._picture.setDevicePixelRatio(ratio)
        return self._picture

    def _reuse(self, scene: RushScene, camera: Camera) -> list[QRect] | None:
        """Scroll the old picture into place. Returns what is left to draw, or None for all."""
        if self._drawn is None:
            return None
        old, was = self._drawn
        whole = self._picture.rect()
        areas = _changes(old, scene) if was.scale == camera.scale else None
        if areas is None:
            return None
        boxes = (camera.box(area).toAlignedRect().adjusted(-3, -3, 3, 3) for area in areas)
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
    before = old.position
    now = new.position
    map_index = new.map_index
    if before.campus is not now.campus or before.exploring != now.exploring:
        return None
    if old.legend != new.legend:
        return None
    cells: list[GridPoint] = []
    corridors: list[Corridor] = []
    if old.map_index is not map_index:
        cells += [cell for cell, _ in old.map_index.rooms.items() ^ map_index.rooms.items()]
        cells += old.map_index.unseen ^ map_index.unseen
        corridors += old.map_index.corridors ^ map_index.corridors
    cells += (cell for corridor in corridors for cell in cells_along(corridor))
    areas = [around(cell, _REACH) for cell in sorted(set(cells))]
    if before.changed is not now.changed:
        rooms = (room for room in {*before.changed, *now.changed} if room in map_index.cells)
        altered = (room for room in rooms if before.items_in(room) != now.items_in(room))
        walls = (map_index.walls(map_index.cells[room]) for room in altered)
        areas += [inset(_span((wall[:2], wall[2:])), _CLEAR_OF_WALLS) for wall in walls]
    if turned := {*before.backpack}.symmetric_difference(now.backpack) & {*new.legend.keys}:
        locked = (c for c in map_index.corridors if c.key in turned or c.back_key in turned)
        areas += [inset(_span(map_index.between_walls(c)), -_LOCK_REACH) for c in locked]
    return areas


def _span(points: Iterable[Point]) -> QRectF:
    """The smallest part of the grid that has these points."""
    xs, ys = zip(*points, strict=True)
    return QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))

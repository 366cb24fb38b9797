"""The picture of a board with shapes: what lies still, what is in hand, and what is on its way."""

import math

from PyQt5.QtCore import QEasingCurve, QLineF, QPointF, QRect, QRectF, QSizeF, Qt
from PyQt5.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap, QTransform
from PyQt5.QtWidgets import QWidget

from views.backpack.art import palette
from views.backpack.art.things import shape_of
from views.backpack.scene import Prospect, ShapeScene
from views.backpack.shapes import drawing
from views.backpack.shapes.floor_plan import FloorPlan
from views.look.icons import draw_icon
from views.look.motion import Motion
from views.look.painting import inset, painting, pen, square
from views.look.theme import faded, theme

_LIFT = 0.07
"""How far a thing in hand is above its shadow, in squares."""


class ShapeCanvas(QWidget):
    """Only pictures move. A thing is in its new place at once, so no motion holds input back."""

    def __init__(self, parent: QWidget, plan: FloorPlan, scene: ShapeScene) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WA_TransparentForMouseEvents)
        self.plan = plan
        self.scene = scene
        self.pointer: QPointF | None = None
        """What the thing in hand follows. Without one, it is over its spot."""
        self.grip = QPointF()
        """Where it is held: from its middle, in squares, before it is turned."""
        self._outlined: int | None = None
        self._furniture = QPixmap()
        self._starts: dict[int, QRectF] = {}
        self._spin = 0
        self._glide = Motion(self, 170)
        self._turn = Motion(self, 130)
        self._shake = Motion(self, 320)
        self._demonstration = Motion(self, 2400)
        self._demonstration.setEasingCurve(QEasingCurve.InOutQuad)

    def show_plan(self, plan: FloorPlan) -> None:
        """Follow a new size or theme."""
        self.plan = plan
        self._furniture = QPixmap()
        self._starts = {}
        self.update()

    def show_scene(self, scene: ShapeScene) -> None:
        """Draw a position. Things glide from where they were seen."""
        before = self.scene
        seen = [self.box_of(item) for item in range(len(scene.layout))]
        self.scene = scene
        if scene.held is None:
            self.pointer = None
        if (scene.layout, scene.held) != (before.layout, before.held):
            moved = (item for item, box in enumerate(seen) if box != self.box_of(item))
            self._starts = {item: seen[item] for item in moved if item != scene.held}
            if self._starts:
                self._glide.play()
        elif scene.held is not None and scene.turns != before.turns:
            self._spin = (scene.turns - before.turns + 1) % 4 - 1
            self._turn.play()
        refused = [ghost for ghost in scene.ghosts if ghost.prospect is Prospect.REFUSED]
        if refused and refused[0] not in before.ghosts:
            self._shake.play()
        if scene != before:
            self.update()

    def demonstrate(self) -> None:
        """Let a hand show the way from the table to the bag."""
        self._demonstration.play()

    def box_of(self, item: int) -> QRectF:
        """What a thing spans, in hand or at rest."""
        scene = self.scene
        if item != scene.held:
            return self.plan.box(item, scene.layout[item])
        return self.box_in_hand(item, scene.turns)

    def box_in_hand(self, item: int, turns: int) -> QRectF:
        """What the thing in hand would span at some turn."""
        plan = self.plan
        if self.pointer is not None:
            middle = self.pointer - QTransform().rotate(90 * turns).map(self.grip) * plan.side
        else:
            middle = plan.box(item, self.scene.spot).center()
        size = plan.size(item, turns)
        corner = middle - QPointF(size.width(), size.height()) / 2
        return QRectF(QPointF(corner.toPoint()), size)

    def follow(self, item: int, pointer: QPointF) -> None:
        """Move the thing in hand, and repaint only where it was and is."""
        self.update(self._reach(item))
        self.pointer = pointer
        self.update(self._reach(item))

    def outline(self, item: int | None) -> None:
        """Mark the thing that a click or a key would pick up."""
        if item != self._outlined:
            self._outlined = item
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        plan = self.plan
        scene = self.scene
        flying = self._starts if self._glide.progress < 1 else {}
        unseen = (
            n for n in range(len(scene.layout)) if not event.rect().intersects(self._reach(n))
        )
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._furniture_picture())
            drawing.draw_position(painter, plan, scene, {*flying, *unseen, scene.held})
            if self._outlined is not None and scene.held is None and not flying:
                self._draw_outlined(painter, self._outlined)
            for item, start in flying.items():
                self._draw_flying(painter, item, start)
            if scene.held is not None:
                self._draw_in_hand(painter, scene.held)
            elif scene.beckons:
                self._draw_demonstration(painter)
            drawing.draw_faults(painter, plan, scene)

    def _turns(self, item: int) -> int:
        spot = self.scene.layout[item]
        return spot.turns if spot else 0

    def _reach(self, item: int) -> QRect:
        """All that drawing a thing can touch, with its shadow, badges and price."""
        return inset(self.box_of(item), -self.plan.side / 4 - 5 * self.plan.em).toAlignedRect()

    def _furniture_picture(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._furniture.size() != self.size() * ratio:
            self._furniture = QPixmap(self.size() * ratio)
            self._furniture.setDevicePixelRatio(ratio)
            self._furniture.fill(theme().background)
            with painting(self._furniture) as painter:
                drawing.draw_furniture(painter, self.plan)
        return self._furniture

    def _draw_outlined(self, painter: QPainter, item: int) -> None:
        """Draw a thing again, over a halo that leaves its accent and badges in sight."""
        box = self.box_of(item)
        turns = self._turns(item)
        halo = drawing.edge_of(self.scene.level.items[item], box, turns, -3)
        drawing.draw_edge(painter, halo, palette.BRIGHT, 0.7 * self.plan.side)
        if item not in self.scene.ruled_out:
            drawing.draw_piece(painter, self.plan, self.scene, item, box, turns)

    def _draw_flying(self, painter: QPainter, item: int, start: QRectF) -> None:
        end = self.box_of(item)
        progress = self._glide.progress
        growth = _diagonal(start.size()) / _diagonal(end.size())
        scale = growth + (1 - growth) * progress
        painter.save()
        painter.translate(QLineF(start.center(), end.center()).pointAt(progress))
        painter.scale(scale, scale)
        painter.translate(-end.center())
        drawing.draw_piece(painter, self.plan, self.scene, item, end, self._turns(item))
        painter.restore()

    def _draw_in_hand(self, painter: QPainter, item: int) -> None:
        scene = self.scene
        side = self.plan.side
        box = self.box_of(item)
        pivot = box.center() if self.pointer is None else self.pointer
        shake = self._shake.progress
        painter.save()
        painter.translate(round(math.sin(5 * math.pi * shake) * (1 - shake) * side / 5), 0)
        if self._turn.progress < 1:
            painter.translate(pivot)
            painter.rotate(-90 * self._spin * (1 - self._turn.progress))
            painter.translate(-pivot)
        shadow = drawing.edge_of(scene.level.items[item], box, scene.turns)
        painter.fillPath(shadow, faded(palette.DARK, 0.3))
        painter.setOpacity(0.85 if scene.spot else 1)  # The ghost shows through.
        lift = round(_LIFT * side)
        drawing.draw_piece(
            painter, self.plan, scene, item, box.translated(-lift, -lift), scene.turns
        )
        painter.restore()

    def _draw_demonstration(self, painter: QPainter) -> None:
        plan = self.plan
        items = plan.level.items
        largest = max(range(len(items)), key=lambda item: len(shape_of(items[item]).squares))
        start = plan.homes[largest].center()
        end = plan.grids[0].center()
        way = QPainterPath(start)
        way.quadTo((start + end) / 2 - QPointF(0, 2 * plan.side), end)
        for ink, width in ((palette.DARK, 0.5), (palette.BRIGHT, 0.3)):
            for dot in range(1, 20):
                painter.setPen(pen(ink, width * plan.em))
                painter.drawPoint(way.pointAtPercent(dot / 20))
        progress = self._demonstration.progress
        hand = square(way.pointAtPercent(progress), 2.6 * plan.em)
        draw_icon(painter, "hand-back-right", hand, palette.BRIGHT)
        draw_icon(painter, "hand-back-right-outline", hand, palette.DARK)


def _diagonal(size: QSizeF) -> float:
    return math.hypot(size.width(), size.height())

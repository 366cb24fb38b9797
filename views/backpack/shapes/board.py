"""The board of one level with shapes, and what the mouse does on it."""

from functools import partial

from PyQt5.QtCore import QEvent, QPointF, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import (
    QMouseEvent,
    QResizeEvent,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PyQt5.QtWidgets import QApplication, QWidget

from models.backpack.rules.layout import Spot
from views.backpack.art.things import shape_of
from views.backpack.board.legend import BadgeLegend, flow, legend_of
from views.backpack.faces import describe
from views.backpack.scene import ShapeScene
from views.backpack.shapes.canvas import ShapeCanvas
from views.backpack.shapes.drawing import edge_of
from views.backpack.shapes.floor_plan import FloorPlan, plan_board
from views.backpack.shapes.handle import Handle
from views.backpack.shapes.speech import bag_in_words, hinted_squares, thing_in_words
from views.backpack.sparks import Sparks
from views.look.painting import keyboard_in_use, set_tip
from views.look.theme import Themed, theme
from views.widgets.screen_reader import announce

_NOTCH = 120
"""What Qt reports for one click of a mouse wheel."""


class ShapeBoard(QWidget, Themed):
    """Says what the player does with the thing in hand."""

    picked = pyqtSignal(int)
    aimed = pyqtSignal(int, object)
    """How the thing in hand is turned, and the ``Spot`` that it is over or None."""
    dropped = pyqtSignal()
    """A drag has ended."""
    placed = pyqtSignal()
    """A click or a key has put the thing down. If it is refused, it stays in hand."""
    out_wanted = pyqtSignal(int)
    pressed = pyqtSignal(int)
    """A screen reader has pressed a thing."""

    def __init__(self) -> None:
        super().__init__()
        self.canvas: ShapeCanvas | None = None
        self.things: list[Handle] = []
        self.bags: list[Handle] = []
        self.legend = BadgeLegend()
        self.legend.setParent(self)
        self.sparks = Sparks(self)
        self._press: QPointF | None = None
        """Where the left button picked a thing up, until it is let go."""
        self._rolled = 0
        self.setObjectName("shape_board")
        self.setMouseTracking(True)

    @property
    def scene(self) -> ShapeScene:
        """What is on show."""
        return self._canvas.scene

    @property
    def plan(self) -> FloorPlan:
        """Where things are."""
        return self._canvas.plan

    def show_scene(self, scene: ShapeScene) -> None:
        """Draw a position."""
        if self.canvas is None or scene.level != self.scene.level:
            self._rebuild(scene)
        before = self.scene
        self._canvas.show_scene(scene)
        whole = [each for pack in scene.packs for each in pack.sets]
        self.legend.show_entries(legend_of(scene.level, whole))
        self._place_handles()
        for item, handle in enumerate(self.things):
            handle.setAccessibleName(thing_in_words(scene, item))
        for pack, handle in enumerate(self.bags):
            handle.setAccessibleName(bag_in_words(scene, pack))
            if (hinted := hinted_squares(scene, pack)) != hinted_squares(before, pack):
                announce(handle, hinted)
        if new := {*whole} - {each for pack in before.packs for each in pack.sets}:
            self.sparks.burst_from([self.things[n] for each in new for n in scene.level.sets[each]])
        if scene.held is not None or not scene.live:
            self._point_at(None)
        self.setCursor(Qt.ArrowCursor if scene.held is None else Qt.ClosedHandCursor)

    def clear(self) -> None:
        """Drop the level, so that its names are free for another's things."""
        if self.canvas is None:
            return
        for old in (self.canvas, *self.things, *self.bags):
            old.setParent(None)  # type: ignore[call-overload]
            old.deleteLater()
        self.sparks.stop()
        self.canvas = None
        self.things = []
        self.bags = []
        self.setEnabled(False)  # A drag that is under way would go on sending it events.

    def turn(self, quarters: int = 1) -> None:
        """Turn the thing in hand clockwise."""
        if self.scene.held is not None:
            self._aim(self.scene.held, (self.scene.turns + quarters) % 4)

    def aim_by_key(self, spot: Spot) -> None:
        """Take the thing in hand off the pointer, and hold it over a spot."""
        self._canvas.pointer = None
        self._canvas.grip = QPointF()
        self._canvas.update()
        self.aimed.emit(spot.turns, spot)

    def restyle(self) -> None:
        """Lay the board out afresh."""
        if self.canvas:
            self.canvas.show_plan(self._plan_for(self.scene))
            self.canvas.setGeometry(self.rect())
            self.sparks.setGeometry(self.rect())
            self._place_handles()

    def minimumSizeHint(self) -> QSize:
        return theme().size(50, 14)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def showEvent(self, event: QShowEvent) -> None:
        self._press = None
        if self.canvas and self.scene.beckons:
            self.canvas.demonstrate()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The left button picks up and puts down. The right one picks up and turns."""
        point = event.localPos()
        held = self.scene.held
        if event.button() == Qt.RightButton:
            self._change_hands(point)
            self._turn_at(point, 1)
        elif event.button() == Qt.LeftButton and held is not None:
            self._carry(held, point)
            self.placed.emit()
        elif event.button() == Qt.LeftButton and self._pick_up(point):
            self._press = point

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Take a packed thing out, if the first click has only picked it up."""
        scene = self.scene
        if event.button() == Qt.RightButton:
            self.mousePressEvent(event)
        elif scene.held is not None and scene.spot and scene.spot == scene.layout[scene.held]:
            self.out_wanted.emit(scene.held)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.scene.held is not None:
            self._carry(self.scene.held, event.localPos())
        else:
            self._point_at(self._thing_at(event.localPos()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """End a drag. After a mere click the thing stays in hand."""
        if event.button() != Qt.LeftButton or self._press is None:
            return
        travelled = (event.localPos() - self._press).manhattanLength()
        self._press = None
        if self.scene.held is not None and travelled >= QApplication.startDragDistance():
            self._carry(self.scene.held, event.localPos())
            self.dropped.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._rolled -= event.angleDelta().y()
        if quarters := int(self._rolled / _NOTCH):
            self._rolled = 0
            self._turn_at(event.position(), quarters)

    def leaveEvent(self, event: QEvent) -> None:
        if self.canvas:
            self._point_at(None)

    @property
    def _canvas(self) -> ShapeCanvas:
        assert self.canvas is not None
        return self.canvas

    def _rebuild(self, scene: ShapeScene) -> None:
        self.clear()
        self.setEnabled(True)
        self.canvas = ShapeCanvas(self, self._plan_for(scene), scene)
        self.canvas.lower()
        self.canvas.show()
        self.things = [Handle(f"item_{n}", self, framed=False) for n in range(len(scene.layout))]
        self.bags = [Handle(f"pack_{n}", self, framed=True) for n in range(len(scene.packs))]
        for item, handle in enumerate(self.things):
            handle.clicked.connect(partial(self._press_thing, item))
            handle.focus_changed.connect(self._outline_focus)
        for handle in self.bags:
            handle.clicked.connect(self.placed)
        self.restyle()
        if scene.beckons:
            self.canvas.demonstrate()

    def _plan_for(self, scene: ShapeScene) -> FloorPlan:
        """Put the legend at the foot, and plan the rest of the room."""
        look = theme()
        size = self.size().expandedTo(self.minimumSizeHint())
        lines = flow(legend_of(scene.level), size.width())
        foot = int(lines[-1].bottom()) + look.px(0.3) if lines else 0
        self.legend.setGeometry(
            0, size.height() - foot + look.px(0.3), size.width(), foot - look.px(0.3)
        )
        self.legend.setVisible(bool(lines))
        return plan_board(scene.level, QRectF(0, 0, size.width(), size.height() - foot), look.em)

    def _place_handles(self) -> None:
        for item, (handle, spot) in enumerate(zip(self.things, self.scene.layout, strict=True)):
            handle.setGeometry(self.plan.box(item, spot).toRect())
        for pack, handle in enumerate(self.bags):
            handle.setGeometry(self.plan.bag(pack).toRect())

    def _press_thing(self, item: int, _checked: bool) -> None:
        self.pressed.emit(item)

    def _outline_focus(self) -> None:
        if self.canvas and keyboard_in_use(self):
            self.canvas.outline(next((n for n, h in enumerate(self.things) if h.hasFocus()), None))

    def _point_at(self, item: int | None) -> None:
        set_tip(self, "" if item is None else describe(self.scene.level.items[item]))
        self.setCursor(Qt.ArrowCursor if item is None else Qt.OpenHandCursor)
        self._canvas.outline(item)
        if self.scene.live and item is None:
            self._outline_focus()

    def _thing_at(self, point: QPointF) -> int | None:
        """The thing under a point. On the table, its hollows count as part of it."""
        scene = self.scene
        for item, spot in enumerate(scene.layout if scene.live else ()):
            box = self.plan.box(item, spot)
            if box.contains(point) and (
                spot is None or edge_of(scene.level.items[item], box, spot.turns, 0).contains(point)
            ):
                return item
        return None

    def _pick_up(self, point: QPointF) -> bool:
        item = self._thing_at(point)
        if item is None:
            return False
        spot = self.scene.layout[item]
        turns = spot.turns if spot else 0
        box = self.plan.box(item, spot)
        side = box.width() / shape_of(self.scene.level.items[item], turns).width
        self._canvas.grip = QTransform().rotate(-90 * turns).map((point - box.center()) / side)
        self._canvas.pointer = point
        self.picked.emit(item)
        return True

    def _change_hands(self, point: QPointF) -> None:
        """Take up another thing that is on the table, unless a drag is only passing over it."""
        item = self._thing_at(point)
        if item is None or item == self.scene.held:
            return
        if self._press is None and self.scene.layout[item] is None:
            self._pick_up(point)

    def _turn_at(self, point: QPointF, quarters: int) -> None:
        if self.scene.held is not None or self._pick_up(point):
            self.turn(quarters)

    def _carry(self, item: int, point: QPointF) -> None:
        self._canvas.follow(item, point)
        self._aim(item, self.scene.turns)

    def _aim(self, item: int, turns: int) -> None:
        self.aimed.emit(turns, self.plan.spot_near(self._canvas.box_in_hand(item, turns), turns))

"""A map on screen: its picture, its tooltips, and what the mouse does to it."""

from PyQt5.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PyQt5.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PyQt5.QtWidgets import QApplication, QSizePolicy

from models.rush.drawing.corridors import Point
from models.rush.drawing.floor_plan import cell_at
from models.words import tr
from views.look.painting import draw_panel, painting, pen, set_tip, shows_focus
from views.look.theme import Themed, theme
from views.rush.art.palette import paint
from views.rush.map.backdrop import Backdrop
from views.rush.map.camera import Camera
from views.rush.map.scene import RushScene
from views.rush.map.school import glimpse_of
from views.rush.map.tooltips import door_in_words, glimpse_in_words, room_in_words
from views.rush.map.viewfinder import Viewfinder
from views.widgets.screen_reader import PaintedImage


class MapView(PaintedImage, Themed):
    """Draws a scene. A subclass draws over it, and answers ``point_at`` and ``click_at``."""

    def __init__(self, name: str, spoken: str, margin: float = 0) -> None:
        super().__init__()
        self.finder = Viewfinder(self, margin)
        self._grab: tuple[QPoint, Camera] | None = None
        self._dragging = False
        self._backdrop = Backdrop()
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.StrongFocus)
        self.setAttribute(Qt.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    @property
    def scene(self) -> RushScene | None:
        """What is on show, if anything is yet."""
        return self.finder.scene

    @property
    def camera(self) -> Camera:
        """The camera, once it has come to rest."""
        return self.finder.camera

    # What a subclass supplies

    def paint_over(self, painter: QPainter, scene: RushScene, camera: Camera) -> None:
        """Draw whatever changes from step to step."""

    def point_at(self, point: Point | None) -> None:
        """The pointer is over this point of the grid, or has gone."""

    def click_at(self, point: Point) -> None:
        """The player has clicked this point of the grid."""

    # Qt's events

    def restyle(self) -> None:
        """Draw the map again in the new colours, at the new size."""
        self._backdrop.forget()
        self.finder.frame()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.finder.frame()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self.scene is None:
                painter.fillRect(self.rect(), paint("lawn"))
                return
            camera = self.finder.camera_now
            ratio = self.devicePixelRatioF()
            painter.drawPixmap(0, 0, self._backdrop.picture(self.scene, camera, self.size(), ratio))
            self.paint_over(painter, self.scene, camera)
            if shows_focus(self):
                draw_panel(painter, QRectF(self.rect()), None, pen(theme().muted))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.finder.zoom(event.angleDelta().y() / 120, event.position())
        self.point_at(self.camera.grid(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grab = (event.pos(), self.camera)
        self._dragging = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click may drag but not click: the map may have moved."""
        self.mousePressEvent(event)
        self._dragging = True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grab is None or not event.buttons():
            self.point_at(self.camera.grid(event.localPos()))
            return
        gone = event.pos() - self._grab[0]
        camera = self._grab[1]
        if self._dragging or gone.manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
            self.point_at(None)
            self.setCursor(Qt.ClosedHandCursor)
            self.finder.slide(camera.moved(gone.x(), gone.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked = self._grab is not None and not self._dragging
        self._grab = None
        self.unsetCursor()
        if clicked and event.button() == Qt.LeftButton:
            self.click_at(self.finder.camera_now.grid(event.localPos()))

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def event(self, event: QEvent) -> bool:
        """When a tooltip is due, make it about whatever is under the pointer."""
        if event.type() == QEvent.ToolTip and isinstance(event, QHelpEvent):
            set_tip(self, self.tip_at(self.camera.grid(QPointF(event.pos()))))
        return super().event(event)

    def tip_at(self, point: Point) -> str:
        """What is at a point of the grid, in words."""
        if self.scene is None:
            return ""
        map_index, position, _ = self.scene
        if corridor := map_index.corridor_at(point):
            return door_in_words(position, corridor)
        if (room := map_index.room_at(point)) is not None:
            return room_in_words(position, room)
        if (cell := cell_at(point)) not in map_index.unseen:
            return ""
        if glimpse := glimpse_of(self.scene, cell):
            return glimpse_in_words(glimpse)
        return tr("Not seen yet") if position.exploring else tr("The map goes on this way")

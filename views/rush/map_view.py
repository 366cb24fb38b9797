"""A map that follows one room, and can be zoomed and dragged."""

import html

from PyQt5.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PyQt5.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PyQt5.QtWidgets import QApplication, QSizePolicy, QToolTip, QWidget

from models.rush.campus import STEP
from models.rush.corridors import Point
from views.motion import Motion
from views.painting import draw_panel, inset, painting, pen, shows_focus
from views.rush.backdrop import Backdrop
from views.rush.camera import Camera, around, scale_to_fit
from views.rush.chart import Scene, cell_at
from views.rush.wording import door_in_words, room_in_words
from views.theme import Themed, theme

_ZOOM_STEP = 1.25
_LARGEST_EMS = 20
_LOOK_AHEAD = 1.5
"""How many cells around the followed room are kept in view."""


class MapView(QWidget, Themed):
    """Draws a scene. A subclass draws over it, and answers ``point_at`` and ``click_at``."""

    usual_ems = (5.0, 10.5)
    """The least and the greatest width of a cell, until the player zooms."""

    def __init__(self, name: str, spoken: str) -> None:
        """Start with no scene."""
        super().__init__()
        self.scene: Scene | None = None
        self.camera = self._camera_was = Camera()
        self._followed = 0
        self._zoomed = False
        self._grab: tuple[QPoint, Camera] | None = None
        self._dragging = False
        self._backdrop = Backdrop()
        self._glide = Motion(self)
        self.setObjectName(name)
        self.setAccessibleName(spoken)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.StrongFocus)
        self.setAttribute(Qt.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Expanding, QSizePolicy.Expanding)

    # What a subclass supplies

    def paint_over(self, painter: QPainter, scene: Scene, camera: Camera) -> None:
        """Draw whatever changes from step to step."""

    def point_at(self, point: Point | None) -> None:
        """The pointer is over this point of the grid, or has gone."""

    def click_at(self, point: Point) -> None:
        """The player has clicked this point of the grid."""

    def extent(self, scene: Scene) -> QRectF:
        """The part of the grid that "the whole map" means."""
        return scene.chart.bounds

    # The camera

    def show_scene(self, scene: Scene, followed: int, *, afresh: bool = False) -> None:
        """Show a scene with one room in view; ``afresh`` forgets the zoom, for a new level."""
        old, self.scene = self.scene, scene
        was, self._followed = self._followed, followed
        if old is None or afresh:
            self._zoomed = False
            self._frame()
        elif old.chart is not scene.chart:
            self._hold_still(old, scene, (followed, was))
            self._aim(self._following(scene, self._refitted(scene)), glide=True)
        elif followed != was:
            self.follow()
        self.update()

    def follow(self) -> None:
        """Bring the followed room into view."""
        if self.scene:
            self._aim(self._following(self.scene, self.camera), glide=True)

    def room_rect(self, room: int) -> QRectF:
        """Where a room is drawn."""
        assert self.scene is not None
        return self.camera.room_box(self.scene.chart.cells[room])

    def zoom(self, steps: float, about: QPointF | None = None) -> None:
        """Zoom in or out about a pixel: by default the followed room, or the middle."""
        if self.scene is None:
            return
        if about is None:
            about = self.room_rect(self._followed).center()
            about = about if self._view.contains(about) else self._view.center()
        least = min(scale_to_fit(self.extent(self.scene), self._view), theme().px(3))
        scale = min(max(self.camera.scale * _ZOOM_STEP**steps, least), theme().px(_LARGEST_EMS))
        self._zoomed = True
        self._aim(self._in_reach(self.camera.zoomed(scale, about)))

    def pan(self, direction: str) -> None:
        """Look further in one direction."""
        across, down = (-step * theme().px(6) for step in STEP[direction])
        self._aim(self._in_reach(self.camera.moved(across, down)), glide=True)

    def fit(self) -> None:
        """Show the whole map or, if that is on show already, go back to the followed room."""
        if self.scene is None:
            return
        extent = self.extent(self.scene)
        scale = min(scale_to_fit(extent, self._view), theme().px(self.usual_ems[1]))
        whole = Camera(scale).filling(extent, self._view)
        self._zoomed = whole != self.camera and scale < theme().px(self.usual_ems[0])
        if self._zoomed:
            self._aim(whole)
        else:
            self._frame()

    @property
    def _view(self) -> QRectF:
        """The pixels that there are to draw in."""
        return QRectF(0, 0, max(self.width(), 1), max(self.height(), 1))

    def _usual_scale(self, extent: QRectF) -> float:
        """The scale that shows the most of the map while its names can be read."""
        least, most = (theme().px(ems) for ems in self.usual_ems)
        return max(least, min(scale_to_fit(extent, self._view), most))

    def _frame(self) -> None:
        """Centre the followed room, as far as the edges of the map allow."""
        if self.scene:
            extent = self.extent(self.scene)
            camera = Camera(self.camera.scale if self._zoomed else self._usual_scale(extent))
            camera = camera.pinning(self.scene.chart.cells[self._followed], self._view.center())
            self._aim(camera.filling(extent, self._view))

    def _hold_still(self, old: Scene, new: Scene, rooms: tuple[int, int]) -> None:
        """After a new layout, keep the first of these rooms that was on show where it was."""
        for room in rooms:
            if room in old.chart.cells and room in new.chart.cells:
                pixel = self.camera.point(old.chart.cells[room])
                if old.chart.cells[room] != new.chart.cells[room]:
                    self._aim(self.camera.pinning(new.chart.cells[room], pixel))
                return

    def _refitted(self, scene: Scene) -> Camera:
        """The camera for a map that has grown or shrunk, moved no more than it has to be."""
        if self._zoomed or scene.chart.partial:
            return self.camera
        extent, camera = self.extent(scene), self.camera
        if camera.scale > self._usual_scale(extent):
            # Leave room for more, so that the next room found or built does not zoom again.
            scale = self._usual_scale(inset(extent, -0.5))
            camera = camera.zoomed(scale, self.room_rect(self._followed).center())
        fits = camera.scale <= scale_to_fit(extent, self._view)
        return camera.showing(extent, self._view) if fits else camera

    def _following(self, scene: Scene, camera: Camera) -> Camera:
        """The camera, slid until the followed room and what is next to it are in view."""
        cell = scene.chart.cells[self._followed]
        wanted = around(cell, _LOOK_AHEAD).intersected(self.extent(scene))
        return camera.showing(wanted, self._view).showing(around(cell, 0.5), self._view)

    def _in_reach(self, camera: Camera) -> Camera:
        """The camera, slid back if the map has left the middle of the view."""
        if self.scene is None:
            return camera
        return camera.filling(
            self.extent(self.scene), QRectF(self._view.center(), self._view.center())
        )

    def _aim(self, camera: Camera, *, glide: bool = False) -> None:
        """Go to another camera, at once or smoothly."""
        if camera != self.camera or not glide:
            self._camera_was, self.camera = self._camera_now if glide else camera, camera
            if glide:
                self._glide.play()
            self.update()

    @property
    def _camera_now(self) -> Camera:
        """The camera of this frame, which may still be on its way."""
        return self._camera_was.towards(self.camera, self._glide.progress)

    # Qt's events

    def restyle(self) -> None:
        """Draw the map again in the new colours, at the new size."""
        self._backdrop.forget()
        self._frame()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the map to the new size."""
        self._frame()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the backdrop, and the rest over it."""
        with painting(self) as painter:
            if self.scene is None:
                painter.fillRect(self.rect(), theme().water)
                return
            camera, ratio = self._camera_now, self.devicePixelRatioF()
            painter.drawPixmap(0, 0, self._backdrop.picture(self.scene, camera, self.size(), ratio))
            self.paint_over(painter, self.scene, camera)
            if shows_focus(self):
                draw_panel(painter, self._view, None, pen(theme().muted))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Zoom about the pointer."""
        self.zoom(event.angleDelta().y() / 120, event.position())
        self.point_at(self.camera.grid(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Begin a click or a drag."""
        self._grab, self._dragging = (event.pos(), self.camera), False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half of a double click, since the map may have moved under it."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Drag the map, or say what the pointer is over."""
        if self._grab is None or not event.buttons():
            self.point_at(self.camera.grid(event.localPos()))
            return
        gone, camera = event.pos() - self._grab[0], self._grab[1]
        if self._dragging or gone.manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
            self.point_at(None)
            self.setCursor(Qt.ClosedHandCursor)
            self._aim(self._in_reach(camera.moved(gone.x(), gone.y())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """End a drag, or make a click."""
        clicked = self._grab is not None and not self._dragging
        self._grab = None
        self.unsetCursor()
        if clicked and event.button() == Qt.LeftButton:
            self.click_at(self._camera_now.grid(event.localPos()))

    def leaveEvent(self, event: QEvent) -> None:
        """Take the preview away."""
        self.point_at(None)

    def event(self, event: QEvent) -> bool:
        """Answer a request for a tooltip."""
        if event.type() != QEvent.ToolTip or not isinstance(event, QHelpEvent):
            return super().event(event)
        tip = html.escape(self.tip_at(self.camera.grid(QPointF(event.pos()))))
        marked_up = f'<p style="white-space: pre-wrap">{tip}</p>' if tip else ""
        QToolTip.showText(event.globalPos(), marked_up, self)
        return True

    def tip_at(self, point: Point) -> str:
        """What is at a point of the grid, in words."""
        if self.scene is None:
            return ""
        chart, position, _ = self.scene
        if (room := chart.room_at(point)) is not None:
            return room_in_words(position, room)
        if corridor := chart.corridor_at(point):
            return door_in_words(position, corridor)
        if cell_at(point) in chart.unseen:
            return "Not seen yet" if position.exploring else "The map goes on this way"
        return ""

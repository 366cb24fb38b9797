"""The camera work of a map: framing it, following a room, zooming and panning."""

from PyQt5.QtCore import QObject, QPointF, QRectF, pyqtSignal
from PyQt5.QtWidgets import QWidget

from models.rush.rules.campus import STEP
from models.words import tr
from views.look.motion import Motion
from views.look.painting import inset
from views.look.theme import theme
from views.rush.map.camera import Camera, around, scale_to_fit
from views.rush.map.scene import RushScene

_ZOOM_STEP = 1.25
_FOLLOWING_EMS, _ROOMY_EMS, _LARGEST_EMS = 6.5, 17, 24
"""A cell's width: on a map that does not fit, on a small map, and zoomed right in."""
_LOOK_AHEAD = 1.5
"""How many cells around the followed room are kept in view."""


class Viewfinder(QObject):
    """Keeps ``camera`` pointed at the right part of ``scene``, and has a widget repainted."""

    crowded = pyqtSignal(bool)
    """Whether the map is too large to be taken in at once, or has been zoomed."""
    fit_offered = pyqtSignal(str)
    """What ``fit`` would do now, in words; or nothing, if there is no need for it."""

    def __init__(self, widget: QWidget, margin: float) -> None:
        """Count a margin of so many cells as part of the map."""
        super().__init__(widget)
        self.scene: RushScene | None = None
        self.camera = self._camera_was = Camera()
        self.least_ems = 3.6
        """A map is shown whole if its cells can be this wide. A larger one follows its room."""
        self._widget = widget
        self._margin = margin
        self._followed = 0
        self._zoomed = False
        self._glide = Motion(widget)

    def _extent(self, scene: RushScene) -> QRectF:
        return inset(scene.map_index.bounds, -self._margin)

    def show_scene(self, scene: RushScene, followed: int, *, afresh: bool = False) -> None:
        """Show a scene with one room in view; ``afresh`` forgets the zoom, for a new level."""
        old = self.scene
        self.scene = scene
        was = self._followed
        self._followed = followed
        if old is None or afresh:
            self._zoomed = False
            self.frame()
        elif old.map_index is not scene.map_index:
            self._hold_still(old, scene, (followed, was))
            self._aim(self._following(scene, self._refitted(scene)), glide=True)
        elif followed != was:
            self.follow()
        self._tell_if_crowded()
        self._widget.update()

    def follow(self) -> None:
        """Bring the followed room into view."""
        if self.scene:
            self._aim(self._following(self.scene, self.camera), glide=True)

    def room_rect(self, room: int) -> QRectF:
        """Where a room is drawn."""
        assert self.scene is not None
        map_index = self.scene.map_index
        return self.camera.room_box(map_index.walls(map_index.cells[room]))

    def zoom(self, steps: float, about: QPointF | None = None) -> None:
        """Zoom in or out about a pixel: by default the followed room, or the middle."""
        if self.scene is None:
            return
        if about is None:
            about = self.room_rect(self._followed).center()
            about = about if self._view.contains(about) else self._view.center()
        least = min(scale_to_fit(self._extent(self.scene), self._view), theme().px(3))
        scale = min(max(self.camera.scale * _ZOOM_STEP**steps, least), theme().px(_LARGEST_EMS))
        self._zoomed = True
        self._aim(self._in_reach(self.camera.zoomed(scale, about)))

    def pan(self, direction: str) -> None:
        """Look further in one direction."""
        across, down = (-step * theme().px(6) for step in STEP[direction])
        self._aim(self._in_reach(self.camera.moved(across, down)), glide=True)

    def slide(self, camera: Camera) -> None:
        """Go at once to a camera that the player has dragged."""
        self._aim(self._in_reach(camera))

    def fit(self) -> None:
        """Show the whole map or, if that is on show already, go back to the followed room."""
        if self.scene is None:
            return
        whole = self._whole(self.scene)
        self._zoomed = whole != self.camera and whole.scale < theme().px(self.least_ems)
        if self._zoomed:
            self._aim(whole)
        else:
            self.frame()

    @property
    def _view(self) -> QRectF:
        return QRectF(0, 0, max(self._widget.width(), 1), max(self._widget.height(), 1))

    def _whole(self, scene: RushScene) -> Camera:
        """The camera that shows all of the map."""
        extent = self._extent(scene)
        scale = min(scale_to_fit(extent, self._view), theme().px(_ROOMY_EMS))
        return Camera(scale).filling(extent, self._view)

    def _usual_scale(self, scene: RushScene) -> float:
        """The scale that shows all of the map, if its names can then be read."""
        scale = self._whole(scene).scale
        return scale if scale >= theme().px(self.least_ems) else theme().px(_FOLLOWING_EMS)

    def frame(self) -> None:
        """Centre the followed room, as far as the edges of the map allow."""
        if self.scene:
            extent = self._extent(self.scene)
            camera = Camera(self.camera.scale if self._zoomed else self._usual_scale(self.scene))
            camera = camera.pinning(self.scene.map_index.cells[self._followed], self._view.center())
            self._aim(camera.filling(extent, self._view))

    def _hold_still(self, old: RushScene, new: RushScene, rooms: tuple[int, int]) -> None:
        """After a new layout, keep the first of these rooms that was on show where it was."""
        for room in rooms:
            if room in old.map_index.cells and room in new.map_index.cells:
                pixel = self.camera.point(old.map_index.cells[room])
                if old.map_index.cells[room] != new.map_index.cells[room]:
                    self._aim(self.camera.pinning(new.map_index.cells[room], pixel))
                return

    def _refitted(self, scene: RushScene) -> Camera:
        """The camera for a map that has grown or shrunk, moved no more than it has to be."""
        if self._zoomed or scene.map_index.partial:
            return self.camera
        extent = self._extent(scene)
        camera = self.camera
        least = theme().px(_FOLLOWING_EMS)
        if camera.scale > max(scale_to_fit(extent, self._view), least):
            # Leave room for more, so that the next room found or built does not zoom again.
            scale = max(scale_to_fit(inset(extent, -0.5), self._view), least)
            camera = camera.zoomed(scale, self.room_rect(self._followed).center())
        fits = camera.scale <= scale_to_fit(extent, self._view)
        return camera.showing(extent, self._view) if fits else camera

    def _following(self, scene: RushScene, camera: Camera) -> Camera:
        """The camera, slid until the followed room and what is next to it are in view."""
        cell = scene.map_index.cells[self._followed]
        wanted = around(cell, _LOOK_AHEAD).intersected(self._extent(scene))
        return camera.showing(wanted, self._view).showing(around(cell, 0.5), self._view)

    def _in_reach(self, camera: Camera) -> Camera:
        """The camera, slid back if the map has left the middle of the view."""
        if self.scene is None:
            return camera
        return camera.filling(
            self._extent(self.scene), QRectF(self._view.center(), self._view.center())
        )

    def _aim(self, camera: Camera, *, glide: bool = False) -> None:
        """Go to another camera, at once or smoothly."""
        if camera != self.camera or not glide:
            self._camera_was = self.camera_now if glide else camera
            self.camera = camera
            if glide:
                self._glide.play()
            self._widget.update()
            self._tell_if_crowded()

    def _tell_if_crowded(self) -> None:
        if self.scene is None:
            return
        whole = self._whole(self.scene)
        crowded = whole.scale < theme().px(_FOLLOWING_EMS) or self._zoomed
        self.crowded.emit(crowded)
        all_in_view = inset(self._view, -2).contains(self.camera.box(self._extent(self.scene)))
        if self.camera == whole and whole.scale < theme().px(self.least_ems):
            self.fit_offered.emit(tr("Zoom back in"))
        else:
            self.fit_offered.emit(tr("Zoom to fit") if crowded and not all_in_view else "")

    @property
    def camera_now(self) -> Camera:
        """The camera of this frame, which may still be on its way."""
        return self._camera_was.towards(self.camera, self._glide.progress)

"""An item's card, which can be clicked, dragged and taken out."""

from PyQt5.QtCore import QEvent, QPoint, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap
from PyQt5.QtWidgets import QApplication

from views.backpack.cards.art import CardArt, cross_box, draw_cross
from views.backpack.cards.shapes import FULL, Form
from views.backpack.scene import Accent, CardFace
from views.look.motion import Motion
from views.look.painting import draw_focus, inset, painting, set_tip, shows_focus
from views.look.theme import theme
from views.widgets.buttons import Pressable


class ItemCard(Pressable):
    """The same widget wherever its item lies. Points in its signals are on the screen."""

    out_wanted = pyqtSignal()
    double_clicked = pyqtSignal()
    lifted = pyqtSignal()
    dragged = pyqtSignal(QPoint)
    dropped = pyqtSignal(QPoint)

    def __init__(self, face: CardFace, name: str = "") -> None:
        """Start as a plain card that takes no moves."""
        super().__init__(name, str(face))
        self.face, self.form, self.accent = face, FULL, Accent.NONE
        self._state: tuple[object, ...] = ()
        self._looks: tuple[object, ...] = ()
        self._picture = QPixmap()
        self._live = self._packed = self._removable = self._on_cross = self._dragging = False
        self._pressed_at: QPoint | None = None
        self._landing: Motion | None = None
        self.setFocusPolicy(Qt.NoFocus)
        self.setMouseTracking(True)
        set_tip(self, str(face))

    def show_state(self, accent: Accent, carrier: str = "", *, live: bool = False) -> None:
        """Say how it stands out, who carries it if anyone does, and whether it takes moves."""
        if self._state != (state := (accent, carrier, live)):
            self._state = state
            self.accent, self._live, self._packed = accent, live, live and bool(carrier)
            where = f"with {carrier}" if carrier else "left behind"
            self.setAccessibleName(
                ", ".join(filter(None, (str(self.face), where, accent.value[2])))
            )
            self.setCursor(Qt.PointingHandCursor if live else Qt.ArrowCursor)
            self.update()

    def offer_cross(self, offered: bool) -> None:
        """Show the cross that takes a packed item out, or not."""
        if self._removable != (removable := offered and self._packed):
            self._removable = removable
            self.update(cross_box(QRectF(self.rect()), self.form).toAlignedRect())

    def set_form(self, form: Form) -> None:
        """Change to the design that suits its size."""
        if form is not self.form:
            self.form = form
            self.update()

    def land(self) -> None:
        """Grow into a new place."""
        self._landing = self._landing or Motion(self, 160)
        self._landing.play()

    def picture(self) -> QPixmap:
        """The face. It is kept until it changes, as most repaints are for a neighbour's sake."""
        lit, ratio = self._live and self.underMouse(), self.devicePixelRatioF()
        looks = (self.size(), ratio, self.form, self.accent, lit, self._packed, theme())
        if looks != self._looks:
            self._looks, self._picture = looks, QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.transparent)
            with painting(self._picture) as painter:
                art = CardArt(painter, QRectF(self.rect()), self.form, self.face)
                art.draw(self.accent, lit=lit, packed=self._packed)
        return self._picture

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the face, smaller while it lands, and the cross."""
        if self._landing and (left := 1 - self._landing.progress):
            painter.setRenderHint(QPainter.SmoothPixmapTransform)
            painter.translate(box.center() * left / 4)
            painter.scale(1 - left / 4, 1 - left / 4)
        painter.drawPixmap(0, 0, self.picture())
        if self._removable:
            draw_cross(painter, box, self.form, lit=self._on_cross and self.underMouse())
        if shows_focus(self):
            draw_focus(painter, inset(box, theme().em / 5), theme().px(0.3))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Space and Enter as a click, and leave the rest to the page."""
        if event.key() in (Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter):
            self.click()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Begin a click or a drag. The right button takes the item out."""
        if event.button() == Qt.LeftButton:
            self._pressed_at, self._dragging = event.pos(), False
        elif event.button() == Qt.RightButton and self._pressed_at is None:
            self.out_wanted.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count it as a double click only if its first half picked this card up."""
        if event.button() == Qt.LeftButton and self.accent is Accent.HELD:
            self.double_clicked.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Follow a drag, or light the cross under the pointer."""
        if self._pressed_at is not None and self._live:
            travelled = (event.pos() - self._pressed_at).manhattanLength()
            if not self._dragging and travelled >= QApplication.startDragDistance():
                self._dragging = True
                self.lifted.emit()
            if self._dragging:
                self.dragged.emit(self.mapToGlobal(event.pos()))
        elif self._on_cross != self._is_cross(event.pos()):
            self._on_cross = not self._on_cross
            set_tip(self, "Take out (Delete)" if self._on_cross else str(self.face))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """End a drag or a click."""
        if event.button() != Qt.LeftButton or self._pressed_at is None:
            return
        self._pressed_at = None
        if self._dragging:
            self.dropped.emit(self.mapToGlobal(event.pos()))
        elif self._is_cross(event.pos()):
            self.out_wanted.emit()
        else:
            self.click()

    def hideEvent(self, event: QEvent) -> None:
        """Forget a press whose release will never come."""
        self._pressed_at = None

    def _is_cross(self, point: QPoint) -> bool:
        """Whether a point is on the cross."""
        return self._removable and cross_box(QRectF(self.rect()), self.form).contains(point)

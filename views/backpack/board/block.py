"""An item's block, which can be clicked, dragged and taken out."""

from PyQt5.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, pyqtSignal
from PyQt5.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PyQt5.QtWidgets import QApplication

from models.words import tr
from views.backpack.art import palette
from views.backpack.art.badges import draw_badge
from views.backpack.art.block import BlockFace, corner_radius, draw_badges, draw_block
from views.backpack.art.furniture import draw_slot
from views.backpack.art.scale import HEADROOM, Scale
from views.backpack.faces import sign_of
from views.backpack.scene import Accent
from views.look.icons import draw_icon
from views.look.motion import Motion
from views.look.painting import draw_panel, inset, painting, pen, set_tip, shows_focus, square
from views.look.theme import faded, theme
from views.widgets.buttons import Pressable

_LIFT, _CROSS, _SIGN = 0.3, 1.25, 1.35


class Block(Pressable):
    """The same widget wherever its item lies: exactly as long, with headroom for its badges."""

    out_wanted = pyqtSignal()
    double_clicked = pyqtSignal()
    hovered = pyqtSignal()
    """The pointer has come or gone."""
    lifted = pyqtSignal()
    dragged = pyqtSignal(QPoint)
    """To this point on the screen."""
    dropped = pyqtSignal(QPoint)

    def __init__(self, description: str, name: str = "") -> None:
        """Start as a blank block that takes no moves."""
        super().__init__(name, description)
        self.face = BlockFace(0, 0)
        self.accent = Accent.NONE
        self.scale = Scale(1, 1, 1)
        self.grip: QPoint | None = None
        """Where the button went down on it, until it comes up."""
        self._description = description
        self._state: tuple[object, ...] = ()
        self._looks: tuple[object, ...] = ()
        self._picture = QPixmap()
        self._live = self._removable = self._dragging = self._away = False
        self._lifting: Motion | None = None
        self.setFocusPolicy(Qt.NoFocus)
        set_tip(self, description)

    def show_state(
        self, face: BlockFace, accent: Accent, carrier: str, *, live: bool = False
    ) -> None:
        """Say what is on it, how it stands out, who carries it, and whether it takes moves."""
        if self._state == (state := (face, accent, carrier, live)):
            return
        if accent is Accent.HELD and self.accent is not Accent.HELD:
            self._lifting = self._lifting or Motion(self, 120)
            self._lifting.play()
        self._state = state
        self.face = face
        self.accent = accent
        self._live = live
        where = tr("with {traveller}", traveller=carrier) if carrier else tr("left behind")
        said = (self._description, where, tr(accent.words))
        self.setAccessibleName(", ".join(filter(None, said)))
        self.setCursor(Qt.OpenHandCursor if live else Qt.ArrowCursor)
        self.update()

    def lay(self, left: float, top: float, scale: Scale) -> None:
        """Lie with the top left corner of its body at a point."""
        self.scale = scale
        room = round(HEADROOM * scale.em)
        right = round(left + scale.length(self.face.kg))
        self.setGeometry(
            round(left), round(top) - room, right - round(left), int(scale.height) + room
        )

    def offer_cross(self, offered: bool) -> None:
        """Let a cross take the item out, if the block is long enough to be clicked beside it."""
        self._removable = offered and self.width() > 2.5 * _CROSS * self.scale.em

    def set_away(self, away: bool) -> None:
        """Leave its place empty while a picture of it is in the air."""
        if away != self._away:
            self._away = away
            self.update()

    @property
    def body(self) -> QRectF:
        """The block itself, under the headroom."""
        return QRectF(
            0, self.height() - int(self.scale.height), self.width(), int(self.scale.height)
        )

    def picture(self) -> QPixmap:
        """The whole widget at rest. It is kept, as most repaints are for a neighbour's sake."""
        ratio = self.devicePixelRatioF()
        looks = (self.size(), ratio, self.face, self.accent, self.scale, theme())
        if looks != self._looks:
            self._looks = looks
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.transparent)
            with painting(self._picture) as painter:
                draw_block(painter, self.body, self.face, self.scale)
                self._draw_accent(painter)
        return self._picture

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the block, raised if it is in hand, and what the pointer or the cursor adds."""
        body = self.body
        em = self.scale.em
        with painting(self) as painter:
            if self._away:
                if self.accent is Accent.HELD:
                    draw_slot(painter, body, faded(theme().muted, 0.7))
                return
            if self.accent is Accent.HELD and self._lifting:
                painter.translate(0, -round(_LIFT * em * self._lifting.progress))
            painter.drawPixmap(0, 0, self.picture())
            if self._live and self.underMouse():
                draw_panel(painter, body, faded(palette.BRIGHT, 0.1), radius=corner_radius(body))
                if self._removable:
                    ink = palette.FINISHES[self.face.rank].ink
                    draw_icon(painter, "close-circle", inset(self._cross, em / 8), ink)
            if shows_focus(self):
                for ink, width in ((palette.DARK, em / 3.2), (palette.BRIGHT, em / 6)):
                    draw_panel(painter, body, None, pen(ink, width), corner_radius(body))

    def _draw_accent(self, painter: QPainter) -> None:
        body = self.body
        em = self.scale.em
        if self.accent.ink:
            ink = QColor.fromRgb(sign_of(self.accent).rgb)
            draw_panel(painter, body, None, pen(palette.DARK, em / 3.6), corner_radius(body))
            draw_panel(painter, body, None, pen(ink, em / 5.5), corner_radius(body))
        elif self.accent is Accent.LATEST:
            edge = pen(faded(palette.BRIGHT, 0.65), em / 10)
            draw_panel(painter, body, None, edge, corner_radius(body))
        draw_badges(painter, body, self.face, em)
        if self.accent.icon:
            side = min(_SIGN * em, 0.4 * body.height())
            spot = QRectF(0, body.top() - 0.75 * HEADROOM * em, side, side)
            draw_badge(painter, spot, sign_of(self.accent))

    @property
    def _cross(self) -> QRectF:
        side = _CROSS * self.scale.em
        return square(self.body.bottomRight() - QPointF(side, side) / 2, side)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Space and Enter as a click, and leave the rest to the page."""
        if event.key() in (Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter):
            self.click()
        else:
            event.ignore()

    def enterEvent(self, event: QEvent) -> None:
        self.hovered.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Begin a click or a drag. The right button takes the item out."""
        if event.button() == Qt.LeftButton:
            self.grip = event.pos()
            self._dragging = False
        elif event.button() == Qt.RightButton and self.grip is None:
            self.out_wanted.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count it as a double click only if its first half picked this block up."""
        if event.button() == Qt.LeftButton and self.accent is Accent.HELD:
            self.double_clicked.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.grip is not None and self._live:
            travelled = (event.pos() - self.grip).manhattanLength()
            if not self._dragging and travelled >= QApplication.startDragDistance():
                self._dragging = True
                self.lifted.emit()
            if self._dragging:
                self.dragged.emit(self.mapToGlobal(event.pos()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.LeftButton or self.grip is None:
            return
        self.grip = None
        if self._dragging:
            self.dropped.emit(self.mapToGlobal(event.pos()))
        elif self._removable and self._cross.contains(event.pos()):
            self.out_wanted.emit()
        else:
            self.click()

    def hideEvent(self, event: QEvent) -> None:
        """Forget a press whose release will never come."""
        self.grip = None

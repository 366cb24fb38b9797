"""The four arrow buttons."""

from PyQt5.QtCore import QEvent, QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QPainter
from PyQt5.QtWidgets import QSizePolicy

from models.rush.rules.campus import MAP
from models.rush.rules.movement import Obstacle
from models.rush.rules.moves import Go
from models.rush.rules.position import Position
from models.rush.rules.wording import in_words
from views.look.icons import draw_icon
from views.look.painting import draw_panel, inset, pen, shows_focus, square
from views.look.theme import mix, theme
from views.rush.art.legend import ARROWS
from views.rush.map.tooltips import stride_in_words
from views.widgets.boxes import STRETCH, Group, column, row
from views.widgets.buttons import Pressable


class Arrow(Pressable):
    """Filled where a move is legal, marked as barred where not, and faint at a wall."""

    aimed = pyqtSignal(bool)
    """Whether the pointer or the keyboard's cursor has come to it, or has gone."""

    def __init__(self, direction: str) -> None:
        """Stand for one direction."""
        super().__init__(f"go_{direction}", in_words(Go(direction)))
        self._direction = direction
        self._obstacle: Obstacle | None = None
        self._hinted = False
        self.setFocusPolicy(Qt.TabFocus)
        self.setSizePolicy(QSizePolicy.Fixed, QSizePolicy.Maximum)

    def show_way(self, obstacle: Obstacle | None, spoken: str, *, hinted: bool) -> None:
        """Stand for a move, or for whatever stops it."""
        self.setEnabled(obstacle is not Obstacle.WALL)
        self.setAccessibleName(spoken)
        if (obstacle, hinted) != (self._obstacle, self._hinted):
            self._obstacle = obstacle
            self._hinted = hinted
            self.update()

    def event(self, event: QEvent) -> bool:
        """Say when it is aimed at."""
        if event.type() in (QEvent.Enter, QEvent.FocusIn, QEvent.Leave, QEvent.FocusOut):
            self.aimed.emit(event.type() in (QEvent.Enter, QEvent.FocusIn))
        return super().event(event)

    def sizeHint(self) -> QSize:
        return theme().size(3.6, 3)

    def minimumSizeHint(self) -> QSize:
        """It gives up height when a bar needs it."""
        return theme().size(3.6, 1.9)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the key, with a no-entry sign or a bulb in its corner."""
        look = theme()
        corner = ""
        if not self.isEnabled():
            fill = look.background
            edge = pen(look.line)
            ink = mix(look.background, look.muted, 0.4)
        elif self._obstacle:
            fill = look.surface
            edge = pen(look.error, look.em / 9)
            ink = look.error
            corner = "cancel"
        elif self._hinted:
            fill = look.gold
            edge = None
            ink = look.background
            corner = "lightbulb-on"
        else:
            fill = look.accent
            edge = None
            ink = look.background
        draw_panel(painter, inset(box, 3 if shows_focus(self) else 1), self.touched(fill), edge)
        draw_icon(painter, ARROWS[self._direction], square(box.center(), look.px(1.5)), ink)
        if corner:
            side = look.px(0.9)
            place = QRectF(box.right() - side * 1.25, box.top() + side * 0.25, side, side)
            draw_icon(painter, corner, place, ink)


class ArrowPad(Group):
    """The arrows, set out as on a keyboard."""

    go_wanted = pyqtSignal(str)
    aimed = pyqtSignal(str)

    def __init__(self) -> None:
        self.aim = ""
        """The letter of the arrow under the pointer or the cursor, or nothing."""
        self._arrows = arrows = {direction: Arrow(direction) for direction in MAP}
        lower = row(STRETCH, arrows["L"], arrows["D"], arrows["R"], STRETCH, gap=0.3)
        upper = row(STRETCH, arrows["U"], STRETCH, gap=0)
        super().__init__(column(upper, lower, gap=0.3))
        self.setLayoutDirection(Qt.LeftToRight)  # Left is left in every script.
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        for direction, arrow in arrows.items():
            arrow.activated.connect(lambda direction=direction: self.go_wanted.emit(direction))
            arrow.aimed.connect(lambda on, way=direction: self._aim(way if on else ""))

    def _aim(self, direction: str) -> None:
        """Note which arrow is aimed at, and say so."""
        self.aim = direction
        self.aimed.emit(direction)

    def show_ways(self, position: Position, hinted: str) -> None:
        """Enable an arrow for each exit. ``hinted`` is the letter of the one to take, if any."""
        for way, arrow in self._arrows.items():
            obstacle = position.preview(way).obstacle
            arrow.show_way(obstacle, stride_in_words(position, way), hinted=way == hinted)

"""The four arrow buttons."""

from collections.abc import Container

from PyQt5.QtCore import QRectF, QSize, Qt, pyqtSignal
from PyQt5.QtGui import QPainter
from PyQt5.QtWidgets import QSizePolicy

from models.rush.campus import MAP, Room, door_of
from models.rush.doors import Door
from models.rush.moves import Go
from models.rush.wording import in_words
from views.look.icons import draw_icon
from views.look.painting import draw_panel, inset, pen, set_tip, shows_focus, square
from views.look.theme import mix, theme
from views.rush.map.legend import ARROWS
from views.widgets.boxes import STRETCH, Group, column, row
from views.widgets.buttons import Pressable


class Arrow(Pressable):
    """Filled where a door opens, padlocked where it does not, and faint where there is none."""

    def __init__(self, direction: str) -> None:
        """Stand for one direction."""
        super().__init__(f"go_{direction}", in_words(Go(direction)))
        self._direction = direction
        self._barred = self._hinted = False
        self.setFocusPolicy(Qt.TabFocus)
        self.setSizePolicy(QSizePolicy.Fixed, QSizePolicy.Maximum)

    def show_door(self, door: Door | None, *, opens: bool, hinted: bool) -> None:
        """Stand for a door, or for a wall."""
        spoken = in_words(Go(self._direction))
        if door and not opens:
            spoken = f"{spoken}: locked, needs the {door.key}" if door.key else f"{spoken}: shut"
        self.setEnabled(door is not None)
        if (spoken, hinted) != (self.accessibleName(), self._hinted) or not self.toolTip():
            self._barred, self._hinted = door is not None and not opens, hinted
            self.setAccessibleName(spoken)
            set_tip(self, spoken)
            self.update()

    def sizeHint(self) -> QSize:
        """A large key."""
        return theme().size(3.6, 3)

    def minimumSizeHint(self) -> QSize:
        """It gives up height when a bar needs it."""
        return theme().size(3.6, 1.9)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the key, with a padlock or a bulb in its corner."""
        look, corner = theme(), ""
        if not self.isEnabled():
            fill, edge, ink = look.background, pen(look.line), mix(look.background, look.muted, 0.4)
        elif self._barred:
            fill, edge, ink, corner = look.surface, pen(look.gold, look.em / 9), look.gold, "lock"
        elif self._hinted:
            fill, edge, ink, corner = look.gold, None, look.background, "lightbulb-on"
        else:
            fill, edge, ink = look.accent, None, look.background
        draw_panel(painter, inset(box, 3 if shows_focus(self) else 1), self.touched(fill), edge)
        draw_icon(painter, ARROWS[self._direction], square(box.center(), look.px(1.5)), ink)
        if corner:
            side = look.px(0.9)
            place = QRectF(box.right() - side * 1.25, box.top() + side * 0.25, side, side)
            draw_icon(painter, corner, place, ink)


class ArrowPad(Group):
    """The arrows, set out as on a keyboard."""

    go_wanted = pyqtSignal(str)

    def __init__(self) -> None:
        """Make the four."""
        self._arrows = arrows = {direction: Arrow(direction) for direction in MAP}
        lower = row(STRETCH, arrows["L"], arrows["D"], arrows["R"], STRETCH, gap=0.3)
        upper = row(STRETCH, arrows["U"], STRETCH, gap=0)
        super().__init__(column(upper, lower, gap=0.3))
        for direction, arrow in arrows.items():
            arrow.pressed_once.connect(lambda direction=direction: self.go_wanted.emit(direction))

    def show_room(self, room: Room, open_ways: Container[str], hinted: str, *, live: bool) -> None:
        """Enable an arrow for each exit. ``hinted`` is the letter of the one to take, if any."""
        for direction, arrow in self._arrows.items():
            door = door_of(room, direction) if live else None
            arrow.show_door(door, opens=direction in open_ways, hinted=direction == hinted)

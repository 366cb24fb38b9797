"""The editor's side panels: one for a room, one for a door, and one for a bare wall."""

from collections import Counter
from collections.abc import Sequence

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import QShortcut, QSizePolicy

from models.rush.editor.doorway import GATES, Doorway
from models.rush.rules.campus import EXAM, Room
from models.rush.rules.position import Position
from models.rush.rules.wording import direction_name, item_name
from models.words import tr
from views.look.painting import RIGHT, set_tip
from views.look.theme import LARGE, SMALL
from views.rush.art import twists
from views.rush.art.legend import ARROWS, Legend
from views.rush.editor.name_field import NameField
from views.rush.map.tooltips import times
from views.rush.panels.item_button import ButtonFace
from views.rush.panels.item_grid import MOST_BUTTONS, ItemGrid
from views.widgets.boxes import STRETCH, Card, Group, column, row
from views.widgets.buttons import Button
from views.widgets.keys import key_name
from views.widgets.label import Label

_PALETTE = ("pencil", "eraser", "paper", "cheatsheet")
_CLUTTER = ("apple", "coffee")


def _tool(text: str, icon: str, name: str, *keys: str) -> Button:
    button = Button(f"{text} ({key_name(keys[0])})", icon, name=name)
    button.bind(*keys)
    set_tip(button, "")
    return button


class OptionList(Group):
    """Three buttons whose words change, of which the one that holds is filled."""

    chosen = pyqtSignal(int)

    def __init__(self, text: str, key: str, name: str) -> None:
        """Put a heading over the buttons. The key goes from each to the next."""
        self._name = name
        self._text = text
        self._buttons = [Button("…") for _ in range(3)]
        line = row(*((button, 1) for button in self._buttons), gap=0.25)
        super().__init__(column(Label(f"{text} ({key})", bold=True), line, gap=0.3))
        QShortcut(QKeySequence(key), self).activated.connect(self.choose_next)
        for number, button in enumerate(self._buttons):
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Fixed)
            button.activated.connect(lambda number=number: self.chosen.emit(number))

    def show_options(self, options: Sequence[tuple[str, str, str]], chosen: int) -> None:
        """Show each option as (the end of its object name, its words, its icon)."""
        for number, (button, option) in enumerate(zip(self._buttons, options, strict=True)):
            name, words, icon = option
            button.setObjectName(f"{self._name}_{name}")
            button.relabel(words, icon)
            button.setAccessibleName(f"{self._text}: {words}")
            button.setChecked(number == chosen)
            set_tip(button, words)

    def choose_next(self) -> None:
        """Press the button after the one that is filled."""
        if self.isVisible():
            chosen = next(n for n, button in enumerate(self._buttons) if button.isChecked())
            self.chosen.emit((chosen + 1) % len(self._buttons))


class RoomPanel(Card):
    """A room's name, its part in the morning, its twists and its items."""

    def __init__(self) -> None:
        self.course = NameField("course", tr("Course"))
        self.start = _tool(tr("Start"), "run-fast", "start_here", "S")
        self.exam = _tool(tr("Exam"), "school", "exam_here", "X")
        self.monitor = _tool(tr("Monitor"), twists.MONITOR, "monitor_here", "M")
        self.switch = _tool(tr("Switch"), twists.SWITCH, "switch_here", "T")
        self.wet = _tool(tr("Wet floor"), twists.WET, "wet_here", "W")
        self.grid = ItemGrid()
        self.other = NameField("other_item", tr("Add any other item (I)"))
        self.delete = _tool(
            tr("Delete this room"), "delete-outline", "delete_room", "Del", "Backspace"
        )
        for button in (self.start, self.exam, self.monitor, self.switch, self.wet):
            button.setCheckable(True)
        how = Label(tr("click to put in or take out"), SMALL, ink="muted", align=RIGHT)
        super().__init__(
            column(
                row(Label(tr("Room"), LARGE, bold=True), (self.course, 1)),
                row((self.start, 1), (self.exam, 1), gap=0.3),
                row((self.monitor, 1), (self.switch, 1), gap=0.3),
                self.wet,
                row(Label(tr("Items"), bold=True), (how, 1)),
                (self.grid, 1),
                self.other,
                self.delete,
                gap=0.4,
                pad=0.7,
            )
        )

    def show_room(self, opening: Position, room: Room, legend: Legend, keys: Sequence[str]) -> None:
        """Show a room, and offer these keys among its items."""
        counts = Counter(room.items)
        self.course.show_name(room.course)
        self.start.setChecked(room.id == opening.room)
        self.monitor.setChecked(room.id == opening.campus.twists.monitor)
        self.switch.setChecked(room.id in opening.campus.twists.switches)
        self.wet.setChecked(room.id in opening.campus.twists.wet)
        self.exam.setChecked(room.course == EXAM)

        def face(item: str) -> ButtonFace:
            """The button for one item, ticked if the room has it."""
            name = f"item_{item}"
            words = times(item, counts[item])
            if not counts[item]:
                return ButtonFace(
                    item,
                    name,
                    tr("Put the {item} here", item=item_name(item)),
                    legend,
                    item_name(item),
                )
            spoken = tr("Take the {item} out", item=item_name(item))
            return ButtonFace(item, name, spoken, legend, words, "accent", "check-circle")

        items = list(dict.fromkeys([*_PALETTE, *keys, *_CLUTTER, *counts]))[:MOST_BUTTONS]
        self.grid.show_faces([face(item) for item in items], 2, live=True)


class DoorPanel(Card):
    """Which way a door opens, its lock and its gate."""

    def __init__(self) -> None:
        self._between = Label(ink="muted")
        self.way = OptionList(tr("Opens"), "O", "way")
        self.lock = OptionList(tr("Lock"), "K", "lock")
        self.locked_way = OptionList(tr("Locked going"), "L", "locked")
        self.gate = OptionList(tr("Gate"), "G", "gate")
        self.other = NameField("other_key", tr("Lock with any other item (I)"))
        self._remark = Label(size=SMALL, ink="gold", wrap=True)
        self._remark.setObjectName("door_remark")
        self.delete = _tool(
            tr("Delete this door"), "delete-outline", "delete_door", "Del", "Backspace"
        )
        title = row(Label(tr("Door"), LARGE, bold=True), (self._between, 1))
        parts = (title, self.way, self.lock, self.other, self.locked_way, self.gate, self._remark)
        super().__init__(column(*parts, STRETCH, self.delete, gap=0.4, pad=0.7))

    def show_door(self, doorway: Doorway, keys: Sequence[str], between: str, remark: str) -> None:
        """Show a doorway, and offer these two keys for its lock."""
        letters = [way.direction for way in doorway.ways]
        self._between.setText(between)
        self._remark.setText(remark)
        self.way.setVisible(len(letters) == 2)
        self.locked_way.setVisible(len(doorway.opening) == 2 and bool(doorway.key))
        if len(letters) == 2:
            both = "swap-horizontal-bold" if letters[0] in "LR" else "swap-vertical-bold"
            single = [
                (str(n + 1), direction_name(way), ARROWS[way]) for n, way in enumerate(letters)
            ]
            options = [("both", tr("Both"), both), *single]
            self.way.show_options(options, doorway.choice(doorway.opening))
            self.locked_way.show_options(options, doorway.choice(doorway.locked))
        gates = [("none", tr("None"), ""), ("open", tr("Opened"), ""), ("shut", tr("Shut"), "")]
        self.gate.setVisible(len(letters) == 2)
        self.gate.show_options(gates, GATES.index(doorway.gate))
        locks = [("none", tr("None"), ""), *((f"with_{key}", item_name(key), "") for key in keys)]
        self.lock.show_options(locks, keys.index(doorway.key) + 1 if doorway.key else 0)


class WallPanel(Card):
    """What can be built on a side of a room that has no door."""

    def __init__(self) -> None:
        self._where = Label(ink="muted")
        self.build = Button(tr("Add a room"), "plus", name="build", primary=True)
        self.join = _tool(tr("Door to any room"), "link-variant", "join", "J")
        title = row(Label(tr("Wall"), LARGE, bold=True), (self._where, 1))
        super().__init__(column(title, self.build, self.join, STRETCH, pad=0.7))

    def show_wall(self, where: str, beyond: str | None) -> None:
        """Show a wall, and the course of the room just beyond it, if there is one."""
        self._where.setText(where)
        self.build.relabel(
            tr("Add a door to {course}", course=beyond) if beyond else tr("Add a room")
        )

"""The student's room, and the items in it that can be picked up."""

from collections import Counter

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QGridLayout, QSizePolicy

from models.rush.campus import Room
from views.boxes import STRETCH, Card, Group, Scroller, column, row
from views.label import Label
from views.rush.item_button import Face, ItemButton, keep_places
from views.rush.legend import Legend
from views.rush.wording import times
from views.theme import theme

KEYS = "123456789"
_MOST_BUTTONS = 60
"""A room with more kinds of item than this offers the rest as these are taken."""


class Desk(Card):
    """One button for each kind of item. The buttons are kept, and used again in the next room."""

    take_wanted = pyqtSignal(str)

    def __init__(self) -> None:
        """Start bare."""
        self.room = Label(bold=True)
        self.room.setObjectName("room")
        self._bare = Label("Nothing to pick up.", ink="muted")
        self._grid = QGridLayout()
        self._scroller = Scroller(Group(column(self._bare, self._grid, STRETCH, gap=0)))
        self._scroller.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)
        self._buttons: list[ItemButton] = []
        self._places: list[str] = []
        self._room_id: int | None = None
        self._columns = 1
        title = row(Group(row(Label("On the desk in", bold=True))), (self.room, 1), gap=0.25)
        super().__init__(column(title, (self._scroller, 1), gap=0.4, pad=0.7))

    def restyle(self) -> None:
        """Follow the em."""
        self._grid.setSpacing(theme().px(0.3))
        self._scroller.setMinimumHeight(theme().px(2.4))

    def show_room(self, room: Room, legend: Legend, alerts: dict[str, str], *, live: bool) -> None:
        """Show a room. ``alerts`` gives the colour of a hint or a warning on an item."""
        counts = Counter(room.items)
        before = self._places if room.id == self._room_id and counts else []
        self._places = keep_places(before, legend.in_order(counts)[:_MOST_BUTTONS])
        self._room_id = room.id
        self.room.setText(room.course)
        self._bare.setVisible(not counts)
        self._lay_out(len(self._places))
        for button, item in zip(self._buttons, self._places, strict=False):
            if not item:
                button.show_face(Face(), "", "Empty place", live=False)
                continue
            alert, words = alerts.get(item, ""), times(item, counts[item])
            icon, ink = (
                ("alert", "hit") if alert == "hit" else (legend.icon(item), legend.ink(item))
            )
            verb = "Lose" if alert == "hit" else "Pick up"
            if self._columns == 1:
                words = f"{verb} {words}"
            face = Face(item, icon, ink, words, alert)
            button.show_face(face, f"take_{item}", f"{verb} the {item}", live=live)
            if alert:
                self._scroller.ensureWidgetVisible(button, 0, 0)

    def press(self, number: int) -> None:
        """Press the button in one place, counted from 0, if there is one."""
        if number < len(self._places):
            self._buttons[number].click()

    def _lay_out(self, count: int) -> None:
        """Have so many buttons on show, in one column or, for more than two, in two."""
        columns = 1 if count <= 2 else 2
        moved = 0 if columns != self._columns else len(self._buttons)
        self._columns = columns
        while len(self._buttons) < count:
            self._buttons.append(self._new_button(len(self._buttons)))
        for number, button in enumerate(self._buttons):
            if number >= moved:
                self._grid.removeWidget(button)
                self._grid.addWidget(button, *divmod(number, columns))
            button.setVisible(number < count)
            if number >= count:
                button.setObjectName("")

    def _new_button(self, number: int) -> ItemButton:
        """The button for one place."""
        button = ItemButton(KEYS[number : number + 1])
        button.pressed_once.connect(lambda: self.take_wanted.emit(button.face.item))
        return button

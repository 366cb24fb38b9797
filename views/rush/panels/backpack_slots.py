"""The six slots of the backpack, and the checklist of the four things."""

from PyQt5.QtCore import pyqtSignal

from models.rush.campus import SLOTS
from views.look.theme import SMALL
from views.rush.map.legend import Legend
from views.rush.panels.item_button import ButtonFace, ItemButton, keep_places
from views.widgets.boxes import Card, column, row
from views.widgets.label import Label
from views.widgets.picture import Icon

KEYS = "QWERTY"
_CHECKLIST = (("pencil", "eraser"), ("paper", "cheatsheet"))


class BackpackSlots(Card):
    """A click on a slot drops what is in it."""

    drop_wanted = pyqtSignal(str)

    def __init__(self) -> None:
        """Start empty."""
        self._title = Label(bold=True)
        self._slots = [ItemButton(key) for key in KEYS]
        self._ticks: dict[str, tuple[Icon, Label]] = {}
        checklist = column(gap=0.15)
        for pair in _CHECKLIST:
            checklist.add(line := row())
            for thing in pair:
                icon, label = self._ticks[thing] = Icon("circle-outline", 1.1), Label(thing, SMALL)
                label.setObjectName(f"need_{thing}")
                line.add(
                    (row(icon, Icon(Legend().icon(thing), 1.1, "ink"), (label, 1), gap=0.3), 1)
                )
        slots = row(*((slot, 1) for slot in self._slots), gap=0.3)
        super().__init__(column(self._title, slots, checklist, gap=0.4, pad=0.7))
        for slot in self._slots:
            slot.pressed_once.connect(lambda slot=slot: self.drop_wanted.emit(slot.face.item))

    def show_backpack(
        self, carried: tuple[str, ...], legend: Legend, alerts: dict[str, str], *, live: bool
    ) -> None:
        """Show what is carried. A second pencil's button is named ``drop_pencil 2``."""
        title = f"Backpack · {len(carried)} of {SLOTS}"
        self._title.setText(f"{title} · full" if len(carried) == SLOTS else title)
        places = keep_places([slot.face.item for slot in self._slots], carried)
        for number, (slot, item) in enumerate(zip(self._slots, places, strict=True)):
            if not item:
                slot.show_face(ButtonFace(), live=False)
                continue
            copy = places[: number + 1].count(item)
            alert = alerts.get(item, "") if copy == 1 else ""
            name = f"drop_{item}" if copy == 1 else f"drop_{item} {copy}"
            look = legend.icon(item), legend.ink(item)
            slot.show_face(
                ButtonFace(item, name, f"Drop the {item}", *look, alert=alert), live=live
            )
        for thing, (icon, label) in self._ticks.items():
            have = thing in carried
            spoken = f"{thing}: in the backpack" if have else f"{thing}: still to find"
            if spoken != label.accessibleName():
                icon.show_icon(*(("check-circle", "good") if have else ("circle-outline", "muted")))
                label.set_ink("ink" if have else "muted")
                label.setAccessibleName(spoken)

    def empty(self) -> None:
        """Forget which slot held what, for another game."""
        for slot in self._slots:
            slot.show_face(ButtonFace(), live=False)

    def press(self, number: int) -> None:
        """Press one slot, counted from 0."""
        self._slots[number].click()

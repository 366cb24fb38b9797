"""The page of Rush's editor: the map, and a panel for whatever the cursor is on."""

from functools import partial

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from models.words import tr
from views.look.theme import SMALL
from views.pages.editor import EditorPage
from views.rush.art.legend import ARROW_KEYS
from views.rush.editor.inspector import DoorPanel, RoomPanel, WallPanel
from views.rush.editor.map import EditorMap
from views.rush.editor.name_field import NameField
from views.rush.map.card import MapCard, bind_map_keys
from views.rush.panels import item_grid
from views.widgets.boxes import Group, row
from views.widgets.label import Label
from views.widgets.picture import Icon


class RushEditorPage(EditorPage):
    """Its keys work whichever control has the focus, unless a name is being typed."""

    arrowed = pyqtSignal(str)
    extend_wanted = pyqtSignal(str)
    next_room_wanted = pyqtSignal(int)
    """The room after the chosen one is wanted, for 1, or the one before, for -1."""
    escaped = pyqtSignal()

    def __init__(self) -> None:
        super().__init__(tr("Rush"))
        self.map = EditorMap()
        self.room = RoomPanel()
        self.door = DoorPanel()
        self.wall = WallPanel()
        self.tip = Label(size=SMALL, wrap=True)
        self.tip.setObjectName("tip")
        self.tip.setSizePolicy(QSizePolicy.Ignored, QSizePolicy.Ignored)
        self._panels = QStackedLayout()
        side = Group(self._panels, width=19)
        for panel in (self.room, self.door, self.wall):
            self._panels.addWidget(panel)
        self.body.add(row((MapCard(self.map, Icon("information-outline"), (self.tip, 1)), 1), side))
        for field in (self.room.course, self.room.other, self.door.other):
            field.returnPressed.connect(self.take_focus)
        self._bind_keys()

    def show_panel(self, panel: QWidget, tip: str) -> None:
        """Show one of the three panels, and a tip under the map."""
        self.tip.setText(tip)
        if panel is not self._panels.currentWidget():
            self.map.setFocus()
            self._panels.setCurrentWidget(panel)

    def take_focus(self) -> None:
        """The map holds the focus."""
        self.map.setFocus()

    def finish_typing(self) -> None:
        """A field hands its name over when it loses the focus."""
        self.take_focus()

    def escape(self) -> None:
        """Give up on a name that is being typed; or else let the controller decide."""
        if isinstance(field := self.focusWidget(), NameField):
            field.abandon()
            self.take_focus()
        else:
            self.escaped.emit()

    def _bind_keys(self) -> None:
        """Give every control a key. One that is out of sight does not answer."""
        bind_map_keys(self, self.map)
        for way, word in ARROW_KEYS.items():
            self.on_keys(partial(self.arrowed.emit, way), word)
            self.on_keys(partial(self.extend_wanted.emit, way), f"Ctrl+{word}")
        for number, key in enumerate(item_grid.KEYS):
            self.on_keys(partial(self.room.grid.press, number), key)
        self.on_keys(partial(self.next_room_wanted.emit, 1), "PgDown")
        self.on_keys(partial(self.next_room_wanted.emit, -1), "PgUp")
        self.on_keys(self.room.course.begin_typing, "F2")
        self.on_keys(self._type_item, "I")

    def _type_item(self) -> None:
        """Go to the field for an item, on whichever panel is on show."""
        for field in (self.room.other, self.door.other):
            field.begin_typing()

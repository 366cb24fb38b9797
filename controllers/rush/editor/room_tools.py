"""The editor's tools for the room that the cursor is on."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from models.rush.editor import edits, twist_edits
from models.rush.editor.doorway import keys_on_offer
from models.rush.rules.campus import EXAM, Campus, Room
from models.words import tr, tr_noop
from views.rush.editor.cursor import NOWHERE, MapCursor
from views.rush.editor.page import RushEditorPage
from views.rush.map.scene import RushScene
from views.rush.map.tooltips import room_in_words

_TIP = tr_noop("Click a + to build, or drag from room to room. Click a doorway to change it.")


class Change(Protocol):
    """How a tool asks the editor for a change, which may raise ValueError with its reason."""

    def __call__(self, change: Callable[[], Campus], place: MapCursor | None = None) -> None:
        """Make the change, and then put the cursor on the place if one is given."""


class RoomTools:
    """Connects the room panel."""

    def __init__(self, page: RushEditorPage, change: Change) -> None:
        """Ask for changes through ``change``."""
        self._page = page
        self._change = change
        self._campus: Campus = Campus({})
        self._room = Room(0, "")
        panel = page.room
        panel.course.named.connect(self._rename)
        panel.other.named.connect(self._add_item)
        panel.grid.chosen.connect(self._toggle_item)
        panel.start.activated.connect(self._make_start)
        panel.exam.activated.connect(self._toggle_exam)
        panel.delete.activated.connect(self._delete)
        for button, toggle in (
            (panel.monitor, twist_edits.toggle_monitor),
            (panel.switch, twist_edits.toggle_switch),
            (panel.wet, twist_edits.toggle_wet),
        ):
            button.activated.connect(partial(self._twist, toggle))

    def show(self, scene: RushScene, room: int) -> None:
        """Work on one room of a map."""
        page = self._page
        position = scene.position
        self._campus = position.campus
        self._room = position.campus[room]
        keys = keys_on_offer(scene.legend.keys)
        page.room.show_room(position, self._room, scene.legend, keys)
        page.show_panel(page.room, tr(_TIP))
        page.map.setAccessibleName(tr("Map, on {room}", room=room_in_words(position, room)))

    def _rename(self, course: str) -> None:
        self._change(lambda: edits.set_course(self._campus, self._room.id, course))

    def _toggle_exam(self) -> None:
        self._rename(edits.spare_course(self._campus) if self._room.course == EXAM else EXAM)

    def _make_start(self) -> None:
        """Start here, which gives the room the lowest id."""
        campus = self._campus
        self._change(lambda: edits.make_start(campus, self._room.id), MapCursor(min(campus)))

    def _twist(self, toggle: Callable[[Campus, int], Campus]) -> None:
        self._change(lambda: toggle(self._campus, self._room.id))

    def _add_item(self, item: str) -> None:
        """Put an item in, even if there is one like it."""
        self._change(lambda: edits.add_item(self._campus, self._room.id, item))

    def _toggle_item(self, item: str) -> None:
        edit = edits.remove_item if item in self._room.items else edits.add_item
        self._change(lambda: edit(self._campus, self._room.id, item))

    def _delete(self) -> None:
        room = self._room
        beyond = (door.to for door in room.doors if door.to in self._campus and door.to != room.id)
        place = next(map(MapCursor, beyond), NOWHERE)
        self._change(lambda: edits.delete_room(self._campus, room.id), place)

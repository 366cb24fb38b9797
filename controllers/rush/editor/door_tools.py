"""The editor's tools for the door that the cursor is on."""

from controllers.rush.editor.room_tools import Change
from models.rush.drawing.corridors import Corridor
from models.rush.editor.doorway import GATES, Doorway, keys_on_offer
from models.rush.rules.campus import Campus
from models.rush.rules.wording import item_name
from models.words import tr, tr_noop
from views.rush.editor.cursor import MapCursor
from views.rush.editor.page import RushEditorPage
from views.rush.map.scene import RushScene
from views.rush.map.tooltips import door_in_words

_TIP = tr_noop("Choose one direction for a one-way door. A lock needs its key put in some room.")


class DoorTools:
    """Connects the door panel."""

    def __init__(self, page: RushEditorPage, change: Change) -> None:
        """Ask for changes through ``change``."""
        self._page = page
        self._change = change
        self._door = Doorway(Campus({}), ())
        self._keys: list[str] = []
        panel = page.door
        panel.way.chosen.connect(self._set_way)
        panel.lock.chosen.connect(self._set_lock)
        panel.locked_way.chosen.connect(self._set_locked_way)
        panel.gate.chosen.connect(self._set_gate)
        panel.other.named.connect(self._lock_with)
        panel.delete.activated.connect(self._delete)

    def show(self, scene: RushScene, corridor: Corridor) -> None:
        """Work on one door of a map."""
        page = self._page
        campus = scene.position.campus
        door = self._door = Doorway.at(campus, corridor.room, corridor.direction)
        self._keys = keys_on_offer(scene.legend.keys)
        ends = (campus[way.room].course for way in reversed(door.ways))
        page.door.show_door(door, self._keys, " – ".join(ends), _remark(door))
        page.show_panel(page.door, tr(_TIP))
        page.map.setAccessibleName(
            tr("Map, on a door: {door}", door=door_in_words(scene.position, corridor))
        )

    def _set_way(self, choice: int) -> None:
        """Let the door open both ways, or one. The cursor stays on a side that has a door."""
        ways = self._door.chosen(choice)
        self._change(lambda: self._door.opened(ways), MapCursor(ways[0].room, ways[0].direction))

    def _set_lock(self, choice: int) -> None:
        self._lock_with(self._keys[choice - 1] if choice else None)

    def _lock_with(self, key: str | None) -> None:
        door = self._door
        self._change(lambda: door.with_lock(key, door.locked or door.ways))

    def _set_locked_way(self, choice: int) -> None:
        door = self._door
        self._change(lambda: door.with_lock(door.key, door.chosen(choice)))

    def _set_gate(self, choice: int) -> None:
        self._change(lambda: self._door.with_gate(GATES[choice]))

    def _delete(self) -> None:
        self._change(self._door.removed, MapCursor(self._door.opening[0].room))


def _remark(door: Doorway) -> str:
    """What a lock or a gate still lacks, if anything."""
    campus = door.campus
    if door.key and not any(door.key in room.items for room in campus.values()):
        return tr(
            "No room has the {item} yet. Click a room to put it there.", item=item_name(door.key)
        )
    if door.gate is not None and not campus.twists.switches:
        return tr("No room has a switch yet, so this gate never moves.")
    return ""

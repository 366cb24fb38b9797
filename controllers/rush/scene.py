"""Keeps the map's layout, and makes a new one only when a position needs it."""

from models.rush.drawing.explored import ExploredLayout
from models.rush.drawing.layout import lay_out
from models.rush.rules.campus import Campus
from models.rush.rules.position import Position
from views.rush.art.legend import Legend
from views.rush.map.index import MapIndex
from views.rush.map.scene import RushScene

_LOOK_AHEAD = 3
"""On a map too large to draw whole, rooms this many doors from the student are always on show."""


class SceneBuilder:
    """Turns positions into scenes."""

    def __init__(self) -> None:
        self._last: RushScene | None = None
        self._explored_layout = ExploredLayout(Campus({}))

    def scene(self, position: Position) -> RushScene:
        """What the player may see of a position."""
        last = self._last
        if last and (
            last.position.campus is not position.campus
            or last.position.exploring != position.exploring
        ):
            last = None
        self._last = (self._explored if position.exploring else self._planned)(position, last)
        return self._last

    def _planned(self, position: Position, last: RushScene | None) -> RushScene:
        """The scene in Plan, given the last one on the same map."""
        if last and _shows_enough(last.map_index, position):
            return last._replace(position=position)
        campus = position.campus
        room = position.room
        if last is None:
            return RushScene(MapIndex(lay_out(campus, room)), position, Legend.of(campus))
        layout = lay_out(campus, room, last.map_index.cells.get(room, (0, 0)))
        return RushScene(MapIndex(layout, last.map_index), position, last.legend)

    def _explored(self, position: Position, last: RushScene | None) -> RushScene:
        """The scene in Explore, where an item is marked as a key once its lock has been seen."""
        if last and last.position.visited is position.visited:
            if _shows_enough(last.map_index, position):
                return last._replace(position=position)
        elif not self._explored_layout.leads_to(position):
            self._explored_layout = ExploredLayout(position.campus)
        map_index = MapIndex(
            self._explored_layout.layout(position), last.map_index if last else None
        )
        return RushScene(map_index, position, Legend(tuple(sorted(self._explored_layout.keys))))


def _shows_enough(map_index: MapIndex, position: Position) -> bool:
    """Whether an index has all its map, or at least the known rooms near the student."""
    near = {position.room}
    for _ in range(_LOOK_AHEAD if map_index.partial else 0):
        doors = [door for room in near for door in position.campus[room].doors]
        near.update(door.to for door in doors if door.to in position.known)
    return all(room in map_index.cells for room in near)

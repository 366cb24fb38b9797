"""Keeps the map's layout, and makes a new one only when a position needs it."""

from dataclasses import replace

from models.record import Move
from models.rush.campus import keys_of
from models.rush.layout import lay_out_known
from models.rush.placement import Cell
from models.rush.position import Position
from views.rush.chart import Chart, Scene
from views.rush.legend import Legend

_LOOK_AHEAD = 3
"""On a map too large to draw whole, rooms this many doors from the student are always on show."""


class Surveyor:
    """Turns positions into scenes."""

    def __init__(self) -> None:
        """Start with no layout."""
        self._last: Scene | None = None

    def scene(self, position: Position) -> Scene:
        """What the player may see of a position."""
        last = self._last
        same_map = last is not None and _same_map(last.position, position)
        if last and same_map and _still_serves(last, position):
            self._last = last._replace(position=position)
        else:
            chart = Chart(lay_out_known(position))
            kept = last.legend if last and same_map and not position.exploring else None
            self._last = Scene(chart, position, kept or _legend(chart, position))
        return self._last


def walk_to(scene: Scene, cell: Cell) -> list[Move] | None:
    """The shortest walk through the rooms on show to a cell, which may be an unseen room's."""
    chart, position, _ = scene
    on_show = replace(position, visited=chart.cells.keys(), exploring=True)
    if cell in chart.rooms:
        return on_show.route_to(chart.rooms[cell])
    walks = (
        [*walk, ("go", direction)]
        for room, direction in chart.ways_into(cell)
        if direction in replace(position, room=room).open_ways()
        if (walk := on_show.route_to(room)) is not None
    )
    return min(walks, key=len, default=None)


def _same_map(one: Position, other: Position) -> bool:
    """Whether two positions are on one map, in one mode."""
    return one.campus is other.campus and one.exploring == other.exploring


def _still_serves(scene: Scene, position: Position) -> bool:
    """Whether a scene's layout shows the right rooms for another position on its map."""
    seen, chart = scene.position.visited, scene.chart
    if position.exploring and position.visited is not seen and [*position.visited] != [*seen]:
        return False
    if not chart.partial:
        return True
    near = {position.room}
    for _ in range(_LOOK_AHEAD):
        doors = [door for room in near for door in position.campus[room].doors]
        near.update(door.to for door in doors if door.to in position.known)
    return all(room in chart.cells for room in near)


def _legend(chart: Chart, position: Position) -> Legend:
    """In Explore an item is marked as a key only once its lock has been seen."""
    if not position.exploring:
        return Legend(tuple(keys_of(position.campus.values())))
    keys = (key for corridor in chart.corridors for key in (corridor.key, corridor.back_key))
    return Legend(tuple(dict.fromkeys(filter(None, keys))))

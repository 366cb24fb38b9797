"""The map in Explore, drawn a room at a time as the rooms are found."""

from collections import defaultdict
from itertools import islice

from models.rush.drawing.corridors import Corridor, Router, way_back
from models.rush.drawing.layout import MOST_DRAWN, MapLayout, lay_out_part
from models.rush.drawing.room_grid import GridPoint, RoomGrid, beside
from models.rush.rules.campus import Campus, Door, door_of
from models.rush.rules.position import Position


class ExploredLayout:
    """Rooms never move, and a new one costs the same however many came before it.

    The drawing depends only on the rooms found and their order, so it gives nothing away, and a
    game that is resumed looks as it did.
    """

    def __init__(self, campus: Campus) -> None:
        self.keys: set[str] = set()
        """The keys of the locks seen so far."""
        self._campus = campus
        self._grid = RoomGrid()
        self._router = Router(campus, self._grid.cells, self._grid.taken)
        self._corridors: dict[tuple[int, str], Corridor] = {}
        self._ways_in: defaultdict[int, list[tuple[int, Door]]] = defaultdict(list)
        """The doors that lead to each room not yet found."""
        self._over: defaultdict[GridPoint, list[Corridor]] = defaultdict(list)
        """The corridors that were drawn into each cell while it was empty."""

    def leads_to(self, position: Position) -> bool:
        """Whether a position is on this map, and found the same rooms first."""
        found = [*self._grid.cells]
        return position.campus is self._campus and found == [*islice(position.visited, len(found))]

    def layout(self, position: Position) -> MapLayout:
        """What is known in a position that this layout leads to; if that is a lot, the nearest."""
        cells = self._grid.cells
        for room in islice(position.visited, len(cells), None):
            self._add(room)
        if len(cells) > MOST_DRAWN:
            return lay_out_part(self._campus, cells, position.room)
        return MapLayout.of(cells.copy(), tuple(self._corridors.values()))

    def _add(self, room: int) -> None:
        grid = self._grid
        ways_in = self._ways_in.pop(room, [])
        ways = [(grid.cells[other], door.direction) for other, door in ways_in] or [((-1, 0), "R")]
        free = (way for way in reversed(ways) if beside(*way) not in grid.taken)
        cell = grid.put(room, *next(free, ways[-1]))
        for other, door in ways_in:
            self._draw(other, door)
        for corridor in self._over.pop(cell, []):
            crossing = door_of(self._campus[corridor.room], corridor.direction)
            if crossing and self._corridors[corridor.room, corridor.direction] is corridor:
                self._draw(corridor.room, crossing)
        for door in self._campus[room].doors:
            if door.key:
                self.keys.add(door.key)
            if door.to not in grid.cells:
                self._ways_in[door.to].append((room, door))
            if door.to not in grid.cells or not way_back(self._campus, room, door):
                self._draw(room, door)

    def _draw(self, room: int, door: Door) -> None:
        grid = self._grid
        way = door.direction
        if door.to in grid.cells:
            corridor = self._router.join(room, door, way_back(self._campus, room, door))
        else:
            corridor = self._router.stub(room, door)
        self._corridors[room, way] = corridor
        cell = beside(grid.cells[room], way)
        while len(corridor.points) == 2 and cell not in grid.taken:
            self._over[cell].append(corridor)
            if corridor.to is None:
                break
            cell = beside(cell, way)

"""A map ready to draw: a cell for each room on show, and the corridors between them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cached_property

from models.rush.drawing.corridors import Corridor, corridors
from models.rush.drawing.room_grid import GridPoint, beside, place_all
from models.rush.rules.campus import Campus

MOST_DRAWN = 2000
NEARBY = 300


@dataclass(frozen=True)
class MapLayout:
    """Rooms and corridors in grid units: a room's centre is its cell, and y grows downwards.

    ``unseen`` has the empty cells behind doors whose far room is not on show. A ``partial``
    layout holds only the rooms near one room.
    """

    cells: Mapping[int, GridPoint]
    corridors: tuple[Corridor, ...]
    unseen: frozenset[GridPoint]
    partial: bool = False

    @cached_property
    def rooms(self) -> Mapping[GridPoint, int]:
        """The room in each cell that has one."""
        return dict(zip(self.cells.values(), self.cells, strict=True))

    @classmethod
    def of(
        cls, cells: Mapping[int, GridPoint], lines: tuple[Corridor, ...], *, partial: bool = False
    ) -> "MapLayout":
        """These rooms and corridors, with a mark where each unseen room seems to be."""
        taken = set(cells.values())
        unseen = {
            cell
            for line in lines
            if line.to is None and not line.shut
            if (cell := beside(cells[line.room], line.direction)) not in taken
        }
        return cls(cells, lines, frozenset(unseen), partial)


def lay_out(campus: Campus, near: int | None = None, at: GridPoint = (0, 0)) -> MapLayout:
    """The whole map or, if it is too large to draw, the rooms near one (the start by default).

    That room is then put ``at`` a cell, so that a new part can carry on from the last.
    """
    if len(campus) <= MOST_DRAWN:
        cells = place_all(campus, min(campus))
        return MapLayout.of(cells, corridors(campus, cells))
    centre = min(campus) if near is None else near
    nearby = Campus({room: campus[room] for room in _nearby(campus, centre, campus)})
    cells = {room: (x + at[0], y + at[1]) for room, (x, y) in place_all(nearby, centre).items()}
    return lay_out_part(campus, cells, centre)


def lay_out_part(campus: Campus, cells: Mapping[int, GridPoint], near: int) -> MapLayout:
    """Of rooms that have their cells already, those near one."""
    nearby = {room: cells[room] for room in sorted(_nearby(campus, near, cells))}
    return MapLayout.of(nearby, corridors(campus, nearby), partial=True)


def _nearby(campus: Campus, centre: int, known: Container[int]) -> list[int]:
    """The known rooms that are the fewest doors from the centre."""
    rooms = [centre]
    found = {centre}
    for room in rooms:
        for door in campus[room].doors:
            if door.to in known and door.to not in found and len(rooms) < NEARBY:
                found.add(door.to)
                rooms.append(door.to)
    return rooms

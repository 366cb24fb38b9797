"""A map ready to draw: a cell for each room on show, and the corridors between them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from models.rush.campus import Campus
from models.rush.corridors import Corridor, corridors
from models.rush.placement import Cell, beside, place_all, place_as_found
from models.rush.position import Position

MOST_DRAWN = 2000
NEARBY = 300


@dataclass(frozen=True)
class Layout:
    """Rooms and corridors in grid units: a room's centre is its cell, and y grows downwards.

    ``unseen`` has the empty cells behind doors whose far room is not on show, each with the room
    and letter of such a door. A ``partial`` layout holds only the rooms near one room.
    """

    cells: Mapping[int, Cell]
    corridors: tuple[Corridor, ...]
    unseen: Mapping[Cell, tuple[int, str]]
    partial: bool = False


def lay_out(campus: Campus, near: int | None = None) -> Layout:
    """The whole map or, if it is too large to draw, the rooms near one (the start by default)."""
    if len(campus) <= MOST_DRAWN:
        return _finish(campus, place_all(campus, min(campus)), partial=False)
    centre = min(campus) if near is None else near
    nearby = {room: campus[room] for room in _nearby(campus, centre, campus)}
    return _finish(campus, place_all(nearby, centre), partial=True)


def lay_out_known(position: Position) -> Layout:
    """What the player may see. In Explore, rooms keep their cells as more are found."""
    campus = position.campus
    if not position.exploring:
        return lay_out(campus, position.room)
    cells = place_as_found(campus, position.visited)
    partial = len(cells) > MOST_DRAWN
    if partial:
        cells = {room: cells[room] for room in _nearby(campus, position.room, cells)}
    return _finish(campus, cells, partial)


def _nearby(campus: Campus, centre: int, known: Container[int]) -> list[int]:
    """The known rooms that are the fewest doors from the centre."""
    rooms, found = [centre], {centre}
    for room in rooms:
        for door in campus[room].doors:
            if door.to in known and door.to not in found and len(rooms) < NEARBY:
                found.add(door.to)
                rooms.append(door.to)
    return rooms


def _finish(campus: Campus, cells: Mapping[int, Cell], partial: bool) -> Layout:
    """Join the placed rooms, and mark where the unseen ones seem to be."""
    lines = corridors(campus, cells)
    taken = set(cells.values())
    unseen = {
        cell: (line.room, line.direction)
        for line in lines
        if line.to is None and not line.shut
        if (cell := beside(cells[line.room], line.direction)) not in taken
    }
    return Layout(cells, lines, unseen, partial)

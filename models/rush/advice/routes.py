"""Walks to a place on a drawn map, through the rooms that are on show."""

from collections.abc import Sequence
from dataclasses import replace

from models.rush.drawing.layout import MapLayout
from models.rush.drawing.room_grid import GridPoint, beside
from models.rush.rules.campus import MAP
from models.rush.rules.moves import Go, RushMove
from models.rush.rules.position import Position


def walk_to(layout: MapLayout, position: Position, cell: GridPoint) -> list[RushMove] | None:
    """The shortest walk to a cell, which may be an unseen room's. None if there is none."""
    on_show = replace(position, visited=layout.cells.keys(), exploring=True)
    if cell in layout.rooms:
        return on_show.route_to(layout.rooms[cell])
    walks = (
        [*walk, Go(direction)]
        for room, direction in _ways_into(layout, cell)
        if direction in replace(position, room=room).open_ways()
        if (walk := on_show.route_to(room)) is not None
    )
    return min(walks, key=len, default=None)


def _ways_into(layout: MapLayout, cell: GridPoint) -> list[tuple[int, str]]:
    """The rooms next to a cell that have a door towards it into the unseen, with its letter."""
    ways = [
        (corridor.room, corridor.direction)
        for corridor in layout.corridors
        if corridor.to is None and beside(layout.cells[corridor.room], corridor.direction) == cell
    ]
    return sorted(ways, key=lambda way: list(MAP).index(way[1]))


def keys_lacking(
    layout: MapLayout, position: Position, cell: GridPoint, keys: Sequence[str]
) -> tuple[str, ...]:
    """The fewest of these keys that would open a way to a cell, or none if no keys would."""
    lacking = tuple(key for key in keys if key not in position.backpack)
    for lent in dict.fromkeys([*((key,) for key in lacking), lacking] if lacking else []):
        if walk_to(layout, replace(position, backpack=position.backpack + lent), cell) is not None:
            return lent
    return ()

"""What a map is handed to draw."""

from typing import NamedTuple

from models.rush.position import Position
from views.rush.map.index import MapIndex
from views.rush.map.legend import Legend


class RushScene(NamedTuple):
    """All that a map shows: where the rooms are, what lies in them, and how items look."""

    map_index: MapIndex
    position: Position
    legend: Legend

"""What a map is handed to draw."""

from typing import NamedTuple

from models.rush.rules.position import Position
from views.rush.art.legend import Legend
from views.rush.map.index import MapIndex


class RushScene(NamedTuple):
    """All that a map shows: where the rooms are, what lies in them, and how items look."""

    map_index: MapIndex
    position: Position
    legend: Legend

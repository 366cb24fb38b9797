"""The fewest shots that are sure to find a ship of two cells.

Its places are the edges of a graph whose vertices are cells, so those shots are a minimum vertex
cover. Every edge joins a dark cell of the chequerboard to a light one. In such a graph a cell is
in some minimum cover just if no largest matching can do without it (Dulmage and Mendelsohn).
"""

from collections.abc import Mapping, Sequence
from functools import cache

from models.battleship.rules import SIDES

Graph = Mapping[int, Sequence[int]]


def covering_cells(heat: Sequence[int], size: int) -> set[int]:
    """The cells that are in some minimum cover. ``heat`` is zero where the ship cannot be."""
    graph = {
        cell: [other for other in beside if heat[other]]
        for cell, beside in enumerate(_neighbours(size))
        if heat[cell]
    }
    partner = _largest_matching(graph)
    # A cell without a partner can take any neighbour's, which leaves that one spare in its turn.
    spare = graph.keys() - partner.keys()
    unvisited = list(spare)
    while unvisited:
        freed = {partner[other] for other in graph[unvisited.pop()]} - spare
        spare |= freed
        unvisited += freed
    return graph.keys() - spare


def _largest_matching(graph: Graph) -> dict[int, int]:
    """Each matched cell's partner, in a maximum matching found by augmenting paths."""
    partner: dict[int, int] = {}
    asked: set[int] = set()

    def pair_off(cell: int) -> bool:
        """Find a cell a partner: a free one, or else one whose own partner can find another."""
        for other in graph[cell]:
            if other not in partner:
                partner[cell] = other
                partner[other] = cell
                return True
        for other in graph[cell]:
            if other not in asked:
                asked.add(other)
                if pair_off(partner[other]):
                    partner[cell] = other
                    partner[other] = cell
                    return True
        return False

    for cell in graph:
        # Cells that could not help need not be asked again, until the pairs have changed.
        if cell not in partner and pair_off(cell):
            asked.clear()
    return partner


@cache
def _neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    """By cell: the cells that share a side with it."""
    lines = range(size)
    return tuple(
        tuple(
            (row + down) * size + col + right
            for down, right in SIDES
            if row + down in lines and col + right in lines
        )
        for row in lines
        for col in lines
    )

"""A floor plan, grown on a grid, given loops, one-way doors and locked wings, and furnished.

Daily games are drawn from here, so the map that a seed makes must never change.
"""

from collections import deque
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from models.rush.drawing.room_grid import GridPoint, beside
from models.rush.generator.course_names import COURSES
from models.rush.rules.campus import EXAM, MAP, NEEDED, PLAIN_KEYS, Campus, Door, Room
from models.seeded_random import SeededRandom

CLUTTER = ("apple", "coffee", "laptop", "calculator", "book", "umbrella", "headphones", "phone")


class MapRecipe(NamedTuple):
    """What goes into a map of one difficulty."""

    width: int
    height: int
    rooms: int
    loops: int
    one_ways: int
    locks: int
    duplicates: int
    exams: int
    least_par: int


class MapDraft:
    """One attempt at a map. Its rooms are cells until it is finished."""

    def __init__(self, recipe: MapRecipe, rng: SeededRandom) -> None:
        self._recipe = recipe
        self._rng = rng
        self._start = (rng.below(recipe.width), rng.below(recipe.height))
        self._doors: dict[tuple[GridPoint, GridPoint], str | None] = {}
        self._paths = {self._start: [self._start]}
        self._wing_of: dict[GridPoint, str] = {}
        growing = [self._start]
        while len(self._paths) < recipe.rooms:
            cell = growing[-1] if rng.chance(0.6) else rng.pick(growing)
            if free := [other for other in self._around(cell) if other not in self._paths]:
                new = rng.pick(free)
                self._paths[new] = [*self._paths[cell], new]
                self._doors[cell, new] = self._doors[new, cell] = None
                growing.append(new)
            else:
                growing.remove(cell)

    def campus(self) -> Campus | None:
        """The finished map, or None if this tree has no place for its locks."""
        if not all(self._lock_a_wing(key) for key in PLAIN_KEYS[: self._recipe.locks]):
            return None
        self._add_loops()
        self._add_one_ways()
        exams, items = self._furnish()
        cells = sorted(self._paths, key=lambda cell: (cell != self._start, cell[1], cell[0]))
        ids = {cell: n for n, cell in enumerate(cells, 1)}
        campus = {}
        for cell, course in zip(cells, self._rng.shuffled(COURSES), strict=False):
            doors = tuple(
                Door(way, ids[to], self._doors[cell, to])
                for way in MAP
                if (cell, to := beside(cell, way)) in self._doors
            )
            lying = (items[cell],) if cell in items else ()
            campus[ids[cell]] = Room(ids[cell], EXAM if cell in exams else course, doors, lying)
        return Campus(campus)

    def _around(self, cell: GridPoint) -> list[GridPoint]:
        cells = (beside(cell, way) for way in MAP)
        width, height = self._recipe.width, self._recipe.height
        return [(x, y) for x, y in cells if 0 <= x < width and 0 <= y < height]

    def _lock_a_wing(self, key: str) -> bool:
        """Lock the way into a small branch of the tree. The way out stays open."""
        for entrance in self._rng.shuffled(list(self._paths)[1:]):
            wing = [cell for cell, path in self._paths.items() if entrance in path]
            if 2 <= len(wing) <= 5 and not any(cell in self._wing_of for cell in wing):
                self._doors[self._paths[entrance][-2], entrance] = key
                self._wing_of |= dict.fromkeys(wing, key)
                return True
        return False

    def _add_loops(self) -> None:
        """Knock through some walls, but none into a locked wing."""
        walls = [
            (cell, other)
            for cell in self._paths
            for other in self._around(cell)
            if cell < other and other in self._paths and (cell, other) not in self._doors
            if self._wing_of.get(cell) == self._wing_of.get(other)
        ]
        for cell, other in self._rng.shuffled(walls)[: self._recipe.loops]:
            self._doors[cell, other] = self._doors[other, cell] = None

    def _add_one_ways(self) -> None:
        """Close one side of some doors, but only where there is another way round."""
        left = self._recipe.one_ways
        for cell, other in self._rng.shuffled(self._doors):
            if left and self._doors[cell, other] is None and (other, cell) in self._doors:
                del self._doors[cell, other]
                if other in self._reach(cell):
                    left -= 1
                else:
                    self._doors[cell, other] = None

    def _reach(self, start: GridPoint) -> set[GridPoint]:
        """The rooms that can be walked to without a key."""
        found = {start}
        queue = deque([start])
        while queue:
            cell = queue.popleft()
            for other in self._around(cell):
                if other not in found and self._doors.get((cell, other), "wall") is None:
                    found.add(other)
                    queue.append(other)
        return found

    def _furnish(self) -> tuple[list[GridPoint], dict[GridPoint, str]]:
        """Choose the exam rooms, and at most one item for each other room."""
        rng = self._rng
        recipe = self._recipe
        free = rng.shuffled(list(self._paths)[1:])
        free.sort(key=lambda cell: cell in self._wing_of)
        exams = sorted(free, key=lambda cell: len(self._paths[cell]) < 4)[: recipe.exams]
        free = [cell for cell in free if cell not in exams]
        items: dict[GridPoint, str] = {}

        def put(things: Iterable[str], wing: str | None) -> None:
            """Put things in a wing, or outside them all, for as long as it has empty rooms."""
            cells = [cell for cell in free if cell not in items and self._wing_of.get(cell) == wing]
            items.update(zip(cells, things, strict=False))

        keys = PLAIN_KEYS[: recipe.locks]
        things = rng.shuffled(NEEDED)
        for key in keys:
            put([things.pop()], key)
        put(keys[:1], None)
        for earlier, key in pairwise(keys):
            put([key], earlier if rng.chance(0.5) else None)
        put([*things, *(things * 2)[: recipe.duplicates]], None)
        put(rng.shuffled(CLUTTER)[: recipe.rooms // 6], None)
        return exams, items

"""What is marked on a puzzle's grid, and what can be read off it without reasoning."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from models.battleship.solitaire.rules.grid import Grid, Placement, singly
from models.battleship.solitaire.rules.puzzle import SINGLE, WATER, Count, Puzzle


class Chart:
    """A position: the cells marked as ``ships`` and as ``water``, givens included.

    It never changes. A *run* is a group of ship cells that are joined by their sides.
    """

    def __init__(self, puzzle: Puzzle, ships: int, water: int) -> None:
        self.puzzle = puzzle
        self.grid = puzzle.grid
        self.ships = ships
        self.water = water
        self.free = self.grid.everything & ~(ships | water)
        self._places: dict[int, list[Placement]] = {}

    @classmethod
    def opening(cls, puzzle: Puzzle) -> "Chart":
        """With only the givens marked."""
        water = puzzle.given_as(WATER)
        return cls(puzzle, puzzle.given_cells & ~water, water)

    def marked(self, ships: int = 0, water: int = 0) -> "Chart":
        """With these marks too, in place of any that were there."""
        return Chart(self.puzzle, self.ships & ~water | ships, self.water & ~ships | water)

    def erased(self, cells: int) -> "Chart":
        """With these cells free again."""
        return Chart(self.puzzle, self.ships & ~cells, self.water & ~cells)

    def flooded(self) -> "Chart":
        """With water in every free cell."""
        return self.marked(water=self.free)

    def lacks(self, count: Count) -> int:
        """How many more ship cells a line needs."""
        return count.wanted - (count.cells & self.ships).bit_count()

    @cached_property
    def runs(self) -> list[int]:
        """All the runs, from the top left."""
        return list(self.grid.groups(self.ships))

    @cached_property
    def whole(self) -> list[int]:
        """The straight runs that water, the edge or a given end keeps from growing."""
        room = self.free
        unfinished = 0
        for piece in self.puzzle.pieces:
            room &= ~piece.water
            unfinished |= piece.cell if piece.ships & self.free else 0
        unfinished |= self.grid.corners(self.ships)
        return [run for run in self.runs if not (run & unfinished or self.grid.ends(run) & room)]

    @cached_property
    def missing(self) -> Counter[int]:
        """How many ships of each length are not yet whole, longest first."""
        return Counter(self.puzzle.fleet) - Counter(run.bit_count() for run in self.whole)

    @cached_property
    def found(self) -> list[int]:
        """The ships to tick off: those that the rules keep from growing, with water round or not.

        A given boat is one, whatever is marked beside it.
        """
        grid = self.grid
        water = grid.corners(self.ships)
        for count in self.puzzle.counts:
            water |= count.cells if self.lacks(count) == 0 else 0
        boats = self.puzzle.given_as(SINGLE)
        whole = self.marked(water=water & self.free).whole
        shapely = [run for run in self.runs if not run & boats and self._is_shapely(run)]
        found = [*singly(boats), *(run for run in shapely if run in whole)]
        for length in sorted(set(self.puzzle.fleet), reverse=True):
            found += [run for run in shapely if run.bit_count() == length and run not in found]
            if sum(run.bit_count() == length for run in found) < self.puzzle.fleet.count(length):
                break  # A shorter run may yet grow into the ship that is missing.
        return found

    @property
    def unfound(self) -> Counter[int]:
        """How many ships of each length are not yet `found`, longest first."""
        return Counter(self.puzzle.fleet) - Counter(run.bit_count() for run in self.found)

    def _is_shapely(self, run: int) -> bool:
        """Whether a run, as it stands, would be a ship that agrees with its given pieces."""
        tips = run & -run | 1 << run.bit_length() - 1
        pieces = (piece for piece in self.puzzle.pieces if piece.cell & run)
        return not (
            run & self.grid.corners(self.ships)
            or tips & self.puzzle.middles
            or any(piece.ships & ~run or piece.water & run for piece in pieces)
        )

    def places(self, length: int) -> list[Placement]:
        """Where a missing ship of this length fits."""
        if length not in self._places:
            blocked = self.water | sum(self.whole)
            every = self.grid.places(length)
            self._places[length] = fitting(self.puzzle, every, self.ships, blocked)
        return self._places[length]


def fitting(
    puzzle: Puzzle, places: Iterable[Placement], ships: int, blocked: int
) -> list[Placement]:
    """The places that cover nothing blocked, touch no ship, and do not overfill their line."""
    lines = puzzle.grid.lines
    limits = puzzle.limits
    middles = puzzle.middles
    return [
        place
        for place in places
        if not (place.hull & blocked or place.halo & ships or place.tips & middles)
        and (lines[place.line] & (ships | place.hull)).bit_count() <= limits[place.line]
    ]


def propagate(
    grid: Grid, counts: Sequence[Count], ships: int, free: int
) -> tuple[Sequence[Count], int, int] | None:
    """Mark corners, full lines and lines that need every cell, until nothing changes.

    This is those easy techniques without their sentences, for speed. It returns the lines that
    are still open, the ships and the free cells; or None if a rule gets broken.
    """
    while True:
        corners = grid.corners(ships)
        if corners & ships:
            return None
        free &= ~corners
        before = free
        still_open = []
        for count in counts:
            _, cells, wanted = count
            lacking = wanted - (cells & ships).bit_count()
            room = (cells & free).bit_count()
            if 0 < lacking < room:
                still_open.append(count)
            elif lacking == 0:
                free &= ~cells
            elif lacking == room:
                ships |= cells & free
                free &= ~cells
            else:
                return None
        counts = still_open
        if free == before:
            return counts, ships, free


def propagated(chart: Chart) -> Chart | None:
    """`propagate`, for a chart."""
    outcome = propagate(chart.grid, chart.puzzle.counts, chart.ships, chart.free)
    if outcome is None:
        return None
    _, ships, free = outcome
    return chart.marked(ships, chart.free & ~ships & ~free)

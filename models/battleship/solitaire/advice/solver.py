"""The exact solver: backtracking over ships, longest first, with constraint propagation.

Ships of one length are placed in the order of their places, so no fleet is found twice. Once only
singles are left, it branches on a cell of the line that has the least room to spare.
"""

from collections.abc import Iterator, Sequence

from models.battleship.solitaire.rules.grid import Placement
from models.battleship.solitaire.rules.position import Chart, fitting, propagate
from models.battleship.solitaire.rules.puzzle import Count
from models.battleship.solitaire.rules.violations import is_solved
from models.cancel import CancelCheck, never_cancel


def solutions(chart: Chart, cancel_check: CancelCheck = never_cancel) -> Iterator[int]:
    """The ship cells of each solution that keeps these marks."""
    if chart.puzzle.adds_up:
        yield from _Search(chart, cancel_check).run()


class _Search:
    def __init__(self, chart: Chart, cancel_check: CancelCheck) -> None:
        self._chart = chart
        self._puzzle = chart.puzzle
        self._grid = chart.grid
        self._cancel_check = cancel_check

    def run(self) -> Iterator[int]:
        ships = self._chart.ships
        free = self._chart.free
        for piece in self._puzzle.pieces:
            ships |= piece.ships & free
            free &= ~(piece.ships | piece.water)
        lengths = tuple(length for length in self._puzzle.fleet if length > 1)
        water = self._grid.everything & ~(ships | free)
        places = {
            length: fitting(self._puzzle, self._grid.places(length), ships, water)
            for length in set(lengths)
        }
        return self._place(lengths, places, self._puzzle.counts, ships, free, 0)

    def _place(
        self,
        lengths: tuple[int, ...],
        places: dict[int, list[Placement]],
        counts: Sequence[Count],
        ships: int,
        free: int,
        placed: int,
    ) -> Iterator[int]:
        """Place ships of these lengths, and then the singles."""
        self._cancel_check()
        if not (outcome := propagate(self._grid, counts, ships, free)):
            return
        counts, ships, free = outcome
        if not lengths:
            yield from self._scatter(counts, ships, free, placed)
            return
        blocked = self._grid.everything & ~(ships | free) | placed
        length = lengths[0]
        choices = fitting(self._puzzle, places[length], ships, blocked)
        for index in range(len(choices) - lengths.count(length) + 1):
            hull, halo, _, _ = choices[index]
            later = {**places, length: choices[index + 1 :]}
            yield from self._place(
                lengths[1:], later, counts, ships | hull, free & ~(hull | halo), placed | hull
            )

    def _scatter(
        self, counts: Sequence[Count], ships: int, free: int, placed: int
    ) -> Iterator[int]:
        """Place the singles, which are all the ship cells but those ``placed``."""
        self._cancel_check()
        around = self._grid.sides(ships & ~placed)
        lacking = sum(self._puzzle.fleet) - ships.bit_count()
        free &= ~around
        if around & ships or not 0 <= lacking <= free.bit_count():
            return
        if lacking == 0:
            if is_solved(Chart(self._puzzle, ships, 0)):
                yield ships
            return
        tightest = min((count.cells & free for count in counts), key=int.bit_count, default=free)
        cell = tightest & -tightest
        for guess in (ships | cell, ships) if cell else ():
            if outcome := propagate(self._grid, counts, guess, free & ~cell):
                yield from self._scatter(*outcome, placed)

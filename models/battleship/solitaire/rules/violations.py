"""The rules, as the ways in which marks can break them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from models.battleship.rules import Cell
from models.battleship.solitaire.rules.grid import singly
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import ENDS, Puzzle
from models.words import plural, tr


class Violation(NamedTuple):
    """A broken rule: the cells or the line where it shows, and the marks that it rests on."""

    reason: str
    basis: int
    cells: int = 0
    line: int | None = None


def violations(chart: Chart) -> Iterator[Violation]:
    """Every rule that the marks break as they stand. No solution is consulted."""
    yield from _touching(chart)
    yield from _miscounted(chart)
    yield from _misshapen(chart)
    yield from _not_in_the_fleet(chart)


def evident_violations(chart: Chart) -> list[Violation]:
    """Those to show a player. Once the ship cells are all used, free cells count as water."""
    used_up = chart.ships.bit_count() == sum(chart.puzzle.fleet)
    return list(violations(chart)) or list(violations(chart.flooded() if used_up else chart))


def is_solved(chart: Chart) -> bool:
    """Whether the ship marks are a solution. The water need not be marked."""
    all_marked = chart.ships.bit_count() == sum(chart.puzzle.fleet)
    return all_marked and not any(violations(chart.flooded()))


def fault_in(puzzle: Puzzle, ships: Iterable[Cell]) -> str:
    """Why these ship cells are not a solution, or nothing if they are one."""
    cells = set(ships)
    grid = puzzle.grid
    if not all(cell in grid for cell in cells):
        return tr("A ship lies off the grid.")
    opening = Chart.opening(puzzle)
    chart = Chart(puzzle, grid.bits(cells), 0).flooded()
    if bare := grid.cells(opening.ships & chart.water):
        return tr("The answer leaves out the ship that is given at {cell}.", cell=bare[0].label)
    if covered := grid.cells(opening.water & chart.ships):
        return tr("The answer has a ship on the water given at {cell}.", cell=covered[0].label)
    if broken := next(violations(chart), None):
        return broken.reason
    if chart.missing:
        return tr("A ship of {length} is missing.", length=max(chart.missing))
    return ""


def _touching(chart: Chart) -> Iterator[Violation]:
    grid = chart.grid
    for cell in singly(grid.corners(chart.ships) & chart.ships):
        for other in singly(grid.corners(cell) & chart.ships):
            if other > cell:
                pair = cell | other
                reason = tr(
                    "{cells} touch at a corner, which ships never do.", cells=grid.names(pair)
                )
                yield Violation(reason, pair, pair)


def _miscounted(chart: Chart) -> Iterator[Violation]:
    for line, cells, wanted in chart.puzzle.counts:
        if (cells & chart.ships).bit_count() > wanted:
            name = chart.grid.line_name(line)
            reason = tr("{line} should have no ship cells.", line=name)
            if wanted:
                reason = plural(
                    wanted,
                    "{line} should have only {count} ship cell.",
                    "{line} should have only {count} ship cells.",
                    line=name,
                )
            yield Violation(reason, cells & chart.ships, line=line)
        elif (cells & ~chart.water).bit_count() < wanted:
            reason = plural(
                wanted,
                "{line} has no room left for its {count} ship cell.",
                "{line} has no room left for its {count} ship cells.",
                line=chart.grid.line_name(line),
            )
            yield Violation(reason, cells & chart.water, line=line)


def _misshapen(chart: Chart) -> Iterator[Violation]:
    grid = chart.grid
    for mark, cell, ships, water in chart.puzzle.pieces:
        if extra := water & chart.ships:
            reason = tr("The ship at {cell} does not go on that way.", cell=grid.names(cell))
            yield Violation(reason, extra, cell | extra)
        elif mark in ENDS and not ships & ~chart.water:
            reason = tr("The end at {cell} is cut off from its ship.", cell=grid.names(cell))
            yield Violation(reason, ships, cell | ships)
    for cell in singly(chart.puzzle.middles):
        if not middle_ways(chart, cell):
            reason = tr(
                "The middle at {cell} needs ship on two facing sides.", cell=grid.names(cell)
            )
            yield Violation(reason, grid.sides(cell), cell)


def middle_ways(chart: Chart, cell: int) -> list[int]:
    """The pairs of facing neighbours through which a middle's ship can still go."""
    grid = chart.grid
    return [
        pair
        for pair in (grid.beside(cell), grid.above_and_below(cell))
        if (pair & ~chart.water).bit_count() == 2 and not grid.sides(cell) & ~pair & chart.ships
    ]


def _not_in_the_fleet(chart: Chart) -> Iterator[Violation]:
    grid = chart.grid
    fleet = chart.puzzle.fleet
    for run in chart.runs:
        if run.bit_count() > fleet[0] and not grid.corners(run) & run:
            yield Violation(tr("No ship is longer than {length}.", length=fleet[0]), run, run)
    lengths = [run.bit_count() for run in chart.whole]
    for length in sorted(set(lengths)):
        if lengths.count(length) > fleet.count(length) and length <= fleet[0]:
            alike = [run for run in chart.whole if run.bit_count() == length]
            reason = tr("There are more ships of {length} than the fleet has.", length=length)
            basis = sum(alike)
            for run in alike:
                basis |= grid.ends(run)
            yield Violation(reason, basis, sum(alike))

"""The techniques that look only at the marks as they stand. Each yields all that it can deduce.

Those past the easy ones take it that the easy ones have nothing left to say.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import and_
from types import MappingProxyType

from models.battleship.solitaire.advice.deduction import Deduction, Technique
from models.battleship.solitaire.rules.grid import Grid, Placement, singly
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import SINGLE, Count
from models.battleship.solitaire.rules.violations import middle_ways
from models.words import plural, tr, tr_noop

Finder = Callable[[Chart], Iterator[Deduction]]

MOST_PLACES = 6
"""More are too many for a person to compare."""

_SHAPES = MappingProxyType(
    {
        SINGLE: tr_noop("The boat at {cell} is a whole ship of 1."),
        "<": tr_noop("{cell} is a left end, and its ship goes on to the right."),
        ">": tr_noop("{cell} is a right end, and its ship goes on to the left."),
        "^": tr_noop("{cell} is a top end, and its ship goes on downward."),
        "v": tr_noop("{cell} is a bottom end, and its ship goes on upward."),
    }
)
_ACROSS = tr_noop("{cell} is the middle of a ship, which can only lie across.")
_UPRIGHT = tr_noop("{cell} is the middle of a ship, which can only lie up and down.")


def _corners(chart: Chart) -> Iterator[Deduction]:
    if chart.grid.corners(chart.ships) & chart.free:
        for run in chart.runs:
            if water := chart.grid.corners(run) & chart.free:
                reason = tr("Ships are straight and never touch, even at corners.")
                yield Deduction(Technique.CORNERS, reason, water=water, basis=run)


def _shape(chart: Chart) -> Iterator[Deduction]:
    grid = chart.grid
    free = chart.free
    for mark, cell, ships, water in chart.puzzle.pieces:
        if (ships | water) & free:
            reason = tr(_SHAPES[mark], cell=grid.names(cell))
            yield Deduction(Technique.SHAPE, reason, ships & free, water & free, cell)
    for cell in singly(chart.puzzle.middles):
        around = grid.sides(cell)
        if around & free and len(ways := middle_ways(chart, cell)) == 1:
            reason = tr(
                _ACROSS if ways[0] == grid.beside(cell) else _UPRIGHT, cell=grid.names(cell)
            )
            water = around & free & ~ways[0]
            yield Deduction(Technique.SHAPE, reason, ways[0] & free, water, cell | around & ~free)


def _line_full(chart: Chart) -> Iterator[Deduction]:
    for count in chart.puzzle.counts:
        if (water := count.cells & chart.free) and chart.lacks(count) == 0:
            name = chart.grid.line_name(count.line)
            reason = tr("{line} has a 0: no ship cells.", line=name)
            if count.wanted:
                reason = plural(
                    count.wanted,
                    "{line} already has its {count} ship cell.",
                    "{line} already has its {count} ship cells.",
                    line=name,
                )
            basis = count.cells & chart.ships
            yield Deduction(Technique.LINE_FULL, reason, 0, water, basis, count.line)


def _line_needs_all(chart: Chart) -> Iterator[Deduction]:
    for count in chart.puzzle.counts:
        if (ships := count.cells & chart.free) and chart.lacks(count) == ships.bit_count():
            reason = _why_all(chart.grid, count, ships)
            basis = count.cells & chart.water
            yield Deduction(Technique.LINE_NEEDS_ALL, reason, ships, 0, basis, count.line)


def _why_all(grid: Grid, count: Count, free: int) -> str:
    if count.wanted > 1:
        line = grid.line_name(count.line)
        return tr(
            "{line} needs all its free cells to reach {count}.", line=line, count=count.wanted
        )
    [cell] = grid.cells(free)
    if count.line < grid.height:
        reason = tr_noop("{cell} is the only cell left for row {row}'s 1.")
        return tr(reason, cell=cell.label, row=cell.row_label)
    reason = tr_noop("{cell} is the only cell left for column {column}'s 1.")
    return tr(reason, cell=cell.label, column=cell.col_label)


def _longest(chart: Chart) -> Iterator[Deduction]:
    longest = max(chart.missing, default=0)
    for run in _unfinished(chart):
        if run.bit_count() == longest and (water := chart.grid.ends(run) & chart.free):
            reason = tr(
                "No missing ship is longer than {length}, so this one is whole.", length=longest
            )
            yield Deduction(Technique.LONGEST, reason, water=water, basis=run, length=longest)


def _gap(chart: Chart) -> Iterator[Deduction]:
    grid = chart.grid
    shortest = min(chart.missing, default=1)
    if shortest == 1:
        return
    room = 0
    for place in grid.places(shortest):
        if not place.hull & chart.water:
            room |= place.hull
    for gap in grid.groups(chart.free & ~room):
        reason = tr(
            "The shortest missing ship is {length} long, and does not fit this gap.",
            length=shortest,
        )
        yield Deduction(Technique.GAP, reason, water=gap, basis=gap, length=shortest)


def _whichever_ship(chart: Chart) -> Iterator[Deduction]:
    for run in _unfinished(chart):
        places = [p for length in chart.missing for p in chart.places(length) if p.hull & run]
        if not 0 < len(places) <= MOST_PLACES:
            continue
        ships, water = _common(chart, [[place] for place in places])
        if ships or water:
            name = chart.grid.names(run & -run)
            reason = tr("Only one missing ship can cover {cell}, and in only one way.", cell=name)
            if len(places) > 1:
                reason = plural(
                    len(places),
                    "The missing ships can cover {cell} in {count} way.",
                    "The missing ships can cover {cell} in {count} ways.",
                    cell=name,
                )
            hulls = _hulls(places)
            yield Deduction(Technique.WHICHEVER_SHIP, reason, ships, water, run, places=hulls)


def _only_place(chart: Chart) -> Iterator[Deduction]:
    for length, count in chart.missing.items():
        if len(places := chart.places(length)) == count and _go_together(chart, places):
            reason = plural(
                count,
                "The missing ship of {length} fits in just {count} place. "
                "Numbers and marks rule out the rest.",
                "The missing ships of {length} fit in just {count} places. "
                "Numbers and marks rule out the rest.",
                length=length,
            )
            yield from _agreement(chart, Technique.ONLY_PLACE, reason, [places])


def _every_place(chart: Chart) -> Iterator[Deduction]:
    for length, count in chart.missing.items():
        if count == 1 and 1 < len(places := chart.places(length)) <= MOST_PLACES:
            reason = plural(
                len(places),
                "The missing ship of {length} can lie in {count} way. "
                "Numbers and marks rule out the rest.",
                "The missing ship of {length} can lie in {count} ways. "
                "Numbers and marks rule out the rest.",
                length=length,
            )
            yield from _agreement(chart, Technique.EVERY_PLACE, reason, [[p] for p in places])


def _spare_cell(chart: Chart) -> Iterator[Deduction]:
    grid = chart.grid
    for count in chart.puzzle.counts:
        room = count.cells & chart.free
        if room.bit_count() != chart.lacks(count) + 1:
            continue
        for cell in singly(grid.corners(room) & chart.free):
            if (taken := grid.corners(cell) & room).bit_count() == 2:
                reason = tr(
                    "{line} needs all its free cells but one. "
                    "A ship at {cell} would touch two of them, {cells}.",
                    line=grid.line_name(count.line),
                    cell=grid.names(cell),
                    cells=grid.names(taken),
                )
                yield Deduction(Technique.SPARE_CELL, reason, 0, cell, taken, count.line)


def _every_fit(chart: Chart) -> Iterator[Deduction]:
    for length, count in chart.missing.items():
        if 1 < count < len(places := chart.places(length)) <= MOST_PLACES:
            fits = [fit for fit in combinations(places, count) if _go_together(chart, fit)]
            reason = plural(
                count,
                "Try each way to fit the {count} missing ship of {length} in the outlined places.",
                "Try each way to fit the {count} missing ships of {length} in the outlined places.",
                length=length,
            )
            for found in _agreement(chart, Technique.EVERY_FIT, reason, fits):
                yield found._replace(places=_hulls(places))


def _unfinished(chart: Chart) -> list[int]:
    return [run for run in chart.runs if run not in chart.whole]


def _hulls(places: Sequence[Placement]) -> tuple[int, ...]:
    return tuple(place.hull for place in places)


def _go_together(chart: Chart, places: Sequence[Placement]) -> bool:
    if any(a.hull & (b.hull | b.halo) for a, b in combinations(places, 2)):
        return False
    ships = chart.ships | sum(_hulls(places))
    return all((cells & ships).bit_count() <= wanted for _, cells, wanted in chart.puzzle.counts)


def _common(chart: Chart, fits: Sequence[Sequence[Placement]]) -> tuple[int, int]:
    """The free cells that every fit covers, and those that every fit touches."""
    hulls = [sum(_hulls(fit)) for fit in fits]
    return reduce(and_, hulls, chart.free), reduce(and_, map(chart.grid.halo, hulls), chart.free)


def _agreement(
    chart: Chart, technique: Technique, reason: str, fits: Sequence[Sequence[Placement]]
) -> Iterator[Deduction]:
    """What holds in each of the ways in which the ships of one length can lie."""
    if fits:
        ships, water = _common(chart, fits)
        hulls = _hulls([place for fit in fits for place in fit])
        if ships or water:
            length = hulls[0].bit_count()
            yield Deduction(technique, reason, ships, water, places=hulls, length=length)


EASY: tuple[Finder, ...] = (_corners, _shape, _line_full, _line_needs_all)
MEDIUM: tuple[Finder, ...] = (_longest, _gap, _whichever_ship, _only_place)
HARD: tuple[Finder, ...] = (_every_place, _spare_cell, _every_fit)

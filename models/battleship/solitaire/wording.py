"""What is said about a position: on the page, and to screen readers."""

from collections import Counter
from types import MappingProxyType

from models.battleship.rules import Cell
from models.battleship.solitaire.advice.deduction import Deduction
from models.battleship.solitaire.rules.grid import Grid
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import MIDDLE, SINGLE, WATER
from models.words import listed, plural, sentences, tr, tr_noop

_GIVENS = MappingProxyType(
    {
        WATER: tr_noop("{cell} given water"),
        SINGLE: tr_noop("{cell} given ship of 1"),
        MIDDLE: tr_noop("{cell} given middle"),
        "<": tr_noop("{cell} given left end"),
        ">": tr_noop("{cell} given right end"),
        "^": tr_noop("{cell} given top end"),
        "v": tr_noop("{cell} given bottom end"),
    }
)


def rules() -> list[str]:
    """The rules in brief."""
    return [
        tr("The numbers at the right and below count the ship cells in their line."),
        tr("When a number fades, its line has enough. Click it to fill the rest with water."),
        tr("Ships are straight and never touch, even at corners."),
    ]


def score_in_words(score: float, size: str) -> str:
    """For example ``2 wrong marks on 8×8``."""
    return plural(
        int(score), "{count} wrong mark on {size}", "{count} wrong marks on {size}", size=size
    )


def details(grid: Grid, found: Deduction) -> list[str]:
    """What a hint says besides its sentence: a what-if's steps, or the places and the water."""
    if found.chain:
        supposed, *steps, ending = found.chain
        said = [supposed.reason, *(step.in_words(grid) for step in steps)]
        numbered = [tr("{number}. {step}", number=n, step=step) for n, step in enumerate(said, 1)]
        return [*numbered, sentences(ending.reason, tr("So step 1 cannot be right."))]
    notes = [_place(grid, hull) for hull in found.places]
    if notes:
        notes.append(tr("The yellow lines on the chart show where."))
    if found.has_much_water:
        notes.append(tr("The water is at {cells}.", cells=grid.names(found.water)))
    return notes


def _place(grid: Grid, hull: int) -> str:
    cells = grid.cells(hull)
    if len(cells) == 1:
        return tr("A ship of 1 fits at {cell}.", cell=cells[0].label)
    return tr(
        "A ship of {length} fits from {first} to {last}.",
        length=len(cells),
        first=cells[0].label,
        last=cells[-1].label,
    )


def still_to_find(missing: Counter[int]) -> str:
    """For example ``Still to find: 1 ship of 3 and 2 ships of 1``."""
    if not missing:
        return tr("Every ship is found")
    ships = (
        plural(count, "{count} ship of {length}", "{count} ships of {length}", length=length)
        for length, count in missing.items()
    )
    return tr("Still to find: {ships}", ships=listed(ships))


def cell_in_full(chart: Chart, cell: Cell) -> str:
    """A cell's mark, and how its row and column stand."""
    lines = (_tally(chart, cell.row), _tally(chart, chart.grid.height + cell.col))
    return ", ".join((_marked(chart, cell), *lines))


def line_in_full(chart: Chart, line: int) -> str:
    """How a line stands, and each of its cells."""
    cells = chart.grid.cells(chart.grid.lines[line])
    return ", ".join((_tally(chart, line), *(_marked(chart, cell) for cell in cells)))


def _marked(chart: Chart, cell: Cell) -> str:
    if given := chart.puzzle.givens.get(cell):
        return tr(_GIVENS[given], cell=cell.label)
    if chart.grid.bit(cell) & chart.ships:
        return tr("{cell} ship", cell=cell.label)
    if chart.grid.bit(cell) & chart.water:
        return tr("{cell} water", cell=cell.label)
    return tr("{cell} free", cell=cell.label)


def _tally(chart: Chart, line: int) -> str:
    name = chart.grid.line_name(line)
    wanted = (chart.puzzle.rows + chart.puzzle.columns)[line]
    if wanted is None:
        return tr("{line} has no number", line=name)
    marked = (chart.grid.lines[line] & chart.ships).bit_count()
    return tr("{line} has {marked} of {wanted}", line=name, marked=marked, wanted=wanted)

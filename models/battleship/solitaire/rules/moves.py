"""The moves of Solitaire, and which of them a gesture makes."""

from dataclasses import dataclass

from models.battleship.rules import Cell
from models.battleship.solitaire.rules.position import Chart
from models.play.game import IllegalMove
from models.play.record import Move
from models.words import plural, tr


@dataclass(frozen=True)
class MarkCells(Move):
    """Mark cells, over whatever they had. A whole drag is one of these."""

    ships: tuple[Cell, ...] = ()
    water: tuple[Cell, ...] = ()

    @property
    def cells(self) -> tuple[Cell, ...]:
        """All that it marks."""
        return self.ships + self.water

    def applied_to(self, chart: Chart) -> Chart:
        """The position after it."""
        ships = chart.grid.bits(self.ships)
        return chart.marked(ships, chart.grid.bits(self.water) & ~ships)


@dataclass(frozen=True)
class Erase(Move):
    """Rub marks out."""

    cells: tuple[Cell, ...]

    def applied_to(self, chart: Chart) -> Chart:
        return chart.erased(chart.grid.bits(self.cells))


def stroke(chart: Chart, cells: int, *, ships: bool) -> MarkCells | Erase:
    """What a click or a drag over some cells does, with the brush for ships or that for water.

    It marks the free ones. If there are none it rubs its own marks out, or else replaces the rest.
    """
    markable = cells & ~chart.puzzle.given_cells
    own = markable & (chart.ships if ships else chart.water)
    if own and not cells & chart.free:
        return Erase(chart.grid.cells(own))
    marked = chart.grid.cells(cells & chart.free or markable or cells & -cells)
    return MarkCells(ships=marked) if ships else MarkCells(water=marked)


def fill(chart: Chart, line: int) -> MarkCells:
    """Water in the rest of a line that has its count. Raises IllegalMove for any other."""
    name = chart.grid.line_name(line)
    count = next((count for count in chart.puzzle.counts if count.line == line), None)
    if count is None:
        raise IllegalMove(tr("{line} keeps its number secret.", line=name))
    if (lacks := chart.lacks(count)) > 0:
        raise IllegalMove(
            plural(
                lacks,
                "{line} still needs {count} ship cell.",
                "{line} still needs {count} ship cells.",
                line=name,
            )
        )
    if not count.cells & chart.free:
        raise IllegalMove(tr("{line} has no free cells left.", line=name))
    return MarkCells(water=chart.grid.cells(count.cells & chart.free))

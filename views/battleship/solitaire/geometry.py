"""Where a chart's cells, letters and numbers are in a box."""

from PyQt5.QtCore import QPointF, QRectF

from models.battleship.rules import Cell
from models.battleship.solitaire.rules.grid import Grid


class ChartGeometry:
    """The counts are one more column and one more row, so a `Cell` can stand for one of them."""

    def __init__(self, grid: Grid, box: QRectF, margin: float = 0, largest: float = 1000) -> None:
        """Centre the chart, with a ``margin`` for its coordinates and cells of whole pixels."""
        self.grid = grid
        across = (box.width() - margin) / (grid.width + 1)
        down = (box.height() - margin) / (grid.height + 1)
        self.side = max(1, int(min(across, down, largest)))
        self.margin = margin
        self._left = int(box.center().x() + (margin - self.side * (grid.width + 1)) / 2)
        self._top = int(box.center().y() + (margin - self.side * (grid.height + 1)) / 2)

    def cell_box(self, cell: Cell) -> QRectF:
        """The square of a cell or a count."""
        side = self.side
        return QRectF(self._left + cell.col * side, self._top + cell.row * side, side, side)

    def box_of(self, bits: int) -> QRectF:
        """The box from the first cell of a set to its last."""
        [first] = self.boxes(bits & -bits)
        [last] = self.boxes(1 << bits.bit_length() - 1)
        return first.united(last)

    def boxes(self, bits: int) -> list[QRectF]:
        """The square of each cell of a set."""
        return [self.cell_box(cell) for cell in self.grid.cells(bits)]

    def count_box(self, line: int) -> QRectF:
        """The square of a line's count."""
        grid = self.grid
        across = line < grid.height
        return self.cell_box(
            Cell(line, grid.width) if across else Cell(grid.height, line - grid.height)
        )

    def line_box(self, line: int) -> QRectF:
        """A line, with its count."""
        return self.box_of(self.grid.lines[line]).united(self.count_box(line))

    def line_counted_at(self, cell: Cell) -> int | None:
        """The line whose count stands here, if one does."""
        grid = self.grid
        if cell.col == grid.width and 0 <= cell.row < grid.height:
            return cell.row
        if cell.row == grid.height and 0 <= cell.col < grid.width:
            return grid.height + cell.col
        return None

    def cells_in(self, box: QRectF) -> int:
        """The set of the cells that a box reaches."""
        grid = self.grid
        first = self.cell_at(box.topLeft())
        last = self.cell_at(box.bottomRight())
        rows = grid.lines[: grid.height][max(first.row, 0) : max(last.row + 1, 0)]
        columns = grid.lines[grid.height :][max(first.col, 0) : max(last.col + 1, 0)]
        return sum(rows) & sum(columns)

    def cell_at(self, point: QPointF) -> Cell:
        """The cell under a point, which may be off the grid."""
        row = (point.y() - self._top) // self.side
        return Cell(int(row), int((point.x() - self._left) // self.side))

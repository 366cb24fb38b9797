"""A layout file: ten rows of ten cells, each ship or water."""

from models.battleship.rules import SIZE, SPOTS, Cell, Layout
from models.document import Document, Reading
from models.errors import LevelError, Problem


def parse(document: Document) -> Reading[Layout]:
    """Read a layout, or raise LevelError."""
    rows = [line.split(",") for line in document.lines if line.strip()]
    if len(rows) != SIZE or any(len(row) != SIZE or set(row) - {"0", "1"} for row in rows):
        raise LevelError(Problem(document.name, None, "this is not a Battleship layout"))
    layout = frozenset(Cell(r, c) for r in range(SIZE) for c in range(SIZE) if rows[r][c] == "1")
    if len(layout) != SPOTS:
        cause = f"{len(layout)} ship spots where {SPOTS} are needed"
        raise LevelError(Problem(document.name, None, cause))
    return Reading(layout)


def write(layout: Layout) -> str:
    """The clean form: commas between cells, 1 for ship and 0 for water."""
    rows = (("1" if (row, col) in layout else "0" for col in range(SIZE)) for row in range(SIZE))
    return "".join(",".join(row) + "\n" for row in rows)


def resemblance(document: Document) -> float:
    """How much the document looks like a layout, from 0 to 1."""
    return min(1.0, sum(line.count(",") == SIZE - 1 for line in document.lines[:50]) / SIZE)

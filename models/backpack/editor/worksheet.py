"""The editor's rows: text that may be half finished, and what is wrong with it cell by cell."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import partial
from typing import Any

from models.backpack.level_file import cells, checks, columns, shapes, totals, twists
from models.backpack.level_file.cells import is_blank
from models.backpack.level_file.numbers import read_capacity, read_value, read_weight
from models.backpack.level_file.parser import USUAL_PACKS, numbered_packs
from models.backpack.rules.level import MOST_ITEMS, MOST_PACKS, Level, Traveller, Treasure
from models.files.errors import LevelError, Problem
from models.files.safe_text import guard_cell, unguard_cell
from models.words import tr

Cells = tuple[str, ...]
"""One cell for each of the file's columns."""

COLUMNS = columns.COLUMNS
NAME, WEIGHT, VALUE, CAPACITY, REQUIRED, TWIST, SHAPE = range(len(COLUMNS))
EMPTY_ROW: Cells = ("",) * len(COLUMNS)

_LONGEST_CELL = 1000
_Readers = Sequence[Callable[[str], Any]]


def row_of(texts: Iterable[str]) -> Cells:
    """A row of the right width, each cell on one line."""
    row = (" ".join(text[:_LONGEST_CELL].replace("\0", "").split()) for text in texts)
    return (*row, *EMPTY_ROW)[: len(COLUMNS)]


def read_rows(text: str) -> list[Cells]:
    """The rows of a draft, or of a level in its clean form, less the header."""
    _, *lines = [*csv.reader(io.StringIO(text))] or [[]]
    return [
        row_of((totals.unescape(unguard_cell(name)), *rest)) for name, *rest in filter(None, lines)
    ]


def write_rows(rows: Sequence[Cells]) -> str:
    """The text of a draft. Empty rows at its end are dropped."""
    filled = max((number for number, row in enumerate(rows, 1) if any(row)), default=0)
    safe = ((guard_cell(totals.escape(name, False)), *rest) for name, *rest in rows[:filled])
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows((COLUMNS, *safe))
    return text.getvalue()


def is_traveller(row: Cells) -> bool:
    """Whether a row has a capacity."""
    return not is_blank(row[CAPACITY])


def is_item(row: Cells) -> bool:
    """Whether a row has something in it, and no capacity."""
    return any(row) and not is_traveller(row)


def has_shapes(rows: Sequence[Cells]) -> bool:
    """Whether any row has a shape."""
    return not all(is_blank(row[SHAPE]) for row in rows)


def faults(rows: Sequence[Cells]) -> dict[tuple[int, int], str]:
    """The cause of each faulty cell, by row and column, in reading order."""
    found: dict[tuple[int, int], str] = {}
    for number, row in enumerate(rows):
        for column, read in enumerate(_readers(row) if any(row) else ()):
            try:
                read(row[column])
            except ValueError as error:
                found[number, column] = str(error)
    for test, most, cause in (
        (is_traveller, MOST_PACKS, tr("a level has at most {most} travellers", most=MOST_PACKS)),
        (is_item, MOST_ITEMS, tr("a level has at most {most} items", most=MOST_ITEMS)),
    ):
        for number in [n for n, row in enumerate(rows) if test(row)][most:]:
            found[number, NAME] = cause
    if not found:
        filled = [number for number, row in enumerate(rows) if any(row)]
        for entry, fault in checks.faults([entry_of(rows[number]) for number in filled]).items():
            row = rows[filled[entry]]
            column = NAME if is_blank(row[TWIST]) else TWIST
            lacks_shape = has_shapes(rows) and is_blank(row[SHAPE])
            found[filled[entry], SHAPE if lacks_shape else column] = fault
    return dict(sorted(found.items()))


def entry_of(row: Cells) -> Traveller | Treasure:
    """What a row without faults holds."""
    name, weight, value, capacity, required, twist, shape = (
        read(cell) for read, cell in zip(_readers(row), row, strict=True)
    )
    if is_traveller(row):
        return Traveller(name, capacity, twist, shape and shape.turned(0))
    return Treasure(name, weight, value, required, twist, shape)


def level_of(rows: Sequence[Cells]) -> Level:
    """The level, with the usual packs if it has no travellers. Raises LevelError."""
    if found := faults(rows):
        causes = ((tr("Row {number}", number=n + 1), cause) for (n, _), cause in found.items())
        raise LevelError(*(Problem(row, None, cause) for row, cause in causes))
    level = checks.level_from([entry_of(row) for row in rows if any(row)])
    if not level.items:
        raise LevelError(Problem(tr("This level"), None, tr("there are no items yet")))
    return level._replace(travellers=level.travellers or numbered_packs(USUAL_PACKS))


def _readers(row: Cells) -> _Readers:
    if is_traveller(row):
        return (
            cells.read_name,
            _read_nothing,
            _read_nothing,
            partial(_read_kg, read_capacity, row[SHAPE]),
            str,
            twists.read_doubling,
            shapes.read_bag_shape,
        )
    return (
        cells.read_name,
        partial(_read_kg, read_weight, row[SHAPE]),
        read_value,
        str,
        cells.read_yes_no,
        twists.read_item_twist,
        shapes.read_item_shape,
    )


def _read_kg(read: Callable[[str], Decimal], shape_cell: str, text: str) -> Decimal:
    """A weight or a capacity, which a shape settles. A faulty shape is marked in its own cell."""
    try:
        shape = shapes.read_bag_shape(shape_cell)
    except ValueError:
        return Decimal(0)
    if shape is None:
        return read(text)
    return shapes.weight_of(shape, None if is_blank(text) else read(text))


def _read_nothing(text: str) -> None:
    if not is_blank(text):
        raise ValueError(tr("a row with a capacity is a traveller, and has no weight or value"))

"""What a paste from a spreadsheet does to the editor's rows."""

import csv
import io
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from models.backpack import level_file
from models.backpack.editor import worksheet
from models.backpack.editor.worksheet import (
    CAPACITY,
    COLUMNS,
    EMPTY_ROW,
    VALUE,
    WEIGHT,
    Cells,
    row_of,
)
from models.backpack.level_file.cells import is_blank
from models.backpack.level_file.checks import TOO_MANY_ITEMS
from models.backpack.level_file.columns import HEADERLESS, ListHeader, read_header
from models.backpack.level_file.numbers import (
    DecimalMark,
    decimal_mark,
    is_numeric,
    read_value,
    read_weight,
    unit_of,
)
from models.backpack.level_file.rows import MOST_ROWS, Row, read_table
from models.backpack.rules.level import MOST_ITEMS
from models.backpack.rules.wording import digits
from models.files.document import Document
from models.files.errors import LevelError, Problem
from models.files.safe_text import guard_cell, quote, unguard_cell
from models.words import tr, tr_noop

_SOURCE = tr_noop("The paste")


class Pasted(NamedTuple):
    """The rows after a paste, the row to show, and what the player should know."""

    rows: list[Cells]
    at: int
    warnings: tuple[Problem, ...] = ()


def paste(rows: Sequence[Cells], text: str, top: int, left: int) -> Pasted:
    """Add whole rows, or write loose cells over those at the cursor. Raises LevelError.

    Travellers together with items are a whole level, which takes the place of all the rows.
    """
    document = Document.from_text(text, tr(_SOURCE))
    table = split_rows(document)
    if not any(_is_whole_row(row.cells) for row in table):
        return Pasted(_overwrite(rows, document, top, left), top)
    new, warnings = _as_a_file(document, table)
    if any(map(worksheet.is_traveller, new)) and any(map(worksheet.is_item, new)):
        rows = []
    return Pasted(_within_limit([*rows, *new]), len(rows), warnings)


def split_rows(document: Document) -> list[Row]:
    """Split pasted text into rows of cells, less empty rows. Raises LevelError if it is vast."""
    has_tabs = any("\t" in line for line in document.lines)
    one_column = all(map(is_numeric, filter(None, document.lines[:MOST_ROWS])))
    rows = read_table(document, "\t" if has_tabs or one_column else "")
    if len(rows) > MOST_ROWS:
        raise _refusal(tr(TOO_MANY_ITEMS, most=MOST_ITEMS))
    return rows


def copied(table: Iterable[Iterable[str]]) -> str:
    """Cells as a spreadsheet puts them on the clipboard, which is how ``paste`` reads them."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(map(guard_cell, row) for row in table)
    return text.getvalue().removesuffix("\n")


def _is_whole_row(row: Sequence[str]) -> bool:
    """Whether it is a header, or a name and then at least two cells with a number among them."""
    name, *rest = row
    named = bool(name) and not is_numeric(name)
    return bool(read_header(row)) or (named and len(rest) > 1 and any(map(is_numeric, rest)))


def _as_a_file(document: Document, table: list[Row]) -> tuple[list[Cells], tuple[Problem, ...]]:
    """Read rows as the file reader does; if it refuses a plain table, keep them to be mended."""
    start, header = next(
        ((n + 1, found) for n, row in enumerate(table) if (found := read_header(row.cells))),
        (0, HEADERLESS),
    )
    try:
        reading = level_file.parse(document, usual_packs=False)
    except LevelError:
        too_wide = any(any(row.cells[header.width :]) for row in table[start:])
        if header.clash or too_wide or header.by_role.keys() & {"quantity", "unit", "worn"}:
            raise
        return _cell_by_cell(
            [row for row in table[start:] if not read_header(row.cells)], header
        ), ()
    return worksheet.read_rows(level_file.write(reading.level)), reading.warnings


def _cell_by_cell(table: list[Row], header: ListHeader) -> list[Cells]:
    """Put cells in the editor's order of columns, with their numbers in its plain form."""
    rows = [row_of(map(row._replace(header=header).cell, COLUMNS)) for row in table]
    return _plain_numbers(rows, [header.unit(role) for role in COLUMNS])


def _overwrite(rows: Sequence[Cells], document: Document, top: int, left: int) -> list[Cells]:
    """Write a block of cells, parted by tabs, from the cursor on."""
    try:
        block = list(csv.reader(io.StringIO("\n".join(document.lines)), delimiter="\t"))
    except csv.Error:
        raise _refusal(tr("a cell is too long")) from None
    if any(any(line[len(COLUMNS) - left :]) for line in block):
        raise _refusal(tr("it is too wide to go at the cursor"))
    changed = _within_limit([*rows, *[EMPTY_ROW] * (top + len(block) - len(rows))])
    placed = _plain_numbers(
        [row_of([*[""] * left, *map(unguard_cell, line)]) for line in block], EMPTY_ROW
    )
    for number, (line, new) in enumerate(zip(block, placed, strict=True), top):
        old = changed[number]
        right = left + max(1, len(line))
        changed[number] = (*old[:left], *new[left:right], *old[right:])
    return changed


def _plain_numbers(rows: list[Cells], units: Sequence[str]) -> list[Cells]:
    """Rewrite numbers in kg with a decimal point, going by the mark that they show together."""
    numbers = [row[column] for row in rows for column in (WEIGHT, VALUE, CAPACITY)]
    mark = decimal_mark(numbers, DecimalMark.LIKELY_POINT)
    return [tuple(_plain(cell, n, units[n], mark) for n, cell in enumerate(row)) for row in rows]


def _plain(cell: str, column: int, unit: str, mark: DecimalMark) -> str:
    """One cell. A faulty one is kept for the table to mark, unless the table would misread it."""
    if column not in (WEIGHT, VALUE, CAPACITY) or is_blank(cell):
        return cell
    with suppress(ValueError):
        if column == VALUE:
            return digits(read_value(cell, mark))
        return digits(read_weight(cell, unit or "kg", mark))
    if column != VALUE and unit and is_numeric(cell) and not unit_of(cell):
        cell = f"{cell} {unit}"
    try:
        (read_value if column == VALUE else read_weight)(cell)
    except ValueError:
        return cell
    raise _refusal(
        tr("it is not clear what {cell} means beside the other numbers", cell=quote(cell))
    )


def _within_limit(rows: list[Cells]) -> list[Cells]:
    """The rows, unless there are far too many."""
    if len(rows) > MOST_ROWS:
        raise _refusal(tr("the table holds at most {most_rows:,} rows", most_rows=MOST_ROWS))
    return rows


def _refusal(cause: str) -> LevelError:
    return LevelError(Problem(tr(_SOURCE), None, cause))

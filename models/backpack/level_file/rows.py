"""Split the text of an item list into rows of cells, whatever stands between them.

The csv module is not used to read, because it has no middle way: either it refuses a space
after a closing quote, or it lets a quote that is never closed swallow the rest of the file.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from models.backpack.level_file.cells import is_blank
from models.backpack.level_file.columns import HEADERLESS, ListHeader, read_header
from models.backpack.level_file.numbers import is_numeric
from models.files.document import Document

MOST_COLUMNS = 100
MOST_ROWS = 1000
_SAMPLE = 30
_NOTHING = re.compile(r'[\s,;|"]*')


class Row(NamedTuple):
    """The cells of a row, and the line on which it begins."""

    line: int
    cells: tuple[str, ...]
    separator: str
    swallows: bool
    """Whether one quoted cell runs over what could be further rows."""
    header: ListHeader = HEADERLESS

    @property
    def text(self) -> str:
        """Its filled cells, for a message."""
        return ", ".join(filter(None, self.cells))

    @property
    def has_numbers(self) -> bool:
        """Whether it has several cells, and a number among them."""
        return len(self.cells) > 1 and any(map(is_numeric, self.cells))

    def cell(self, role: str) -> str:
        """Its cell for a role, which is empty if there is no such column."""
        column = self.header.by_role.get(role)
        return self.cells[column.place] if column and column.place < len(self.cells) else ""

    def unit(self, role: str) -> str:
        """The unit of a bare number: from the row's unit column, or else from the heading."""
        return self.header.unit(role) if is_blank(self.cell("unit")) else self.cell("unit")


def read_table(document: Document, separator: str = "") -> list[Row]:
    """The rows that are not empty, up to one more than `MOST_ROWS`."""
    separator = separator or next((row.separator for row in sample_rows(document)), ",")
    return list(islice(_rows("\n".join(document.lines), separator), MOST_ROWS + 1))


def sample_rows(document: Document) -> list[Row]:
    """The first few rows, split in the way that suits them best."""
    text = "\n".join(document.lines)
    return max((list(islice(_rows(text, mark), _SAMPLE)) for mark in "\t;,|"), key=_fit)


def _fit(rows: list[Row]) -> tuple[int, int]:
    """How well the rows were split: how many are a header or hold numbers, then the numbers."""
    split = [row.cells for row in rows if len(row.cells) > 1]
    numbers = [min(2, sum(map(is_numeric, cells))) for cells in split]
    return sum(map(bool, numbers)) + any(map(read_header, split)), sum(numbers)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Each row that is not empty. A cell is quoted only if its quotes enclose all of it."""
    mark = re.escape(separator)
    gap = " *" if separator == "\t" else "[ \t]*"
    quoted = rf'{gap}"([^"]*(?:""[^"]*){{0,1000}})"{gap}'
    curly = rf"{gap}“([^”{mark}\n]{{0,200}}{mark}[^”\n]{{0,200}})”{gap}"
    cell = re.compile(rf"(?:{quoted}|{curly}|([^{mark}\n]*))({mark}|\n|\Z)")
    position = counted = 0
    line = 1
    while (nothing := _NOTHING.match(text, position)) and nothing.end() < len(text):
        position = max(position, text.rfind("\n", position, nothing.end()) + 1)
        line += text.count("\n", counted, position)
        counted = position
        cells: list[str] = []
        while len(cells) < MOST_COLUMNS and (found := cell.match(text, position)):
            cells.append(found[1].replace('""', '"') if found[1] else found[2] or found[3] or "")
            position = found.end()
            if found[4] != separator:
                break
        else:  # whatever is left of the line becomes one last cell
            end = text.find("\n", position) % (len(text) + 1)
            cells.append(text[position:end].strip(f'{separator}" \t'))
            position = end
        swallows = any("\n" in cell and cell.count(separator) > 1 for cell in cells)
        yield Row(line, tuple(map(str.strip, cells)), separator, swallows)

"""Split the text of an item list into rows of cells, whatever stands between them.

The csv module is not used to read, because it has no middle way: either it refuses a space
after a closing quote, or it lets a quote that is never closed swallow the rest of the file.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from models.backpack.level_file.columns import read_header
from models.backpack.level_file.numbers import is_numeric
from models.files.document import Document
from models.files.errors import LevelError, Problem
from models.words import tr

MOST_COLUMNS = 100
MOST_ROWS = 1000

_SEPARATORS = "\t;,|"
_SAMPLE = 30
_NOTHING = re.compile(r'[\s,;|"]*')


class Row(NamedTuple):
    """The cells of a row, and the line on which it begins.

    ``swallows`` is set if one quoted cell runs over what could be further rows.
    """

    line: int
    cells: tuple[str, ...]
    swallows: bool

    @property
    def text(self) -> str:
        """Its filled cells, for a message."""
        return ", ".join(filter(None, self.cells))


class Rows(NamedTuple):
    """The rows that are not empty, up to one more than `MOST_ROWS`."""

    separator: str
    rows: list[Row]


def read_table(document: Document, separator: str | None = None) -> Rows:
    """Split a document. Raises LevelError if a row has too many cells."""
    text = "\n".join(document.lines)
    separator = separator or max(_SEPARATORS, key=lambda mark: _fit(_sample(text, mark)))
    rows = list(islice(_rows(text, separator), MOST_ROWS + 1))
    for row in rows:
        if any(row.cells[MOST_COLUMNS:]):
            cause = tr("a row has at most {most_columns} cells", most_columns=MOST_COLUMNS)
            raise LevelError(Problem(document.name, row.line, cause))
    return Rows(separator, rows)


def sample_rows(document: Document) -> list[Row]:
    """The first few rows, split in the way that suits them best."""
    text = "\n".join(document.lines)
    return max((_sample(text, mark) for mark in _SEPARATORS), key=_fit)


def _sample(text: str, separator: str) -> list[Row]:
    """The first few rows, as this separator splits them."""
    return list(islice(_rows(text, separator), _SAMPLE))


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
        yield Row(line, tuple(map(str.strip, cells)), swallows)

"""Tell apart the lines of a layout file: rows of cells, column labels, and words."""

import re
from collections import Counter
from collections.abc import Iterator, Sized
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from models.battleship.rules import SIZE
from models.files.document import Document
from models.files.safe_text import narrow
from models.words import plural

LABELS = (
    tuple("ABCDEFGHIJ"),
    tuple(str(number + 1) for number in range(SIZE)),
    tuple(str(number) for number in range(SIZE)),
)
MOST_LINES = 1000

_LONGEST_LINE = 500
# A stray tab or a bar beside a label is only a space, so those must come in numbers.
_SEPARATORS = ((",", 2), (";", 2), ("\t", SIZE // 2), ("|", SIZE // 2))
_FILLED = re.compile(r'[^\s,;|"]')
_COMMENT = re.compile(r'[\s"]*#+(?: \s*[^\W\dxX]|[^\W\dxX][^,;\t]*$)')
_NUMBER = re.compile(r"([01])(?:[.,]0+)?(?:[eE][-+]?0+)?")
_LABEL = re.compile(r"(?:row ?)?([a-j]|[0-9]{1,2})[.:)]?", re.IGNORECASE)
_RULER = re.compile(r"[\s,;|+:]*[-=_*~]{2}[-=_*~\s,;|+:]*")
_BRACKETED = re.compile(r"[\[({]([^\[\](){}]{0,500})[\])}]")
_PUNCTUATION = re.compile(r"""^[\w\s\[\]"']{1,40}[=:][\w\s.]*[\[({]|[\[\](){}"'\ufe0f]""")
"""Brackets, quotes, an emoji's modifier, and what a program writes before them: ``grid = [``."""
_LONGEST_PROGRAM = 20_000


class LineKind(Enum):
    """What a line is. An EMPTY line holds only separators: it may be water, or a margin."""

    ROW = auto()
    EMPTY = auto()
    HEADER = auto()
    WORDS = auto()


class GridLine(NamedTuple):
    """A line of the file, split into cells."""

    number: int
    kind: LineKind
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[int]:
        """The positions of the cells that are not empty."""
        return [place for place, cell in enumerate(self.cells) if cell]


def read_lines(document: Document) -> list[GridLine]:
    """The lines that matter, up to one more than `MOST_LINES`."""
    texts = _listed_rows(document) or list(islice(_texts(document), MOST_LINES + 1))
    ruled = {number for number, text in texts if _RULER.fullmatch(text)}
    split = [(number, cells) for number, text in texts if (cells := _split(text))]
    split = [
        (number, cells) for number, cells in split if number not in ruled or len(cells) == SIZE
    ]
    marks = _marks([cells for _, cells in split])
    return [
        GridLine(number, _classify(cells, marks), tuple(cells))
        for number, cells in split
        # Signs side by side are a ruled line, unless this file draws with them.
        if number not in ruled or marks.issuperset(cells)
    ]


def label(cell: str) -> str | None:
    """The row or column label in a cell, without its trimmings."""
    found = _LABEL.fullmatch(cell)
    return found[1].upper() if found else None


def counted_cells(cells: Sized) -> str:
    """For example ``9 cells``."""
    return plural(len(cells), "{count} cell", "{count} cells")


def _texts(document: Document) -> Iterator[tuple[int, str]]:
    """Numbered lines of bounded length, less blanks, comments and endless empty rows."""
    empties = 0
    for number, text in enumerate(document.lines, 1):
        if _FILLED.search(text):
            if not _is_comment(text):
                empties = 0
                more = "?" if _FILLED.search(text, _LONGEST_LINE) else ""
                yield number, text[:_LONGEST_LINE] + more
        elif empties <= SIZE and len(text) > 1 and _separator(text):
            empties += 1
            yield number, text[:_LONGEST_LINE]


def _is_comment(text: str) -> bool:
    """Whether it begins with # and words, and is not a row that is drawn with # and a letter."""
    if not _COMMENT.match(text):
        return False
    cells = _split(text[:_LONGEST_LINE])
    return len(cells) != SIZE or len(set(cells)) > 2


def _separator(text: str) -> str | None:
    """What stands between the cells of a line, or None for spaces or nothing."""
    return next((mark for mark, least in _SEPARATORS if text.count(mark) >= least), None)


def _listed_rows(document: Document) -> list[tuple[int, str]]:
    """The rows of a program's list of lists, however they are spread over its lines."""
    text = "\n".join(document.lines[:MOST_LINES])[:_LONGEST_PROGRAM]
    rows = [
        (text.count("\n", 0, found.start()) + 1, " ".join(found[1].split()))
        for found in _BRACKETED.finditer(text)
        if len(re.split(r"[,\s]+", found[1])) > SIZE // 2
    ]
    return rows if len(rows) > SIZE // 2 else []


def _split(text: str) -> list[str]:
    """The cells of a line. Without a separator each character is one, apart from a label."""
    text = narrow(text).replace("…", "...")
    if len(boxes := _BRACKETED.findall(text)) > SIZE // 2:  # such as: A [ ][X][ ]
        return [*re.split(r"[\[({]", text)[0].split(), *map(str.strip, boxes)]
    text = _PUNCTUATION.sub("", text)
    if separator := _separator(text):
        return [_plain(cell.strip()) for cell in text.split(separator)]
    words = re.findall(r"[^\s,;|]+", text)
    if len(words) >= SIZE - 2:
        return [_plain(word) for word in words]
    if len(words) > 1 and label(words[0]):
        return [words[0], *"".join(words[1:])]
    return list("".join(words))


def _plain(cell: str) -> str:
    """A cell as it is, except that 1.0 and 0E+00 are 1 and 0."""
    return cell[0] if _NUMBER.fullmatch(cell) else cell


def _marks(lines: list[list[str]]) -> set[str]:
    """What the grid is drawn with: whatever comes twice in the lines that are mostly one mark."""
    wide = [cells for cells in lines if len(cells) >= SIZE // 2 and not _is_header(cells)]
    everywhere = Counter(cell for cells in wide for cell in cells)
    water = max(everywhere, key=everywhere.__getitem__, default="")
    rows = [cells for cells in wide if 2 * cells.count(water) >= len(cells)]
    seen = Counter(cell for cells in rows for cell in cells)
    return {"", *(cell for cell, times in seen.items() if times > 1)}


def _classify(cells: list[str], marks: set[str]) -> LineKind:
    """What a line is. A row with a slip in it is still a row."""
    filled = [cell for cell in cells if cell]
    if not filled:
        return LineKind.EMPTY
    if _is_header(filled):
        return LineKind.HEADER
    odd = [cell for cell in filled[bool(label(filled[0])) :] if cell not in marks]
    if len(set(odd)) > 1 and sum(len(cell) > 2 and cell.isalpha() for cell in set(filled)) > 2:
        return LineKind.WORDS  # such as a record in some other table
    if len(filled) < SIZE - 2 and any(len(cell) > 2 and cells.count(cell) == 1 for cell in odd):
        return LineKind.WORDS  # such as a title among a spreadsheet's empty cells
    # A ship that lies along a row may have a mark which no other line has.
    wide = len(cells) >= SIZE
    known = sum(
        cell not in odd or (wide and cell in near) for cell, near in _with_neighbours(cells)
    )
    return LineKind.ROW if known >= max(3, 0.7 * len(cells)) else LineKind.WORDS


def _with_neighbours(cells: list[str]) -> Iterator[tuple[str, list[str]]]:
    for place, cell in enumerate(cells):
        yield cell, cells[max(0, place - 1) : place] + cells[place + 1 : place + 2]


def _is_header(filled: list[str]) -> bool:
    text = "".join(filled).upper()
    return text.endswith(("1234567890", *("".join(labels) for labels in LABELS)))

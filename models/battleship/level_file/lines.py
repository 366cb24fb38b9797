"""Tell apart the lines of a layout file: rows of cells, column labels, and words."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from models.battleship.rules import SIZE
from models.files.document import Document
from models.files.safe_text import narrow

SHIP = frozenset({"1", "x", "X", "×"})
WATER = frozenset({"0", ".", "-", "–", "·", ""})
MARKS = SHIP | WATER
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
_WORD = re.compile(r"[^\W\dxXoO_]{2}|[^\W\dxX_]{3}|\d{4}[/.-]\d\d|\d\d[/.-]\d{4}|\b20\d\d\b")
_RULER = re.compile(r"[\s,;|+:]*[-=_*~]{2}[-=_*~\s,;|+:]*")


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
    texts = list(islice(_texts(document), MOST_LINES + 1))
    # Dashes side by side are a ruled line, unless this file draws its water that way.
    dashed = any(re.search("--[1xX]|[1xX]--", text) for _, text in texts)
    return [
        _classify(number, text)
        for number, text in texts
        if not _RULER.fullmatch(text) or (dashed and set(text.strip()) == {"-"})
    ]


def label(cell: str) -> str | None:
    """The row or column label in a cell, without its trimmings."""
    found = _LABEL.fullmatch(cell)
    return found[1].upper() if found else None


def _texts(document: Document) -> Iterator[tuple[int, str]]:
    """Numbered lines of bounded length, less blanks, comments and endless empty rows."""
    empties = 0
    for number, text in enumerate(document.lines, 1):
        if _FILLED.search(text):
            if not _COMMENT.match(text):
                empties = 0
                more = "?" if _FILLED.search(text, _LONGEST_LINE) else ""
                yield number, text[:_LONGEST_LINE] + more
        elif empties <= SIZE and len(text) > 1 and _separator(text):
            empties += 1
            yield number, text[:_LONGEST_LINE]


def _separator(text: str) -> str | None:
    """What stands between the cells of a line, or None for spaces or nothing."""
    return next((mark for mark, least in _SEPARATORS if text.count(mark) >= least), None)


def _split(text: str) -> list[str]:
    """The cells of a line. Without a separator each character is one, apart from a label."""
    text = narrow(text).replace('"', "").replace("…", "...")
    if separator := _separator(text):
        return [_plain(cell.strip()) for cell in text.split(separator)]
    words = re.findall(r"[^\s,;|]+", text)
    if len(words) >= SIZE:
        words = [_plain(word) for word in words]
    if len(words) > 1 and label(words[0]):
        return [words[0], *"".join(words[1:])]
    return list("".join(words))


def _plain(cell: str) -> str:
    """A cell as it is, except that 1.0 and 0E+00 are 1 and 0."""
    return cell[0] if _NUMBER.fullmatch(cell) else cell


def _classify(number: int, text: str) -> GridLine:
    """Split a line and say what it is. A row with a slip in it is still a row."""
    cells = _split(text)
    filled = [cell for cell in cells if cell]
    marks = sum(cell in MARKS for cell in cells)
    if not filled:
        kind = LineKind.EMPTY
    elif _is_header(filled):
        kind = LineKind.HEADER
    elif marks < max(3, 0.7 * len(cells)):
        kind = LineKind.WORDS
    elif _WORD.search(text) and sum(cell in MARKS for cell in filled) < SIZE - 2:
        kind = LineKind.ROW if label(filled[0]) and set(filled[1:]) <= MARKS else LineKind.WORDS
    else:
        kind = LineKind.ROW
    return GridLine(number, kind, tuple(cells))


def _is_header(filled: list[str]) -> bool:
    """Whether the cells end with the ten column labels."""
    text = "".join(filled).upper()
    return text.endswith(("1234567890", *("".join(labels) for labels in LABELS)))

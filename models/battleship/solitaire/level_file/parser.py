"""Reads a puzzle in any of its forms, and writes the clean one."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import chain, islice
from types import MappingProxyType

from models.battleship.rules import Cell
from models.battleship.solitaire.advice.ladder import solve
from models.battleship.solitaire.level_file import limits
from models.battleship.solitaire.level_file.puzz_link import ADDRESS, read_address
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import FLEETS, UNKNOWN, Puzzle
from models.files.document import EMPTY, Document, Reading
from models.files.errors import LevelError, Problem
from models.files.safe_text import narrow, quote
from models.words import plural, tr

_HEADING = r"(?i)(?:battleships? )?solitaire\b"
_MARKS = MappingProxyType(dict(zip("?0.~SM<>^V", "??..SM<>^v", strict=True)))
_BIMARU_MARKS = MappingProxyType(dict(zip("WCMTBLR", ".SM^v<>", strict=True)))
_QUICK_SECONDS = 1.0
_MOST_TEXT = 2000
"""Lines in a file, and characters in a line."""
_TITLE_LINES = 5
"""So many lines may come before the puzzle."""


class _Lines:
    """The lines that say something, with spaces for separators. It knows where it has got to."""

    def __init__(self, document: Document) -> None:
        self.number: int | None = None
        self._rest = self._tidied(document)

    def _tidied(self, document: Document) -> Iterator[str]:
        for number, line in enumerate(document.lines, 1):
            if max(number, len(line)) > _MOST_TEXT:
                self.number = number
                raise ValueError(tr("this is not a Solitaire puzzle: it is far too long"))
            text = " ".join(re.findall(r'[^\s,;"|]+', narrow(line)))
            if text and not text.startswith(("#", "```")):
                self.number = number
                yield text

    def __iter__(self) -> Iterator[str]:
        return self._rest

    def take(self) -> str:
        if line := next(self._rest, ""):
            return line
        raise ValueError(tr("the file ends here, before the puzzle does"))


def parse(document: Document) -> Reading[Puzzle]:
    """Read a puzzle, with a warning unless it has just one solution. Raises LevelError."""
    puzzle = read(document)
    caveat = solve(Chart.opening(puzzle), seconds=_QUICK_SECONDS).caveat
    if not puzzle.adds_up:
        caveat = tr("This puzzle has no solution: its counts do not add up to its fleet.")
    caveats = [Problem(document.name, None, caveat)] if caveat else []
    return Reading(puzzle, (*document.doubts, *caveats))


def read(document: Document) -> Puzzle:
    """Read a puzzle without solving it. Raises LevelError."""
    lines = _Lines(document)
    try:
        reader, first = _find_start(lines)
        puzzle = reader(first, lines)
        if extra := next(iter(lines), ""):
            raise ValueError(tr("{text} comes after the end of the puzzle", text=quote(extra)))
    except ValueError as error:
        fault = Problem(document.name, lines.number, str(error))
        raise LevelError(fault, *document.doubts) from None
    return puzzle


def resemblance(document: Document) -> float:
    """How much the document looks like a puzzle, from 0 to 1."""
    reader = None
    try:
        reader, _ = _find_start(_Lines(document))
        if reader is _read_toronto:  # Only digits mark it, and a Battleship layout has them too.
            read(document)
    except ValueError:
        return 0.4 if reader else 0.0
    return 1.0


def write(puzzle: Puzzle) -> str:
    """The clean form."""
    grid = puzzle.grid
    table = [["", *map(_count_text, puzzle.columns)]]
    for row, count in enumerate(puzzle.rows):
        marks = (puzzle.givens.get(Cell(row, col), UNKNOWN) for col in range(grid.width))
        table.append([_count_text(count), *marks])
    width = max(len(word) for line in table for word in line)
    heading = "Solitaire, ships " + " ".join(map(str, puzzle.fleet))
    return "\n".join([heading, *(" ".join(w.rjust(width) for w in line) for line in table), ""])


def _count_text(count: int | None) -> str:
    return UNKNOWN if count is None else str(count)


def _count(word: str) -> int | None:
    return None if word in (UNKNOWN, "-") else limits.number(word)


def _find_start(lines: _Lines) -> tuple[Callable[[str, _Lines], Puzzle], str]:
    """The reader of the file's form, and the form's first line."""
    for line in islice(lines, _TITLE_LINES + 1):
        if re.search(ADDRESS, line):
            return _read_address, line
        if re.match(_HEADING + r":? (?:ships|\d)", line):
            return _read_ours, line
        if re.match(r"(?i)ROW \d", line):
            return _read_bimaru, line
        if re.fullmatch(r"[0-9]+", line):
            return _read_toronto, line
    if lines.number is None:
        raise ValueError(tr(EMPTY))
    lines.number = None
    example = "Solitaire, ships 3 2 1"
    raise ValueError(
        tr("this is not a Solitaire puzzle, which begins like “{example}”", example=example)
    )


def _read_address(line: str, _lines: _Lines) -> Puzzle:
    return read_address(re.findall(ADDRESS, line)[0])


def _read_ours(heading: str, lines: _Lines) -> Puzzle:
    lengths = re.sub(_HEADING + r":? (?:ships:?)?", "", heading).split()
    fleet = limits.fleet(map(limits.number, lengths))
    columns = tuple(map(_count, lines.take().split()))
    limits.side(len(columns))
    rows: list[int | None] = []
    givens: dict[Cell, str] = {}
    for line in chain([lines.take()], lines):
        count, _, marks = line.partition(" ")
        rows.append(_count(count))
        givens |= _givens(limits.side(len(rows)) - 1, marks, len(columns))
    return Puzzle(tuple(rows), columns, fleet, givens)


def _read_toronto(first: str, lines: _Lines) -> Puzzle:
    height = limits.side(len(first))
    columns = tuple(map(limits.number, lines.take().replace(" ", "")))
    limits.side(len(columns))
    ships = enumerate(map(limits.number, lines.take().replace(" ", "")), 1)
    fleet = limits.fleet(length for length, count in ships for _ in range(count))
    givens: dict[Cell, str] = {}
    for row in range(height):
        givens |= _givens(row, lines.take(), len(columns))
    return Puzzle(tuple(map(int, first)), columns, fleet, givens)


def _givens(row: int, text: str, width: int) -> dict[Cell, str]:
    marks = [_mark(each, _MARKS) for each in text.replace(" ", "")]
    if len(marks) != width:
        cause = plural(
            len(marks),
            "this row has {count} cell, and the grid is {width} wide",
            "this row has {count} cells, and the grid is {width} wide",
            width=width,
        )
        raise ValueError(cause)
    return {Cell(row, col): mark for col, mark in enumerate(marks) if mark != UNKNOWN}


def _mark(text: str, marks: Mapping[str, str]) -> str:
    if text.upper() not in marks:
        known = " ".join(marks).replace("V", "v")
        raise ValueError(
            tr("{mark} is not one of the marks {known}", mark=quote(text), known=known)
        )
    return marks[text.upper()]


def _read_bimaru(first: str, lines: _Lines) -> Puzzle:
    rows = _labelled("ROW", first)
    columns = _labelled("COLUMN", lines.take())
    givens: dict[Cell, str] = {}
    for _ in range(limits.number(lines.take())):
        words = lines.take().split()
        if len(words) != 4 or words[0].upper() != "HINT":
            raise ValueError(tr("a given cell is written like “{example}”", example="HINT 0 0 T"))
        cell = Cell(limits.number(words[1]), limits.number(words[2]))
        if cell.row >= len(rows) or cell.col >= len(columns):
            raise ValueError(tr("this cell is off the grid, whose rows and columns count from 0"))
        mark = _mark(words[3], _BIMARU_MARKS)
        if givens.setdefault(cell, mark) != mark:
            raise ValueError(tr("this cell is already given as something else"))
    return Puzzle(rows, columns, FLEETS[10], givens)


def _labelled(label: str, line: str) -> tuple[int, ...]:
    word, *counts = line.split()
    if word.upper() != label or len(counts) != 10:
        raise ValueError(tr("this line needs {label} and ten counts", label=label))
    return tuple(map(limits.number, counts))

"""A layout file: ten rows of ten cells, each ship or water."""

import re
from collections import Counter
from itertools import takewhile

from models.battleship.level_file.lines import (
    LABELS,
    MOST_LINES,
    GridLine,
    LineKind,
    counted_cells,
    label,
    read_lines,
)
from models.battleship.level_file.marks import read_ships
from models.battleship.level_file.other_boards import find_heading, parse_below, write_heading
from models.battleship.rules import SIZE, SPOTS, USUAL, Cell, Layout, MarkedLayout, board_of
from models.files.document import Document, Reading
from models.files.findings import Findings
from models.files.safe_text import quote
from models.words import either, plural, tr, tr_noop

_NOT_A_LAYOUT = tr_noop("this is not a Battleship layout, which is 10 rows of 10 cells")
_COORDINATES = tr_noop("this is a list of coordinates, and a grid is needed: 10 rows of 10 cells")
_PLACE = re.compile(
    r"(?:[^\W\d]{3,20}\W+){0,2}(?:\d\W+)?"  # a ship's name and length
    r"(?:(?:\W*[a-j] ?(?:10|\d)\b)+(?:\W+[a-z]+)?"  # cells such as C9, and perhaps a direction
    r"|\W*\d\d?\W+\d\d?\W+(?:[hv]|horizontal|vertical|across|down))\W*",
    re.IGNORECASE,
)
_MOST_MARKS = 6
"""Water, and one for each ship."""


def parse(document: Document) -> Reading[Layout]:
    """Read a layout, or raise LevelError."""
    if heading := find_heading(document):
        return parse_below(heading, document)
    findings = Findings(document)
    lines = read_lines(document)
    if _lists_coordinates(document):
        raise findings.refusal(None, _COORDINATES)
    if len(lines) > MOST_LINES or not _share_of_rows(lines):
        raise findings.refusal(None, _NOT_A_LAYOUT)
    above, rows, below = _find_grid(lines, findings)
    headers = [line for line in above if line.kind is LineKind.HEADER and len(line.filled) >= SIZE]
    margin = headers[-1].filled[-SIZE] if headers else None
    if _is_labelled(rows):
        rows, taken = _without_labels(rows, findings)
        margin = None if margin is None else max(0, margin - taken)
    else:
        rows = _with_empty_rows(above, rows, below, findings)
    grid = _cut_to_width(rows, margin, findings)
    if len(rows) != SIZE:
        raise findings.refusal(None, _wrong_height(rows))
    findings.check()
    return findings.reading(read_ships(grid, [row.number for row in rows], findings))


def write(layout: Layout) -> str:
    """The clean form: commas between cells, 0 for water, and for ship 1 or else its number."""
    marks = layout.marks if isinstance(layout, MarkedLayout) else dict.fromkeys(layout, "1")
    board = board_of(layout)
    lines = range(board.size)
    rows = ((marks.get(Cell(row, col), "0") for col in lines) for row in lines)
    grid = "".join(",".join(row) + "\n" for row in rows)
    return grid if board == USUAL else write_heading(board) + grid


def resemblance(document: Document) -> float:
    """How much the document looks like a layout, from 0 to 1."""
    if find_heading(document) or _lists_coordinates(document):
        return 1.0
    return min(1.0, 2 * _share_of_rows(read_lines(document)))


def _lists_coordinates(document: Document) -> bool:
    """Whether most lines say where a ship is, such as ``Carrier,A1,H``."""
    lines = [line.strip() for line in document.lines[: 2 * SPOTS] if line.strip()]
    places = sum(len(line) < 80 and bool(_PLACE.fullmatch(line)) for line in lines)
    return places >= max(3, len(lines) / 2)


def _share_of_rows(lines: list[GridLine]) -> float:
    """The share of the filled lines that are rows. A stray few, in some other table, are none."""
    filled = [line for line in lines if line.kind is not LineKind.EMPTY]
    rows = sum(
        line.kind is LineKind.ROW and len(line.cells) >= SIZE // 2 and len(line.filled) < 5 * SIZE
        for line in filled
    )
    return rows / len(filled) if 6 * rows > len(filled) else 0.0


def _find_grid(
    lines: list[GridLine], findings: Findings
) -> tuple[list[GridLine], list[GridLine], list[GridLine]]:
    """Part the lines above the first filled row, those down to the last, and those below."""
    places = [place for place, line in enumerate(lines) if line.kind is LineKind.ROW]
    first = places[0]
    end = places[-1] + 1
    for line in lines[end:]:
        if line.kind is LineKind.WORDS and any(map(str.isalnum, "".join(line.cells))):
            findings.warn(line.number, "this line is below the grid, and is left out")
    return lines[:first], lines[first:end], lines[end:]


def _is_labelled(rows: list[GridLine]) -> bool:
    """Whether most rows begin, in one column, with labels that are too many to be marks."""
    firsts = [(row.filled[0], row.cells[row.filled[0]]) for row in rows if row.filled]
    column = Counter(place for place, _ in firsts).most_common(1)[0][0]
    labels = {label(cell) for place, cell in firsts if place == column} - {None}
    roomy = all(len(row.cells) > SIZE for row in rows if row.filled)
    return len(labels) > len(firsts) / 2 and (len(labels) > _MOST_MARKS or roomy)


def _without_labels(rows: list[GridLine], findings: Findings) -> tuple[list[GridLine], int]:
    """The labelled rows less their labels, and how many columns went with the labels."""
    rows = [row for row in rows if row.filled]
    given = [row.cells[row.filled[0]] for row in rows]
    names = [label(cell) for cell in given]
    wanted = max(LABELS, key=lambda labels: sum(map(str.__eq__, labels, map(str, names))))
    for row, cell, name, expected in zip(rows, given, names, wanted, strict=False):
        if name != expected:
            cause = tr(
                "this row is labelled {cell} where {expected} comes next",
                cell=quote(cell),
                expected=quote(expected),
            )
            raise findings.refusal(row.number, cause)
    bare = [row._replace(cells=row.cells[row.filled[0] + 1 :]) for row in rows]
    return bare, rows[0].filled[0] + 1


def _with_empty_rows(
    above: list[GridLine], rows: list[GridLine], below: list[GridLine], findings: Findings
) -> list[GridLine]:
    """Make up ten rows from the empty ones round the grid, if there is only one way to."""
    filled = [row for row in rows if row.filled]
    if len(rows) > SIZE == len(filled) and all(len(row.filled) == SIZE for row in filled):
        gap = next(row for row in rows if not row.filled)
        findings.warn(gap.number, "the grid is whole without its empty rows, so they are left out")
        return filled
    over = list(takewhile(_is_empty, reversed(above)))[::-1]
    under = list(takewhile(_is_empty, below))
    lacking = SIZE - len(rows)
    ways = [up for up in range(lacking + 1) if up <= len(over) and lacking - up <= len(under)]
    if not ways:
        return rows if lacking < 0 else over + rows + under
    beyond = above[-len(over) - 1].kind if len(above) > len(over) else None
    if beyond is LineKind.HEADER and len(over) in ways:
        ways = [len(over)]
    if len(ways) > 1:
        starts = either(str((over + rows)[len(over) - up].number) for up in (ways[-1], ways[0]))
        cause = tr(
            "this is ambiguous: the grid could begin on line {starts}; "
            "write 0 in the cells of water",
            starts=starts,
        )
        raise findings.refusal(rows[0].number, cause)
    top = over[len(over) - ways[0] :]
    if top and beyond is LineKind.WORDS:
        findings.warn(top[0].number, "this empty row under the title is read as the grid's first")
    return top + rows + under[: lacking - ways[0]]


def _is_empty(line: GridLine) -> bool:
    """Whether it holds only separators, and enough of them for a row."""
    return line.kind is LineKind.EMPTY and len(line.cells) >= SIZE - 1


def _cut_to_width(
    rows: list[GridLine], margin: int | None, findings: Findings
) -> list[tuple[str, ...]]:
    """The ten cells of each row. ``margin`` is where the column labels begin, if there are any.

    Ten filled cells speak for themselves. Empty ones can only be counted, so a row that has
    them must be as long as the others: otherwise a lost separator would shift its ships.
    """
    usual = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    if margin is None:
        margin = _margin(rows, usual, findings)
    grid = []
    for row in rows:
        filled = row.filled
        count = counted_cells(row.cells)
        whole = len(filled) == SIZE and filled[-1] - filled[0] == SIZE - 1
        start = filled[0] if whole else margin
        cells = row.cells[start : start + SIZE]
        if row.kind in (LineKind.WORDS, LineKind.HEADER):
            findings.fault(row.number, "this is inside the grid, but is not a row of marks")
        elif len(cells) < SIZE or any(not start <= place < start + SIZE for place in filled):
            findings.fault(
                row.number, "this row has {count} where {size} are needed", count=count, size=SIZE
            )
        elif filled and not whole and len(row.cells) != usual:
            findings.fault(
                row.number,
                "this row has {count} where the others have {usual}",
                count=count,
                usual=usual,
            )
        grid.append(cells)
    return grid


def _margin(rows: list[GridLine], width: int, findings: Findings) -> int:
    """How many empty columns stand left of the grid: none, unless it only fits at the right."""
    filled = [place for row in rows for place in row.filled]
    spare = width - SIZE
    if spare <= 0 or not filled or min(filled) == 0:
        return 0
    if max(filled) == width - 1 and min(filled) >= spare:
        return spare
    if max(filled) < SIZE:
        findings.warn(
            None,
            "the rows have {width} cells; the first {size} are read as the grid",
            width=width,
            size=SIZE,
        )
    return 0


def _wrong_height(rows: list[GridLine]) -> str:
    """Say that there are too many rows or too few, and where they are."""
    count = plural(len(rows), "{count} row", "{count} rows")
    cause = tr(
        "the grid has {count} (lines {number} to {number2}), not {size}",
        count=count,
        number=rows[0].number,
        number2=rows[-1].number,
        size=SIZE,
    )
    if len(rows) > SIZE:
        return tr("{cause}, so it is ambiguous which are meant", cause=cause)
    return (
        cause
        if all(all(row.cells) for row in rows)
        else tr("{cause}; write 0 in the cells of water", cause=cause)
    )

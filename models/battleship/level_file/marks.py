"""Which cells of a grid are ships: the commonest mark is water, and the others are not."""

from collections import Counter
from collections.abc import Sequence

from models.battleship.rules import SPOTS, Cell, Layout, MarkedLayout, Rules
from models.battleship.rules.fleet import split
from models.files.findings import Findings
from models.files.safe_text import quote
from models.words import listed, plural, tr

_MOST_NAMED = 12
_FAINT = frozenset("0.-–·")
"""Marks that are water too, in a grid that has too many ships otherwise."""


def read_ships(grid: Sequence[Sequence[str]], lines: Sequence[int], findings: Findings) -> Layout:
    """The ships in a grid whose rows are on these lines. Raises LevelError unless there are 17."""
    cells = {Cell(r, c): mark for r, row in enumerate(grid) for c, mark in enumerate(row)}
    water = Counter(mark.casefold() for mark in cells.values()).most_common(1)[0][0]
    ships = {cell: mark for cell, mark in cells.items() if mark.casefold() not in (water, "")}
    bold = {cell: mark for cell, mark in ships.items() if mark not in _FAINT}
    if len(ships) != SPOTS and bold:
        ships = bold
    times = Counter(ships.values())
    whole = SPOTS in times.values()
    for cell, mark in ships.items():
        if whole and times[mark] < SPOTS:
            findings.fault(
                lines[cell.row],
                "{mark} is neither this grid's ship nor its water",
                mark=quote(mark),
            )
        elif len(ships) == SPOTS and times[mark] == 1 and len(times) < SPOTS:
            findings.warn(
                lines[cell.row], "{mark} comes only once, and is read as ship", mark=quote(mark)
            )
    findings.check()
    if len(ships) != SPOTS:
        counted = (
            listed(f"{quote(mark)} ×{count}" for mark, count in times.most_common(_MOST_NAMED))
            if ships
            else ""
        )
        cause = plural(
            len(ships),
            "{count} ship spot where 17 are needed",
            "{count} ship spots where 17 are needed",
        )
        marks = tr("{cause}; counted as ships: {marks}", cause=cause, marks=counted)
        raise findings.refusal(None, marks if len(times) > 1 else cause)
    return _with_marks_that_matter(MarkedLayout(ships))


def _with_marks_that_matter(marked: MarkedLayout) -> Layout:
    """Just the cells, unless their marks make other ships of them than the cells alone would."""
    plain = frozenset(marked.marks)
    fleet = split(marked, Rules()) if len(set(marked.marks.values())) > 1 else None
    if fleet is None or fleet == split(plain, Rules()):
        return plain
    return MarkedLayout({cell: str(n) for n, ship in enumerate(fleet, 1) for cell in ship})

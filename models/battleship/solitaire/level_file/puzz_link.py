"""The puzzle in a puzz.link address. The address is only read, and never fetched.

After the width and height come the columns' counts, the rows' and the cells, in one run. A hex
digit is a value, ``-`` comes before one of two digits, ``.`` is a hidden count, and ``g`` to ``z``
skip 1 to 20. Then the fleet: a letter for a usual one, or a count and each ship's outline.
"""

import re
from collections.abc import Iterator
from types import MappingProxyType

from models.battleship.rules import Cell
from models.battleship.solitaire.level_file import limits
from models.battleship.solitaire.rules.puzzle import FLEETS, Puzzle
from models.files.safe_text import quote
from models.words import tr

ADDRESS = r"(?i)\bp(?:\.html)?\?battleship(?:_edit|_play)?/(?:v:[^/]*/)?([\w/.+=%-]*)"

_MARKS = ".^v<>MS"
_USUAL_FLEETS = MappingProxyType(
    {"c": FLEETS[6], "d": FLEETS[10], "e": (5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1)}
)


def read_address(body: str) -> Puzzle:
    """Read what follows ``battleship/``. Raises ValueError with the cause."""
    parts = body.rstrip("/.").lower().split("/")
    if len(parts) < 5:
        raise ValueError(tr("this address is cut short: it needs a size, clues and a fleet"))
    width = limits.side(limits.number(parts[0]))
    height = limits.side(limits.number(parts[1]))
    values = _values(parts[2], width + height, width * height)
    givens = {}
    for index, value in enumerate(values[width + height :]):
        cell = Cell(*divmod(index, width))
        if value is not None:
            if value >= len(_MARKS):
                raise ValueError(tr("{cell} is no part of a straight ship", cell=cell.label))
            givens[cell] = _MARKS[value]
    rows = tuple(values[width : width + height])
    return Puzzle(rows, tuple(values[:width]), limits.fleet(_lengths(parts[3:])), givens)


def _values(run: str, counts: int, cells: int) -> list[int | None]:
    wanted = counts + cells
    values: list[int | None] = []
    for found in re.finditer(r"(?P<skip>[g-z])|(?P<value>-[0-9a-f]{2}|[0-9a-f])|.", run):
        if len(values) >= wanted:
            raise ValueError(tr("this address has more clues than its grid has room for"))
        if found["skip"]:
            values += [None] * (ord(found[0]) - ord("f"))
        elif found["value"]:
            values.append(int(found[0].lstrip("-"), 16))
        elif found[0] == "." and len(values) < counts:
            values.append(None)
        else:
            raise ValueError(tr("{mark} is not a clue", mark=quote(found[0])))
    if len(values) < wanted:
        raise ValueError(tr("this address has fewer clues than its grid needs"))
    return values[:wanted]


def _lengths(parts: list[str]) -> Iterator[int]:
    count, *outlines = parts
    if not count:
        if outlines[0] not in _USUAL_FLEETS:
            raise ValueError(tr("{name} is not a fleet of straight ships", name=quote(outlines[0])))
        yield from _USUAL_FLEETS[outlines[0]]
        return
    if limits.number(count) != len(outlines):
        raise ValueError(tr("this address does not have as many ships as it says"))
    for outline in outlines:
        if not (found := re.match(r"1([0-9a-z])|([0-9a-z])1", outline)):
            raise ValueError(tr("{name} is not a straight ship", name=quote(outline)))
        yield int(found[1] or found[2], 36)

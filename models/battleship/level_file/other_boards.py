"""A layout for another board or fleet, whose first line says which: ``Board 8, ships 4 3 3 2``."""

import re
from typing import NamedTuple

from models.battleship.counting.budget import OverBudget, budget
from models.battleship.level_file.lines import counted_cells
from models.battleship.rules import Cell, Layout, MarkedLayout, Rules, layout_on
from models.battleship.rules.fleet import split
from models.battleship.rules.rule_sets import RuleSet
from models.files.document import Document, Reading
from models.files.findings import Findings
from models.words import listed, tr

_HEADING = re.compile(r"\W*board\W+(\d{1,3})\W+ships((?:\W+\d{1,3}){1,50})\W*", re.IGNORECASE)
_LONGEST_LINE = 500
_SPLITTING_STEPS = 100_000
_WATER = ("0", ".")


class Heading(NamedTuple):
    """The line that names a board and its ships."""

    line: int
    rule_set: RuleSet


def find_heading(document: Document) -> Heading | None:
    """The heading, if that is what the first line with anything on it is."""
    filled = ((number, text) for number, text in enumerate(document.lines, 1) if text.strip())
    number, text = next(filled, (0, ""))
    if not (found := _HEADING.fullmatch(text[:_LONGEST_LINE])):
        return None
    lengths = sorted(map(int, re.findall(r"\d+", found[2])), reverse=True)
    return Heading(number, RuleSet(int(found[1]), tuple(lengths)))


def write_heading(board: Rules) -> str:
    """The heading for a board, as a line."""
    return f"Board {board.size}, ships {' '.join(map(str, board.lengths))}\n"


def parse_below(heading: Heading, document: Document) -> Reading[Layout]:
    """Read the grid under a heading, or raise LevelError. It must split into the ships named."""
    findings = Findings(document)
    rules = heading.rule_set.rules
    if fault := heading.rule_set.fault:
        raise findings.refusal(heading.line, fault)
    marks = {
        Cell(row, col): mark
        for row, cells in enumerate(_rows(heading, document, findings))
        for col, mark in enumerate(cells)
        if mark not in _WATER
    }
    ships = listed(map(str, rules.lengths))
    try:
        fleet = split(MarkedLayout(marks, rules), rules, budget(_SPLITTING_STEPS))
    except OverBudget:
        cause = tr("its ships lie too close to be told apart; give each a number of its own")
        raise findings.refusal(None, cause) from None
    if fleet is None:
        raise findings.refusal(None, "its spots do not make straight ships of {ships}", ships=ships)
    return findings.reading(layout_on(fleet, rules))


def _rows(heading: Heading, document: Document, findings: Findings) -> list[list[str]]:
    """The cells of each row, of which there must be as many as the heading says."""
    size = heading.rule_set.size
    rows = list[list[str]]()
    for number, text in enumerate(document.lines[heading.line :], heading.line + 1):
        if words := re.findall(r'[^\s,;|"]+', text[:_LONGEST_LINE]):
            cells = words if len(words) > 1 else list(words[0])
            if len(rows) == size:
                raise findings.refusal(
                    number, "this is one row more than the board's {size}", size=size
                )
            if len(cells) != size:
                cause = tr(
                    "this row has {cells} where {size} are needed; water is 0",
                    cells=counted_cells(cells),
                    size=size,
                )
                raise findings.refusal(number, cause)
            rows.append(cells)
    if len(rows) < size:
        raise findings.refusal(
            None, "the grid has only {number} of its {size} rows", number=len(rows), size=size
        )
    return rows

"""Find the rows of an item list that hold data, and the header that each stands under."""

import re
from typing import NamedTuple

from models.backpack.level_file.cells import is_yes_no
from models.backpack.level_file.columns import (
    ESSENTIAL,
    HEADERLESS,
    Columns,
    read_header,
    unit_named,
)
from models.backpack.level_file.numbers import is_blank, is_numeric
from models.backpack.level_file.rows import Row
from models.files.errors import LevelError
from models.files.findings import Findings
from models.files.safe_text import quote

NOT_A_LIST = "this is not a Backpack item list, which has an item on each line, like “Rope,1.5,10”"

_ENDS_IN_NUMBERS = re.compile(r"\d[^\d/:-]{1,6}\d[\d.,]*\W*$")


_BARE_COLUMNS = (
    "the names are missing, and so is the order of the columns; add a header such as “weight,value”"
)


class NotAList(LevelError):
    """A file in which nothing looks like an item, with a message that says so already."""


class Section(NamedTuple):
    """A header, if there is one, and the rows under it."""

    line: int | None
    columns: Columns
    rows: list[Row]


def find_sections(rows: list[Row], findings: Findings) -> list[Section]:
    """Group the rows under their headers, leaving out titles and comments."""
    sections = [Section(None, HEADERLESS, [])]
    for row in rows:
        if columns := read_header(row.cells):
            sections.append(Section(row.line, columns, []))
        elif not _is_comment(row):
            sections[-1].rows.append(row)
    # What stands above the first header with data under it is a title.
    first = next((n for n, part in enumerate(sections) if n and _has_data(part)), None)
    if first is None and len(sections) > 1 and not any(map(_has_numbers, rows)):
        raise findings.refusal(sections[-1].line, "there are no items under this header")
    if first is None:
        title, sections = _headerless(sections[0].rows, findings)
    else:
        title = [row for section in sections[:first] for row in section.rows]
        sections = [section for section in sections[first:] if section.rows]
    for section in sections:
        _check_header(section, findings)
    sections = [_without_spare_rows(section, findings) for section in sections]
    for row in title:
        _check_title(row, sections[0].columns, findings)
    findings.check()
    return sections


def _has_numbers(row: Row) -> bool:
    return len(row.cells) > 1 and any(map(is_numeric, row.cells))


def _has_data(section: Section) -> bool:
    """Whether any row under the header holds a number, or stands where one should."""
    return any(
        _has_numbers(row) or section.columns.cell(row.cells, "weight") for row in section.rows
    )


def _is_comment(row: Row) -> bool:
    """Whether it is a ruled line, or begins with # and is not an item like "#1 fan"."""
    if row.cells[0].startswith("#"):
        return not _has_numbers(row)
    return not any(re.search(r"\w", cell) for cell in row.cells)


def _headerless(rows: list[Row], findings: Findings) -> tuple[list[Row], list[Section]]:
    """The title and the one section of a list that has no header."""
    start = next((place for place, row in enumerate(rows) if _has_numbers(row)), None)
    if start is None:
        raise NotAList(*findings.refusal(None, NOT_A_LIST).problems)
    filled = [[cell for cell in row.cells if cell] for row in rows[start:]]
    if all(len(cells) == 2 and all(map(is_numeric, cells)) for cells in filled):
        raise NotAList(*findings.refusal(rows[start].line, _BARE_COLUMNS).problems)
    for row in rows[:start]:
        if sum(map(bool, row.cells)) > 2:
            if unit := unit_named(row.text):
                cause = f"this header mentions {quote(unit)}, but is not one that Recess knows"
                raise findings.refusal(row.line, f"{cause}; use name, weight, value")
            findings.warn(
                row.line,
                f"{quote(row.text)} is not a known header, "
                "so the columns are read as name, weight, value",
            )
    return rows[:start], [Section(None, HEADERLESS, rows[start:])]


def _without_spare_rows(section: Section, findings: Findings) -> Section:
    """Leave out rows with nothing in the columns that count, such as a tick box or a note."""
    rows = []
    for row in section.rows:
        if any(section.columns.cell(row.cells, role) for role in ESSENTIAL):
            rows.append(row)
        elif not all(is_numeric(cell) or is_yes_no(cell) for cell in row.cells if cell):
            findings.warn(row.line, f"{quote(row.text)} is not an item, and is left out")
    return section._replace(rows=rows)


def _check_title(row: Row, columns: Columns, findings: Findings) -> None:
    weight = columns.by_role.get("weight")
    unit = None if weight and weight.unit else unit_named(row.text)
    if unit and re.search(r"weigh|mass|unit", row.text, re.IGNORECASE):
        cause = f"the title gives weights in {quote(unit)}; put the unit in the column's heading"
        findings.fault(row.line, cause)
    elif unit:
        findings.warn(
            row.line, f"the title mentions {quote(unit)}, but bare weights are read as kg"
        )
    elif _has_numbers(row) or _ENDS_IN_NUMBERS.search(row.text[-40:]):
        findings.warn(row.line, f"{quote(row.text)} is above the list, and is left out")


def _check_header(section: Section, findings: Findings) -> None:
    line, columns, rows = section
    if columns.clash:
        findings.fault(line, columns.clash)
    if columns.name_guessed and (heading := columns.by_role["name"].heading):
        findings.warn(line, f"there is no name column, so {quote(heading)} is taken for one")
    for place, heading, _ in columns.ignored:
        cells = [row.cells[place] for row in rows if place < len(row.cells)]
        cells = [cell for cell in cells if not is_blank(cell)]
        counts_rows = place == 0 and cells in (_count(0, len(cells)), _count(1, len(cells)))
        if cells and not counts_rows and all(is_numeric(c) or is_yes_no(c) for c in cells):
            name = quote(heading) if heading else place + 1
            findings.warn(line, f"the column {name} is not used")
    weight, capacity = columns.by_role.get("weight"), columns.by_role.get("capacity")
    if weight and capacity and unit_named(weight.unit) and not capacity.unit:
        findings.warn(line, f"weights are in {weight.unit}, but bare capacities are read as kg")


def _count(start: int, length: int) -> list[str]:
    """The cells of a column that only numbers the rows."""
    return [str(number) for number in range(start, start + length)]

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
from models.words import tr, tr_noop

NOT_A_LIST = tr_noop(
    "this is not a Backpack item list, which has an item on each line, like “Rope,1.5,10”"
)
_ENDS_IN_NUMBERS = re.compile(r"\d[^\d/:-]{1,6}\d[\d.,]*\W*$")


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
    """The title and the one section of a list that has no header, unless it needs one."""
    start = next((place for place, row in enumerate(rows) if _has_numbers(row)), None)
    data = rows if start is None else rows[start:]
    if start is None and not any(re.fullmatch(r"[\d\s.,]+", row.text) for row in rows):
        raise NotAList(*findings.refusal(None, NOT_A_LIST).problems)
    unit_above = any(len(row.cells) > 2 and unit_named(row.text) for row in rows[:start])
    if unit_above or 2 * sum(map(_is_in_usual_order, data)) < len(data):
        cause = tr(
            "this is not a Backpack item list, or the names and order of its columns are missing; "
            "add a header that names the columns, such as “name,weight (g),value”"
        )
        raise NotAList(*findings.refusal(data[0].line, cause).problems)
    findings.warn(None, "there is no header, so the columns are read as name, weight, value")
    return rows[:start], [Section(None, HEADERLESS, data)]


def _is_in_usual_order(row: Row) -> bool:
    """Whether a row could be a name, a weight and a value, or a name and a capacity."""
    name, weight, value, capacity, required = (*row.cells, "", "", "", "")[:5]
    is_item = is_numeric(weight) and (is_blank(capacity) or capacity == "0")
    is_traveller = is_numeric(capacity) and (is_blank(weight) or weight == "0")
    rest = (is_blank(value) or is_numeric(value)) and (is_blank(required) or is_yes_no(required))
    return not is_numeric(name) and (is_item or is_traveller) and rest


def _without_spare_rows(section: Section, findings: Findings) -> Section:
    """Leave out rows with nothing in the columns that count, such as a tick box or a note."""
    rows = []
    for row in section.rows:
        if any(section.columns.cell(row.cells, role) for role in ESSENTIAL):
            rows.append(row)
        elif not all(is_numeric(cell) or is_yes_no(cell) for cell in row.cells if cell):
            findings.warn(row.line, "{text} is not an item, and is left out", text=quote(row.text))
    return section._replace(rows=rows)


def _check_title(row: Row, columns: Columns, findings: Findings) -> None:
    weight = columns.by_role.get("weight")
    unit = None if weight and weight.unit else unit_named(row.text)
    if unit and re.search(r"weigh|mass|unit", row.text, re.IGNORECASE):
        cause = tr("the title gives weights in {unit}; put that in the heading", unit=quote(unit))
        findings.fault(row.line, cause)
    elif unit:
        findings.warn(
            row.line, "the title mentions {unit}, but bare weights are read as kg", unit=quote(unit)
        )
    elif _has_numbers(row) or _ENDS_IN_NUMBERS.search(row.text[-40:]):
        findings.warn(row.line, "{text} is above the list, and is left out", text=quote(row.text))


def _check_header(section: Section, findings: Findings) -> None:
    line, columns, rows = section
    if columns.clash:
        findings.fault(line, columns.clash)
    if columns.name_guessed and (heading := columns.by_role["name"].heading):
        findings.warn(
            line, "there is no name column, so {heading} is taken for one", heading=quote(heading)
        )
    for place, heading, _ in columns.ignored:
        cells = [row.cells[place] for row in rows if place < len(row.cells)]
        cells = [cell for cell in cells if not is_blank(cell)]
        counts = [str(number) for number in range(len(cells) + 1)]
        counts_rows = place == 0 and cells in (counts[:-1], counts[1:])
        if cells and not counts_rows and all(is_numeric(c) or is_yes_no(c) for c in cells):
            name = quote(heading) if heading else place + 1
            findings.warn(line, "the column {name} is not used", name=name)
    weight = columns.by_role.get("weight")
    capacity = columns.by_role.get("capacity")
    if weight and capacity and unit_named(weight.unit) and not capacity.unit:
        findings.warn(
            line, "weights are in {unit}, but bare capacities are read as kg", unit=weight.unit
        )

"""Find the rows of an item list that hold data, and the header that each stands under."""

import re
from itertools import groupby

from models.backpack.level_file.cells import is_blank, is_yes_no
from models.backpack.level_file.columns import (
    ESSENTIAL,
    HEADERLESS,
    ListHeader,
    read_header,
    unit_named,
)
from models.backpack.level_file.numbers import is_numeric
from models.backpack.level_file.rows import Row
from models.files.findings import Findings
from models.files.safe_text import quote
from models.words import tr_noop

NOT_A_LIST = tr_noop(
    "this is not a Backpack item list, which has an item on each line, like “Rope,1.5,10”"
)
_NEEDS_A_HEADER = tr_noop(
    "this is not a Backpack item list, or the names and order of its columns are missing; "
    "add a header that names the columns, such as “name,weight (g),value”"
)
_ENDS_IN_NUMBERS = re.compile(r"\d[^\d/:-]{1,6}\d[\d.,]*\W*$")


def data_rows(table: list[Row], findings: Findings) -> list[Row]:
    """The rows under their headers, less titles and notes. Raises LevelError if it is no list."""
    rows = []
    header = HEADERLESS
    for row in table:
        if found := read_header(row.cells):
            header = found._replace(line=row.line)
        elif not _is_comment(row):
            rows.append(row._replace(header=header))
    # What stands above the first header with data under it is a title.
    headed = (row.header.line for row in rows if row.has_numbers or row.cell("weight"))
    start = next(filter(None, headed), 0)
    if not start and header.line and not any(row.has_numbers for row in table):
        raise findings.refusal(header.line, "there are no items under this header")
    start = start or _start_without_header(rows, findings)
    data = [row for row in rows if row.line >= start]
    for header, section in groupby(data, key=lambda row: row.header):
        _check_header(header, list(section), findings)
    for row in rows[: -len(data)]:
        _check_title(row, data[0].header, findings)
    return [row for row in data if _is_data(row, findings)]


def _is_comment(row: Row) -> bool:
    """Whether it is a ruled line, or begins with # and is not an item like "#1 fan"."""
    if row.cells[0].startswith("#"):
        return not row.has_numbers
    return not re.search(r"\w", row.text)


def _is_data(row: Row, findings: Findings) -> bool:
    """Whether it has anything in the columns that count. A note is warned of; a tick box is not."""
    if any(map(row.cell, ESSENTIAL)):
        return True
    if not all(map(_is_figure, row.cells)):
        findings.warn(row.line, "{text} is not an item, and is left out", text=quote(row.text))
    return False


def _is_figure(cell: str) -> bool:
    return is_numeric(cell) or is_yes_no(cell)


def _start_without_header(rows: list[Row], findings: Findings) -> int:
    """The first line of a list that has no header. Raises LevelError if it needs one."""
    start = next((place for place, row in enumerate(rows) if row.has_numbers), 0)
    data = rows[start:]
    if not any(row.has_numbers or re.fullmatch(r"[\d\s.,]+", row.text) for row in data):
        raise findings.refusal(None, NOT_A_LIST)
    unit_above = any(len(row.cells) > 2 and unit_named(row.text) for row in rows[:start])
    if unit_above or 2 * sum(map(_is_in_usual_order, data)) < len(data):
        raise findings.refusal(data[0].line, _NEEDS_A_HEADER)
    findings.warn(None, "there is no header, so the columns are read as name, weight, value")
    return data[0].line


def _is_in_usual_order(row: Row) -> bool:
    """Whether a row could be a name, a weight and a value, or a name and a capacity."""
    name, weight, value, capacity = map(row.cell, ESSENTIAL)
    is_item = is_numeric(weight) and (is_blank(capacity) or capacity == "0")
    is_traveller = is_numeric(capacity) and (is_blank(weight) or weight == "0")
    rest = (is_blank(value) or is_numeric(value)) and is_yes_no(row.cell("required"))
    return not is_numeric(name) and (is_item or is_traveller) and rest


def _check_title(row: Row, header: ListHeader, findings: Findings) -> None:
    unit = None if header.unit("weight") else unit_named(row.text)
    if unit and re.search(r"weigh|mass|unit", row.text, re.IGNORECASE):
        cause = tr_noop("the title gives weights in {unit}; put that in the heading")
        findings.fault(row.line, cause, unit=quote(unit))
    elif unit:
        cause = tr_noop("the title mentions {unit}, but bare weights are read as kg")
        findings.warn(row.line, cause, unit=quote(unit))
    elif row.has_numbers or _ENDS_IN_NUMBERS.search(row.text[-40:]):
        findings.warn(row.line, "{text} is above the list, and is left out", text=quote(row.text))


def _check_header(header: ListHeader, rows: list[Row], findings: Findings) -> None:
    if header.clash:
        findings.fault(header.line, header.clash)
    if (names := header.by_role.get("name")) and names.heading and names.role != "name":
        cause = tr_noop("there is no name column, so {heading} is taken for one")
        findings.warn(header.line, cause, heading=quote(names.heading))
    for place, heading, *_ in header.unused:
        cells = [row.cells[place] for row in rows if place < len(row.cells)]
        cells = [cell for cell in cells if not is_blank(cell)]
        counts = [str(number) for number in range(len(cells) + 1)]
        counts_rows = place == 0 and cells in (counts[:-1], counts[1:])
        if cells and not counts_rows and all(map(_is_figure, cells)):
            name = quote(heading) if heading else place + 1
            findings.warn(header.line, "the column {name} is not used", name=name)
    unit = header.unit("weight")
    if unit_named(unit) and "capacity" in header.by_role and not header.unit("capacity"):
        cause = tr_noop("weights are in {unit}, but bare capacities are read as kg")
        findings.warn(header.line, cause, unit=unit)

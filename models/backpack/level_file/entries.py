"""Read one row of an item list as an item or a traveller."""

from itertools import pairwise

from models.backpack.level import Traveller, Treasure
from models.backpack.level_file import cells
from models.backpack.level_file.columns import HEADERLESS, Columns
from models.backpack.level_file.numbers import DecimalMark, is_blank, is_numeric
from models.backpack.level_file.rows import Row
from models.backpack.level_file.weights import read_capacity, read_weight
from models.files.safe_text import quote

_COMMA_TWICE_OVER = (
    "the comma may be both separator and decimal mark, so write 5.5 for 5,5, "
    "and put a name that has a comma in quotes"
)


def read_entry(
    name: str, row: Row, columns: Columns, separator: str, mark: DecimalMark
) -> Treasure | Traveller:
    """A row with a capacity is a traveller. Raises ValueError with the cause."""
    hint = f"; {_COMMA_TWICE_OVER}" if separator == "," else ""
    if any(row.cells[columns.width :]) or (hint and _may_have_split_a_number(row, columns)):
        if columns is HEADERLESS:
            raise ValueError("this row has more cells than a list with no header allows" + hint)
        raise ValueError("this row has more cells than the header" + hint)
    weight, value, capacity, required, quantity = (
        columns.cell(row.cells, role)
        for role in ("weight", "value", "capacity", "required", "quantity")
    )
    if not is_blank(quantity) and quantity not in ("1", "1.0", "1,0"):
        heading = quote(columns.by_role["quantity"].heading)
        raise ValueError(f"{heading} is {quote(quantity)}; give each copy a row of its own")
    if name and not (weight or value or capacity):
        raise ValueError(f"{quote(name)} has no weight, value or capacity; a note begins with #")
    if _is_nothing(capacity) and not (is_blank(weight) and capacity[:1] == "0"):
        return Treasure(
            name,
            read_weight(weight, _unit(row, columns, "weight"), mark),
            cells.read_value(value, mark),
            cells.read_yes_no(required),
        )
    if is_numeric(capacity) and not (_is_nothing(weight) and _is_nothing(value)):
        cause = "this row has both a traveller's capacity and an item's weight or value"
        raise ValueError(cause + hint)
    return Traveller(name, read_capacity(capacity, _unit(row, columns, "capacity"), mark))


def _is_nothing(cell: str) -> bool:
    """Whether a cell is blank or zero, as a spreadsheet may fill one that does not apply."""
    return is_blank(cell) or cell in ("0", "0.0", "0,0", "0.00", "0,00")


def _unit(row: Row, columns: Columns, role: str) -> str:
    """The unit of a bare number: from the row's unit column, else the heading, else kg."""
    column, given = columns.by_role.get(role), columns.cell(row.cells, "unit")
    if not is_blank(given):
        return given
    return column.unit if column and column.unit else "kg"


def _may_have_split_a_number(row: Row, columns: Columns) -> bool:
    """Whether a decimal comma may have pushed digits into a column that is not used."""
    if len(row.cells) <= columns.width:
        return False
    unused = {column.place for column in columns.ignored}
    return any(
        left.isdecimal() and right.isdecimal() and place in unused
        for place, (left, right) in enumerate(pairwise(row.cells), 1)
    )

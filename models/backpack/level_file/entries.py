"""Read the rows of an item list as items and travellers, making each guess once."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from models.backpack.level_file import cells, shapes, totals, twists
from models.backpack.level_file.columns import HEADERLESS, Columns
from models.backpack.level_file.numbers import (
    DecimalMark,
    decimal_mark,
    is_blank,
    is_numeric,
    unit_of,
)
from models.backpack.level_file.rows import Row
from models.backpack.level_file.weights import is_rounded, read_capacity, read_weight
from models.backpack.rules.level import MOST_ITEMS, Traveller, Treasure
from models.files.findings import Findings
from models.files.safe_text import quote, unguard_cell
from models.words import listed, plural, tr

LEFT_OUT = "this row is a total, and is left out"
_NUMBERS = ("weight", "value", "capacity")
_COMMA_TWICE_OVER = (
    "the comma may be both separator and decimal mark, so write 5.5 for 5,5, "
    "and put a name that has a comma in quotes"
)
_MOST_NAMED = 3

# What is said of the rows that needed a guess: for one, and for several.
_ROUNDED = ("weights are rounded to the gram",) * 2
_DASH = (
    "{names} has a dash for its weight, which is read as 0",
    "{names} have a dash for their weight, which is read as 0",
)
_WORN = ("{names} is worn, and left out", "{names} are worn, and left out")
_NONE = (
    "{names} has a quantity of 0, and is left out",
    "{names} have a quantity of 0, and are left out",
)
_NO_VALUES = ("there are no values, so each item counts 1",) * 2
_NO_NAMES = ("there are no names, so the items are named by their rows",) * 2
_ONE_PACK = ("the capacity is the same on every row, and is taken as one pack",) * 2


class ListEntry(NamedTuple):
    """What a row holds. ``escaped`` is set if its name says that it is not a total."""

    line: int
    thing: Treasure | Traveller
    escaped: bool = False


class EntryReader:
    """Reads the rows of one list, each in the light of all the others."""

    def __init__(self, data: list[tuple[Row, Columns]], separator: str, findings: Findings) -> None:
        self._data, self._findings = data, findings
        self._hint = f"; {_COMMA_TWICE_OVER}" if separator == "," else ""
        usual = DecimalMark.UNKNOWN if separator == ";" else DecimalMark.LIKELY_POINT
        self._mark = decimal_mark((text for role in _NUMBERS for text in self._column(role)), usual)
        self._valued = not all(map(is_blank, self._column("value")))
        self._shaped = any(map(shapes.is_drawn, self._column("shape")))
        capacities = {*self._column("capacity")}
        self._one_pack = (
            len(data) > 1
            and data[0][1] is not HEADERLESS
            and len(capacities) == 1
            and not any(map(_is_nothing, [*capacities, *self._column("weight")[:1]]))
        )
        self._guesses: defaultdict[tuple[str, ...], list[tuple[int, str]]] = defaultdict(list)

    def entries(self) -> Iterator[ListEntry]:
        """The items and travellers in file order, with rows that may yet prove to be totals."""
        currencies = sorted({*map(unit_of, self._column("value"))} - {""})
        if len(currencies) > 1:
            self._findings.fault(None, f"the values mix {listed(map(quote, currencies[:2]))}")
        for row, columns in self._data:
            if row.swallows:
                self._findings.warn(
                    row.line, "a quotation mark here joins several lines into one cell"
                )
            try:
                yield from self._read(row, columns)
            except ValueError as error:
                self._findings.fault(row.line, str(error))
        for (one, many), rows in self._guesses.items():
            names = [quote(name) for _, name in rows]
            if len(names) > _MOST_NAMED:
                names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
            self._findings.warn(rows[0][0], plural(len(rows), one, many, names=listed(names)))

    def _column(self, role: str) -> list[str]:
        """Every row's cell for a role."""
        return [columns.cell(row.cells, role) for row, columns in self._data]

    def _read(self, row: Row, columns: Columns) -> Iterator[ListEntry]:
        """What one row holds. A row with a capacity is a traveller. Raises ValueError."""
        cell = unguard_cell(columns.cell(row.cells, "name"))
        escaped = totals.unescape(cell) != cell
        name = cell and cells.read_name(totals.unescape(cell))
        if name and totals.is_total_name(name) and not escaped and _is_summary(row, columns):
            self._findings.warn(row.line, LEFT_OUT)
            return
        self._check_width(row, columns)
        weight, value, capacity = (columns.cell(row.cells, role) for role in _NUMBERS)
        if is_numeric(name) and weight and not value and columns is HEADERLESS:
            raise ValueError("this item has no name")
        if name and not (weight or value or capacity or self._shape(row, columns)):
            raise ValueError(
                f"{quote(name)} has no weight, value or capacity; a note begins with #"
            )
        if self._one_pack:
            if not self._guesses[_ONE_PACK]:
                self._guesses[_ONE_PACK].append((row.line, ""))
                yield ListEntry(row.line, Traveller("Pack 1", self._capacity(row, columns)))
        elif not _is_nothing(capacity) or (is_blank(weight) and capacity[:1] == "0"):
            if is_numeric(capacity) and not (_is_nothing(weight) and _is_nothing(value)):
                cause = "this row has both a traveller's capacity and an item's weight or value"
                raise ValueError(cause + self._hint)
            yield ListEntry(row.line, self._traveller(name, row, columns), escaped)
            return
        if "name" not in columns.by_role:
            name = self._guess(_NO_NAMES, row, f"Row {row.line}")
        if copies := self._copies(name, row, columns):
            yield from [ListEntry(row.line, self._item(name, row, columns), escaped)] * copies

    def _shape(self, row: Row, columns: Columns) -> str:
        """A row's shape. A column of words such as "round" is none of the game's."""
        return columns.cell(row.cells, "shape") if self._shaped else ""

    def _guess(self, guess: tuple[str, ...], row: Row, name: str) -> str:
        """Note that a row needed a guess, and pass its name on."""
        self._guesses[guess].append((row.line, name))
        return name

    def _check_width(self, row: Row, columns: Columns) -> None:
        """Refuse a row with too many cells, or one in which a comma may have split a number."""
        if any(row.cells[columns.width :]) or (self._hint and _may_have_split(row, columns)):
            if columns is HEADERLESS:
                raise ValueError(
                    "this row has more cells than a list with no header allows" + self._hint
                )
            raise ValueError("this row has more cells than the header" + self._hint)

    def _traveller(self, name: str, row: Row, columns: Columns) -> Traveller:
        capacity = self._capacity(row, columns)
        doubles = twists.read_doubling(columns.cell(row.cells, "twist"))
        if shape := shapes.read_bag_shape(self._shape(row, columns)):
            capacity = shapes.weight_of(shape, capacity)
        return Traveller(name, capacity, doubles, shape)

    def _capacity(self, row: Row, columns: Columns) -> Decimal:
        text, unit = columns.cell(row.cells, "capacity"), _unit(row, columns, "capacity")
        return read_capacity(text, unit, self._mark)

    def _copies(self, name: str, row: Row, columns: Columns) -> int:
        """How many of a row's item there are to pack: at most one more than a list may have."""
        worn = columns.cell(row.cells, "worn")
        if not is_blank(worn) and not cells.is_no(worn):
            self._guess(_WORN, row, name)
            return 0
        copies = cells.read_quantity(columns.cell(row.cells, "quantity"))
        if not copies:
            self._guess(_NONE, row, name)
        return min(copies, MOST_ITEMS + 1)

    def _item(self, name: str, row: Row, columns: Columns) -> Treasure:
        text, unit = columns.cell(row.cells, "weight"), _unit(row, columns, "weight")
        drawn = self._shape(row, columns)
        if drawn and self._valued and is_blank(columns.cell(row.cells, "value")):
            raise ValueError(tr("a row with a shape needs an item's value or a bag's capacity"))
        shape = shapes.read_item_shape(drawn)
        if shape and is_blank(text):
            text, unit = str(len(shape.squares)), "kg"
        if text in ("-", "–", "—"):
            text = "0"
            self._guess(_DASH, row, name)
        weight = read_weight(text, unit, self._mark)
        if is_rounded(text, unit, self._mark):
            self._guess(_ROUNDED, row, name)
        if self._valued:
            value = cells.read_value(columns.cell(row.cells, "value"), self._mark)
        else:
            value = Decimal(1)
            self._guess(_NO_VALUES, row, name)
        required = cells.read_yes_no(columns.cell(row.cells, "required"))
        twist = twists.read_item_twist(columns.cell(row.cells, "twist"), self._mark)
        if shape:
            weight = shapes.weight_of(shape, weight)
        return Treasure(name, weight, value, required, twist, shape)


def _is_summary(row: Row, columns: Columns) -> bool:
    """Whether a row named like a total could be neither an item nor a traveller."""
    texts = [columns.cell(row.cells, role) for role in _NUMBERS]
    weight, value, capacity = (not is_blank(text) for text in texts)
    counted = "quantity" in columns.by_role and columns.cell(row.cells, "quantity") != "1"
    fits = (weight and value and not capacity) or (capacity and not weight and not value)
    return counted or not fits or any(text.startswith("=") for text in texts)


def _is_nothing(cell: str) -> bool:
    """Whether a cell is blank or zero, as a spreadsheet may fill one that does not apply."""
    return is_blank(cell) or cell in ("0", "0.0", "0,0", "0.00", "0,00")


def _unit(row: Row, columns: Columns, role: str) -> str:
    """The unit of a bare number: from the row's unit column, else the heading, else kg."""
    column, given = columns.by_role.get(role), columns.cell(row.cells, "unit")
    if not is_blank(given):
        return given
    return column.unit if column and column.unit else "kg"


def _may_have_split(row: Row, columns: Columns) -> bool:
    """Whether a decimal comma may have pushed digits into a column that is not used."""
    if len(row.cells) <= columns.width:
        return False
    unused = {column.place for column in columns.ignored}
    return any(
        left.isdecimal() and right.isdecimal() and place in unused
        for place, (left, right) in enumerate(pairwise(row.cells), 1)
    )

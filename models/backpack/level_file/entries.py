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
from models.backpack.level_file.vocabulary import GP_IN
from models.backpack.level_file.weights import is_rounded, read_capacity, read_weight
from models.backpack.rules.level import MOST_ITEMS, Traveller, Treasure
from models.files.findings import Findings
from models.files.safe_text import quote, unguard_cell
from models.words import listed, tr, tr_noop

LEFT_OUT = tr_noop("this row is a total, and is left out")
_NUMBERS = ("weight", "value", "capacity")
_MOST_NAMED = 3


class ListEntry(NamedTuple):
    """What a row holds. ``escaped`` is set if its name says that it is not a total."""

    line: int
    thing: Treasure | Traveller
    escaped: bool = False


class EntryReader:
    """Reads the rows of one list, each in the light of all the others."""

    def __init__(self, data: list[tuple[Row, Columns]], separator: str, findings: Findings) -> None:
        self._data = data
        self._findings = findings
        self._by_commas = separator == ","
        usual = DecimalMark.UNKNOWN if separator == ";" else DecimalMark.LIKELY_POINT
        self._mark = decimal_mark((text for role in _NUMBERS for text in self._column(role)), usual)
        self._valued = not all(map(is_blank, self._column("value")))
        self._shaped = any(map(shapes.is_drawn, self._column("shape")))
        capacities = {text for text in self._column("capacity") if not _is_nothing(text)}
        self._one_pack = len(data) > 1 and len(capacities) == 1 and _states_one_pack(*data[0])
        self._guesses: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        """By what is said of them, the lines and names of the rows that needed a guess."""
        self.has_units = any(
            unit_of(columns.cell(row.cells, "weight")) or _unit(row, columns, "weight", "")
            for row, columns in data
        )

    def entries(self) -> Iterator[ListEntry]:
        """The items and travellers in file order, with rows that may yet prove to be totals."""
        currencies = sorted(
            {"gp" if u in GP_IN else u for u in map(unit_of, self._column("value")) if u}
        )
        if len(currencies) > 1:
            self._findings.fault(
                None, "the values mix {signs}", signs=listed(map(quote, currencies[:2]))
            )
        for row, columns in self._data:
            if row.swallows:
                self._findings.warn(
                    row.line, "a quotation mark here joins several lines into one cell"
                )
            try:
                yield from self._read(row, columns)
            except ValueError as error:
                self._findings.fault(row.line, str(error))
        for guess, rows in self._guesses.items():
            self._findings.warn(rows[0][0], guess, names=some_of([name for _, name in rows]))

    def _column(self, role: str) -> list[str]:
        """Every row's cell for a role."""
        return [columns.cell(row.cells, role) for row, columns in self._data]

    def _read(self, row: Row, columns: Columns) -> Iterator[ListEntry]:
        """What one row holds. A row with a capacity is a traveller. Raises ValueError."""
        cell = unguard_cell(columns.cell(row.cells, "name"))
        escaped = totals.unescape(cell) != cell
        unnamed = columns is HEADERLESS and is_numeric(cell) and not any(row.cells[2:])
        name = "" if unnamed else cell and cells.read_name(totals.unescape(cell))
        if name and totals.is_total_name(name) and not escaped and _is_summary(row, columns):
            self._findings.warn(row.line, LEFT_OUT)
            return
        if any(row.cells[columns.width :]) or (self._by_commas and _may_have_split(row, columns)):
            raise self._perhaps_commas(tr("this row has more cells than the header"))
        weight, value, capacity = (columns.cell(row.cells, role) for role in _NUMBERS)
        if "name" not in columns.by_role:
            name = f"Row {row.line}"
            self._guess(tr_noop("there are no names, so the items are named by their rows"), row)
        if name and not (weight or value or capacity or self._shape(row, columns)):
            self._guess(tr_noop("left out, with no weight: {names}"), row, name)
            return
        if self._one_pack:
            if row is self._data[0][0]:
                self._findings.warn(row.line, "the one capacity given is taken as one pack")
                yield ListEntry(row.line, Traveller("Pack 1", self._capacity(row, columns)))
        elif not _is_nothing(capacity) or (capacity and is_blank(weight) and is_blank(value)):
            if is_numeric(capacity) and not (_is_nothing(weight) and _is_nothing(value)):
                cause = tr("this row has both a traveller's capacity and an item's weight or value")
                raise self._perhaps_commas(cause)
            yield ListEntry(row.line, self._traveller(name, row, columns), escaped)
            return
        if copies := self._copies(name, row, columns):
            yield from [ListEntry(row.line, self._item(name, row, columns), escaped)] * copies

    def _shape(self, row: Row, columns: Columns) -> str:
        """A row's shape. A column of words such as "round" is none of the game's."""
        return columns.cell(row.cells, "shape") if self._shaped else ""

    def _guess(self, guess: str, row: Row, name: str = "") -> None:
        self._guesses[guess].append((row.line, name))

    def _perhaps_commas(self, cause: str) -> ValueError:
        advice = tr(
            "the comma may be both separator and decimal mark, so write 5.5 for 5,5, "
            "and put a name that has a comma in quotes"
        )
        return ValueError(f"{cause}; {advice}" if self._by_commas else cause)

    def _traveller(self, name: str, row: Row, columns: Columns) -> Traveller:
        capacity = self._capacity(row, columns)
        doubles = twists.read_doubling(columns.cell(row.cells, "twist"))
        if shape := shapes.read_bag_shape(self._shape(row, columns)):
            capacity = shapes.weight_of(shape, capacity)
        return Traveller(name, capacity, doubles, shape)

    def _capacity(self, row: Row, columns: Columns) -> Decimal:
        text = columns.cell(row.cells, "capacity")
        unit = _unit(row, columns, "capacity")
        return read_capacity(text, unit, self._mark)

    def _copies(self, name: str, row: Row, columns: Columns) -> int:
        """How many of a row's item there are to pack: at most one more than a list may have."""
        worn = columns.cell(row.cells, "worn")
        if not is_blank(worn) and not cells.is_no(worn):
            self._guess(tr_noop("worn, and left out: {names}"), row, name)
            return 0
        copies = cells.read_quantity(columns.cell(row.cells, "quantity"))
        if not copies:
            self._guess(tr_noop("left out, with a quantity of 0: {names}"), row, name)
        return min(copies, MOST_ITEMS + 1)

    def _item(self, name: str, row: Row, columns: Columns) -> Treasure:
        text = columns.cell(row.cells, "weight")
        unit = _unit(row, columns, "weight")
        drawn = self._shape(row, columns)
        if drawn and self._valued and is_blank(columns.cell(row.cells, "value")):
            raise ValueError(tr("a row with a shape needs an item's value or a bag's capacity"))
        shape = shapes.read_item_shape(drawn)
        if shape and is_blank(text):
            text = str(len(shape.squares))
            unit = "kg"
        if text in ("-", "–", "—"):
            text = "0"
            self._guess(tr_noop("a dash for a weight is read as 0: {names}"), row, name)
        weight = read_weight(text, unit, self._mark)
        if is_rounded(text, unit, self._mark):
            self._guess(tr_noop("weights are rounded to the gram"), row, name)
        price = columns.cell(row.cells, "value")
        if not self._valued:
            price = "1"
            self._guess(tr_noop("there are no values, so each item counts 1"), row, name)
        elif is_blank(price):
            price = "0"
            self._guess(tr_noop("a blank value or price counts 0: {names}"), row, name)
        value = cells.read_value(price, self._mark)
        required = cells.read_yes_no(columns.cell(row.cells, "required"))
        twist = twists.read_item_twist(columns.cell(row.cells, "twist"), self._mark)
        if shape:
            weight = shapes.weight_of(shape, weight)
        return Treasure(name, weight, value, required, twist, shape)


def some_of(names: list[str]) -> str:
    """The first few names, in quotes."""
    shown = list(map(quote, dict.fromkeys(names)))
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED - 1 :] = [tr("{number} more", number=len(shown) - _MOST_NAMED + 1)]
    return listed(shown)


def _states_one_pack(first: Row, columns: Columns) -> bool:
    """Whether the first item has a capacity beside it, which no decimal comma has pushed there."""
    filled = not any(_is_nothing(columns.cell(first.cells, role)) for role in _NUMBERS[::2])
    return filled and columns is not HEADERLESS and len(first.cells) <= columns.width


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


def _unit(row: Row, columns: Columns, role: str, usual: str = "kg") -> str:
    """The unit of a bare number: from the row's unit column, or else from the heading."""
    column = columns.by_role.get(role)
    given = columns.cell(row.cells, "unit")
    if not is_blank(given):
        return given
    return column.unit if column and column.unit else usual


def _may_have_split(row: Row, columns: Columns) -> bool:
    """Whether a decimal comma may have pushed digits into a column that is not used."""
    if len(row.cells) <= columns.width:
        return False
    unused = {column.place for column in columns.ignored}
    return any(
        left.isdecimal() and right.isdecimal() and place in unused
        for place, (left, right) in enumerate(pairwise(row.cells), 1)
    )

"""Read the rows of an item list as items and travellers, making each guess once."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice, repeat
from typing import NamedTuple

from models.backpack.level_file import cells, numbers, shapes, totals, twists
from models.backpack.level_file.cells import is_blank
from models.backpack.level_file.checks import Thing
from models.backpack.level_file.columns import HEADERLESS
from models.backpack.level_file.numbers import DecimalMark, is_numeric, unit_of
from models.backpack.level_file.rows import MOST_ROWS, Row
from models.backpack.level_file.vocabulary import GP_IN
from models.backpack.rules.level import Traveller, Treasure
from models.files.findings import Findings
from models.files.safe_text import quote, unguard_cell
from models.words import listed, tr, tr_noop

LEFT_OUT = tr_noop("this row is a total, and is left out")
_COMMA_ADVICE = tr_noop(
    "the comma may be both separator and decimal mark, so write 5.5 for 5,5, "
    "and put a name that has a comma in quotes"
)
_NUMBERS = ("weight", "value", "capacity")
_MOST_NAMED = 3


class ListEntry(NamedTuple):
    """What a row holds. ``escaped`` is set if it is known to be no total."""

    line: int | None
    thing: Thing
    escaped: bool = False


class EntryReader:
    """Reads the rows of one list, each in the light of all the others."""

    def __init__(self, rows: list[Row], findings: Findings, *, stored: bool) -> None:
        self._rows = rows
        self._stored = stored
        self._findings = findings
        by_semicolons = any(row.separator == ";" for row in rows)
        usual = DecimalMark.UNKNOWN if by_semicolons else DecimalMark.LIKELY_POINT
        self._mark = numbers.decimal_mark((r.cell(role) for r in rows for role in _NUMBERS), usual)
        self._valued = not all(is_blank(row.cell("value")) for row in rows)
        self._shaped = any(shapes.is_drawn(row.cell("shape")) for row in rows)
        self._one_pack = _has_one_pack(rows)
        self._guesses = defaultdict[str, list[tuple[int, str]]](list)
        """By what is said of them, the lines and names of the rows that needed a guess."""

    def entries(self) -> list[ListEntry]:
        """The items and travellers in file order, with rows that may yet prove to be totals."""
        units = {unit_of(row.cell("value")) for row in self._rows}
        currencies = sorted({"gp" if unit in GP_IN else unit for unit in units} - {""})
        if len(currencies) > 1:
            signs = listed(map(quote, currencies[:2]))
            self._findings.fault(None, "the values mix {signs}", signs=signs)
        entries: list[ListEntry] = []
        for row in self._rows:
            try:
                entries += islice(self._read(row), MOST_ROWS - len(entries))
            except ValueError as error:
                self._findings.fault(row.line, str(error))
        for guess, rows in self._guesses.items():
            self._findings.warn(rows[0][0], guess, names=some_of([name for _, name in rows]))
        return entries

    def _read(self, row: Row) -> Iterator[ListEntry]:
        """What one row holds. A row with a capacity is a traveller. Raises ValueError."""
        cell = unguard_cell(row.cell("name"))
        escaped = self._stored or totals.unescape(cell) != cell
        unnamed = row.header is HEADERLESS and is_numeric(cell) and not any(row.cells[2:])
        name = "" if unnamed else cell and cells.read_name(totals.unescape(cell))
        if row.swallows:
            self._findings.warn(row.line, "a quotation mark here joins several lines into one cell")
        if name and totals.is_total_name(name) and not escaped and _is_summary(row):
            self._findings.warn(row.line, LEFT_OUT)
            return
        if _overflows(row):
            raise _perhaps_commas(row, tr("this row has more cells than the header"))
        if "name" not in row.header.by_role:
            name = f"Row {row.line}"
            self._guess(tr_noop("there are no names, so the items are named by their rows"), row)
        if name and not any(map(row.cell, _NUMBERS)) and not self._shape(row):
            self._guess(tr_noop("left out, with no weight: {names}"), row, name)
            return
        if self._one_pack and row is self._rows[0]:
            self._findings.warn(row.line, "the one capacity given is taken as one pack")
            yield ListEntry(row.line, Traveller("Pack 1", self._capacity(row)))
        if not self._one_pack and _is_traveller(row):
            yield ListEntry(row.line, self._traveller(name, row), escaped)
        elif copies := self._copies(name, row):
            yield from repeat(ListEntry(row.line, self._item(name, row), escaped), copies)

    def _guess(self, guess: str, row: Row, name: str = "") -> None:
        self._guesses[guess].append((row.line, name))

    def _shape(self, row: Row) -> str:
        """A row's shape. A column of words such as "round" is none of the game's."""
        return row.cell("shape") if self._shaped else ""

    def _capacity(self, row: Row) -> Decimal:
        return numbers.read_capacity(row.cell("capacity"), row.unit("capacity") or "kg", self._mark)

    def _traveller(self, name: str, row: Row) -> Traveller:
        weight, value, limit = map(row.cell, _NUMBERS)
        if is_numeric(limit) and not (_is_nothing(weight) and _is_nothing(value)):
            cause = tr("this row has both a traveller's capacity and an item's weight or value")
            raise _perhaps_commas(row, cause)
        capacity = self._capacity(row)
        doubles = twists.read_doubling(row.cell("twist"))
        if shape := shapes.read_bag_shape(self._shape(row)):
            capacity = shapes.weight_of(shape, capacity)
        return Traveller(name, capacity, doubles, shape)

    def _copies(self, name: str, row: Row) -> int:
        """How many of a row's item there are to pack."""
        if not cells.is_no(row.cell("worn")):
            self._guess(tr_noop("worn, and left out: {names}"), row, name)
            return 0
        if not (copies := cells.read_quantity(row.cell("quantity"))):
            self._guess(tr_noop("left out, with a quantity of 0: {names}"), row, name)
        return copies

    def _item(self, name: str, row: Row) -> Treasure:
        if self._shape(row) and self._valued and is_blank(row.cell("value")):
            raise ValueError(tr("a row with a shape needs an item's value or a bag's capacity"))
        if shape := shapes.read_item_shape(self._shape(row)):
            stated = None if is_blank(row.cell("weight")) else self._weight(name, row)
            weight = shapes.weight_of(shape, stated)
        else:
            weight = self._weight(name, row)
        value = self._value(name, row)
        required = cells.read_yes_no(row.cell("required"))
        twist = twists.read_item_twist(row.cell("twist"), self._mark)
        return Treasure(name, weight, value, required, twist, shape)

    def _weight(self, name: str, row: Row) -> Decimal:
        if (text := row.cell("weight")) in cells.DASHES:
            self._guess(tr_noop("a dash for a weight is read as 0: {names}"), row, name)
            return Decimal(0)
        if numbers.is_rounded(text, unit := row.unit("weight") or "kg", self._mark):
            self._guess(tr_noop("weights are rounded to the gram"), row)
        return numbers.read_weight(text, unit, self._mark)

    def _value(self, name: str, row: Row) -> Decimal:
        if not self._valued:
            self._guess(tr_noop("there are no values, so each item counts 1"), row)
            return Decimal(1)
        if is_blank(row.cell("value")):
            self._guess(tr_noop("a blank value or price counts 0: {names}"), row, name)
            return Decimal(0)
        return numbers.read_value(row.cell("value"), self._mark)


def some_of(names: list[str]) -> str:
    """The first few names, in quotes."""
    shown = list(map(quote, dict.fromkeys(names)))
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED - 1 :] = [tr("{number} more", number=len(shown) - _MOST_NAMED + 1)]
    return listed(shown)


def _has_one_pack(rows: list[Row]) -> bool:
    """Whether the only capacity is beside the first item, and no decimal comma pushed it there."""
    capacities = {row.cell("capacity") for row in rows if not _is_nothing(row.cell("capacity"))}
    if len(rows) < 2 or len(capacities) != 1:
        return False
    first = rows[0]
    filled = first.cell("capacity") in capacities and not _is_nothing(first.cell("weight"))
    return filled and first.header is not HEADERLESS and len(first.cells) <= first.header.width


def _is_traveller(row: Row) -> bool:
    """Whether a row has a capacity, or a stand-in for one and nothing else."""
    weight, value, capacity = map(row.cell, _NUMBERS)
    return not _is_nothing(capacity) or (bool(capacity) and is_blank(weight) and is_blank(value))


def _is_summary(row: Row) -> bool:
    """Whether a row named like a total could be neither an item nor a traveller."""
    filled = {role for role in _NUMBERS if not is_blank(row.cell(role))}
    counted = "quantity" in row.header.by_role and row.cell("quantity") != "1"
    formula = any(row.cell(role).startswith("=") for role in filled)
    return counted or formula or filled not in ({"weight", "value"}, {"capacity"})


def _is_nothing(cell: str) -> bool:
    """Whether a cell is blank or zero, as a spreadsheet may fill one that does not apply."""
    return is_blank(cell) or cell in ("0", "0.0", "0,0", "0.00", "0,00")


def _overflows(row: Row) -> bool:
    """Whether it runs past its header, or a decimal comma pushed digits into an unused column."""
    beyond = row.cells[row.header.width :]
    pairs = (row.cells[c.place - 1 : c.place + 1] for c in row.header.unused if c.place)
    split = row.separator == "," and any(all(map(str.isdecimal, pair)) for pair in pairs)
    return any(beyond) or (bool(beyond) and split)


def _perhaps_commas(row: Row, cause: str) -> ValueError:
    return ValueError(f"{cause}; {tr(_COMMA_ADVICE)}" if row.separator == "," else cause)

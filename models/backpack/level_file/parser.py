"""An item list: CSV with the columns name, weight, value, capacity and perhaps required."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from models.backpack.level import MOST_CAPACITY, MOST_ITEMS, MOST_PACKS, Level, Traveller, Treasure
from models.backpack.level_file import cells, totals
from models.backpack.level_file.columns import COLUMNS, Columns, read_header
from models.backpack.level_file.entries import read_entry
from models.backpack.level_file.numbers import (
    DecimalMark,
    decimal_mark,
    is_blank,
    is_numeric,
    unit_of,
    write_number,
)
from models.backpack.level_file.rows import MOST_ROWS, Row, read_table, sample_rows
from models.backpack.level_file.sections import NOT_A_LIST, NotAList, find_sections
from models.backpack.level_file.weights import read_capacity
from models.files.document import Document, Reading
from models.files.errors import LevelError, Problem
from models.files.findings import Findings
from models.files.safe_text import guard_cell, quote, unguard_cell
from models.words import listed

USUAL_PACKS = (Decimal(20), Decimal(3))

_NUMBERS = ("weight", "value", "capacity")
_LEFT_OUT = "this row is a total, and is left out"
_TOO_MANY_ITEMS = f"a list has at most {MOST_ITEMS} items"


class _Entry(NamedTuple):
    """What a row holds. ``escaped`` is set if its name says that it is not a total."""

    line: int
    thing: Treasure | Traveller
    escaped: bool


def parse(
    document: Document, packs: Sequence[Decimal] | None = None, *, usual_packs: bool = True
) -> Reading[Level]:
    """Read an item list, or raise LevelError. ``packs`` replace the file's travellers.

    A list that ends up with no travellers gets the usual packs, unless those are not wanted.
    """
    findings = Findings(document)
    try:
        entries = list(_read_entries(document, findings))
        items = _items(entries, findings)
        travellers = numbered_packs(packs) if packs else _travellers(entries, findings)
        if usual_packs and not travellers:
            sizes, travellers = listed(map(str, USUAL_PACKS)), numbered_packs(USUAL_PACKS)
            findings.warn(None, f"there are no travellers, so packs of {sizes} kg are used")
        findings.check()
    except LevelError as error:
        if resemblance(document) or isinstance(error, NotAList):
            raise
        raise LevelError(Problem(document.name, None, NOT_A_LIST), error.problems[0]) from None
    if not items:
        raise findings.refusal(None, "this list has no items")
    return findings.reading(Level(travellers, items))


def write(level: Level) -> str:
    """The clean form: a header, the travellers, then the items."""
    rows = [COLUMNS]
    sums = totals.total_rows(level.items, kept=range(len(level.items)))
    for name, capacity in level.travellers:
        cell = guard_cell(totals.escape(name, bool(name) and totals.is_total_name(name)))
        rows.append((cell, "", "", _write_kg(capacity), ""))
    for place, (name, weight, value, required) in enumerate(level.items):
        cell = guard_cell(totals.escape(name, bool(name) and place in sums))
        answer = "yes" if required else "no"
        rows.append((cell, _write_kg(weight), write_number(value), "", answer))
    width = len(COLUMNS) if any(item.required for item in level.items) else len(COLUMNS) - 1
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(row[:width] for row in rows)
    return text.getvalue()


def resemblance(document: Document) -> float:
    """How much the document looks like an item list, from 0 to 1."""
    rows = sample_rows(document)
    headers = filter(None, (read_header(row.cells) for row in rows))
    if any(len(header.by_role) > 2 or "weight" in header.by_role for header in headers):
        return 1.0
    items = sum(_looks_like_an_item(row.cells) for row in rows)
    return min(1.0, 1.5 * items / len(rows)) if items else 0.0


def parse_packs(text: str) -> tuple[Decimal, ...]:
    """Read capacities such as ``20,3`` or ``2,5; 500 g``, or raise ValueError with the cause."""
    parts = text.strip(" ,;").split(";" if ";" in text else ",")
    if len(parts) > MOST_PACKS:
        raise ValueError(f"there can be at most {MOST_PACKS} packs, not {len(parts)}")
    return tuple(read_capacity(part.strip()) for part in parts)


def numbered_packs(capacities: Sequence[Decimal]) -> tuple[Traveller, ...]:
    """Travellers for packs that have no names."""
    return tuple(Traveller(f"Pack {n}", size) for n, size in enumerate(capacities, 1))


def split_rows(text: str) -> list[list[str]]:
    """Split pasted text into rows of cells, less empty rows. Raises LevelError if it is vast."""
    document = Document.from_text(text, "the pasted text")
    one_column = all(map(is_numeric, filter(None, document.lines[:MOST_ROWS])))
    rows = read_table(document, "\t" if "\t" in text or one_column else None).rows
    if len(rows) > MOST_ROWS:
        raise LevelError(Problem(document.name, None, _TOO_MANY_ITEMS))
    return [list(row.cells) for row in rows]


def _write_kg(weight: Decimal) -> str:
    """A weight with at least one decimal, as the game shows it."""
    text = write_number(weight)
    return text if "." in text else f"{text}.0"


def _looks_like_an_item(row: Sequence[str]) -> bool:
    """Whether it is a name and one to three numbers, which no row of a grid or a map is."""
    name, *rest = row
    numbers = sum(map(is_numeric, rest))
    named = not is_numeric(name) and re.search(r"[^\W\d]", name) is not None
    return named and len(row) < 8 and 0 < numbers <= 3 and len(rest) > 1


def _read_entries(document: Document, findings: Findings) -> Iterator[_Entry]:
    """The items and travellers in file order, with any rows that may yet prove to be totals."""
    separator, rows = read_table(document)
    if len(rows) > MOST_ROWS:
        raise findings.refusal(None, f"this has over {MOST_ROWS:,} rows; {_TOO_MANY_ITEMS}")
    data = [(row, part.columns) for part in find_sections(rows, findings) for row in part.rows]
    numbers = (columns.cell(row.cells, role) for row, columns in data for role in _NUMBERS)
    usual = DecimalMark.UNKNOWN if separator == ";" else DecimalMark.LIKELY_POINT
    mark = decimal_mark(numbers, usual)
    currencies = {unit_of(columns.cell(row.cells, "value")) for row, columns in data} - {""}
    if len(currencies) > 1:
        findings.fault(None, f"the values mix {listed(map(quote, sorted(currencies)[:2]))}")
    for row, columns in data:
        if row.swallows:
            findings.warn(row.line, "a quotation mark here joins several lines into one cell")
        try:
            cell = unguard_cell(columns.cell(row.cells, "name"))
            escaped = totals.unescape(cell) != cell
            name = cell and cells.read_name(totals.unescape(cell))
            if totals.is_total_name(name) and name and not escaped and _is_summary(row, columns):
                findings.warn(row.line, _LEFT_OUT)
            else:
                yield _Entry(row.line, read_entry(name, row, columns, separator, mark), escaped)
        except ValueError as error:
            findings.fault(row.line, str(error))


def _is_summary(row: Row, columns: Columns) -> bool:
    """Whether a row named like a total could be neither an item nor a traveller."""
    texts = [columns.cell(row.cells, role) for role in _NUMBERS]
    weight, value, capacity = (not is_blank(text) for text in texts)
    several = columns.cell(row.cells, "quantity") not in ("", "1")
    fits = (weight and value and not capacity) or (capacity and not weight and not value)
    return several or not fits or any(text.startswith("=") for text in texts)


def _items(entries: list[_Entry], findings: Findings) -> tuple[Treasure, ...]:
    """The items, less the totals."""
    found = [(line, thing, flag) for line, thing, flag in entries if isinstance(thing, Treasure)]
    kept = {place for place, (_, _, escaped) in enumerate(found) if escaped}
    sums = totals.total_rows([item for _, item, _ in found], kept)
    items: list[Treasure] = []
    for place, (line, item, escaped) in enumerate(found):
        if not escaped and place in sums:
            findings.warn(line, _LEFT_OUT)
            continue
        if len(items) == MOST_ITEMS:
            raise findings.refusal(line, _TOO_MANY_ITEMS)
        if not item.name:
            findings.fault(line, "this item has no name")
        elif not escaped and totals.is_total_name(item.name):
            findings.warn(
                line, f"{quote(item.name)} is not the sum of the others, so it is an item"
            )
        elif place == len(found) - 1 and len(items) > 2 and totals.adds_up(item, items):
            findings.warn(line, f"{quote(item.name)} looks like a total, but is read as an item")
        elif item.weight > MOST_CAPACITY:
            findings.warn(
                line, f"{quote(item.name)} weighs {item.weight:,} kg: no pack can hold it"
            )
        items.append(item)
    return tuple(items)


def _travellers(entries: list[_Entry], findings: Findings) -> tuple[Traveller, ...]:
    """The file's travellers, less a total."""
    travellers: list[Traveller] = []
    for line, thing, escaped in entries:
        if not isinstance(thing, Traveller):
            continue
        carried = sum(other.capacity for other in travellers)
        if totals.is_total_name(thing.name) and not escaped and thing.capacity == carried:
            findings.warn(line, _LEFT_OUT)
        elif len(travellers) == MOST_PACKS:
            raise findings.refusal(line, f"a list has at most {MOST_PACKS} packs, or travellers")
        elif not thing.name:
            findings.fault(line, "this traveller has no name")
        else:
            travellers.append(thing)
    return tuple(travellers)

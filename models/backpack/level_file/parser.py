"""An item list: CSV with name, weight, value and capacity, and perhaps required and twist."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice

from models.backpack.level_file import totals, twists
from models.backpack.level_file.columns import COLUMNS, ESSENTIAL, read_header
from models.backpack.level_file.entries import LEFT_OUT, EntryReader, ListEntry
from models.backpack.level_file.numbers import (
    is_numeric,
    write_number,
)
from models.backpack.level_file.rows import MOST_ROWS, read_table, sample_rows
from models.backpack.level_file.sections import NOT_A_LIST, NotAList, find_sections
from models.backpack.level_file.weights import read_capacity
from models.backpack.rules.level import (
    MOST_CAPACITY,
    MOST_ITEMS,
    MOST_PACKS,
    Level,
    Traveller,
    Treasure,
)
from models.files.document import Document, Reading
from models.files.errors import LevelError, Problem
from models.files.findings import Findings
from models.files.safe_text import guard_cell, quote
from models.words import listed

USUAL_PACKS = (Decimal(20), Decimal(3))

_TOO_MANY_ITEMS = f"a list has at most {MOST_ITEMS} items"


def parse(
    document: Document, packs: Sequence[Decimal] | None = None, *, usual_packs: bool = True
) -> Reading[Level]:
    """Read an item list, or raise LevelError. ``packs`` replace the file's travellers.

    A list that ends up with no travellers gets the usual packs, unless those are not wanted.
    """
    findings = Findings(document)
    try:
        entries = list(islice(_read_entries(document, findings), MOST_ROWS))
        items = _items(entries, findings)
        given = [(None, one) for one in numbered_packs(packs or ())]
        rows: list[tuple[int | None, Traveller | Treasure]] = [
            *(given or _travellers(entries, findings)),
            *items,
        ]
        findings.check()  # A row that could not be read may be what a set lacks.
        level = twists.level_from([thing for _, thing in rows])
        if packs and level.shaped:
            raise findings.refusal(None, "--packs cannot replace bags that have shapes")
        for number, cause in twists.faults([thing for _, thing in rows]).items():
            findings.fault(rows[number][0], cause)
        if usual_packs and not level.travellers:
            sizes = listed(map(str, USUAL_PACKS))
            findings.warn(None, f"there are no travellers, so packs of {sizes} kg are used")
            level = level._replace(travellers=numbered_packs(USUAL_PACKS))
        findings.check()
    except LevelError as error:
        if resemblance(document) or isinstance(error, NotAList):
            raise
        raise LevelError(Problem(document.name, None, NOT_A_LIST), error.problems[0]) from None
    if not items:
        raise findings.refusal(None, "this list has no items to pack")
    if level.worthless:
        findings.warn(None, "every value is 0, so no packing is better than another")
    for twist, (first, *others) in level.groups.items():
        if not others:
            findings.warn(items[first][0], f"nothing else is in the group {quote(twist.name)}")
    return findings.reading(level)


def write(level: Level) -> str:
    """The clean form: a header, the travellers, then the items."""
    rows = [COLUMNS]
    write_kg = write_number if level.shaped else _write_kg
    sums = totals.total_rows(level.items, kept=range(len(level.items)))
    for traveller in level.travellers:
        name, twist = traveller.name, twists.write_twist(traveller)
        cell = guard_cell(totals.escape(name, bool(name) and totals.is_total_name(name)))
        shape = str(traveller.shape or "")
        rows.append((cell, "", "", write_kg(traveller.capacity), "", twist, shape))
    for place, item in enumerate(level.items):
        cell = guard_cell(totals.escape(item.name, bool(item.name) and place in sums))
        answer, twist = "yes" if item.required else "no", twists.write_twist(item)
        figures = write_kg(item.weight), write_number(item.value), ""
        rows.append((cell, *figures, answer, twist, str(item.shape or "")))
    width = len(ESSENTIAL) + any(item.required for item in level.items)
    if level.twisted or level.shaped:
        width = 1 + COLUMNS.index("shape" if level.shaped else "twist")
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
    return named and len(row) < 8 and 0 < numbers <= 3


def _read_entries(document: Document, findings: Findings) -> Iterator[ListEntry]:
    """The items and travellers in file order, with any rows that may yet prove to be totals."""
    separator, rows = read_table(document)
    if len(rows) > MOST_ROWS:
        raise findings.refusal(None, f"this has over {MOST_ROWS:,} rows; {_TOO_MANY_ITEMS}")
    data = [(row, part.columns) for part in find_sections(rows, findings) for row in part.rows]
    return EntryReader(data, separator, findings).entries()


def _items(entries: list[ListEntry], findings: Findings) -> list[tuple[int, Treasure]]:
    found = [(line, thing, flag) for line, thing, flag in entries if isinstance(thing, Treasure)]
    kept = {place for place, (_, _, escaped) in enumerate(found) if escaped}
    sums = totals.total_rows([item for _, item, _ in found], kept)
    items: dict[int, Treasure] = {}
    for place, (line, item, escaped) in enumerate(found):
        if not escaped and place in sums:
            findings.warn(line, LEFT_OUT)
            continue
        if len(items) == MOST_ITEMS:
            raise findings.refusal(line, _TOO_MANY_ITEMS)
        if not item.name:
            findings.fault(line, "this item has no name")
        elif not escaped and totals.is_total_name(item.name):
            findings.warn(
                line, f"{quote(item.name)} is not the sum of the others, so it is an item"
            )
        elif place == len(found) - 1 and len(items) > 2 and totals.adds_up(item, [*items.values()]):
            findings.warn(line, f"{quote(item.name)} looks like a total, but is read as an item")
        elif item.weight > MOST_CAPACITY:
            findings.warn(
                line, f"{quote(item.name)} weighs {item.weight:,} kg: no pack can hold it"
            )
        items[place] = item
    return [(found[place][0], item) for place, item in items.items()]


def _travellers(entries: list[ListEntry], findings: Findings) -> list[tuple[int, Traveller]]:
    """The file's travellers with their lines, less a total."""
    travellers: list[tuple[int, Traveller]] = []
    for line, thing, escaped in entries:
        if not isinstance(thing, Traveller):
            continue
        carried = sum(other.capacity for _, other in travellers)
        if totals.is_total_name(thing.name) and not escaped and thing.capacity == carried:
            findings.warn(line, LEFT_OUT)
        elif len(travellers) == MOST_PACKS:
            raise findings.refusal(line, f"a list has at most {MOST_PACKS} packs, or travellers")
        elif not thing.name:
            findings.fault(line, "this traveller has no name")
        else:
            travellers.append((line, thing))
    return travellers

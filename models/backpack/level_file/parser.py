"""An item list: CSV with name, weight, value and capacity, and perhaps required and twist."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import islice

from models.backpack.level_file import totals, twists
from models.backpack.level_file.columns import COLUMNS, ESSENTIAL, read_header
from models.backpack.level_file.entries import LEFT_OUT, EntryReader, ListEntry, some_of
from models.backpack.level_file.numbers import is_numeric, write_number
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
from models.files.errors import LevelError
from models.files.findings import Findings
from models.files.safe_text import guard_cell, quote
from models.words import listed, tr

USUAL_PACKS = (Decimal(20), Decimal(3))


def parse(
    document: Document, packs: Sequence[Decimal] | None = None, *, usual_packs: bool = True
) -> Reading[Level]:
    """Read an item list, or raise LevelError. ``packs`` replace the file's travellers.

    A list that ends up with no travellers gets the usual packs, unless those are not wanted.
    """
    findings = Findings(document)
    try:
        reader = _reader_of(document, findings)
        entries = list(islice(reader.entries(), MOST_ROWS))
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
        own_packs = bool(level.travellers) and not packs
        if usual_packs and not level.travellers:
            sizes = listed(map(str, USUAL_PACKS))
            findings.warn(
                None, "there are no travellers, so packs of {sizes} kg are used", sizes=sizes
            )
            level = level._replace(travellers=numbered_packs(USUAL_PACKS))
        findings.check()
    except LevelError as error:
        if resemblance(document) or isinstance(error, NotAList):
            raise
        raise findings.mistaken(tr(NOT_A_LIST), error) from None
    if not items:
        raise findings.refusal(None, "this list has no items to pack")
    _warn_of_oddities(level, [line for line, _ in items], findings)
    if _warn_of_misfits(level, findings, own_packs=own_packs) and not reader.has_units:
        findings.warn(None, "weights are read as kg; for ounces, head the column “weight (oz)”")
    return findings.reading(level)


def write(level: Level) -> str:
    """The clean form: a header, the travellers, then the items."""
    rows = [COLUMNS]
    write_kg = write_number if level.shaped else _write_kg
    sums = totals.total_rows(level.items, kept=range(len(level.items)))
    for traveller in level.travellers:
        name = traveller.name
        twist = twists.write_twist(traveller)
        cell = guard_cell(totals.escape(name, bool(name) and totals.is_total_name(name)))
        shape = str(traveller.shape or "")
        rows.append((cell, "", "", write_kg(traveller.capacity), "", twist, shape))
    for place, item in enumerate(level.items):
        cell = guard_cell(totals.escape(item.name, bool(item.name) and place in sums))
        answer = "yes" if item.required else "no"
        twist = twists.write_twist(item)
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
        raise ValueError(tr("there can be at most {most} packs", most=MOST_PACKS))
    return tuple(read_capacity(part.strip()) for part in parts)


def numbered_packs(capacities: Sequence[Decimal]) -> tuple[Traveller, ...]:
    """Travellers for packs that have no names."""
    return tuple(Traveller(f"Pack {n}", size) for n, size in enumerate(capacities, 1))


def too_many_items() -> str:
    """The cause for a list that is past the limit."""
    return tr("a list has at most {most} items", most=MOST_ITEMS)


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


def _warn_of_oddities(level: Level, lines: Sequence[int | None], findings: Findings) -> None:
    if not any(item.value for item in level.items):
        findings.warn(None, "every value is 0, so no packing is better than another")
    for twist, (first, *others) in level.groups.items():
        if not others:
            name = quote(twist.name)
            findings.warn(lines[first], "nothing else is in the group {name}", name=name)


def _warn_of_misfits(level: Level, findings: Findings, *, own_packs: bool) -> bool:
    """Things that fit no pack are a sign of a misreading, unless the file chose its packs."""
    room = max((traveller.capacity for traveller in level.travellers), default=MOST_CAPACITY)
    misfits = [item for item in level.items if item.weight > room]
    if len(misfits) == len(level.items):
        findings.warn(None, "nothing fits in any pack")
        return True
    names = [item.name for item in misfits if not own_packs or item.weight > MOST_CAPACITY]
    if names:
        findings.warn(None, "too heavy for any pack: {names}", names=some_of(names))
    return bool(names)


def _reader_of(document: Document, findings: Findings) -> EntryReader:
    separator, rows = read_table(document)
    if len(rows) > MOST_ROWS:
        raise findings.refusal(None, too_many_items())
    data = [(row, part.columns) for part in find_sections(rows, findings) for row in part.rows]
    return EntryReader(data, separator, findings)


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
            raise findings.refusal(line, too_many_items())
        if not item.name:
            findings.fault(line, "this item has no name")
        elif not escaped and totals.is_total_name(item.name):
            findings.warn(
                line, "{name} is not the sum of the others, so it is an item", name=quote(item.name)
            )
        elif place == len(found) - 1 and len(items) > 2 and totals.adds_up(item, [*items.values()]):
            findings.warn(
                line, "{name} looks like a total, but is read as an item", name=quote(item.name)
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
            raise findings.refusal(line, "a list has at most {most} packs", most=MOST_PACKS)
        elif not thing.name:
            findings.fault(line, "this traveller has no name")
        else:
            travellers.append((line, thing))
    return travellers

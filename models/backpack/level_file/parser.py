"""An item list: CSV with name, weight, value and capacity, and perhaps further columns."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from models.backpack.level_file import checks, totals, twists
from models.backpack.level_file.columns import COLUMNS, ESSENTIAL, read_header
from models.backpack.level_file.entries import LEFT_OUT, EntryReader, ListEntry, some_of
from models.backpack.level_file.numbers import is_numeric, read_capacity, unit_of
from models.backpack.level_file.rows import MOST_COLUMNS, MOST_ROWS, Row, read_table, sample_rows
from models.backpack.level_file.sections import NOT_A_LIST, data_rows
from models.backpack.rules.level import MOST_CAPACITY, MOST_ITEMS, MOST_PACKS, Level, Traveller
from models.backpack.rules.wording import digits
from models.files.document import Document, Reading
from models.files.errors import LevelError
from models.files.findings import Findings
from models.files.safe_text import guard_cell, quote
from models.words import listed, tr, tr_noop

USUAL_PACKS = (Decimal(20), Decimal(3))


def parse(
    document: Document,
    packs: Sequence[Decimal] | None = None,
    *,
    usual_packs: bool = True,
    stored: bool = False,
) -> Reading[Level]:
    """Read an item list, or raise LevelError. ``packs`` replace the file's travellers.

    A list that ends up with no travellers gets the usual packs, unless those are not wanted.
    A ``stored`` level has no totals, though its release may have known fewer words for them.
    """
    findings = Findings(document)
    table = read_table(document)
    rows = data_rows(table, findings)
    try:
        _check_size(table, findings)
        level = _level(EntryReader(rows, findings, stored=stored).entries(), packs or (), findings)
    except LevelError as error:
        if resemblance(document):
            raise
        raise findings.mistaken(tr(NOT_A_LIST), error) from None
    if not level.items:
        raise findings.refusal(None, "this list has no items to pack")
    own_packs = bool(level.travellers) and not packs
    if usual_packs and not level.travellers:
        cause = tr_noop("there are no travellers, so packs of {sizes} kg are used")
        findings.warn(None, cause, sizes=listed(map(str, USUAL_PACKS)))
        level = level._replace(travellers=numbered_packs(USUAL_PACKS))
    if not any(item.value for item in level.items):
        findings.warn(None, "every value is 0, so no packing is better than another")
    _warn_of_misfits(level, rows, findings, own_packs=own_packs)
    return findings.reading(level)


def write(level: Level) -> str:
    """The clean form: a header, the travellers, then the items."""
    rows = [COLUMNS]
    write_kg = partial(digits, point=not level.shaped)
    for traveller in level.travellers:
        name = totals.escape(traveller.name, totals.is_total_name(traveller.name))
        extras = "", twists.write_twist(traveller), str(traveller.shape or "")
        rows.append((guard_cell(name), "", "", write_kg(traveller.capacity), *extras))
    plain = [item for item in level.items if not totals.is_total_name(item.name)]
    for place, item in enumerate(level.items):
        name = totals.escape(item.name, totals.is_total(item, level.items[:place], plain))
        extras = "yes" if item.required else "no", twists.write_twist(item), str(item.shape or "")
        figures = write_kg(item.weight), digits(item.value), ""
        rows.append((guard_cell(name), *figures, *extras))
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


def _looks_like_an_item(row: Sequence[str]) -> bool:
    """Whether it is a name and one to three numbers, which no row of a grid or a map is."""
    name, *rest = row
    named = not is_numeric(name) and re.search(r"[^\W\d]", name) is not None
    return named and len(row) < 8 and 0 < sum(map(is_numeric, rest)) <= 3


def _check_size(table: list[Row], findings: Findings) -> None:
    if len(table) > MOST_ROWS:
        raise findings.refusal(None, checks.TOO_MANY_ITEMS, most=MOST_ITEMS)
    for row in table:
        if any(row.cells[MOST_COLUMNS:]):
            cause = tr_noop("a row has at most {most_columns} cells")
            raise findings.refusal(row.line, cause, most_columns=MOST_COLUMNS)
    findings.check()


def _level(entries: list[ListEntry], packs: Sequence[Decimal], findings: Findings) -> Level:
    """The level of these entries, less their totals. Raises LevelError."""
    travellers = [entry for entry in entries if isinstance(entry.thing, Traveller)]
    items = [entry for entry in entries if not isinstance(entry.thing, Traveller)]
    given = [ListEntry(None, pack) for pack in numbered_packs(packs)]
    travellers = given or _without_totals(travellers, findings)
    items = _without_totals(items, findings)
    findings.check()  # A row that could not be read may be what a set lacks.
    entries = travellers + items
    things = [entry.thing for entry in entries]
    level = checks.level_from(things)
    if packs and level.shaped:
        raise findings.refusal(None, "--packs cannot replace bags that have shapes")
    for place, cause in checks.faults(things).items():
        findings.fault(entries[place].line, cause)
    findings.check()
    for twist, (first, *others) in level.groups.items():
        if not others:
            name = quote(twist.name)
            findings.warn(items[first].line, "nothing else is in the group {name}", name=name)
    return level


def _without_totals(entries: list[ListEntry], findings: Findings) -> list[ListEntry]:
    """A total adds the rows above it, those since the last total, or all that are plainly none."""
    plain = [thing for _, thing, _ in entries if not totals.is_total_name(thing.name)]
    kept: list[ListEntry] = []
    since = 0
    for entry in entries:
        line, thing, escaped = entry
        name = quote(thing.name)
        above = [each.thing for each in kept]
        if not escaped and totals.is_total(thing, above, above[since:], plain):
            findings.warn(line, LEFT_OUT)
            since = len(above)
            continue
        if isinstance(thing, Traveller):
            if not thing.name:
                findings.fault(line, "this traveller has no name")
        elif not thing.name:
            findings.fault(line, "this item has no name")
        elif not escaped and totals.is_total_name(thing.name):
            findings.warn(line, "{name} is not the sum of the others, so it is an item", name=name)
        elif entry is entries[-1] and len(above) > 2 and totals.adds_up(thing, above):
            findings.warn(line, "{name} looks like a total, but is read as an item", name=name)
        kept.append(entry)
    return kept


def _warn_of_misfits(level: Level, rows: list[Row], findings: Findings, *, own_packs: bool) -> None:
    """Things that fit no pack are a sign of a misreading, unless the file chose its packs."""
    room = max((traveller.capacity for traveller in level.travellers), default=MOST_CAPACITY)
    plausible = MOST_CAPACITY if own_packs else room
    names = [item.name for item in level.items if item.weight > plausible]
    if nothing_fits := all(item.weight > room for item in level.items):
        findings.warn(None, "nothing fits in any pack")
    elif names:
        findings.warn(None, "too heavy for any pack: {names}", names=some_of(names))
    has_units = any(unit_of(row.cell("weight")) or row.unit("weight") for row in rows)
    if (nothing_fits or names) and not has_units:
        findings.warn(None, "weights are read as kg; for ounces, head the column “weight (oz)”")

"""An item list: CSV with the columns name, weight, value, capacity and perhaps required."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal

from models.backpack.cells import read_capacity, read_value, read_weight, read_yes_no
from models.backpack.level import Level, Traveller, Treasure
from models.document import Document, Reading
from models.errors import LevelError, Problem
from models.plain import guard_cell, unguard_cell


def parse(document: Document, packs: Sequence[Decimal] | None = None) -> Reading[Level]:
    """Read an item list, or raise LevelError. ``packs`` replace the file's travellers."""
    travellers, items = [], []
    for row in split_rows("\n".join(document.lines))[1:]:
        name, weight, value, capacity, required = [*row, "", "", "", ""][:5]
        name = unguard_cell(name)
        try:
            if capacity:
                travellers.append(Traveller(name, read_capacity(capacity)))
            else:
                numbers = read_weight(weight), read_value(value)
                items.append(Treasure(name, *numbers, read_yes_no(required)))
        except ValueError as error:
            raise LevelError(Problem(document.name, None, str(error))) from None
    if packs or not travellers:
        sizes = packs or (Decimal(20), Decimal(3))
        travellers = [Traveller(f"Pack {n}", size) for n, size in enumerate(sizes, 1)]
    return Reading(Level(tuple(travellers), tuple(items)))


def parse_packs(text: str) -> tuple[Decimal, ...]:
    """Read capacities such as ``20,3``, or raise ValueError."""
    return tuple(map(read_capacity, text.split(",")))


def split_rows(text: str) -> list[list[str]]:
    """Split text pasted from a spreadsheet into rows of cells."""
    rows = csv.reader(text.splitlines(), delimiter="\t" if "\t" in text else ",")
    return [row for row in rows if row]


def write(level: Level) -> str:
    """The clean form: a header, the travellers, then the items."""
    rows = [["name", "weight", "value", "capacity", "required"]]
    rows += [[guard_cell(t.name), "", "", str(t.capacity), ""] for t in level.travellers]
    for name, weight, value, required in level.items:
        rows.append([guard_cell(name), str(weight), str(value), "", "yes" if required else "no"])
    width = 5 if any(item.required for item in level.items) else 4
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(row[:width] for row in rows)
    return text.getvalue()


def resemblance(document: Document) -> float:
    """How much the document looks like an item list, from 0 to 1."""
    return float(any("weight" in line.lower() for line in document.lines[:50]))

"""The shape column: rows from the top with ``/`` between them, such as ``X.X/XXX``."""

import re
from collections.abc import Sequence
from decimal import Decimal

from models.backpack.level_file.numbers import is_blank, write_number
from models.backpack.rules.level import (
    MOST_SHAPED_ITEMS,
    MOST_SHAPED_PACKS,
    GapGroup,
    Traveller,
    Treasure,
)
from models.backpack.rules.shapes import LONGEST_SIDE, MOST_SQUARES, Polyomino, pieces
from models.files.safe_text import quote
from models.words import tr


def is_drawn(text: str) -> bool:
    """Whether a cell is an attempt at a picture, rightly made or not."""
    return bool(re.fullmatch(r"[Xx.…#Oo01 ]+([/|\\][^/]*)*", text) and re.search("[Xx#Oo/]", text))


def read_item_shape(text: str) -> Polyomino | None:
    """The shape in an item's cell, if there is one. Raises ValueError."""
    shape = read_bag_shape(text)
    if shape is None:
        return None
    if len(shape.squares) > MOST_SQUARES:
        raise ValueError(tr("an item has at most {most} squares", most=MOST_SQUARES))
    if len(list(pieces(shape.squares))) > 1:
        raise ValueError(tr("an item must be one piece, whose squares are joined by their edges"))
    return shape.turned(0)


def read_bag_shape(text: str) -> Polyomino | None:
    """The shape in a traveller's cell, if there is one. Raises ValueError."""
    if is_blank(text):
        return None
    # A spreadsheet may turn three dots into one character.
    picture = "".join(text.upper().replace("…", "...").split())
    if not re.fullmatch("[X./]+", picture):
        cause = tr(
            "{text} is not a shape; write X for a square, . for none and / between rows",
            text=quote(text),
        )
        raise ValueError(cause)
    rows = picture.split("/")
    if max(len(rows), *map(len, rows)) > LONGEST_SIDE:
        raise ValueError(tr("a shape must lie within {side}×{side}", side=LONGEST_SIDE))
    if len({*map(len, rows)}) > 1:
        raise ValueError(tr("the rows of the shape {text} differ in length", text=quote(text)))
    if "X" not in picture:
        raise ValueError(tr("the shape {text} has no squares", text=quote(text)))
    return Polyomino.of(picture)


def weight_of(shape: Polyomino, stated: Decimal | None) -> Decimal:
    """A shape's number of squares. Raises ValueError if another weight or capacity is stated."""
    squares = Decimal(len(shape.squares))
    if stated not in (None, squares):
        cause = tr(
            "a square weighs 1 kg, so this shape makes {squares} kg and not {stated}",
            squares=squares,
            stated=write_number(stated or Decimal(0)),
        )
        raise ValueError(cause)
    return squares


def faults(things: Sequence[Traveller | Treasure]) -> dict[int, str]:
    """What is wrong with the shapes of some rows taken together, by the row at fault."""
    if not any(thing.shape for thing in things):
        return {
            number: tr("“gap” is only for a level with shapes; without them, use “apart”")
            for number, thing in enumerate(things)
            if isinstance(thing, Treasure) and isinstance(thing.twist, GapGroup)
        }
    found: dict[int, str] = {
        number: tr("this row has no shape, and if one row has a shape then all must")
        for number, thing in enumerate(things)
        if not thing.shape
    }
    packs = [number for number, thing in enumerate(things) if isinstance(thing, Traveller)]
    items = [number for number, thing in enumerate(things) if isinstance(thing, Treasure)]
    if not packs:
        found[0] = tr("a level with shapes needs a traveller, with a capacity and a bag's shape")
    if len(packs) > MOST_SHAPED_PACKS:
        cause = tr("a level with shapes has at most {most} packs", most=MOST_SHAPED_PACKS)
        found[packs[MOST_SHAPED_PACKS]] = cause
    if len(items) > MOST_SHAPED_ITEMS:
        cause = tr("a level with shapes has at most {most} items", most=MOST_SHAPED_ITEMS)
        found[items[MOST_SHAPED_ITEMS]] = cause
    return found

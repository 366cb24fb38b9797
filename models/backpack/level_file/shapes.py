"""The shape column: rows from the top with ``/`` between them, such as ``X.X/XXX``."""

import re
from decimal import Decimal

from models.backpack.level_file.cells import is_blank
from models.backpack.rules.shapes import LONGEST_SIDE, MOST_SQUARES, Polyomino, pieces
from models.backpack.rules.wording import digits
from models.files.safe_text import quote
from models.words import tr, tr_noop

_NOT_A_SHAPE = tr_noop("{text} is not a shape; write X for a square, . for none and / between rows")


def is_drawn(text: str) -> bool:
    """Whether a cell is an attempt at a picture, rightly made or not."""
    return bool(re.fullmatch(r"[Xx.…#Oo01 ]+([/|\\][^/]*)*", text) and re.search("[Xx#Oo/]", text))


def read_item_shape(text: str) -> Polyomino | None:
    """The shape in an item's cell, if there is one. Raises ValueError."""
    if not (shape := read_bag_shape(text)):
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
        raise ValueError(tr(_NOT_A_SHAPE, text=quote(text)))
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
    if stated is not None and stated != squares:
        cause = tr_noop("a square weighs 1 kg, so this shape makes {squares} kg and not {stated}")
        raise ValueError(tr(cause, squares=squares, stated=digits(stated)))
    return squares

"""Cells that hold a name, a count, or yes or no. Each reader raises ValueError with the cause."""

import re

from models.backpack.level_file.vocabulary import NO, YES
from models.files.safe_text import check_length, quote, tidy
from models.words import tr

DASHES = ("-", "–", "—")
_QUANTITY = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]0{1,2})? ?(?:[x×]|pcs?\.?)?")


def is_blank(text: str) -> bool:
    """Whether a cell is empty, or holds only a stand-in such as a dash."""
    return text.strip().lower() in ("", *DASHES, "n/a", "na", "none", "null")


def is_no(text: str) -> bool:
    """Whether a cell says no, as a blank one does."""
    return is_blank(text) or text.strip().lower() in NO


def is_yes_no(text: str) -> bool:
    """Whether a cell says yes or no."""
    return text.strip().lower() in YES or is_no(text)


def read_yes_no(text: str) -> bool:
    """Whether an item is required."""
    if not is_yes_no(text):
        raise ValueError(tr("“required” must be yes or no, not {text}", text=quote(text)))
    return not is_no(text)


def read_name(text: str) -> str:
    """A name, on one line and with single spaces."""
    if not (name := " ".join(tidy(text).split())):
        raise ValueError(tr("there is no name"))
    return check_length(name)


def read_quantity(text: str) -> int:
    """How many there are of an item, such as ``3``, ``3.0`` or ``x3``; an empty cell is 1."""
    if is_blank(text):
        return 1
    if not (found := _QUANTITY.fullmatch(text.lower())):
        raise ValueError(tr("the quantity {text} is not a whole number from 0", text=quote(text)))
    return int(found[1])

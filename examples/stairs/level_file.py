"""A level is a line such as ``stairs 10``."""

import re

from models.files.document import Document, Reading
from models.files.errors import LevelError, Problem
from models.words import tr


def parse(document: Document) -> Reading[int]:
    """The height. Raises LevelError."""
    if not (found := re.fullmatch(r"stairs +([1-9]\d?)", " ".join(document.lines).strip())):
        raise LevelError(Problem(document.name, 1, tr("write the height, as in: stairs 10")))
    return Reading(int(found[1]))


def write(level: int) -> str:
    """The clean form."""
    return f"stairs {level}\n"


def resemblance(document: Document) -> float:
    """How much a file looks like one of ours, from 0 to 1."""
    return float(document.lines[0].startswith("stairs"))

"""A level is a line such as ``stairs 10``."""

import re

from models.files.document import Reading
from models.files.errors import LevelError, Problem


def parse(document):
    if not (found := re.fullmatch(r"stairs +(\d{1,2})", " ".join(document.lines).strip())):
        raise LevelError(Problem(document.name, 1, "write the height, as in: stairs 10"))
    return Reading(int(found[1]))


def write(height):
    return f"stairs {height}\n"


def resemblance(document):
    return float(document.lines[0].startswith("stairs"))

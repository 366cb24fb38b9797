"""A map file: one room on each line."""

from models.document import Document, Reading
from models.rush.campus import Campus
from models.rush.room_line import parse_room, write_room


def parse(document: Document) -> Reading[Campus]:
    """Read a map, or raise LevelError."""
    lines = (line.partition("#")[0].strip() for line in document.lines)
    rooms = [parse_room(line.lower()) for line in lines if line]
    return Reading({room.id: room._replace(course=room.course.upper()) for room in rooms})


def write(campus: Campus) -> str:
    """The clean form: rooms in order of id."""
    return "".join(write_room(campus[room]) + "\n" for room in sorted(campus))


def resemblance(document: Document) -> float:
    """How much the document looks like a map, from 0 to 1."""
    return float(any("CSE231" in line.upper() for line in document.lines[:50]))

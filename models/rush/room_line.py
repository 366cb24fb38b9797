"""One line of a map: an id, a course, then exits and items in any order."""

import re

from models.errors import LevelError, Problem
from models.rush.campus import Door, Room


def parse_room(text: str) -> Room:
    """Read one line, keeping the letter case of its course and items, or raise LevelError."""
    words = text.split()
    if len(words) < 2 or not words[0].isdecimal():
        raise LevelError(Problem("room", None, "a room needs an id and a course"))
    doors, items = [], []
    for word in words[2:]:
        if found := re.fullmatch(r"([UDLRudlr])(\d+)(?::(.+))?", word):
            doors.append(Door(found[1].upper(), int(found[2]), found[3]))
        else:
            items.append(word)
    return Room(int(words[0]), words[1], tuple(doors), tuple(items))


def write_room(room: Room) -> str:
    """The room's line, exits before items."""
    exits = (f"{way}{to}:{key}" if key else f"{way}{to}" for way, to, key in room.doors)
    return " ".join((str(room.id), room.course, *exits, *room.items))

"""What is odd about a map that can still be walked."""

import re
from collections.abc import Iterator, Mapping

from models.files.findings import Findings
from models.files.safe_text import quote
from models.rush.level_file.room_line import EXIT
from models.rush.rules.campus import EXAM, NEEDED, Campus, Room
from models.words import either, tr

_NEARLY_EXIT = re.compile(r"\W*(?:[udlr]|up|down|left|right)\W*\d+(?:\W.*)?|(?:[udlr]\d+){2,}|:.*")


def warn_about(campus: Campus, line_of: Mapping[int, int], findings: Findings) -> None:
    """Warn of what the map lacks, then of words that may not mean what their writer meant."""
    items = {item for room in campus.values() for item in room.items}
    if missing := [thing for thing in NEEDED if thing not in items]:
        lacking = either(missing)
        findings.warn(None, "this map cannot be won, as there is no {lacking}", lacking=lacking)
    if all(room.course != EXAM for room in campus.values()):
        findings.warn(None, "this map cannot be won, as there is no {exam} room", exam=EXAM)
    first = campus[next(iter(line_of))]
    if _may_be_title(first, campus):
        cause: str = tr(
            "room {id} has no way in or out; if this line is a title, put # before it", id=first.id
        )
        findings.warn(line_of[first.id], cause)
    odd = {item for item in items if "#" in item or _NEARLY_EXIT.fullmatch(item)}
    for number, line in line_of.items():
        for cause in _oddities(campus[number], campus, items, odd):
            findings.warn(line, cause)


def _may_be_title(room: Room, campus: Campus) -> bool:
    """Whether the first room could be a title that begins with a number, like "2 floors"."""
    if room.doors or room.course == EXAM or not any(other.doors for other in campus.values()):
        return False
    return all(door.to != room.id for other in campus.values() for door in other.doors)


def _oddities(room: Room, campus: Campus, items: set[str], odd: set[str]) -> Iterator[str]:
    """The warnings for one room, given all of the map's items and the odd ones among them."""
    if (found := EXIT.fullmatch(room.course)) and int(found[2]) in campus:
        yield tr(
            "{course} is read as the course, though it looks like an exit",
            course=quote(room.course),
        )
    for way, to, key in room.doors:
        if to not in campus:
            yield tr(
                "exit {way}{to} leads to room {to}, which is not in the file; it stays shut",
                way=way,
                to=to,
            )
        elif key and key not in items:
            yield tr(
                "exit {way}{to} stays locked, as no room has its key, {key}",
                way=way,
                to=to,
                key=quote(key),
            )
    for item in sorted(odd.intersection(room.items)) if odd else ():
        hint = (
            tr("a comment needs a space before #")
            if "#" in item
            else tr("an exit is written like R2")
        )
        yield tr("{item} is read as an item; {hint}", item=quote(item), hint=hint)

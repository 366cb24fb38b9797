"""One line of a map: an id, a course, then exits and items in any order."""

import re
import sys
from functools import lru_cache

from models.files.errors import LevelError, Problem
from models.files.safe_text import check_length, quote, tidy
from models.rush.rules.campus import MAP, Door, Room
from models.words import tr, tr_noop

MOST_DIGITS = 18
KEYWORDS = ("monitor", "switch", "open", "shut", "wet")
"""The words that begin the lines of twists."""

EXIT = re.compile(r"([UDLRudlr])(\d+)(?::(.*))?")
"""A direction letter, a room id, and perhaps a colon and a key."""

_COMMENT = re.compile(r"(?<![^\s,])#")
_BEFORE_NAMES = rf"(?i)(?:\s*(?:{'|'.join(KEYWORDS)}))?"
_QUOTED_CELLS = re.compile(_BEFORE_NAMES + r'[\d\s,;]*"')
_SEMICOLON_CELLS = re.compile(_BEFORE_NAMES + r"[\d\s,]*;")
_TWO_EXITS = (
    tr_noop("room {room} has two exits upwards"),
    tr_noop("room {room} has two exits downwards"),
    tr_noop("room {room} has two exits to the left"),
    tr_noop("room {room} has two exits to the right"),
)


def parse_room(text: str) -> Room:
    """Read one line, keeping the letter case of its course and items, or raise LevelError."""
    try:
        return read_room(split_words(tidy(text)))
    except ValueError as error:
        raise LevelError(
            Problem(tr("the room {text}", text=quote(text)), None, str(error))
        ) from None


def write_room(room: Room) -> str:
    """The room's line, exits before items."""
    exits = [f"{way}{to}:{key}" if key else f"{way}{to}" for way, to, key in room.doors]
    return " ".join((str(room.id), room.course, *exits, *room.items))


def split_words(line: str) -> list[str]:
    """The words of a line, without its comment.

    Quotes and semicolons are a spreadsheet's only if they come before the course.
    """
    if '"' in line and _QUOTED_CELLS.match(line):
        line = line.replace('"', " ")
    if ";" in line and _SEMICOLON_CELLS.match(line):
        line = line.replace(";", " ")
    if "#" in line:
        line = _COMMENT.split(line, maxsplit=1)[0]
    return line.replace(",", " ").split()


def read_room(words: list[str], *, recase: bool = False) -> Room:
    """Make a room of a line's words, or raise ValueError with the cause.

    With ``recase`` the course is put in upper case, and items and keys in lower.
    """
    if not words:
        raise ValueError(tr("a room needs an id and a course"))
    number = _room_id(words[0])
    if len(words) == 1:
        raise ValueError(tr("room {number} has no course", number=number))
    doors: dict[str, Door] = {}
    items = []
    for word in words[2:]:
        if found := EXIT.fullmatch(word):
            way, to, key = found.groups()
            way = sys.intern(way.upper())
            if way in doors:
                raise ValueError(tr(_TWO_EXITS[list(MAP).index(way)], room=number))
            doors[way] = Door(way, _room_id(to), key if key is None else _key(word, key, recase))
        elif word.isdecimal():
            hint = (
                tr("a course has no spaces")
                if word == words[2]
                else tr("an exit is written like R2")
            )
            raise ValueError(
                tr("{word} is neither an exit nor an item; {hint}", word=quote(word), hint=hint)
            )
        else:
            items.append(_name(word.lower() if recase else word))
    course = _name(words[1].upper() if recase else words[1])
    return Room(number, course, tuple(doors.values()), tuple(items))


def _room_id(word: str) -> int:
    if not word.isdecimal():
        raise ValueError(
            tr(
                "a room begins with its id, a whole number from 0, not {word}; "
                "a note begins with #",
                word=quote(word),
            )
        )
    if len(word) > MOST_DIGITS:
        raise ValueError(
            tr(
                "the room id {word} has more than {most_digits} digits",
                word=quote(word),
                most_digits=MOST_DIGITS,
            )
        )
    return int(word)


def _key(word: str, key: str, recase: bool) -> str:
    """The key of a locked exit, which must be something that a room could hold."""
    if not key or key.isdecimal() or EXIT.fullmatch(key):
        raise ValueError(
            tr("{word} needs an item straight after its colon, like R5:keycard", word=quote(word))
        )
    return _name(key.lower() if recase else key)


@lru_cache(maxsize=1024)  # a large map repeats a few names
def _name(word: str) -> str:
    """A course or item. A change of case can pull an accent off its letter, so tidy it again."""
    return check_length(tidy(word))

"""A map file: one room on each line, and below them any twists."""

import re
from itertools import islice

from models.files.document import MOST_BYTES, Document, Reading
from models.files.errors import LevelError
from models.files.findings import Findings
from models.files.safe_text import MOST_NAME, quote
from models.rush.level_file.room_line import EXIT, read_room, split_words, write_room
from models.rush.level_file.twist_lines import keyword_of, misspelling, read_twists, write_twists
from models.rush.level_file.warnings import warn_about
from models.rush.rules.campus import MOST_KEYS, NEEDED, Campus, Room
from models.words import tr, tr_noop

MOST_ROOMS = 100_000

_NOT_A_MAP = tr_noop(
    "this is not a Rush map, which has a room on each line, like “1 MTH132 R2 pencil”"
)
_MOST_TITLE_LINES = 100
_SAMPLE = 200
_SAYS_SOMETHING = re.compile(r"[^\w#]*\w")
_COURSE_CODE = re.compile(r"[^\W\d]{2,}\d{3}")
_NEARLY_ID = re.compile(r"\W*\d.*|[lIoO]")
_GRID_MARKS = re.compile(r"[01xX.|-]+")
_AMOUNT = re.compile(r"[-+$€£]?\d[\d.]*(k?g)?")


def parse(document: Document) -> Reading[Campus]:
    """Read a map, or raise LevelError."""
    findings = Findings(document)
    lines, twist_lines = _set_twists_apart(document, _after_title(document, findings))
    if len(lines) > MOST_ROOMS:
        raise findings.refusal(
            lines[MOST_ROOMS], "a map has at most {most_rooms:,} rooms", most_rooms=MOST_ROOMS
        )
    try:
        _refuse_long_names(document, lines, findings)
        rooms, line_of = _read_rooms(document, lines, findings)
    except LevelError as error:
        if resemblance(document):
            raise
        raise findings.mistaken(tr(_NOT_A_MAP), error) from None
    campus = Campus(rooms, read_twists(twist_lines, rooms, line_of, findings))
    if _is_another_table(campus):
        raise findings.refusal(None, _NOT_A_MAP)
    if _may_outgrow_limit(document) and len(write(campus).encode()) > MOST_BYTES:
        raise findings.refusal(None, "in its clean form, this is larger than the limit of 5 MB")
    warn_about(campus, line_of, findings)
    return findings.reading(campus)


def write(campus: Campus) -> str:
    """The clean form: rooms in order of id, and then the twists."""
    rooms = (write_room(campus[room]) for room in sorted(campus))
    return "".join(line + "\n" for line in (*rooms, *write_twists(campus.twists)))


def resemblance(document: Document) -> float:
    """How much the document looks like a map, from 0 to 1."""
    lines = islice(filter(_SAYS_SOMETHING.match, document.lines), _SAMPLE)
    rows = [words for line in lines if (words := split_words(line[:_SAMPLE]))]
    rows = [words for words in rows if not _is_twist(words)]
    rooms = sum(words[0].isdecimal() and _has_room_words(words[1:]) for words in rows)
    return min(1.0, 2 * rooms / len(rows)) if rooms else 0.0


def _has_room_words(words: list[str]) -> bool:
    """Whether they begin with a course code or include an exit."""
    return any(map(_COURSE_CODE.match, words[:1])) or any(map(EXIT.fullmatch, words))


def _after_title(document: Document, findings: Findings) -> list[int]:
    """The numbers of the lines that must be rooms or twists. An odd title draws a warning."""
    lines = [n for n, line in enumerate(document.lines, 1) if _SAYS_SOMETHING.match(line)]
    for count, line in enumerate(lines[:_MOST_TITLE_LINES]):
        words = split_words(document.lines[line - 1])[:_SAMPLE]
        if words and _is_meant_as_room(words):
            return lines[count:]
        if _is_twist(words):
            findings.warn(
                line,
                "{words} is taken as a title; twists go below the rooms",
                words=quote(" ".join(words)),
            )
        elif words and (_NEARLY_ID.fullmatch(words[0]) or any(map(_belongs_in_a_room, words))):
            findings.warn(
                line,
                "{words} has no room id, and is taken as a title",
                words=quote(" ".join(words)),
            )
    raise findings.refusal(None, _NOT_A_MAP)


def _is_twist(words: list[str]) -> bool:
    """Whether a line is a twist's word and then numbers."""
    return bool(keyword_of(words) and words[1:]) and all(map(str.isdecimal, words[1:]))


def _set_twists_apart(
    document: Document, lines: list[int]
) -> tuple[list[int], dict[int, list[str]]]:
    """Of these lines, those that must be rooms, and the words of those that are twists."""
    worded = (line for line in lines if not document.lines[line - 1][0].isdigit())
    twists = {
        line: words for line in worded if keyword_of(words := split_words(document.lines[line - 1]))
    }
    return [line for line in lines if line not in twists], twists


def _is_meant_as_room(words: list[str]) -> bool:
    """Whether a line is a room, even a mistyped one, rather than a title."""
    first = words[0]
    if first.strip("+-.:)").isdecimal() or any(map(EXIT.fullmatch, words)):
        return True
    return (len(first) == 1 or first[0].isdigit()) and _has_room_words(words[1:])


def _belongs_in_a_room(word: str) -> bool:
    return bool(_COURSE_CODE.match(word)) or word.lower() in NEEDED


def _refuse_long_names(document: Document, lines: list[int], findings: Findings) -> None:
    """Read any lines with an overlong word first, so that a large map is refused at once."""
    long = (line for line in lines if len(document.lines[line - 1]) > MOST_NAME)
    suspects = [
        line
        for line in long
        if max(map(len, split_words(document.lines[line - 1])), default=0) > MOST_NAME
    ]
    _read_rooms(document, suspects, findings)


def _read_rooms(
    document: Document, lines: list[int], findings: Findings
) -> tuple[dict[int, Room], dict[int, int]]:
    """The rooms on these lines, and the line of each. Raises LevelError for any faults."""
    campus: dict[int, Room] = {}
    line_of: dict[int, int] = {}
    keys: list[str] = []
    for line in lines:
        words = split_words(document.lines[line - 1])
        try:
            room = read_room(words, recase=True)
        except ValueError as error:
            findings.fault(line, misspelling(words) or str(error))
            continue
        if line_of.setdefault(room.id, line) != line:
            findings.fault(
                line,
                "this repeats room {id}, from line {line_of}",
                id=room.id,
                line_of=line_of[room.id],
            )
        campus[room.id] = room
        for _, _, key in room.doors:
            if key and key not in keys:
                keys.append(key)
                if len(keys) > MOST_KEYS:
                    cause = tr(
                        "{key} is one key too many: a map has at most {most_keys} keys",
                        key=quote(key),
                        most_keys=MOST_KEYS,
                    )
                    findings.fault(line, cause)
    findings.check()
    return dict(sorted(campus.items())), line_of


def _is_another_table(campus: Campus) -> bool:
    """Whether the "rooms" are really the numbered rows of a grid or of a list of weights."""
    rooms = campus.values()
    if any(room.doors or _COURSE_CODE.match(room.course) for room in rooms):
        return False
    words = [word for room in rooms for word in (room.course, *room.items)]
    if len(words) > len(NEEDED) and all(map(_GRID_MARKS.fullmatch, words)):
        return True
    return any(_AMOUNT.fullmatch(item) for room in rooms for item in room.items)


def _may_outgrow_limit(document: Document) -> bool:
    """Whether the clean form could be too large to read back. Only accented text can grow."""
    growth = 1 if all(map(str.isascii, document.lines)) else 12
    return growth * (sum(map(len, document.lines)) + len(document.lines)) > MOST_BYTES

"""The lines below a map's rooms: ``monitor 7``, ``switch 6 9``, ``open 2 3``, ``wet 4 7``."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches

from models.files.findings import Findings
from models.files.safe_text import quote
from models.rush.level_file.room_line import KEYWORDS, MOST_DIGITS
from models.rush.rules.campus import Room, are_joined
from models.rush.rules.twists import MOST_TWISTED_ROOMS, MOST_WET, Gate, Twists
from models.words import tr


def keyword_of(words: list[str]) -> str | None:
    """The twist that a line's first word names, in any letter case and with or without a colon."""
    word = words[0].lower().removesuffix(":") if words else None
    return word if word in KEYWORDS else None


def misspelling(words: list[str]) -> str | None:
    """The cause of the fault, if a line that is not a room seems meant as a twist."""
    if not words or not words[0][0].isalpha():
        return None
    if close := get_close_matches(words[0].lower()[:20], KEYWORDS, n=1):
        return tr(
            "{word} is neither a room id nor a twist; is it meant as “{close}”?",
            word=quote(words[0]),
            close=close[0],
        )
    if words[1:] and all(map(str.isdecimal, words[1:])):
        return tr(
            "{word} is not a twist; those are monitor, switch, open, shut and wet",
            word=quote(words[0]),
        )
    return None


def write_twists(twists: Twists) -> Iterator[str]:
    """The clean form of the lines."""
    if twists.monitor is not None:
        yield f"monitor {twists.monitor}"
    if twists.switches:
        yield " ".join(["switch", *map(str, sorted(twists.switches))])
    for low, high, starts_open in sorted(twists.gates):
        yield f"open {low} {high}" if starts_open else f"shut {low} {high}"
    if twists.wet:
        yield " ".join(["wet", *map(str, sorted(twists.wet))])


def read_twists(
    lines: Mapping[int, list[str]],
    rooms: Mapping[int, Room],
    line_of: Mapping[int, int],
    findings: Findings,
) -> Twists:
    """The twists on these lines, given as words by line number. Raises LevelError for faults."""
    twists = Twists()
    if not lines:
        return twists
    if len(rooms) > MOST_TWISTED_ROOMS:
        cause = tr(
            "a map with twists has at most {most_twisted_rooms} rooms, not {number:,}",
            most_twisted_rooms=MOST_TWISTED_ROOMS,
            number=len(rooms),
        )
        raise findings.refusal(min(lines), cause)
    for room in rooms.values():
        if are_joined(rooms, room.id, room.id):
            cause = tr(
                "room {id} has an exit to itself, which a map with twists may not have", id=room.id
            )
            findings.fault(line_of[room.id], cause)
    for line, words in lines.items():
        try:
            twists = _with_line(twists, words, rooms)
        except ValueError as error:
            findings.fault(line, str(error))
    findings.check()
    _warn_if_idle(twists, lines, findings)
    return twists


def _with_line(twists: Twists, words: list[str], rooms: Mapping[int, Room]) -> Twists:
    """The twists so far with one more line, or raise ValueError with the cause."""
    match keyword_of(words), _room_ids(words[1:], rooms):
        case "monitor", [room]:
            return _with_monitor(twists, room, rooms)
        case "monitor", _:
            raise ValueError(tr("the monitor starts in one room, like “monitor 7”"))
        case "open" | "shut" as word, [room, other]:
            return _with_gate(twists, Gate.between(room, other, starts_open=word == "open"), rooms)
        case "open" | "shut" as word, _:
            raise ValueError(
                tr("a gate has a line of its own and two rooms, like “{word} 2 3”", word=word)
            )
        case word, []:
            raise ValueError(tr("this line needs one or more rooms, like “{word} 4 7”", word=word))
        case "switch", ids:
            return replace(twists, switches=twists.switches.union(ids))
        case _, ids:
            if len(wet := twists.wet.union(ids)) > MOST_WET:
                raise ValueError(
                    tr(
                        "a map has at most {most_wet} wet rooms, not {number}",
                        most_wet=MOST_WET,
                        number=len(wet),
                    )
                )
            return replace(twists, wet=wet)


def _with_monitor(twists: Twists, room: int, rooms: Mapping[int, Room]) -> Twists:
    """The twists with a monitor, or raise ValueError."""
    if twists.monitor is not None:
        raise ValueError(
            tr("a map has one monitor, and he is in room {monitor} already", monitor=twists.monitor)
        )
    if room == min(rooms):
        raise ValueError(tr("the monitor cannot start in the same room as the student"))
    return replace(twists, monitor=room)


def _with_gate(twists: Twists, gate: Gate, rooms: Mapping[int, Room]) -> Twists:
    """The twists with one more gate, or raise ValueError."""
    if not are_joined(rooms, *gate.rooms):
        raise ValueError(
            tr(
                "no exit joins rooms {low} and {high}, so no gate fits there",
                low=gate.low,
                high=gate.high,
            )
        )
    if twists.gate_between(*gate.rooms):
        raise ValueError(
            tr(
                "there is a gate between rooms {low} and {high} already",
                low=gate.low,
                high=gate.high,
            )
        )
    return replace(twists, gates=twists.gates | {gate})


def _room_ids(words: Iterable[str], rooms: Mapping[int, Room]) -> list[int]:
    """The rooms that these words name, or raise ValueError."""
    ids = []
    for word in words:
        if not word.isdecimal() or len(word) > MOST_DIGITS:
            raise ValueError(
                tr("{word} is not a room id; a twist names rooms by their ids", word=quote(word))
            )
        if int(word) not in rooms:
            raise ValueError(tr("room {word} is not in the file", word=int(word)))
        ids.append(int(word))
    return ids


def _warn_if_idle(twists: Twists, lines: Mapping[int, list[str]], findings: Findings) -> None:
    """Warn of switches without gates, and of gates without a switch."""
    for line, words in lines.items():
        if keyword_of(words) == "switch" and not twists.gates:
            findings.warn(line, "there is no gate for a switch to flip")
            return
        if keyword_of(words) in {"open", "shut"} and not twists.switches:
            findings.warn(line, "no room has a switch, so the gates never flip")
            return

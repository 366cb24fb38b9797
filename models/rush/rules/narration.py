"""The twists in words, for the text game and for anyone who cannot see the map."""

from collections.abc import Iterator

from models.rush.rules.campus import Campus
from models.rush.rules.twists import Twists, TwistState
from models.rush.rules.wording import direction_name
from models.words import tr, tr_noop

MONITOR_RULE = tr_noop(
    "The hall monitor takes one step toward you for every two of yours. Pick-ups do not count."
)
SWITCH_RULE = tr_noop(
    "Each time you enter a room with a switch, open gates shut and shut gates open."
)
WET_RULE = tr_noop("Once you have left a room with a wet floor, you cannot go in again.")


def twist_rules(twists: Twists) -> Iterator[str]:
    """The rule of each twist that a map has."""
    if twists.monitor is not None:
        yield tr(MONITOR_RULE)
    if twists.switches or twists.gates:
        yield tr(SWITCH_RULE)
    if twists.wet:
        yield tr(WET_RULE)


def twist_news(campus: Campus, room: int, state: TwistState) -> Iterator[str]:
    """How the twists stand in a room and behind its doors, and where the monitor is."""
    twists = campus.twists
    if room in twists.switches:
        yield tr("This room has a switch.")
    if room in twists.wet:
        yield tr("The floor here is wet: once you leave, you cannot come back.")
    yield from _behind_doors(campus, room, state)
    if state.monitor is not None:
        course = campus[state.monitor].course
        if state.monitor_due:
            yield tr(
                "The hall monitor is in {course}, and steps after your next move.", course=course
            )
        else:
            yield tr(
                "The hall monitor is in {course}, and waits during your next move.", course=course
            )


def _behind_doors(campus: Campus, room: int, state: TwistState) -> Iterator[str]:
    twists = campus.twists
    for direction, to, _ in campus[room].doors:
        way = direction_name(direction)
        if gate := twists.gate_between(room, to):
            yield (
                tr("{way}: an open gate.", way=way)
                if state.is_open(gate)
                else tr("{way}: a shut gate.", way=way)
            )
        if to in state.mopped:
            yield tr("{way}: a mopped floor, closed to you.", way=way)
        elif to in twists.wet:
            yield tr("{way}: a wet floor.", way=way)
        if to in twists.switches:
            yield tr("{way}: a switch.", way=way)
        if to == state.monitor:
            yield tr("{way}: the hall monitor.", way=way)

"""The twists in words, for the text game and for anyone who cannot see the map."""

from collections.abc import Iterator

from models.rush.rules.campus import MAP, Campus
from models.rush.rules.twists import Twists, TwistState

MONITOR_RULE = (
    "After every second move of yours, the hall monitor takes one step on his shortest way to you."
)
SWITCH_RULE = "Each time you enter a room with a switch, open gates shut and shut gates open."
WET_RULE = "Once you have left a room with a wet floor, you cannot go in again."


def twist_rules(twists: Twists) -> Iterator[str]:
    """The rule of each twist that a map has."""
    if twists.monitor is not None:
        yield MONITOR_RULE
    if twists.switches or twists.gates:
        yield SWITCH_RULE
    if twists.wet:
        yield WET_RULE


def twist_news(campus: Campus, room: int, state: TwistState) -> Iterator[str]:
    """How the twists stand in a room and behind its doors, and where the monitor is."""
    twists = campus.twists
    if room in twists.switches:
        yield "This room has a switch."
    if room in twists.wet:
        yield "The floor here is wet: once you leave, you cannot come back."
    yield from _behind_doors(campus, room, state)
    if state.monitor is not None:
        course = campus[state.monitor].course
        if state.monitor_due:
            yield f"The hall monitor is in {course}, and steps after your next move."
        else:
            yield f"The hall monitor is in {course}, and waits during your next move."


def _behind_doors(campus: Campus, room: int, state: TwistState) -> Iterator[str]:
    twists = campus.twists
    for direction, to, _ in campus[room].doors:
        way = MAP[direction]
        if gate := twists.gate_between(room, to):
            yield f"{way}: an open gate." if state.is_open(gate) else f"{way}: a shut gate."
        if to in state.mopped:
            yield f"{way}: a mopped floor, closed to you."
        elif to in twists.wet:
            yield f"{way}: a wet floor."
        if to in twists.switches:
            yield f"{way}: a switch."
        if to == state.monitor:
            yield f"{way}: the hall monitor."

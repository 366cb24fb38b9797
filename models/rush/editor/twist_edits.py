"""Changes to a map's twists. Like those in ``edits``, each returns a map or raises ValueError."""

from dataclasses import replace

from models.rush.editor.edits import checked
from models.rush.rules.campus import Campus
from models.rush.rules.twists import Gate, Twists


def toggle_monitor(campus: Campus, room: int) -> Campus:
    """Let the hall monitor start in this room or, if he does, take him off the map."""
    monitor = None if campus.twists.monitor == room else room
    return _with(campus, replace(campus.twists, monitor=monitor))


def toggle_switch(campus: Campus, room: int) -> Campus:
    """Give a room a switch, or take it away."""
    return _with(campus, replace(campus.twists, switches=campus.twists.switches ^ {room}))


def toggle_wet(campus: Campus, room: int) -> Campus:
    """Make a room's floor wet, or dry."""
    return _with(campus, replace(campus.twists, wet=campus.twists.wet ^ {room}))


def set_gate(campus: Campus, room: int, other: int, starts_open: bool | None) -> Campus:
    """Put an open or a shut gate between two rooms or, with None, no gate."""
    gates = campus.twists.gates - {campus.twists.gate_between(room, other)}
    if starts_open is not None:
        gates |= {Gate.between(room, other, starts_open=starts_open)}
    return _with(campus, replace(campus.twists, gates=gates))


def _with(campus: Campus, twists: Twists) -> Campus:
    return checked(Campus(campus.rooms, twists))

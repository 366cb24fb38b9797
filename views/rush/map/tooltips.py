"""Rooms and doors in words, for tooltips and screen readers."""

from collections import Counter
from collections.abc import Iterator

from models.rush.drawing.corridors import Corridor
from models.rush.rules.campus import EXAM
from models.rush.rules.moves import Go
from models.rush.rules.position import Glimpse, Position
from models.rush.rules.wording import direction_name, in_words, item_name
from models.words import listed, plural, sentences, tr

_MOST_LISTED = 12


def times(item: str, count: int) -> str:
    """For example ``apple`` or ``pencil ×2``."""
    return item_name(item) if count == 1 else f"{item_name(item)} ×{count}"


def things_in_words(position: Position, room: int) -> str:
    """For example ``PHY183: eraser and paper``."""
    course = position.campus[room].course
    items = [times(*counted) for counted in Counter(position.items_in(room)).items()]
    if len(items) > _MOST_LISTED:
        items[_MOST_LISTED:] = [tr("{number} more", number=len(items) - _MOST_LISTED)]
    name = tr("{course}, the exam", course=course) if course == EXAM else course
    return f"{name}: {listed(items)}" if items else tr("{room}: nothing here", room=name)


def room_in_words(position: Position, room: int) -> str:
    """A room's things, and a line for each of its twists."""
    return "\n".join([things_in_words(position, room), *_twists_in(position, room)])


def _twists_in(position: Position, room: int) -> Iterator[str]:
    """A line for each twist in a room."""
    twists = position.campus.twists
    state = position.twist_state
    if room == state.monitor and state.monitor_due:
        yield tr("The hall monitor steps after your next move.")
    elif room == state.monitor:
        yield tr("The hall monitor waits during your next move.")
    if room in twists.switches:
        yield tr("A switch: each time you walk in, every gate flips.")
    if room in state.mopped:
        yield tr("Mopped behind you: you cannot go in again.")
    elif room in twists.wet:
        yield tr("A wet floor: once you leave, you cannot come back.")


def glimpse_in_words(glimpse: Glimpse) -> str:
    """For example ``PHY183, not entered yet: 2 things and 1 other door``."""
    things = plural(glimpse.things, "{count} thing", "{count} things")
    doors = plural(glimpse.onward, "{count} other door", "{count} other doors")
    return tr(
        "{course}, not entered yet: {things} and {doors}",
        course=glimpse.course,
        things=things,
        doors=doors,
    )


def stride_in_words(position: Position, direction: str) -> str:
    """What going one way would do, or what would stop it."""
    stride = position.preview(direction)
    said = [f"{in_words(Go(direction))}."]
    if stride.reason:
        said.append(stride.reason)
    elif stride.door and stride.door.to not in position.known:
        glimpse = position.glimpse(position.room, direction)
        said += [f"{glimpse_in_words(glimpse)}."] if glimpse else []
    else:
        if stride.flips:
            said.append(tr("The gates flip."))
        if stride.monitor_to is not None:
            said.append(
                tr(
                    "The monitor steps to {course}.",
                    course=position.campus[stride.monitor_to].course,
                )
            )
        if stride.after.mopped != stride.before.mopped:
            said.append(tr("This room closes behind you."))
    return sentences(*said)


def door_in_words(position: Position, corridor: Corridor) -> str:
    """Where a corridor leads and what locks it, with a line for each way along it."""
    near = position.campus[corridor.room].course
    if corridor.shut:
        return tr("{way}: this door stays shut", way=way_in_words(corridor.direction, near))
    if corridor.to is None:
        return way_in_words(corridor.direction, near, None, corridor.key)
    far = position.campus[corridor.to].course
    back = (
        way_in_words(corridor.back, far, near, corridor.back_key)
        if corridor.back
        else tr("One way only")
    )
    lines = [way_in_words(corridor.direction, near, far, corridor.key), back]
    if gate := position.campus.twists.gate_between(corridor.room, corridor.to):
        lines.append(
            tr("The gate is open") if position.twist_state.is_open(gate) else tr("The gate is shut")
        )
    return "\n".join(lines)


def way_in_words(direction: str, near: str, far: str | None = None, key: str | None = None) -> str:
    """One way through a door, to a room that may be unseen."""
    towards = direction_name(direction)
    way = tr("{direction} from {near}", direction=towards, near=near)
    if far:
        way = tr("{direction} from {near} to {far}", direction=towards, near=near, far=far)
    return tr("{way}, with the {key}", way=way, key=item_name(key)) if key else way

"""Changes to a map. Each returns a new map, or raises ValueError with a reason for the teacher."""

from collections.abc import Mapping
from dataclasses import replace

from models.files.document import Document
from models.files.errors import LevelError
from models.files.safe_text import quote, tidy
from models.rush import level_file
from models.rush.drawing.corridors import way_back
from models.rush.generator.course_names import COURSES
from models.rush.level_file.parser import MOST_ROOMS
from models.rush.level_file.room_line import write_room
from models.rush.rules.campus import (
    EXAM,
    MOST_KEYS,
    OPPOSITE,
    Campus,
    Door,
    Room,
    are_joined,
    door_of,
    keys_of,
)
from models.rush.rules.wording import item_names
from models.words import tr


def starter_map() -> Campus:
    """A small map that can be won, for a new level to grow from."""
    rooms = {
        1: Room(1, "MTH132", (Door("R", 2),), ("pencil",)),
        2: Room(2, "PHY183", (Door("D", 3), Door("L", 1)), ("eraser", "paper")),
        3: Room(3, EXAM, (Door("U", 2),), ("cheatsheet",)),
    }
    return Campus(rooms)


def next_id(campus: Campus) -> int:
    """The id that the next new room will get. No door leads to it yet."""
    return 1 + max(max((room.id, *(door.to for door in room.doors))) for room in campus.values())


def spare_course(campus: Campus) -> str:
    """A name for an ordinary room: one that the map does not have, while any are left."""
    used = {room.course for room in campus.values()}
    spare = (course for course in COURSES if course not in used)
    return next(spare, COURSES[len(campus) % len(COURSES)])


def add_room(campus: Campus, beside: int, direction: str) -> Campus:
    """Add an empty room on that side of another, with a door each way."""
    if len(campus) >= MOST_ROOMS:
        raise ValueError(tr("A map holds at most {most:,} rooms.", most=MOST_ROOMS))
    room = Room(next_id(campus), spare_course(campus))
    return connect(_with(campus, room), beside, direction, room.id)


def delete_room(campus: Campus, room: int) -> Campus:
    """Remove a room, every door to it, and its twists."""
    if len(campus) == 1:
        raise ValueError(tr("A map needs at least one room."))
    rooms = {
        other.id: other._replace(doors=tuple(door for door in other.doors if door.to != room))
        for other in campus.values()
        if other.id != room
    }
    return _rebuilt(campus, rooms)


def connect(campus: Campus, room: int, direction: str, to: int, *, two_way: bool = True) -> Campus:
    """Make a door from one room to another and, unless told not to, the door back."""
    origin = campus[room]
    door = door_of(origin, direction)
    if door is None:
        campus = _with(campus, origin._replace(doors=(*origin.doors, Door(direction, to))))
    elif door.to != to:
        raise ValueError(tr("{course} already has a door on that side.", course=origin.course))
    return connect(campus, to, OPPOSITE[direction], room, two_way=False) if two_way else campus


def disconnect(campus: Campus, room: int, direction: str) -> Campus:
    """Remove a door and its way back."""
    return _set_door(make_one_way(campus, room, direction), room, direction, None)


def make_one_way(campus: Campus, room: int, direction: str) -> Campus:
    """Keep a door, and remove its way back."""
    door = _door(campus, room, direction)
    back = way_back(campus, room, door)
    return _set_door(campus, door.to, back.direction, None) if back else campus


def make_two_way(campus: Campus, room: int, direction: str) -> Campus:
    """Give a door a way back, if it has none."""
    door = _door(campus, room, direction)
    return campus if way_back(campus, room, door) else connect(campus, room, direction, door.to)


def lock(campus: Campus, room: int, direction: str, key: str) -> Campus:
    """Lock a door from this side, so that it opens only while the key is carried."""
    name = _word(key.lower())
    door = _door(campus, room, direction)._replace(key=name)
    _check(Room(0, EXAM, (), (name,)), key)
    _check(Room(0, EXAM, (door._replace(to=0),)), key)
    locked = _set_door(campus, room, direction, door)
    if len(keys_of(locked.values())) > MOST_KEYS:
        keys = item_names(keys_of(campus.values()))
        raise ValueError(
            tr("A map has at most two different keys, and this one has the {items}.", items=keys)
        )
    return locked


def unlock(campus: Campus, room: int, direction: str) -> Campus:
    """Take the lock off this side of a door."""
    return _set_door(campus, room, direction, _door(campus, room, direction)._replace(key=None))


def set_course(campus: Campus, room: int, course: str) -> Campus:
    """Rename a room. Any room named CSE231 is an exam room."""
    name = _word(course.upper())
    if not any(map(str.isalpha, name)):
        raise ValueError(tr("A course needs a letter in its name, like MTH132."))
    _check(Room(0, name), course)
    return _with(campus, campus[room]._replace(course=name))


def add_item(campus: Campus, room: int, item: str) -> Campus:
    """Put an item in a room."""
    name = _word(item.lower())
    _check(Room(0, EXAM, (), (name,)), item)
    place = campus[room]
    return _with(campus, place._replace(items=(*place.items, name)))


def remove_item(campus: Campus, room: int, item: str) -> Campus:
    """Take one such item out of a room."""
    place = campus[room]
    at = place.items.index(item)
    return _with(campus, place._replace(items=place.items[:at] + place.items[at + 1 :]))


def make_start(campus: Campus, room: int) -> Campus:
    """Make the student start here. The room swaps ids with the one that has the lowest."""
    first = min(campus)
    swap = {room: first, first: room}
    rooms = (
        other._replace(
            id=swap.get(other.id, other.id),
            doors=tuple(door._replace(to=swap.get(door.to, door.to)) for door in other.doors),
        )
        for other in campus.values()
    )
    twists = campus.twists.renumbered(lambda other: swap.get(other, other))
    return checked(Campus({other.id: other for other in sorted(rooms)}, twists))


def checked(campus: Campus) -> Campus:
    """The map, unless it breaks a limit on twists. The file reader is the judge of those."""
    if campus.twists:
        try:
            level_file.parse(Document.from_text(level_file.write(campus)))
        except LevelError as error:
            raise ValueError(
                tr("That cannot be done: {cause}.", cause=error.problems[0].cause)
            ) from None
    return campus


def _rebuilt(campus: Campus, rooms: Mapping[int, Room]) -> Campus:
    """The map with other rooms, and those of its twists that still have a place."""
    twists = campus.twists.renumbered(lambda room: room if room in rooms else None)
    gates = frozenset(gate for gate in twists.gates if are_joined(rooms, *gate.rooms))
    return checked(Campus(rooms, replace(twists, gates=gates)))


def _door(campus: Campus, room: int, direction: str) -> Door:
    """A door that must exist."""
    door = door_of(campus[room], direction)
    assert door is not None
    return door


def _with(campus: Campus, room: Room) -> Campus:
    return _rebuilt(campus, {**campus.rooms, room.id: room})


def _set_door(campus: Campus, room: int, direction: str, door: Door | None) -> Campus:
    doors = (door if old.direction == direction else old for old in campus[room].doors)
    return _with(campus, campus[room]._replace(doors=tuple(filter(None, doors))))


def _word(text: str) -> str:
    """A name without the spaces around it. It must be a single word."""
    words = tidy(text).split()
    if len(words) != 1:
        raise ValueError(tr("A name must be one word, with no spaces."))
    return words[0]


def _check(sample: Room, name: str) -> None:
    """Refuse a name unless a file that holds this sample room reads back the same."""
    try:
        read = level_file.parse(Document.from_text(write_room(sample))).level
    except LevelError as error:
        raise ValueError(
            tr(
                "{name} cannot be used here: {cause}.",
                name=quote(name),
                cause=error.problems[0].cause,
            )
        ) from None
    if read.get(sample.id) != sample:
        raise ValueError(
            tr(
                "{name} cannot be used here: a map file would read it differently.",
                name=quote(name),
            )
        )

"""What twisted Rush is checked against: random schools, and a search that knows no tricks."""

import random
from collections import deque
from dataclasses import replace
from functools import cache

from models.rush import MAP, Rush
from models.rush.rules.campus import EXAM, NEEDED, SLOTS, STEP, Campus, Door, Room
from models.rush.rules.position import Position
from models.rush.rules.twists import Gate, Twists, TwistState


def random_school(rng: random.Random, least_rooms: int = 9, most_rooms: int = 20) -> Campus:
    """Rooms on a grid, with some doors missing, one-way, locked or lawless, and any twists."""
    count, width = rng.randint(least_rooms, most_rooms), rng.randint(3, 5)
    items = [*NEEDED, *rng.sample(["key", "apple", "pencil"], rng.randint(0, 2))]
    places, exam, rooms = rng.choices(range(count), k=len(items)), rng.randrange(1, count), {}
    for room in range(count):
        doors = []
        for way, (across, down) in STEP.items():
            to = rng.randrange(count) if rng.random() < 0.04 else room + across + down * width
            if 0 <= room % width + across < width and 0 <= to < count and to != room:
                doors.append(Door(way, to, "key" if rng.random() < 0.05 else None))
        lying = tuple(item for item, place in zip(items, places, strict=True) if place == room)
        kept = tuple(door for door in doors if rng.random() < 0.92)
        rooms[room] = Room(room, EXAM if room == exam else "ART110", kept, lying)
    return replace(Campus(rooms), twists=_random_twists(rng, rooms))


def _random_twists(rng: random.Random, rooms: dict[int, Room]) -> Twists:
    """At least one kind of twist."""
    monitor, gates, wet = (bool(kinds & bit) for kinds in [rng.randint(1, 7)] for bit in (1, 2, 4))
    pairs = sorted({tuple(sorted((room.id, d.to))) for room in rooms.values() for d in room.doors})
    gated = rng.sample(pairs, min(len(pairs), rng.randint(1, 4) * gates))
    return Twists(
        rng.randrange(1, len(rooms)) if monitor else None,
        frozenset(rng.sample(list(rooms), rng.randint(1, 2) * gates)),
        frozenset(Gate(*pair, starts_open=rng.random() < 0.5) for pair in gated),
        frozenset(rng.sample(list(rooms), rng.randint(1, 3) * wet)),
    )


def plain_search(position: Position) -> int | None:
    """The fewest actions that win, breadth-first, with each move made by the real ``Rush``.

    A dropped item vanishes, and the only one of a needed thing is never dropped.
    """
    rush = Rush.from_campus(position.campus, say=lambda _: None)

    @cache
    def walks(room: int, state: TwistState, carried: tuple[str, ...]) -> list:
        """Where each legal move leads."""
        found = []
        for way in MAP:
            rush.student.classroom_id, rush.student.backpack = room, list(carried)
            rush.twist_state = state
            if rush.move(way):
                found.append((rush.student.classroom_id, rush.twist_state))
        return found

    keys = {door.key for room in position.campus.values() for door in room.doors}
    lying = tuple((room, item) for room in position.campus for item in position.items_in(room))
    first = (position.room, position.twist_state, tuple(sorted(position.backpack)), lying)
    distance, queue = {first: 0}, deque([first])
    while queue:
        now = room, state, carried, lying = queue.popleft()
        if position.campus[room].course == EXAM and carried == NEEDED:
            return distance[now]
        opening = tuple(item for item in carried if item in keys)
        afters = [(*place, carried, lying) for place in walks(room, state, opening)]
        afters += [
            (room, state, tuple(sorted((*carried, item))), lying[:n] + lying[n + 1 :])
            for n, (place, item) in enumerate(lying)
            if place == room and len(carried) < SLOTS
        ]
        afters += [
            (room, state, carried[:n] + carried[n + 1 :], lying)
            for n, item in enumerate(carried)
            if item not in NEEDED or carried.count(item) > 1
        ]
        for after in afters:
            if after not in distance:
                distance[after] = distance[now] + 1
                queue.append(after)
    return None

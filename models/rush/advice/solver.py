"""The shortest win from any position. A map with twists is left to ``twisted_search``.

Four needed things and at most two keys always fit the backpack. So on a best route clutter is
dropped first, nothing useful is dropped before the exam, and the set of things held only grows.

Picture one copy of the map, a *floor*, for each such set: at most 64 floors. Walking stays on
a floor, and picking something up climbs to another. Each floor is flooded once, breadth-first,
from wherever and whenever the floors below lead into it, so the time is linear in the map.

A set of things is a number with one bit for each, which makes a floor's number larger than
those of all the floors below it.
"""

from collections import defaultdict
from collections.abc import Iterable

from models.cancel import CancelCheck, never_cancel
from models.rush.advice.costs import ALL_NEEDED, bits_for, cost_of
from models.rush.advice.twisted_search import Stop, TwistedSearch
from models.rush.rules.campus import EXAM, extras, keys_of, missing, opens
from models.rush.rules.moves import Drop, Go, RushMove, Take
from models.rush.rules.position import Position

ROOMS_PER_CHECKPOINT = 1024

_Entry = tuple[int, int]
"""A way into a floor: a room, and the thing picked up there (0 at the very start)."""
_Entries = defaultdict[int, list[_Entry]]
"""A floor's entries, by the time at which they are made."""


def best_route(
    position: Position, cancel_check: CancelCheck = never_cancel
) -> list[RushMove] | None:
    """The fewest moves that win from here, or None if none do. Twists may raise TooHard."""
    search = TwistedSearch if position.campus.twists else _Search
    stops = search(position, cancel_check).run()
    return None if stops is None else _spell_out(position, stops)


def actions_left(position: Position, cancel_check: CancelCheck = never_cancel) -> int | None:
    """The length of the best route, which from the opening position is par."""
    route = best_route(position, cancel_check)
    return None if route is None else len(route)


class _Search:
    """The floors above one position. Rooms are numbered from 0 here, so that lists can be used."""

    def __init__(self, position: Position, cancel_check: CancelCheck) -> None:
        campus = position.campus
        self._position = position
        self._cancel_check = cancel_check
        self._keys = keys_of(campus.values())
        self._bits = bits_for(self._keys)
        self._index = {room: n for n, room in enumerate(campus)}
        self._exams = [n for n, room in enumerate(campus.values()) if room.course == EXAM]
        self._places: defaultdict[int, list[_Entry]] = defaultdict(list)
        for n, room in enumerate(campus):
            for item in position.items_in(room):
                if item in self._bits:
                    self._places[self._bits[item]].append((n, self._bits[item]))
        self._neighbours: dict[tuple[str, ...], list[tuple[int, ...]]] = {}
        self._came_from: dict[int, list[int]] = {}
        """On each floor, each room's previous room; or ``~thing`` where the floor was entered."""

    def run(self) -> list[Stop] | None:
        """The rooms of a best route, each with the things to be held on leaving it."""
        first = sum({self._bits.get(item, 0) for item in self._position.backpack})
        entries: defaultdict[int, _Entries] = defaultdict(lambda: defaultdict(list))
        entries[first][0].append((self._index[self._position.room], 0))
        wins: list[tuple[int, int, int]] = []
        while entries:
            held = min(entries)
            times = self._flood(held, entries.pop(held))
            if held & ALL_NEEDED == ALL_NEEDED:
                wins += [(time, held, n) for n in self._exams if (time := times[n]) is not None]
            for thing, places in self._places.items():
                self._cancel_check()
                cost = cost_of(thing)
                for entry in () if thing & held else places:
                    if (time := times[entry[0]]) is not None:
                        entries[held | thing][time + cost].append(entry)
        return self._trace(*min(wins)[1:]) if wins else None

    def _flood(self, held: int, entries: _Entries) -> list[int | None]:
        neighbours = self._neighbours_with(held)
        times: list[int | None] = [None] * len(neighbours)
        came_from = self._came_from[held] = [0] * len(neighbours)
        ring: list[int] = []
        time = min(entries) - 1
        while ring or entries:
            self._cancel_check()
            time += 1
            following = []
            for room in ring:
                for to in neighbours[room]:
                    if times[to] is None:
                        times[to] = time
                        came_from[to] = room
                        following.append(to)
            for room, thing in entries.pop(time, ()):
                if times[room] is None:
                    times[room] = time
                    came_from[room] = ~thing
                    following.append(room)
            ring = following
        return times

    def _neighbours_with(self, held: int) -> list[tuple[int, ...]]:
        """Where each room's doors lead for a student with these things."""
        keys = tuple(key for key in self._keys if self._bits[key] & held)
        if keys not in self._neighbours:
            index = self._index
            neighbours = self._neighbours[keys] = []
            for room in self._position.campus.values():
                if len(neighbours) % ROOMS_PER_CHECKPOINT == 0:
                    self._cancel_check()
                neighbours.append(tuple(index[d.to] for d in room.doors if opens(d, index, keys)))
        return self._neighbours[keys]

    def _trace(self, held: int, room: int) -> list[Stop]:
        """Follow the way back from a room on a floor, and return it forwards."""
        ids = list(self._index)
        stops = []
        while True:
            stops.append((ids[room], [item for item, bit in self._bits.items() if bit & held]))
            before = self._came_from[held][room]
            if before >= 0:
                room = before
            elif thing := ~before:
                held ^= thing
            else:
                return stops[::-1]


def _spell_out(position: Position, stops: Iterable[Stop]) -> list[RushMove]:
    """Turn a route into moves. Clutter goes first, and a needed thing is taken on sight."""
    campus = position.campus
    room = position.room
    carried = list(position.backpack)
    moves: list[RushMove] = []
    for stop, held in stops:
        for item in extras(carried):
            if item not in held or carried.count(item) > 1:
                carried.remove(item)
                moves.append(Drop(item))
        if stop != room:
            ways = (d for d in campus[room].doors if d.to == stop and opens(d, campus, carried))
            moves.append(Go(next(ways).direction))
            room = stop
        in_sight = [thing for thing in missing(carried) if thing in position.items_in(room)]
        for item in [*in_sight, *held]:
            if item not in carried:
                carried.append(item)
                moves.append(Take(item))
    return moves + [Drop(key) for key in extras(carried)]

"""The shortest win from any position.

The search is breadth-first over (room, things held). Three facts keep it small:

- Four needed things and at most two keys always fit the backpack. So clutter is dropped first,
  nothing useful is dropped before the exam, and what is held only grows.
- Each missing thing is picked up exactly once on any best route, so it may as well be taken on
  sight. Only keys are a choice: each costs two actions, the pick-up and the final drop.
- Reaching a room no sooner and with no more things than before is pointless.

A set of things is a number with one bit for each. To apply the last fact, each room keeps a
number with one bit for each *set*: those that are no longer worth arriving with.
"""

from collections.abc import Iterable
from typing import Any

from models.cancel import Checkpoint, carry_on
from models.record import Move
from models.rush.campus import EXAM, NEEDED, extras, keys_of, opens
from models.rush.position import Position

ALL_NEEDED = (1 << len(NEEDED)) - 1
ROOMS_PER_CHECKPOINT = 1024

_Trail = tuple[int, int, Any]
"""A room's index, the things held there, and the trail before it (None at the start)."""


def best_route(position: Position, checkpoint: Checkpoint = carry_on) -> list[Move] | None:
    """The fewest moves that win from here, or None if none do."""
    search = _Search(position, checkpoint)
    trail = search.run()
    return None if trail is None else search.moves(trail)


def actions_left(position: Position, checkpoint: Checkpoint = carry_on) -> int | None:
    """The length of the best route, which from the opening position is par."""
    route = best_route(position, checkpoint)
    return None if route is None else len(route)


class _Search:
    """A position boiled down to lists of numbers, and the search over them."""

    def __init__(self, position: Position, checkpoint: Checkpoint) -> None:
        """Number the rooms and the things that matter."""
        campus = position.campus
        self._position = position
        self._checkpoint = checkpoint
        things = dict.fromkeys([*NEEDED, *keys_of(campus.values())])
        self._bits = {thing: 1 << n for n, thing in enumerate(things)}
        self._ids = list(campus)
        index = {room: n for n, room in enumerate(self._ids)}
        self._start = index[position.room]
        self._exams = {index[room.id] for room in campus.values() if room.course == EXAM}
        self._lying: list[int] = []
        self._doors: list[tuple[tuple[int, int], ...]] = []
        for n, room in enumerate(campus.values()):
            if n % ROOMS_PER_CHECKPOINT == 0:
                checkpoint()
            self._lying.append(self._set_of(position.items_in(room.id)))
            doors = [
                (index[to], self._bits[key] if key else 0)
                for _, to, key in room.doors
                if to in index
            ]
            self._doors.append(tuple(doors))

    def _set_of(self, items: Iterable[str]) -> int:
        """The things that matter among these items."""
        things = 0
        for item in items:
            things |= self._bits.get(item, 0)
        return things

    def run(self) -> _Trail | None:
        """The trail of a best route, found one action at a time."""
        doors, exams, lying = self._doors, self._exams, self._lying
        needed = [things & ALL_NEEDED for things in lying]
        subsets = _subsets(len(self._bits))
        held = self._set_of(self._position.backpack) | needed[self._start]
        beaten = [0] * len(doors)
        beaten[self._start] = subsets[held]
        frontier: list[_Trail] = [(self._start, held, None)]
        with_new_key: list[_Trail] = []
        while frontier or with_new_key:
            self._checkpoint()
            # A key costs two actions, so whoever took one last round only now joins the next.
            following = [trail for trail in with_new_key if _is_news(trail, beaten, subsets)]
            with_new_key = []
            for trail in frontier:
                room, held, _ = trail
                if room in exams and held & ALL_NEEDED == ALL_NEEDED:
                    return trail
                if lying[room] and (keys := lying[room] & ~held):
                    with_new_key += [
                        (room, held | key, trail) for key in self._bits.values() if key & keys
                    ]
                # _is_news is written out here, where nearly all the time is spent.
                for to, lock in doors[room]:
                    if not beaten[to] >> held & 1 and (not lock or lock & held):
                        now_held = held | needed[to]
                        beaten[to] |= subsets[now_held]
                        following.append((to, now_held, trail))
            frontier = following
        return None

    def moves(self, trail: _Trail) -> list[Move]:
        """Spell a trail out as moves, with the drops at either end."""
        stops = []
        while trail:
            room, held, trail = trail
            stops.append((self._ids[room], held))
        campus, room = self._position.campus, self._position.room
        carried = list(self._position.backpack)
        moves: list[Move] = []
        for item in extras(carried):
            if item not in self._bits or carried.count(item) > 1:
                carried.remove(item)
                moves.append(("drop", item))
        for stop, held in reversed(stops):
            if stop != room:
                ways = (d for d in campus[room].doors if d.to == stop and opens(d, campus, carried))
                moves.append(("go", next(ways).direction))
                room = stop
            taken = [item for item, bit in self._bits.items() if bit & held and item not in carried]
            carried += taken
            moves += [("take", item) for item in taken]
        return moves + [("drop", key) for key in extras(carried)]


def _subsets(things: int) -> list[int]:
    """For each set of so many things, a number with one bit for each of its subsets."""
    subsets = [1]
    for n in range(things):
        subsets += [without | without << (1 << n) for without in subsets]
    return subsets


def _is_news(trail: _Trail, beaten: list[int], subsets: list[int]) -> bool:
    """Whether nobody has yet been in this room with at least these things. Now somebody has."""
    room, held, _ = trail
    news = not beaten[room] >> held & 1
    beaten[room] |= subsets[held]
    return news

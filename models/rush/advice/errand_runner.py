"""How people solve a map, as a measure of whether it is a puzzle.

The errand runner tries every order of errands. A pick-up is an errand, and the win is the last. He
always takes a quickest legal way to the next, trying every tie. That meets par on any plain map.
"""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from itertools import count

from models.rush.rules.campus import EXAM, NEEDED, Campus, extras, keys_of, missing
from models.rush.rules.movement import Movement
from models.rush.rules.position import Position
from models.rush.rules.twists import TwistState

Place = tuple[int, TwistState]
"""A room, and how the twists stand when the student is in it."""


class Walks:
    """The legal walks on one map. It remembers each move, once worked out."""

    def __init__(self, campus: Campus) -> None:
        self._campus = campus
        self._movement = Movement(campus)
        self._keys = keys_of(campus.values())
        self._moves: dict[Place, list[tuple[str | None, Place]]] = {}

    def quickest(
        self, start: Place, carried: Container[str], goals: set[int]
    ) -> Iterator[tuple[int, Place]]:
        """Each quickest arrival in each of these rooms, with its moves, the nearest first."""
        ring = [start]
        seen = {start}
        waiting = set(goals)
        for moves in count():
            arrivals = [place for place in ring if place[0] in waiting]
            yield from ((moves, place) for place in arrivals)
            waiting -= {room for room, _ in arrivals}
            if not (ring and waiting):
                return
            ways = (way for place in ring for way in self._from(place))
            onward = (to for key, to in ways if key is None or key in carried)
            ring = [place for place in dict.fromkeys(onward) if place not in seen]
            seen.update(ring)

    def _from(self, place: Place) -> list[tuple[str | None, Place]]:
        """For each move that is legal with every key: the key it needs, and where it leads."""
        if place not in self._moves:
            room, state = place
            strides = (
                (door, self._movement.stride(room, door, state, self._keys))
                for door in self._campus[room].doors
            )
            self._moves[place] = [(d.key, (d.to, s.after)) for d, s in strides if not s.obstacle]
        return self._moves[place]


def runners_count(campus: Campus, within: float = float("inf")) -> int | None:
    """The errand runner's fewest actions. None if he cannot win, or not ``within`` so many."""
    opening = Position.opening(campus)
    walks = Walks(campus)
    wanted = {*NEEDED, *keys_of(campus.values())}
    exams = {room.id for room in campus.values() if room.course == EXAM}
    order = count()
    best = None
    done = set()
    queue = [(0, next(order), (opening.room, opening.twist_state), frozenset[str]())]
    while queue:
        actions, _, place, held = heappop(queue)
        if actions + len(missing(held)) > within or (place, held) in done:
            continue
        done.add((place, held))
        errands = {
            room.id: sorted(wanted.intersection(room.items) - held) for room in campus.values()
        }
        goals = {room for room, items in errands.items() if items}
        for moves, (room, state) in walks.quickest(place, held, goals | exams):
            if actions + moves > within:
                break
            total = actions + moves + len(extras(list(held)))
            if room in exams and not missing(held) and total <= within:
                best = within = total
            for item in errands[room]:
                heappush(queue, (actions + moves + 1, next(order), (room, state), held | {item}))
    return best


def is_deep(campus: Campus, par: int) -> bool:
    """Whether the errand runner misses par, so that one must go the long way on purpose."""
    return runners_count(campus, par) is None

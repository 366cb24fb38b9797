"""The shortest win on a map with twists, by A* search.

As on a plain map, the set of things held only grows on a best route. But now a *place* is a room
together with how the twists stand, and the search runs over pairs of a place and a set of things.
It is guided by what the rest would cost with no twists at all, which is never too much.

A set of things is a number with one bit for each, and a *node* is a place's number and such a set
in one integer. That keeps millions of nodes within the limit on memory.
"""

import time
from collections import defaultdict
from heapq import heappop, heappush

from models.cancel import Checkpoint
from models.rush.campus import EXAM, MOST_KEYS, NEEDED, keys_of
from models.rush.position import Position
from models.rush.twists.features import TwistState
from models.rush.twists.movement import Movement

MOST_SECONDS = 9.0
MOST_BYTES = 400_000_000
"""With what else a process needs, these keep a search within 10 s and 500 MB."""

ALL_NEEDED = (1 << len(NEEDED)) - 1
_SETS = 1 << (len(NEEDED) + MOST_KEYS)
_NODE_BYTES, _PLACE_BYTES = 200, 900
_NODES_PER_CHECKPOINT = 256

Stop = tuple[int, list[str]]
"""A room on a route, with the things to be held on leaving it."""


class TooHard(Exception):
    """Raised when a search meets its limit. Its text is fit to show the player."""

    def __init__(self) -> None:
        """Say what the limit is."""
        super().__init__("This map is too hard to solve in 10 seconds and 500 MB.")


def bits_for(keys: list[str]) -> dict[str, int]:
    """A bit for each thing that matters, the needed things first."""
    return {thing: 1 << n for n, thing in enumerate(dict.fromkeys([*NEEDED, *keys]))}


def cost_of(thing: int) -> int:
    """The actions that a thing costs. A key has two: the pick-up, and the drop before the exam."""
    return 1 if thing & ALL_NEEDED else 2


class TwistedSearch:
    """The search from one position."""

    def __init__(self, position: Position, checkpoint: Checkpoint) -> None:
        """Find where the things that matter lie."""
        self._campus, self._checkpoint = position.campus, checkpoint
        self._movement = Movement(self._campus)
        self._bits = bits = bits_for(keys_of(self._campus.values()))
        self._lying = {
            room: [bit for thing, bit in bits.items() if thing in position.items_in(room)]
            for room in self._campus
        }
        self._places = [(position.room, position.twist_state)]
        self._numbers = {self._places[0]: 0}
        self._ways: dict[int, list[tuple[int, int]]] = {}
        self._first = sum({bits.get(item, 0) for item in position.backpack})
        self._deadline = time.monotonic() + MOST_SECONDS

    def run(self) -> list[Stop] | None:
        """The stops of a best route, or None if nothing wins. Raises TooHard."""
        least = self._least_costs()
        if (estimate := least.get((self._places[0][0], self._first))) is None:
            return None
        came_from: dict[int, int] = {}
        waiting = {estimate: [(self._first, -1)]}
        """Nodes and the nodes before them, by the least that a win through them can cost."""
        while waiting:
            estimate = min(waiting)
            while waiting[estimate]:
                node, before = waiting[estimate].pop()
                if node in came_from:
                    continue
                came_from[node] = before
                if len(came_from) % _NODES_PER_CHECKPOINT == 1:
                    self._keep_to_limits(len(came_from) + sum(map(len, waiting.values())))
                left = least[self._places[node // _SETS][0], node % _SETS]
                if left == 0:
                    return self._trace(node, came_from)
                for cost, onward in self._steps(node):
                    rest = least.get((self._places[onward // _SETS][0], onward % _SETS))
                    if rest is not None and onward not in came_from:
                        waiting.setdefault(estimate - left + cost + rest, []).append((onward, node))
            del waiting[estimate]
        return None

    def _steps(self, node: int) -> list[tuple[int, int]]:
        """The cost of each useful action, and the node that it leads to."""
        place, held = divmod(node, _SETS)
        room, state = self._places[place]
        takes = [(cost_of(thing), node | thing) for thing in self._lying[room] if not thing & held]
        if takes and takes[0][0] == 1:
            return takes[:1]  # The monitor does not step for it, so there is no reason to wait.
        if place not in self._ways:
            self._ways[place] = self._ways_from(room, state)
        return takes + [(1, to + held) for key, to in self._ways[place] if key & held == key]

    def _ways_from(self, room: int, state: TwistState) -> list[tuple[int, int]]:
        """For each move that is legal with every key: the key it needs, and its bare node."""
        ways = []
        for door in self._campus[room].doors:
            stride = self._movement.stride(room, door, state, self._bits)
            if not stride.obstacle:
                place = door.to, stride.after
                number = self._numbers.setdefault(place, len(self._places))
                if number == len(self._places):
                    self._places.append(place)
                ways.append((self._bits[door.key] if door.key else 0, number * _SETS))
        return ways

    def _least_costs(self) -> dict[tuple[int, int], int]:
        """What a win costs without twists, from each room and set of things that can win."""
        ways_in = defaultdict(list)
        for room in self._campus.values():
            for door in room.doors:
                ways_in[door.to].append((room.id, self._bits[door.key] if door.key else 0))
        queue = sorted(
            (0, room.id, held)
            for room in self._campus.values()
            if room.course == EXAM
            for held in range(ALL_NEEDED, 1 << len(self._bits), ALL_NEEDED + 1)
        )
        least: dict[tuple[int, int], int] = {}
        while queue:
            cost, at, held = heappop(queue)
            if (at, held) in least or held & self._first != self._first:
                continue
            least[at, held] = cost
            for other, key in ways_in[at]:
                if key & held == key:
                    heappush(queue, (cost + 1, other, held))
            for thing in self._lying[at]:
                if thing & held:
                    heappush(queue, (cost + cost_of(thing), at, held ^ thing))
        return least

    def _keep_to_limits(self, nodes: int) -> None:
        """Stop if the answer is no longer wanted, or would take too much time or memory."""
        self._checkpoint()
        size = nodes * _NODE_BYTES + len(self._places) * _PLACE_BYTES
        if size > MOST_BYTES or time.monotonic() > self._deadline:
            raise TooHard

    def _trace(self, node: int, came_from: dict[int, int]) -> list[Stop]:
        """Follow the way back from a node, and return it forwards."""
        stops = []
        while node >= 0:
            place, held = divmod(node, _SETS)
            things = [thing for thing, bit in self._bits.items() if bit & held]
            stops.append((self._places[place][0], things))
            node = came_from[node]
        return stops[::-1]

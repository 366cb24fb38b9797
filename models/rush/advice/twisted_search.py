"""The shortest win on a map with twists, by A* search.

As on a plain map, the set of things held only grows on a best route. But now a *place* is a room
together with how the twists stand, and the search runs over pairs of a place and a set of things.
It is guided by what the rest would cost with no twists at all, which is never too much.

A set of things is a number with one bit for each, and a *node* is a place's number and such a set
in one integer. That keeps millions of nodes within the limit on memory.
"""

import time

from models.cancel import CancelCheck
from models.rush.advice.costs import CostsToWin, cost_of, without
from models.rush.rules.campus import MOST_KEYS, NEEDED
from models.rush.rules.movement import Movement
from models.rush.rules.position import Position
from models.rush.rules.twists import TwistState
from models.words import tr

MOST_SECONDS = 9.0
MOST_BYTES = 400_000_000
"""With what else a process needs, these keep a search within 10 s and 500 MB."""

_SETS = 1 << (len(NEEDED) + MOST_KEYS)
_NODE_BYTES, _PLACE_BYTES = 200, 900
_NODES_PER_CHECKPOINT = 256

Stop = tuple[int, list[str]]
"""A room on a route, with the things to be held on leaving it."""


class TooHard(Exception):
    """Raised when a search meets its limit. Its text is fit to show the player."""

    def __init__(self) -> None:
        super().__init__(tr("This map is too hard to solve in 10 seconds and 500 MB."))


class TwistedSearch:
    """The search from one position."""

    def __init__(self, position: Position, cancel_check: CancelCheck) -> None:
        self._campus = position.campus
        self._cancel_check = cancel_check
        self._movement = Movement(self._campus)
        self._costs = CostsToWin(self._campus, cancel_check)
        self._all_lying = self._costs.lying(position)
        self._floors: dict[int, list[int | None]] = {}
        self._bits = bits = self._costs.bits
        self._lying = {
            room: [bit for thing, bit in bits.items() if thing in position.items_in(room)]
            for room in self._campus
        }
        self._places = [(position.room, position.twist_state)]
        self._numbers = {self._places[0]: 0}
        self._ways: dict[int, list[tuple[int, int]]] = {}
        self._first = self._costs.held(position.backpack)
        self._deadline = time.monotonic() + MOST_SECONDS

    def run(self) -> list[Stop] | None:
        """The stops of a best route, or None if nothing wins. Raises TooHard."""
        if (estimate := self._least_cost(self._first)) is None:
            return None
        came_from: dict[int, int] = {}
        # Nodes and the nodes before them, by the least that a win through them can cost.
        waiting = {estimate: [(self._first, -1)]}
        while waiting:
            estimate = min(waiting)
            while waiting[estimate]:
                node, before = waiting[estimate].pop()
                if node in came_from:
                    continue
                came_from[node] = before
                if len(came_from) % _NODES_PER_CHECKPOINT == 1:
                    self._keep_to_limits(len(came_from) + sum(map(len, waiting.values())))
                left = self._least_cost(node)
                if not left:
                    return self._trace(node, came_from)
                for cost, onward in self._steps(node):
                    rest = self._least_cost(onward)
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

    def _least_cost(self, node: int) -> int | None:
        """What a win would cost from a node without twists, or None if even so there is none."""
        place, held = divmod(node, _SETS)
        if held not in self._floors:
            self._floors[held] = self._costs.floor(held, without(self._all_lying, held))
        return self._floors[held][self._costs.number[self._places[place][0]]]

    def _keep_to_limits(self, nodes: int) -> None:
        """Stop if the answer is no longer wanted, or would take too much time or memory."""
        self._cancel_check()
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

"""The search for levels with twists or shapes: place the items one by one, under two upper bounds.

The bounds go by weight alone. With shapes, a branch also ends when a load does not fit its bag.
A load that takes long to decide is put off until the next try, by when it may not matter.
"""

from collections.abc import Hashable, Iterator
from operator import itemgetter
from typing import NamedTuple

from models.backpack.rules.layout import Layout
from models.backpack.rules.level import Packing
from models.backpack.search.bounds import HOPELESS, SubgradientSearch, pooled_tables
from models.backpack.search.choices import Choices
from models.backpack.search.instance import Loads, Work, places_of
from models.backpack.search.prices import FINE
from models.backpack.search.sums import fullest, subset_sums
from models.backpack.search.table import ValueTable
from models.backpack.search.tiling import Bags
from models.bits import bitset

FIRST_STEPS, MORE_STEPS = 40, 3
"""How long the first try may take, and how many times longer each next one."""
ROUNDS_BETWEEN_TRIES = 8
SHAPED_STRETCH, SHAPED_ROUNDS = 10, 3
"""With shapes, prices tell less: each try is so many times longer, with fewer rounds after it."""
MOST_REMEMBERED = 300_000


class _Node(NamedTuple):
    """A packing of the items before some depth."""

    depth: int
    rooms: tuple[int, ...]
    closed: int
    """The set of packs that hold a rival of the item at this depth."""
    value: int
    loads: Loads


class BranchAndBound:
    """A depth-first search that starts again, with better prices, when it finds the going hard."""

    def __init__(self, choices: Choices, floor: int = -1, bags: Bags | None = None) -> None:
        """Prepare to look for the best packing that is worth more than the floor."""
        self._choices = choices
        self._bags = bags
        self._subgradient = SubgradientSearch(choices)
        self._pooled: list[ValueTable] = []
        self._sums: list[int] = []
        pieces = [piece for decision in choices.decisions for piece in decision.pieces]
        columns = [[p.values.get(pack) for p in pieces] for pack in range(len(choices.capacities))]
        self._kinds = [columns.index(column) for column in columns]
        """Packs of one kind differ only in their room."""
        self.value = floor
        self.packing: Packing | None = None
        self.layout: Layout = ()
        self.bound = sum(max(0, *piece.values.values()) for piece in pieces)
        """No packing beats both this and the floor."""

    def run(self) -> Work[None]:
        """Go on until the best packing is proven, or that there is none above the floor."""
        decisions, capacities, _ = self._choices
        self._pooled = yield from pooled_tables(self._choices)
        self._sums = yield from subset_sums([d.weight for d in decisions], max(capacities))
        root = _Node(0, capacities, 0, 0, (0,) * len(capacities))
        steps = FIRST_STEPS
        rounds = SHAPED_ROUNDS if self._bags else ROUNDS_BETWEEN_TRIES
        while not (yield from self._descend(root, steps)):
            yield from self._subgradient.improve(rounds, self.value)
            steps *= MORE_STEPS
        self.bound = self.value

    def _descend(self, root: _Node, steps: int) -> Work[bool]:
        """Search for so many steps beyond a first dive. Returns whether that was enough."""
        self.bound = min(self.bound, self._upper_bound(root))
        steps += len(self._choices.decisions)
        stack = [(self.bound, root.value, root)]
        seen: dict[Hashable, int] = {}
        put_off = False
        effort = steps
        steps *= SHAPED_STRETCH if self._bags else 1
        while stack and steps and self.value < self.bound:
            bound, _, node = stack.pop()
            if bound <= self.value:
                continue
            if self._bags and not (fits := (yield from self._bags.fit(node.loads, effort))):
                put_off |= fits is None
                yield None
            elif node.depth == len(self._choices.decisions):
                self._keep(node)
            elif seen.get(key := self._state(node), HOPELESS) < node.value:
                if len(seen) < MOST_REMEMBERED:
                    seen[key] = node.value
                onward = [
                    (self._upper_bound(each), each.value, each) for each in self._children(node)
                ]
                stack += sorted(onward, key=itemgetter(0, 1))
                steps -= 1
                yield None
        return not (stack or put_off) or self.value >= self.bound

    def _keep(self, node: _Node) -> None:
        self.value = node.value
        self.packing = places_of(node.loads, node.depth)
        self.layout = self._bags.layout(node.loads) if self._bags else ()

    def _state(self, node: _Node) -> Hashable:
        """All that the future of a node depends on. Like packs may have changed places."""
        if self._bags:
            return node.depth, node.closed, self._bags.kinds_in(node.loads)
        count = len(node.rooms)
        packs = [
            2 * (room * count + self._kinds[pack]) + (node.closed >> pack & 1)
            for pack, room in enumerate(node.rooms)
        ]
        return node.depth, *sorted(packs)

    def _children(self, node: _Node) -> Iterator[_Node]:
        """Each way to decide the next item. Room that no later load can use is shaved off."""
        depth, rooms, closed, value, loads = node
        _, pieces, optional, rivals = self._choices.decisions[depth]
        shaved = tuple([fullest(self._sums[depth + 1], room) for room in rooms])
        if optional:
            yield _Node(depth + 1, shaved, closed if rivals else 0, value, loads)
        for items, weight, values in pieces:
            after = depth + len(items)
            for pack, worth in values.items():
                if weight <= rooms[pack] and not closed >> pack & 1:
                    left = fullest(self._sums[after], rooms[pack] - weight)
                    yield _Node(
                        after,
                        (*shaved[:pack], left, *shaved[pack + 1 :]),
                        closed | 1 << pack if rivals else 0,
                        value + worth,
                        (*loads[:pack], loads[pack] | bitset(items), *loads[pack + 1 :]),
                    )

    def _upper_bound(self, node: _Node) -> int:
        """A value that no packing which begins like this can exceed."""
        depth, rooms, closed, value, _ = node
        pooled = value + self._pooled[depth].best(sum(rooms))
        if pooled <= self.value or not (lagrangian := self._subgradient.lagrangian):
            return pooled
        priced = lagrangian.prices_from[depth]
        past_rivals = closed and depth + 1 + self._choices.decisions[depth].rivals
        for pack, tables in enumerate(lagrangian.tables):
            priced += tables[past_rivals if closed >> pack & 1 else depth].best(rooms[pack])
        return min(pooled, value + priced // FINE)

"""Among the packings that are worth enough, the one that differs least from a given packing."""

from collections.abc import Iterator
from itertools import islice, permutations

from models.backpack.rules.level import Packing
from models.backpack.rules.packing import differences
from models.backpack.search.instance import Instance, Work, pauses, total
from models.backpack.search.knapsack import Knapsack
from models.backpack.search.sums import fullest, subset_sums
from models.bits import ascending

SETS_AT_ONCE = 200


class Nearest:
    """Moves ``best`` ever closer to the player's packing, keeping at least its value."""

    def __init__(self, instance: Instance, player: Packing, best: Packing) -> None:
        self._instance = instance
        self._player = player
        self.best = best
        self._distance = len(differences(player, best))

    def search(self) -> Work[None]:
        """Try the cheap changes first, then every set of items that is worth enough."""
        instance = self._instance
        self._trade_packs()
        self._trade_twins()
        known = instance.loads(self.best)
        room = sum(instance.capacities)
        held = sum(instance.loads(self._player))
        yield from self._share(sum(known), held)
        pool = Knapsack(instance.weights, instance.values, instance.portable, room)
        picks = pool.picks(room, instance.value_of(known) - 1)
        while batch := list(islice(picks, SETS_AT_ONCE)):
            yield from pauses(250 * batch.count(None))
            sets = [pick.items for pick in batch if pick and pick.items != sum(known)]
            for items in sorted(sets, key=lambda items: (items ^ held).bit_count()):
                yield from self._share(items, held)

    def _offer(self, packing: Packing) -> None:
        """Keep a packing if it is strictly nearer."""
        if (distance := len(differences(self._player, packing))) < self._distance:
            self.best = packing
            self._distance = distance

    def _trade_packs(self) -> None:
        instance = self._instance
        loads = instance.loads(self.best)
        held = instance.loads(self._player)
        weight = {load: total(instance.weights, load) for load in loads}
        legal = (
            order
            for order in permutations(loads)
            if all(
                weight[load] <= room for load, room in zip(order, instance.capacities, strict=True)
            )
        )
        kept = max(
            legal,
            key=lambda order: sum((a & b).bit_count() for a, b in zip(order, held, strict=True)),
        )
        self._offer(instance.packing(kept))

    def _trade_twins(self) -> None:
        weights = self._instance.weights
        values = self._instance.values
        best = list(self.best)
        wrong = differences(self._player, self.best)
        for item in wrong:
            for twin in wrong:
                if weights[item] != weights[twin] or best[twin] != self._player[item]:
                    continue
                free = values[item] == values[twin] or None not in (best[item], best[twin])
                if free and best[twin] != self._player[twin]:
                    best[item], best[twin] = best[twin], best[item]
                    break
        self._offer(tuple(best))

    def _share(self, items: int, held: int) -> Work[None]:
        """Share a set among the packs, heaviest first, moving the fewest of the player's items."""
        changes = (items ^ held).bit_count()
        yield None
        if changes >= self._distance:
            return
        instance = self._instance
        order = sorted(ascending(items), key=instance.weights.__getitem__, reverse=True)
        weights = [instance.weights[item] for item in order]
        sums = yield from subset_sums(weights, max(instance.capacities, default=0))
        spare = sum(instance.capacities) - sum(weights)
        stack: list[tuple[tuple[int, ...], tuple[int, ...], int]] = [
            ((), instance.capacities, changes)
        ]
        turn = 8 if sums[0].bit_length() < 20_000 else 1
        steps = 0
        while stack:
            chosen, rooms, changes = stack.pop()
            depth = len(chosen)
            if changes >= self._distance:
                continue
            if (steps := steps + 1) % turn == 0:
                yield None
            if sum([room - fullest(sums[depth], room) for room in rooms]) > spare:
                continue
            if depth == len(order):
                places = dict(zip(order, chosen, strict=True))
                self._offer(tuple(places.get(item) for item in range(len(self._player))))
                continue
            for pack, cost in self._choices(order[depth], rooms):
                less = (*rooms[:pack], rooms[pack] - weights[depth], *rooms[pack + 1 :])
                stack.append(((*chosen, pack), less, changes + cost))

    def _choices(self, item: int, rooms: tuple[int, ...]) -> Iterator[tuple[int, int]]:
        """The packs with room for an item, and the changes that each costs; the likeliest last."""
        home = self._player[item]
        for pack in sorted(range(len(rooms)), key=lambda p: (p == home, p == self.best[item])):
            if self._instance.weights[item] <= rooms[pack]:
                yield pack, home not in (None, pack)

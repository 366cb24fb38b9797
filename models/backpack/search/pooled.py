"""The search for roomy packs: choose the items as if for one big pack, then share them out."""

from models.backpack.search.instance import Bounds, Instance, Work
from models.backpack.search.knapsack import Knapsack
from models.backpack.search.rivals import find_rivals
from models.backpack.search.split import Splitter


def search_pooled(instance: Instance, bounds: Bounds) -> Work[None]:
    """Walk the sets that fit the pooled packs, from the best down, until one can be split."""
    items, room = instance.portable, sum(instance.capacities)
    pool = Knapsack(instance.weights, instance.values, items, room)
    splitter = Splitter(instance.weights, instance.capacities)
    bounds.rule_out_above(pool.bound(room))
    rivals = find_rivals(instance)
    for floor in bounds.floors():
        for pick in pool.picks(room, floor, rivals):
            if pick is None:
                yield None
            elif pick.value <= bounds.bound and (loads := (yield from splitter.split(pick.items))):
                bounds.offer(loads)
            pool.floor = max(floor, bounds.value)
        bounds.rule_out_above(floor)
        yield None

"""What each journey's lesson claims, as a check on the level and all its best packings."""

from decimal import Decimal
from functools import cached_property
from itertools import islice

from models.backpack.advice.greedy import grab
from models.backpack.advice.solver import solve
from models.backpack.generator import greedy_values
from models.backpack.rules.level import Traveller
from models.backpack.rules.order import Order
from models.backpack.rules.packing import contents, room, value
from models.backpack.search.instance import Instance
from models.backpack.search.knapsack import Knapsack
from models.bits import ascending


class Study:
    def __init__(self, level):
        self.level, self.items = level, level.items
        self.packs = range(len(level.travellers))
        self.best = solve(level).value

    @cached_property
    def optima(self):
        problem = Instance.of(self.level)
        target = problem.value_of(problem.loads(solve(self.level).packing))
        pooled = sum(problem.capacities)
        pool = Knapsack(problem.weights, problem.values, problem.portable, pooled)
        sets = [pick.items for pick in pool.picks(pooled, target - 1) if pick]
        return [packing for items in sets for packing in self.sharings(ascending(items))]

    def sharings(self, items):
        def place(rest, rooms, places):
            if not rest:
                yield tuple(places.get(item) for item in range(len(self.items)))
                return
            weight = self.items[rest[0]].weight
            for pack in self.packs:
                if weight <= rooms[pack]:
                    less = [left - weight * (n == pack) for n, left in enumerate(rooms)]
                    yield from place(rest[1:], less, {**places, rest[0]: pack})

        heavy_first = sorted(items, key=lambda item: -self.items[item].weight)
        rooms = [traveller.capacity for traveller in self.level.travellers]
        return list(islice(place(heavy_first, rooms, {}), 500))

    def always(self, claim):
        return all(claim(packing) for packing in self.optima)

    def left_behind(self, *items):
        return self.always(lambda packing: all(packing[item] is None for item in items))

    def full(self):
        return self.always(lambda p: not any(room(self.level, p, pack) for pack in self.packs))

    def greed(self, order):
        packing = grab(self.level, order)
        return value(self.level, packing) if packing else 0

    def greed_at_best(self):
        return max(greedy_values(self.level))

    def first(self, order):
        return order.sort(self.level)[0]

    def one_at_a_time(self, *packs):
        items, carried = self.items, 0
        for pack in packs:
            best = solve(self.level._make([(self.level.travellers[pack],), items]))
            items = tuple(items[item] for item in contents(best.packing, None))
            carried += best.value
        return carried

    def pooled(self):
        capacity = sum(traveller.capacity for traveller in self.level.travellers)
        return solve(self.level._replace(travellers=(Traveller("All", capacity),))).value

    def can_be_filled(self):
        by_weight = tuple(item._replace(value=item.weight) for item in self.items)
        capacity = sum(traveller.capacity for traveller in self.level.travellers)
        return solve(self.level._replace(items=by_weight)).value == capacity

    def where(self, test):
        return [n for n, item in enumerate(self.items) if test(item)]

    def in_each_pack(self, items, count):
        return self.always(
            lambda p: all(sum(p[item] == pack for item in items) == count for pack in self.packs)
        )

    def one_way_for(self, items):
        return len({tuple(packing[item] for item in items) for packing in self.optima}) == 1

    def takes_all(self):
        return self.best == sum(item.value for item in self.items)


def required(item):
    return item.required


def carries_the_most_items(study):
    ones = tuple(item._replace(value=Decimal(1)) for item in study.items)
    most = solve(study.level._replace(items=ones)).value
    return study.always(lambda packing: len(packing) - packing.count(None) == most)


def one_giant_goes(study):
    largest, second, *_ = sorted((t.capacity for t in study.level.travellers), reverse=True)
    giants = study.where(lambda item: second < item.weight <= largest)
    dearest = max(giants, key=lambda item: study.items[item].value)
    one = study.always(lambda packing: sum(packing[item] is not None for item in giants) == 1)
    return len(giants) == 3 and one and study.left_behind(dearest)


def a_poor_item_goes(study):
    poorest = Order.VALUE_PER_KG.sort(study.level)[-1]
    return study.always(lambda packing: packing[poorest] is not None)


def the_throne_goes_alone(study):
    throne = Order.WEIGHT.sort(study.level)[-1]
    return study.always(
        lambda p: (
            p[throne] is not None and p.count(p[throne]) == 1 and room(study.level, p, p[throne])
        )
    )


CLAIMS = {
    "garden-gate": lambda s: s.greed(Order.VALUE) == s.best and not s.takes_all(),
    "heavy-idol": lambda s: s.left_behind(s.first(Order.VALUE)),
    "pedlars-cart": lambda s: s.greed(Order.VALUE) < s.greed(Order.VALUE_PER_KG) == s.best,
    "sunken-temple": lambda s: s.full() and room(s.level, grab(s.level, Order.VALUE_PER_KG), 0),
    "magpies-nest": lambda s: s.left_behind(s.first(Order.VALUE_PER_KG)),
    "hermits-cave": lambda s: s.can_be_filled() and s.always(lambda p: room(s.level, p, 0)),
    "second-pair-of-hands": lambda s: s.takes_all() and len(s.optima) == 1,
    "narrow-ledge": lambda s: s.one_at_a_time(0, 1) < s.one_at_a_time(1, 0) == s.best,
    "rope-bridge": lambda s: s.pooled() > s.best,
    "queens-errand": lambda s: s.one_way_for(s.where(required)) and s.where(required),
    "half-measures": lambda s: s.full() and s.in_each_pack(s.where(lambda i: i.weight % 1), 2),
    "rival-twins": lambda s: max(s.one_at_a_time(0, 1), s.one_at_a_time(1, 0)) < s.best,
    "salt-road": lambda s: s.full() and all(item.value == 10 * item.weight for item in s.items),
    "giants-hall": one_giant_goes,
    "fools-gold": lambda s: s.left_behind(*s.where(lambda item: item.value >= 80)),
    "ambassadors-gifts": lambda s: s.always(
        lambda packing: len({packing[item] for item in s.where(required)}) == 1
    ),
    "odd-fellows": lambda s: s.full() and s.in_each_pack(s.where(lambda i: i.weight % 2), 1),
    "old-armoury": lambda s: s.in_each_pack(range(len(s.items)), 2),
    "collectors-bounty": lambda s: (
        all(item.value == 20 + 6 * item.weight for item in s.items) and carries_the_most_items(s)
    ),
    "breaking-camp": lambda s: s.takes_all() and s.full(),
    "smugglers-cove": a_poor_item_goes,
    "four-seals": lambda s: s.in_each_pack(s.where(required), 1),
    "dragons-hoard": the_throne_goes_alone,
    "last-caravan": lambda s: s.full() and 100 * s.greed_at_best() < 97 * s.best,
}

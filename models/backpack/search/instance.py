"""A level in whole numbers, and what the searches have found out about it."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import gcd
from typing import TypeVar

from models.backpack.rules.level import Level, Packing
from models.bits import ascending

T = TypeVar("T")
Work = Generator[None, None, T]
"""A computation that pauses every 50 µs or so, and returns its answer at the end."""

Loads = tuple[int, ...]
"""The set of items in each pack."""


def total(amounts: Sequence[int], items: int) -> int:
    """The sum of the weights, or values, of a set of items."""
    return sum([amounts[item] for item in ascending(items)])


def rest(steps: int) -> Iterator[None]:
    """Pause often enough to account for so many simple steps, done in one go."""
    for _ in range(1 + steps // 250):
        yield None


@dataclass(frozen=True)
class Instance:
    """Weights and values, each counted in the largest unit that keeps them all whole.

    A required item carries a bonus worth more than everything else together. So whatever beats
    a packing that has every required item has them all too, and no search needs a rule for it.
    """

    weights: tuple[int, ...]
    values: tuple[int, ...]
    capacities: tuple[int, ...]
    required: int
    bonus: int
    unit: int
    """Thousandths in one unit of value."""

    @classmethod
    def of(cls, level: Level) -> "Instance":
        """Scale a level to whole numbers."""
        grams = [int(item.weight * 1000) for item in level.items]
        worth = [int(item.value * 1000) for item in level.items]
        step, unit = gcd(*grams) or 1, gcd(*worth) or 1
        bonus = sum(worth) // unit + 1
        return cls(
            tuple(weight // step for weight in grams),
            tuple(worth[n] // unit + bonus * item.required for n, item in enumerate(level.items)),
            tuple(int(traveller.capacity * 1000) // step for traveller in level.travellers),
            sum(item.required << n for n, item in enumerate(level.items)),
            bonus,
            unit,
        )

    @property
    def portable(self) -> list[int]:
        """The items that are light enough for some pack, heaviest first."""
        largest = max(self.capacities, default=-1)
        items = [item for item, weight in enumerate(self.weights) if weight <= largest]
        return sorted(items, key=self.weights.__getitem__, reverse=True)

    def value_of(self, loads: Loads) -> int:
        """What the packs hold, bonuses included."""
        return total(self.values, sum(loads))

    def real_value(self, value: int) -> Decimal:
        """The value, as the level counts it, of a packing that has every required item."""
        return Decimal((value - self.bonus * self.required.bit_count()) * self.unit) / 1000

    def packing(self, loads: Loads) -> Packing:
        """The same loads, told item by item."""
        places = {item: pack for pack, load in enumerate(loads) for item in ascending(load)}
        return tuple(places.get(item) for item in range(len(self.weights)))

    def loads(self, packing: Packing) -> Loads:
        """The same packing, told pack by pack."""
        return tuple(
            sum(1 << item for item, place in enumerate(packing) if place == pack)
            for pack in range(len(self.capacities))
        )


class Bounds:
    """The best packing so far, and a bound that no packing exceeds. All searches share them."""

    def __init__(self, instance: Instance, loads: Loads) -> None:
        self._instance = instance
        self.loads = loads
        self.value = instance.value_of(loads)
        self.bound = sum(instance.values[item] for item in instance.portable)

    @property
    def proven(self) -> bool:
        """Whether the best packing so far is the best there is."""
        return self.value >= self.bound

    def offer(self, loads: Loads) -> None:
        """Keep this packing unless it is worse."""
        value = self._instance.value_of(loads)
        if value >= self.value:
            self.loads, self.value = loads, value

    def rule_out_above(self, value: int) -> None:
        """Note that no packing beats both this value and the best so far."""
        self.bound = min(self.bound, max(value, self.value))

    def floors(self) -> Iterator[int]:
        """Values ever further below the bound, for a search to try to beat in turn.

        A high floor cuts off nearly everything, so it is quick to try, and failing to beat it
        lowers the bound.
        """
        drop = (self.bound - self.value) // 32 + 1
        while not self.proven:
            yield max(self.bound - drop, self.value)
            drop += drop // 2 + 1

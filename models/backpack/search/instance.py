"""A level in whole numbers, and what the searches have found out about it."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import gcd
from typing import NamedTuple, TypeVar

from models.backpack.rules.level import Level, Packing
from models.backpack.rules.packing import contents
from models.bits import ascending, bitset

T = TypeVar("T")
Work = Generator[None, None, T]
"""A computation that pauses every 50 µs or so, and returns its answer at the end."""

Loads = tuple[int, ...]
"""The set of items in each pack."""


def total(amounts: Sequence[int], items: int) -> int:
    """The sum of the weights, or values, of a set of items."""
    return sum([amounts[item] for item in ascending(items)])


def loads_of(packing: Packing, packs: int) -> Loads:
    """A packing, told pack by pack."""
    return tuple(bitset(contents(packing, pack)) for pack in range(packs))


def places_of(loads: Loads, items: int) -> Packing:
    """Some loads, told item by item."""
    places = {item: pack for pack, load in enumerate(loads) for item in ascending(load)}
    return tuple(map(places.get, range(items)))


def pauses(steps: int) -> Iterator[None]:
    """Pause often enough to account for so many simple steps, done in one go."""
    for _ in range(1 + steps // 250):
        yield None


class WholeNumbers(NamedTuple):
    """A level's weights in the largest unit that keeps them whole, and such a unit for values."""

    weights: tuple[int, ...]
    capacities: tuple[int, ...]
    unit: Decimal

    @classmethod
    def of(cls, level: Level) -> "WholeNumbers":
        """Scale a level."""
        step = _largest_unit([item.weight for item in level.items])
        values = [item.value for item in level.items] + [each.bonus for each in level.sets]
        return cls(
            tuple(int(item.weight / step) for item in level.items),
            tuple(int(traveller.capacity // step) for traveller in level.travellers),
            _largest_unit(values),
        )


def _largest_unit(amounts: Sequence[Decimal]) -> Decimal:
    return Decimal(gcd(*(int(1000 * amount) for amount in amounts)) or 1) / 1000


@dataclass(frozen=True)
class Instance:
    """A level without twists, in whole numbers.

    A required item carries a bonus worth more than everything else together. So whatever beats
    a packing that has every required item has them all too, and no search needs a rule for it.
    """

    weights: tuple[int, ...]
    values: tuple[int, ...]
    capacities: tuple[int, ...]
    required: int
    bonus: int
    unit: Decimal

    @classmethod
    def of(cls, level: Level) -> "Instance":
        """Scale a level to whole numbers."""
        weights, capacities, unit = WholeNumbers.of(level)
        values = [int(item.value / unit) for item in level.items]
        bonus = sum(values) + 1
        return cls(
            weights,
            tuple(values[n] + bonus * item.required for n, item in enumerate(level.items)),
            capacities,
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
        return (value - self.bonus * self.required.bit_count()) * self.unit

    def packing(self, loads: Loads) -> Packing:
        """The same loads, told item by item."""
        return places_of(loads, len(self.weights))

    def loads(self, packing: Packing) -> Loads:
        """The same packing, told pack by pack."""
        return loads_of(packing, len(self.capacities))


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
            self.loads = loads
            self.value = value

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

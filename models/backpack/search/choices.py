"""A level as a row of decisions in whole numbers, one for each item, with the twists built in.

The items of a set, or of a group that is kept apart, stand next to each other. At the first item
of a set there is one more thing to choose: the whole set as a single piece, with its bonus, after
which the search jumps over the rest. Members that are placed one by one earn no bonus.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from math import gcd
from typing import NamedTuple

from models.backpack.rules.level import ApartGroup, ItemSet, Level, Packing


class Restriction(NamedTuple):
    """What a packing must do besides keeping the rules."""

    barred: frozenset[tuple[int, int | None]] = frozenset()
    """Items, each with a place where it may not be."""
    whole: ItemSet | None = None
    """A set that must be completed."""
    unpaid: ItemSet | None = None
    """A set whose bonus does not count."""


UNRESTRICTED = Restriction()


class Piece(NamedTuple):
    """An item or a whole set, with its value in each pack that may take it."""

    items: tuple[int, ...]
    weight: int
    values: dict[int, int]


class Decision(NamedTuple):
    """What can be done at one item. A piece is this item, or this and those that follow it."""

    weight: int
    pieces: tuple[Piece, ...]
    optional: bool
    """Whether the item may be left behind."""
    rivals: int
    """How many of the next items must be kept apart from it."""


class Choices(NamedTuple):
    """The decisions, heavy items first, and the packs."""

    decisions: tuple[Decision, ...]
    capacities: tuple[int, ...]
    unit: Decimal
    """What one whole number of value is worth."""

    @classmethod
    def of(cls, level: Level, restriction: Restriction = UNRESTRICTED) -> "Choices":
        """Count a level in the largest units that keep all its figures whole."""
        worth = [thing.value for thing in level.items] + [each.bonus for each in level.sets]
        scale = _Scale(level, restriction, _unit([i.weight for i in level.items]), _unit(worth))
        groups = [*level.groups.values()]
        groups += [[item] for item, thing in enumerate(level.items) if not thing.twist]
        for group in groups:
            group.sort(key=lambda item: -scale.weights[item])
        groups.sort(key=lambda group: -scale.weights[group[0]])
        decisions = tuple(decision for group in groups for decision in scale.decisions(group))
        return cls(decisions, scale.capacities, scale.unit)

    def leaning_to(self, packing: Packing) -> "Choices":
        """The same, with ties in value going to whatever differs least from a packing.

        The unit is split so finely that one part for each item cannot outweigh it.
        """
        parts = len(packing) + 1

        def leaning(piece: Piece) -> Piece:
            """A part more for each item that stays in its pack, and less for each newcomer."""
            places = [packing[item] for item in piece.items]
            values = {
                pack: parts * value + places.count(pack) - places.count(None)
                for pack, value in piece.values.items()
            }
            return piece._replace(values=values)

        decisions = (d._replace(pieces=tuple(map(leaning, d.pieces))) for d in self.decisions)
        return Choices(tuple(decisions), self.capacities, self.unit / parts)


def _unit(amounts: Sequence[Decimal]) -> Decimal:
    """The largest amount of which each of these is a whole number."""
    return Decimal(gcd(*(int(1000 * amount) for amount in amounts)) or 1) / 1000


class _Scale:
    """Turns one level's items into decisions."""

    def __init__(
        self, level: Level, restriction: Restriction, step: Decimal, unit: Decimal
    ) -> None:
        self._level, self._restriction, self.unit = level, restriction, unit
        self.weights = [int(item.weight / step) for item in level.items]
        self.capacities = tuple(int(one.capacity // step) for one in level.travellers)

    def decisions(self, group: list[int]) -> Iterator[Decision]:
        """The decisions for a set, for a group that is kept apart, or for one plain item."""
        twist, (barred, whole, unpaid) = self._level.items[group[0]].twist, self._restriction
        free = twist is None or twist != whole
        for done, item in enumerate(group, 1):
            pieces = [self._piece([item], Decimal(0))] if free else []
            if done == 1 and isinstance(twist, ItemSet) and twist != unpaid:
                pieces.append(self._piece(group, twist.bonus))
            optional = free and not self._level.items[item].required and (item, None) not in barred
            rivals = len(group) - done if isinstance(twist, ApartGroup) else 0
            usable = tuple(piece for piece in pieces if piece.values)
            yield Decision(self.weights[item], usable, optional, rivals)

    def _piece(self, items: list[int], bonus: Decimal) -> Piece:
        weight, values = sum(self.weights[item] for item in items), {}
        for pack, traveller in enumerate(self._level.travellers):
            allowed = self._restriction.barred.isdisjoint((item, pack) for item in items)
            if allowed and weight <= self.capacities[pack]:
                worth = sum(traveller.value_of(self._level.items[item]) for item in items)
                values[pack] = int((worth + bonus) / self.unit)
        return Piece(tuple(items), weight, values)

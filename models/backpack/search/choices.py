"""A level as a row of decisions in whole numbers, one for each item, with the twists built in.

The items of a set, or of a group that is kept apart, stand next to each other. At the first item
of a set there is one more thing to choose: the whole set as a single piece, with its bonus, after
which the search jumps over the rest. Members that are placed one by one earn no bonus.
"""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from models.backpack.rules.layout import Spot
from models.backpack.rules.level import ApartGroup, ItemSet, Level, Packing
from models.backpack.rules.packing import completed
from models.backpack.rules.shapes import Square
from models.backpack.search.instance import WholeNumbers


class Restriction(NamedTuple):
    """What a packing must do besides keeping the rules."""

    barred: frozenset[tuple[int, int | None]] = frozenset()
    """Items, each with a place where it may not be."""
    whole: ItemSet | None = None
    """A set that must be completed."""
    unpaid: ItemSet | None = None
    """A set whose bonus does not count."""
    fixed: frozenset[tuple[int, Spot]] = frozenset()
    """Items with shapes, each with the spot where it must lie."""
    empty: tuple[int, Square] | None = None
    """A pack, and a square of it that must stay empty."""

    @property
    def on_squares(self) -> bool:
        """Whether it says anything of where things lie."""
        return bool(self.fixed or self.empty)

    def allows(self, level: Level, packing: Packing) -> bool:
        """Whether a packing keeps to it, the squares aside."""
        sets = completed(level, packing) if self.whole or self.unpaid else {}
        whole = self.whole is None or self.whole in sets
        return whole and self.unpaid not in sets and self.barred.isdisjoint(enumerate(packing))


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

    @property
    def least_value(self) -> int:
        """What the item is worth alone, in the pack where that is least."""
        alone = [piece for piece in self.pieces if len(piece.items) == 1]
        return min(alone[0].values.values()) if alone else 0


class Choices(NamedTuple):
    """The decisions, heavy items first, and the packs."""

    decisions: tuple[Decision, ...]
    capacities: tuple[int, ...]
    unit: Decimal
    """What one whole number of value is worth."""

    @classmethod
    def of(cls, level: Level, restriction: Restriction = UNRESTRICTED) -> "Choices":
        """Count a level in the largest units that keep all its figures whole."""
        scale = WholeNumbers.of(level)
        groups = [*level.groups.values()]
        groups += [[item] for item, thing in enumerate(level.items) if not thing.twist]
        for group in groups:
            group.sort(key=lambda item: -scale.weights[item])
        groups.sort(key=lambda group: -scale.weights[group[0]])
        decisions = tuple(
            each for group in groups for each in _decisions(level, scale, restriction, group)
        )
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


def _decisions(
    level: Level, scale: WholeNumbers, restriction: Restriction, group: list[int]
) -> Iterator[Decision]:
    """The decisions for the items of a group, or for one plain item."""
    barred, whole, unpaid, fixed, _ = restriction
    places = (None, *range(len(level.travellers)))
    barred |= {(item, place) for item, spot in fixed for place in places if place != spot.pack}

    def piece(items: list[int], bonus: Decimal) -> Piece:
        weight = sum(scale.weights[item] for item in items)
        values = {}
        for pack, traveller in enumerate(level.travellers):
            if weight <= scale.capacities[pack] and barred.isdisjoint((n, pack) for n in items):
                worth = sum(traveller.value_of(level.items[item]) for item in items)
                values[pack] = int((worth + bonus) / scale.unit)
        return Piece(tuple(items), weight, values)

    twist = level.items[group[0]].twist
    free = twist is None or twist != whole
    for done, item in enumerate(group, 1):
        pieces = [piece([item], Decimal(0))] if free else []
        if done == 1 and isinstance(twist, ItemSet) and twist != unpaid:
            pieces.append(piece(group, twist.bonus))
        optional = free and not level.items[item].required and (item, None) not in barred
        rivals = len(group) - done if isinstance(twist, ApartGroup) else 0
        usable = tuple(each for each in pieces if each.values)
        yield Decision(scale.weights[item], usable, optional, rivals)

"""Reasons that can be checked by eye on a level with shapes: pockets, clashes, stranded squares.

Each states a fact about the shapes alone, which is worked out here. Whether that fact decides
anything for the best packing is for the prover to find out.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from models.backpack.advice.insights import Claim, Insight, about_item
from models.backpack.rules.layout import Layout, Spot, bag_squares, covered, laid
from models.backpack.rules.level import ApartGroup, GapGroup, Level
from models.backpack.rules.shapes import Square
from models.backpack.search.choices import Restriction
from models.backpack.search.tiling import beside, bits_of, placements_of, squares_of
from models.words import plural, tr

FEW_WAYS = 6
"""The generator goes by this and by the sights, so a change to either changes the daily levels."""


class Sights:
    """What can be seen of the room that is left around some things that are laid."""

    def __init__(self, level: Level, layout: Layout) -> None:
        self._level = level
        self._layout = layout
        self._fixed = frozenset((item, spot) for item, spot in enumerate(layout) if spot)
        self._left = [item for item, spot in enumerate(layout) if spot is None]
        self._free = [bits_of(bag_squares(level, pack)) for pack in range(len(level.travellers))]
        self._ways = [
            [(pack, bits) for pack, each in enumerate(placements) for bits in each]
            for placements in zip(*placements_of(level), strict=True)
        ]
        """For each item, the packs and squares where it could still lie."""
        for item, spot in self._fixed:
            bits = bits_of(covered(level, item, spot))
            self._free[spot.pack] &= ~bits
            for other in self._left:
                self._ways[other] = self._ways_beside(other, item, spot.pack, bits)

    def pockets(self, best: Layout) -> Iterator[Insight]:
        """Squares that only one thing can fill, and that it does fill in a best layout."""
        for item in self._left:
            if not (spot := best[item]):
                continue
            others = self._reach(spot.pack, without=item)
            if pocket := bits_of(covered(self._level, item, spot)) & ~others:
                name = self._level.items[item].label
                if self._fixed:
                    sight = tr("As things lie, only {name} can fill this pocket.", name=name)
                else:
                    sight = tr("Only {name} can fill this pocket.", name=name)
                for square in squares_of(pocket):
                    against = Restriction(fixed=self._fixed, empty=(spot.pack, square))
                    marked = frozenset({(spot.pack, square)})
                    yield Insight(None, (item,), against, sight=sight, squares=marked)

    def tight_fits(self, best: Layout, most: int = FEW_WAYS) -> Iterator[Insight]:
        """Things of a best layout that have few ways to lie, the fewest first."""
        for item in sorted(self._left, key=lambda item: len(self._ways[item])):
            ways = len(self._ways[item])
            if best[item] and ways <= most:
                name = self._level.items[item].label
                if self._fixed:
                    sight = plural(
                        ways,
                        "As things lie, you need {name}, which can go in only {count} way.",
                        "As things lie, you need {name}, which can go in only {count} ways.",
                        name=name,
                    )
                else:
                    sight = plural(
                        ways,
                        "You need {name}, which can go in only {count} way.",
                        "You need {name}, which can go in only {count} ways.",
                        name=name,
                    )
                without = about_item(self._level, Claim.COME, item).against
                yield Insight(None, (item,), without._replace(fixed=self._fixed), sight=sight)

    def against_taking(self, item: int, best: Layout) -> Iterator[Insight]:
        """What is wrong with a thing wherever it lies. The bags must be empty."""
        stay = about_item(self._level, Claim.STAY, item)
        ways = self._ways[item]
        if not ways:
            sight = tr("There is no way to fit {name} in, even by turning.", name=stay.name)
            yield stay._replace(claim=None, sight=sight)
            return
        least = min(self._stranded_by(item, *way).bit_count() for way in ways)
        if least > len(self.stranded()):
            sight = plural(
                least,
                "Wherever you lay {name}, at least {count} square stays empty.",
                "Wherever you lay {name}, at least {count} squares stay empty.",
                name=stay.name,
            )
            yield stay._replace(sight=sight)
        for other in self._left:
            if best[other] and not any(self._ways_beside(other, item, *way) for way in ways):
                names = {"name": stay.name, "other": self._level.items[other].label}
                sight = tr("{name} and {other} can never both fit.", **names)
                yield stay._replace(items=(item, other), sight=sight)

    def against_spot(self, item: int, spot: Spot, best: Layout) -> Iterator[Insight]:
        """What is wrong with where a thing lies, whatever else comes. The bags must be empty."""
        there = not_there(self._level, item, spot)
        alone = Sights(self._level, laid(self._layout, item, spot))
        if stranded := alone.stranded() - self.stranded():
            sight = plural(
                len(stranded),
                "Nothing else can fill the {count} marked square.",
                "Nothing else can fill the {count} marked squares.",
            )
            yield there._replace(sight=sight, squares=stranded)
        for other in alone._left:
            if best[other] and not alone._ways[other]:
                sight = tr(
                    "There is no place left for {name}.", name=self._level.items[other].label
                )
                yield there._replace(items=(item, other), sight=sight)

    def dead_end(self, item: int) -> Insight:
        """That the things cannot all stay where they lie, and above all this one."""
        insight = Insight(Claim.REARRANGE, (item,), Restriction(fixed=self._fixed))
        if not (stranded := self.stranded()):
            return insight
        sight = plural(
            len(stranded),
            "Nothing on the table can fill the {count} marked square.",
            "Nothing on the table can fill the {count} marked squares.",
        )
        return insight._replace(sight=sight, squares=stranded)

    def has_room_for(self, item: int) -> bool:
        """Whether a thing that is left could be laid anywhere."""
        return bool(self._ways[item])

    def stranded(self) -> frozenset[tuple[int, Square]]:
        """The free squares that nothing which is left can cover."""
        return frozenset(
            (pack, square)
            for pack, free in enumerate(self._free)
            for square in squares_of(free & ~self._reach(pack))
        )

    def _reach(self, pack: int, without: int | None = None) -> int:
        ways = (way for item in self._left if item != without for way in self._ways[item])
        return reduce(or_, (bits for place, bits in ways if place == pack), 0)

    def _stranded_by(self, item: int, pack: int, bits: int) -> int:
        """The squares of a pack that nothing could cover, if an item lay on these."""
        stranded = self._free[pack] & ~bits
        for other in self._left:
            if stranded and other != item:
                for place, squares in self._ways_beside(other, item, pack, bits):
                    if place == pack:
                        stranded &= ~squares
        return stranded

    def _ways_beside(self, other: int, item: int, pack: int, bits: int) -> list[tuple[int, int]]:
        """The ways that are left to another thing, if an item lies on these squares."""
        twist = self._level.items[item].twist
        if twist == self._level.items[other].twist:
            if isinstance(twist, GapGroup):
                bits |= beside(bits)
            elif isinstance(twist, ApartGroup):
                bits = self._free[pack] | bits
        return [way for way in self._ways[other] if way[0] != pack or not way[1] & bits]


def not_there(level: Level, item: int, spot: Spot) -> Insight:
    """That a thing does not belong where it lies."""
    against = Restriction(fixed=frozenset({(item, spot)}))
    return Insight(Claim.NOT_THERE, (item,), against, level.items[item].label)

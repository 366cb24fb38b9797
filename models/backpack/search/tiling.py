"""Whether some items with shapes can lie in a bag together: exact cover, with squares to spare.

This is Knuth's Algorithm X on bitsets. Every way to lay an item is a *placement*, and one integer
holds the set of placements that are still possible. The search branches on the square or the item
that has the fewest. It turns back when too few squares can still be covered to hold what is left.

A placement's own squares are a bitset too, with the bit ``STRIDE * row + col``.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, product
from typing import NamedTuple

from models.backpack.rules.layout import Layout, Spot, covered
from models.backpack.rules.level import GapGroup, Level
from models.backpack.rules.shapes import LONGEST_SIDE, Polyomino, Square
from models.backpack.search.choices import UNRESTRICTED, Restriction
from models.backpack.search.instance import Loads, Work
from models.bits import ascending, bitset, members, union

STRIDE = LONGEST_SIDE + 1
"""A spare column keeps a shift by one square from reaching the next row."""
STEPS_IN_A_TURN = 3

_SQUARES = range(STRIDE * LONGEST_SIDE)
_COLOURINGS = (
    bitset(n for n in _SQUARES if (n // STRIDE + n % STRIDE) % 2),
    bitset(n for n in _SQUARES if n // STRIDE % 2),
    bitset(n for n in _SQUARES if n % STRIDE % 2),
)
"""The dark squares of a chessboard, of stripes across, and of stripes down."""

Placements = Mapping[int, Spot]
"""The ways for one item to lie in one bag, by their squares."""
Tiling = tuple[tuple[int, int], ...]
"""For each item that is laid, its kind and its squares."""


def bits_of(squares: Iterable[Square]) -> int:
    """Some squares as a bitset."""
    return bitset(STRIDE * row + col for row, col in squares)


def squares_of(bits: int) -> list[Square]:
    """The squares in a bitset."""
    return [divmod(bit, STRIDE) for bit in ascending(bits)]


def beside(bits: int) -> int:
    """The squares that share an edge with any of these."""
    return bits << 1 | bits >> 1 | bits << STRIDE | bits >> STRIDE


def open_edges(bits: int) -> int:
    """The length of the outline of some squares."""
    return (bits ^ bits << 1).bit_count() + (bits ^ bits << STRIDE).bit_count()


def placements_of(level: Level, restriction: Restriction = UNRESTRICTED) -> list[list[Placements]]:
    """For each pack, and then for each item, every way to lie in it."""
    found = []
    for pack, traveller in enumerate(level.travellers):
        ways = [placements(item.shape, traveller.shape, pack) for item in level.items]
        fixed = {
            item: {bits_of(covered(level, item, spot)): spot}
            for item, spot in restriction.fixed
            if spot.pack == pack
        }
        closed = sum(map(sum, fixed.values()))
        if restriction.empty and restriction.empty[0] == pack:
            closed |= bits_of(restriction.empty[1:])
        if closed:
            ways = [{bits: each[bits] for bits in each if not bits & closed} for each in ways]
        found.append([fixed.get(item, each) for item, each in enumerate(ways)])
    return found


@lru_cache(maxsize=1024)
def placements(shape: Polyomino, bag: Polyomino, pack: int) -> Placements:
    """Every way for a shape to lie in the bag of a pack."""
    room = bits_of(bag.squares)
    return {
        bits << shift: Spot(pack, *divmod(shift, STRIDE), turns)
        for turns, bits in enumerate(_turned(shape))
        for shift in range(room.bit_length())
        if not bits << shift & ~room
    }


@lru_cache(maxsize=256)
def _turned(shape: Polyomino) -> list[int]:
    return [bits_of(shape.turned(turns).squares) for turns in shape.distinct_turns]


class _Kind(NamedTuple):
    """Items of one kind can change places."""

    placements: tuple[int, ...]
    gap: GapGroup | None


@lru_cache(maxsize=1024)
def _covering(placements: tuple[int, ...]) -> dict[int, int]:
    """For each square, which of these placements cover it."""
    found: dict[int, int] = {}
    for number, squares in enumerate(placements):
        for square in members(squares):
            found[square] = found.get(square, 0) | 1 << number
    return found


class Tiler:
    """Fits loads into one bag, and remembers how each turned out."""

    def __init__(self, level: Level, placements: Sequence[Placements]) -> None:
        self._spots = placements
        gaps = [item.twist if isinstance(item.twist, GapGroup) else None for item in level.items]
        kinds = [
            _Kind(tuple(sorted(ways)), gap) for ways, gap in zip(placements, gaps, strict=True)
        ]
        self._kinds = list(dict.fromkeys(kinds))
        self._kind_of = [self._kinds.index(kind) for kind in kinds]
        self._laid: list[tuple[int, int]] = []
        """Each placement's kind and squares."""
        self._of_kind: list[int] = []
        self._covering = [0] * (STRIDE * (LONGEST_SIDE + 1))
        for number, kind in enumerate(self._kinds):
            first = len(self._laid)
            self._laid += [(number, squares) for squares in kind.placements]
            self._of_kind.append((1 << len(self._laid)) - (1 << first))
            for square, covering in _covering(kind.placements).items():
                self._covering[square] |= covering << first
        self._sizes = [max(kind.placements, default=0).bit_count() for kind in self._kinds]
        self._bag = bitset(square for square, covering in enumerate(self._covering) if covering)
        self.kinds_in = lru_cache(maxsize=None)(self._kinds_in)
        self._compatible = lru_cache(maxsize=None)(self._compatible_with)
        self._shades = lru_cache(maxsize=None)(self._shades_of)
        self._known: dict[tuple[int, ...], Tiling | None] = {(): ()}
        self.decided: dict[int, bool | None] = {}
        """Verdicts by load, which are quicker to look up than those by kinds."""
        self._begun: dict[tuple[int, ...], Iterator[Tiling | None]] = {}

    def fits(self, load: int, steps: int) -> Work[bool | None]:
        """Whether a set of items fits, or None if so many more steps do not tell."""
        kinds = self.kinds_in(load)
        if kinds not in self._known:
            search = self._begun.pop(kinds, None) or self.tilings(load)
            for step, tiling in enumerate(search):
                if tiling is not None:
                    self._known[kinds] = tiling
                    return True
                if step == steps:
                    self._begun[kinds] = search
                    return None
                if step % STEPS_IN_A_TURN == 0:
                    yield None
            self._known[kinds] = None
        return self._known[kinds] is not None

    def spots(self, load: int, tiling: Tiling | None = None) -> dict[int, Spot]:
        """Where each item of a load lies in a tiling, or in the one that ``fits`` has found."""
        laid = sorted(tiling or self._known[self.kinds_in(load)] or ())
        items = sorted(ascending(load), key=self._kind_of.__getitem__)
        return {item: self._spots[item][bits] for item, (_, bits) in zip(items, laid, strict=True)}

    def tilings(self, load: int) -> Iterator[Tiling | None]:
        """Every different way to fit a set of items, with None after each step."""
        kinds = self.kinds_in(load)
        if not all(self._colours_allow(kinds, dark) for dark in _COLOURINGS):
            return
        stack: list[tuple[int, tuple[int, ...], list[int], Tiling]] = [
            (union(self._of_kind, bitset(kinds)), kinds, list(filter(None, self._covering)), ())
        ]
        while stack:
            possible, left, squares, tiling = stack.pop()
            if not left:
                yield tiling
                continue
            yield None
            squares = list(filter(None, [possible & covering for covering in squares]))
            spare = len(squares) - sum([self._sizes[kind] for kind in left])
            branches = min([possible & self._of_kind[kind] for kind in left], key=int.bit_count)
            if spare < 0 or not branches:
                continue
            tightest = min(squares, key=int.bit_count)
            if tightest.bit_count() * (1 + spare) < branches.bit_count():
                branches = tightest
                if spare:
                    stack.append((possible & ~tightest, left, squares, tiling))
            for placement in members(branches):
                kind, _ = laid = self._laid[placement]
                place = left.index(kind)
                others = left[:place] + left[place + 1 :]
                onward = possible & self._compatible(placement)
                if kind not in others:
                    onward &= ~self._of_kind[kind]
                stack.append((onward, others, squares, (*tiling, laid)))
                possible ^= 1 << placement

    def _kinds_in(self, load: int) -> tuple[int, ...]:
        return tuple(sorted([self._kind_of[item] for item in members(load)]))

    def _compatible_with(self, placement: int) -> int:
        """The placements that neither overlap one nor touch it against the gap rule."""
        kind, squares = self._laid[placement]
        clashing = union(self._covering, squares)
        if gap := self._kinds[kind].gap:
            group = sum(compress(self._of_kind, (other.gap == gap for other in self._kinds)))
            clashing |= group & union(self._covering, beside(squares))
        return ~clashing

    def _shades_of(self, kind: int, dark: int) -> set[int]:
        """How many dark squares an item of a kind can cover."""
        return {(squares & dark).bit_count() for squares in self._kinds[kind].placements}

    def _colours_allow(self, kinds: tuple[int, ...], dark: int) -> bool:
        """The colouring argument: the bag must have enough dark squares, and enough light."""
        totals = {0}
        for kind in kinds:
            totals = {total + more for total in totals for more in self._shades(kind, dark)}
        least = sum([self._sizes[kind] for kind in kinds]) - (self._bag & ~dark).bit_count()
        most = (self._bag & dark).bit_count()
        return any(least <= total <= most for total in totals)


class Bags:
    """All the bags of a level."""

    def __init__(self, level: Level, restriction: Restriction = UNRESTRICTED) -> None:
        self._items = range(len(level.items))
        self._tilers = [Tiler(level, each) for each in placements_of(level, restriction)]

    def fit(self, loads: Loads, steps: int) -> Work[bool | None]:
        """Whether each load fits its bag, or None if so many more steps do not tell."""
        verdict: bool | None = True
        for tiler, load in zip(self._tilers, loads, strict=True):
            fits = tiler.decided.get(load)
            if fits is None:
                fits = tiler.decided[load] = yield from tiler.fits(load, steps)
            if fits is False:
                return False
            verdict = verdict and fits
        return verdict

    def kinds_in(self, loads: Loads) -> tuple[tuple[int, ...], ...]:
        """All that matters of some loads for what else will fit."""
        return tuple(
            [tiler.kinds_in(load) for tiler, load in zip(self._tilers, loads, strict=True)]
        )

    def layout(self, loads: Loads) -> Layout:
        """Where each item lies, of loads that have been found to fit."""
        return self._joined(map(Tiler.spots, self._tilers, loads))

    def layouts(self, loads: Loads) -> Iterator[Layout]:
        """Every different way to lay some loads."""
        ways = [
            [tiler.spots(load, tiling) for tiling in tiler.tilings(load) if tiling is not None]
            for tiler, load in zip(self._tilers, loads, strict=True)
        ]
        return map(self._joined, product(*ways))

    def _joined(self, bags: Iterable[dict[int, Spot]]) -> Layout:
        spots = {item: spot for bag in bags for item, spot in bag.items()}
        return tuple(map(spots.get, self._items))

"""Random Backpack levels with shapes, and the exhaustion that checks what is said of them.

Turning, fitting and the gap rule are written again here, and share no code with the game's.
"""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import product

from benchmarks.backpack_cases import load_value
from models.backpack.game import BackpackGame
from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import ApartGroup, GapGroup, ItemSet, Level, Traveller, Treasure
from models.backpack.rules.moves import Lay
from models.backpack.rules.shapes import Polyomino, neighbours
from models.seeded_random import SeededRandom

Cells = frozenset[tuple[int, int, int]]
"""The squares under an item, each as a pack, a row and a column. None if it is left behind."""

SMALL_BAGS = (((3, 3),), ((3, 4),), ((4, 4),), ((2, 5),), ((2, 3), (3, 3)), ((2, 2),) * 3)


def shaped_level(
    seed: object, items: int, bags: tuple[tuple[int, int], ...], *, largest: int = 6
) -> Level:
    """Random things, for bags of these sizes less up to two squares. Half have twists."""
    rng = SeededRandom(f"shaped {seed} {items} {bags}")
    twisted = rng.chance(0.5)
    travellers = []
    for number, (height, width) in enumerate(bags, 1):
        squares = rng.shuffled(product(range(height), range(width)))[rng.below(3) :]
        doubles = rng.pick(RARITIES) if twisted and rng.chance(0.3) else ""
        shape = Polyomino(frozenset(squares))
        travellers.append(Traveller(f"Pack {number}", Decimal(len(squares)), doubles, shape))
    groups = ([ItemSet("A", Decimal(25))] * 2, [ApartGroup("B")] * 2, [GapGroup("C")] * 3)
    twists = []
    for group in groups:
        if twisted and rng.chance(0.6) and len(twists + group) <= items:
            twists += group
    things = []
    for number, twist in enumerate(twists + [None] * (items - len(twists)), 1):
        size = rng.between(2, largest) if rng.chance(0.95) else 1
        value = Decimal(5 * max(1, size * rng.between(20, 40) // 10))
        required = twisted and rng.chance(0.05)
        shape = _grown(rng, size)
        things.append(Treasure(f"Item {number}", Decimal(size), value, required, twist, shape))
    return Level(tuple(travellers), tuple(things))


def small_shaped_level(seed: int) -> Level:
    """A level that exhaustion solves in a moment."""
    return shaped_level(seed, 3 + seed % 4, SMALL_BAGS[seed // 4 % len(SMALL_BAGS)], largest=5)


def _grown(rng: SeededRandom, size: int) -> Polyomino:
    squares = {(0, 0)}
    while len(squares) < size:
        squares.add(rng.pick(neighbours(rng.pick(sorted(squares)))))
    return Polyomino(frozenset(squares)).turned(0)


def ways(level: Level, item: int) -> list[Cells]:
    """Every way for an item to lie in an empty bag."""
    found = set()
    points = [complex(*square) for square in level.items[item].shape.squares]
    for pack, traveller in enumerate(level.travellers):
        bag = traveller.shape.squares
        for turn, corner in product((1, 1j, -1, -1j), bag):
            moved = [(point - points[0]) * turn + complex(*corner) for point in points]
            squares = {(int(point.real), int(point.imag)) for point in moved}
            if squares <= bag:
                found.add(frozenset((pack, *square) for square in squares))
    return sorted(found, key=sorted)


def touching(one: Cells, other: Cells) -> bool:
    """Whether two items share an edge."""
    return any(
        a[0] == b[0] and abs(a[1] - b[1]) + abs(a[2] - b[2]) == 1 for a, b in product(one, other)
    )


def every_layout(level: Level) -> Iterator[tuple[Decimal, tuple[Cells, ...]]]:
    """Every legal way to set off, and its value."""
    options = [
        ways(level, item) + [frozenset()] * (not thing.required)
        for item, thing in enumerate(level.items)
    ]

    @cache
    def value(packing: tuple[int | None, ...]) -> Decimal | None:
        packs = range(len(level.travellers))
        loads = [[item for item, place in enumerate(packing) if place == pack] for pack in packs]
        values = [load_value(level, pack, loads[pack]) for pack in packs]
        return None if None in values else sum(values)

    def extend(layout: tuple[Cells, ...], taken: Cells) -> Iterator[tuple[Cells, ...]]:
        if len(layout) == len(options):
            yield layout
            return
        twist = level.items[len(layout)].twist
        group = [cells for cells, thing in zip(layout, level.items) if thing.twist == twist]  # noqa: B905
        for cells in options[len(layout)]:
            if cells & taken:
                continue
            if not (isinstance(twist, GapGroup) and any(touching(cells, c) for c in group)):
                yield from extend((*layout, cells), taken | cells)

    for layout in extend((), frozenset()):
        worth = value(tuple(min(cells)[0] if cells else None for cells in layout))
        if worth is not None:
            yield worth, layout


def scatter(game: BackpackGame, seed: int) -> BackpackGame:
    """Lay some random items on random spots."""
    rng = SeededRandom(seed)
    for item in rng.shuffled(range(len(game.items)))[: rng.below(len(game.items))]:
        if spots := game.free_spots(item):
            game.apply(Lay(item, rng.pick(spots)))
    return game

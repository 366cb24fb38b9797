"""New levels with shapes. Daily levels are drawn from here, so a seed's level never changes.

Each is built round one idea, and is kept only if there is something to see at the start: a pocket
that one thing alone can fill, or a thing that is needed and has few ways to lie.
"""

from collections.abc import Sequence
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from itertools import chain, compress, islice, product
from math import inf
from typing import NamedTuple

from models.backpack.advice.depth import answers, is_deep
from models.backpack.advice.greedy import lay_snugly
from models.backpack.advice.sights import FEW_WAYS, Sights
from models.backpack.advice.solver import Solution, solve
from models.backpack.rules.layout import Layout, covered, occupants, packing_of
from models.backpack.rules.level import GapGroup, ItemSet, ItemTwist, Level, Traveller, Treasure
from models.backpack.rules.order import Order
from models.backpack.rules.packing import completed, value
from models.backpack.rules.shapes import Polyomino, neighbours, pieces
from models.backpack.rules.things import THINGS
from models.backpack.search.tiling import placements
from models.cancel import CancelCheck, never_cancel
from models.difficulty import Difficulty
from models.seeded_random import SeededRandom

MOST_TRIES = 20_000
TRIES_FOR_A_BAG = 4
FEW_ANSWERS = 4
MOST_EMPTY = 1
"""Squares in an answer, with one more for a gap. Only in a full bag must a pocket be filled."""

_PLAIN = (
    *("Scroll", "Spyglass", "Pipe", "Horn", "Sword", "Shield", "Hammer", "Boot", "Key", "Snake"),
    *("Thunderbolt", "Spear", "Horseshoe", "Star", "Axe", "Anchor", "Boomerang", "Scythe", "Swan"),
    *("Chest", "Harp", "Hourglass"),
)
_RIGID = ("Star", "Spear", "Hourglass")
"""These have so few ways to lie that each would begin most answers, if it were always there."""
_HOLLOW = ("Horseshoe", "Crown")
_FIRE = ("Candle", "Torch", "Pipe", "Lantern", "Thunderbolt")
SHAPED_SETS = (
    ("Regalia", ("Crown", "Key")),
    ("Arms", ("Sword", "Shield")),
    ("Band", ("Harp", "Horn")),
    ("Voyage", ("Anchor", "Spyglass")),
)


class Motif(Enum):
    """What a level is about."""

    POCKETS = auto()
    HOLE = auto()
    NEST = auto()
    LURE = auto()
    TWO_BAGS = auto()
    GAP = auto()
    SET = auto()


class ShapePlan(NamedTuple):
    """What a level is made of. A bag is cut from a rectangle of rows and columns."""

    items: int
    bag: tuple[int, int]
    bites: int
    """How many squares of its rim are missing."""
    two_bags: tuple[tuple[int, int], ...]
    motifs: tuple[Motif, ...]
    casual_tries: int
    """How often a casual packer may try, without finding the best."""


def plan_for(difficulty: Difficulty) -> ShapePlan:
    """The plan for a difficulty."""
    return {
        Difficulty.EASY: ShapePlan(5, (3, 4), 1, (), (Motif.POCKETS, Motif.LURE), 2),
        Difficulty.MEDIUM: ShapePlan(7, (4, 4), 1, ((3, 3), (3, 3)), tuple(Motif)[:5], 6),
        Difficulty.HARD: ShapePlan(8, (4, 5), 2, ((3, 4), (3, 3)), tuple(Motif), 20),
        Difficulty.EXPERT: ShapePlan(9, (5, 5), 4, ((4, 4), (3, 4)), tuple(Motif), 20),
    }[difficulty]


def motif_of(difficulty: Difficulty, seed: int | str) -> Motif:
    """What the level of a seed is about."""
    return SeededRandom(f"theme {difficulty.value} {seed}").pick(plan_for(difficulty).motifs)


def generate(
    difficulty: Difficulty, seed: int | str, cancel_check: CancelCheck = never_cancel
) -> Level:
    """A level with few answers, which a casual packer misses. From medium up it is deep."""
    rng = SeededRandom(f"shaped backpack {difficulty.value} {seed}")
    plan = plan_for(difficulty)
    motif = motif_of(difficulty, seed)
    rested = rng.shuffled(_RIGID)[:1]
    stock = [name for name in _PLAIN if name not in rested]
    for attempt in range(MOST_TRIES):
        cancel_check()
        if attempt % TRIES_FOR_A_BAG == 0:
            party = _party(rng, plan, motif)
        level = Level(party, _treasure(rng, plan, motif, party, stock))
        if len(level.items) < plan.items:
            continue
        best = _best(level)
        if difficulty is not Difficulty.EASY and not is_deep(level, best):
            continue
        if casual_best(level, plan.casual_tries) < best and _can_be_seen(level, best, motif):
            return level
    raise RuntimeError(f"No {difficulty.value} level with shapes came of seed {seed}.")


def casual_best(level: Level, tries: int) -> Decimal:
    """The most that comes of laying things snugly, by value or by value for each square."""
    rng = SeededRandom("casual")
    orders = [Order.VALUE.sort(level), Order.VALUE_PER_KG.sort(level)]
    return max(value(level, lay_snugly(level, orders[n % 2], rng)) for n in range(tries))


def _party(rng: SeededRandom, plan: ShapePlan, motif: Motif) -> tuple[Traveller, ...]:
    if motif is Motif.TWO_BAGS:
        bags = [_bag(rng, size, 1, motif) for size in plan.two_bags]
    else:
        bags = [_bag(rng, plan.bag, plan.bites, motif)]
    names = ("Pedlar", "Scout")
    return tuple(
        Traveller(name, Decimal(len(bag.squares)), shape=bag)
        for name, bag in zip(names, bags, strict=False)
    )


def _bag(rng: SeededRandom, size: tuple[int, int], bites: int, motif: Motif) -> Polyomino:
    """A rectangle with bites out of its rim, and perhaps a hole or pockets."""
    height, width = size
    squares = set(product(range(height), range(width)))
    inside = [square for square in sorted(squares) if squares.issuperset(neighbours(square))]
    rim = rng.shuffled(sorted(squares.difference(inside)))
    squares -= {*rim[:bites]}
    if motif is Motif.HOLE:
        squares.remove(rng.pick(inside))
    elif motif is Motif.POCKETS:
        squares -= {rim[-1]}
        squares |= {(rng.below(height), -1), (rng.below(height), width)}
    elif rng.chance(0.5):
        squares.remove(rim[-1])
    return Polyomino(max(pieces(squares), key=len)).turned(0)


def _treasure(
    rng: SeededRandom, plan: ShapePlan, motif: Motif, party: Sequence[Traveller], stock: list[str]
) -> tuple[Treasure, ...]:
    """Things that can each go in, one of them in few ways; or nothing, if there are none such."""
    ways = {name: _count_ways(name, party) for name in (*_PLAIN, *_HOLLOW, *_FIRE)}
    tight = [name for name in stock if 0 < ways[name] <= FEW_WAYS]
    favoured = rng.shuffled(tight)[: 1 + (motif is Motif.LURE)]
    twists: dict[str, ItemTwist] = {}
    if motif is Motif.NEST:
        favoured = [rng.pick(_HOLLOW), *favoured]
    elif motif is Motif.GAP:
        twists |= dict.fromkeys(rng.shuffled(_FIRE)[:3], GapGroup("Fire"))
    elif motif is Motif.SET:
        name, members = rng.pick(SHAPED_SETS)
        twists |= dict.fromkeys(members, ItemSet(name, Decimal(5 * rng.between(5, 8))))
    others = rng.shuffled(name for name in stock if ways[name])
    names = [*dict.fromkeys([*favoured, *twists, *others])][: plan.items]
    if not tight or not all(ways[name] for name in names):
        return ()
    items = []
    for name in rng.shuffled(names):
        shape = Polyomino.of(THINGS[name])
        size = len(shape.squares)
        awkward = shape.height * shape.width - size
        premium = 3 * (name in favoured or isinstance(twists.get(name), GapGroup))
        worth = 5 * (2 * size + min(awkward, 2) + premium + rng.between(-2, 2))
        items.append(Treasure(name, Decimal(size), Decimal(worth), False, twists.get(name), shape))
    return tuple(items)


@lru_cache(maxsize=64)
def _count_ways(name: str, party: Sequence[Traveller]) -> int:
    shape = Polyomino.of(THINGS[name])
    return sum(len(placements(shape, one.shape, pack)) for pack, one in enumerate(party))


def _best(level: Level) -> Decimal:
    solution = solve(level, time_limit=inf)
    return solution.value if isinstance(solution, Solution) else Decimal(0)


def _can_be_seen(level: Level, best: Decimal, motif: Motif) -> bool:
    """Whether the answers are few, and each is snug, has a way in and shows the motif."""
    layouts = list(islice(answers(level, best), FEW_ANSWERS + 1))
    sights = Sights(level, (None,) * len(level.items))
    if len(layouts) > FEW_ANSWERS or sights.stranded():
        return False
    room = sum(traveller.capacity for traveller in level.travellers)
    loads = (sum(item.weight for item in compress(level.items, each)) for each in layouts)
    if room - min(loads) > MOST_EMPTY + (motif is Motif.GAP):
        return False
    if not all(any(chain(sights.pockets(each), sights.tight_fits(each))) for each in layouts):
        return False
    if motif is Motif.GAP:
        friends = tuple(item._replace(twist=None) for item in level.items)
        return _best(level._replace(items=friends)) > best
    if motif is Motif.LURE:
        return any(
            all(not each[lure] and any(sights.against_taking(lure, each)) for each in layouts)
            for lure in Order.VALUE.sort(level)[:2]
        )
    if motif is Motif.SET:
        return all(completed(level, packing_of(each)) for each in layouts)
    return motif is not Motif.NEST or all(_nests(level, each) for each in layouts)


def _nests(level: Level, layout: Layout) -> bool:
    """Whether one thing reaches into the hollow of another."""
    taken = occupants(level, layout, 0)
    return any(
        taken[square] != item and len(squares.intersection(neighbours(square))) > 2
        for item, squares in enumerate(covered(level, n, spot) for n, spot in enumerate(layout))
        for square in taken
    )

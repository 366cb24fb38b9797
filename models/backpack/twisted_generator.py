"""New levels with twists. Daily challenges are drawn from here, so a seed's level never changes."""

from decimal import Decimal
from itertools import chain
from typing import NamedTuple

from models.backpack.advice.depth import is_deep
from models.backpack.advice.planner import Planner
from models.backpack.generator import greedy_values
from models.backpack.rules.item import RARITIES
from models.backpack.rules.level import ApartGroup, ItemSet, ItemTwist, Level, Traveller, Treasure
from models.backpack.treasure_names import (
    APART_GROUPS,
    DOUBLERS,
    SETS,
    TRAVELLERS,
    treasure_names,
)
from models.cancel import CancelCheck, never_cancel
from models.difficulty import Difficulty
from models.seeded_random import SeededRandom

MOST_TRIES = 20_000
LIGHTEST, HEAVIEST, HEAVIEST_WITH_A_TWIST = 2, 9, 5
"""In kg. All weights are whole."""


class TwistPlan(NamedTuple):
    """What a twisted level is made of."""

    items: int
    packs: tuple[tuple[int, int], ...]
    """The least and most capacity of each pack, in kg."""
    sets: tuple[int, ...]
    """The size of each set."""
    doublers: int
    apart: int
    """The size of the group that is kept apart, if there is one."""
    trap: int | None = None
    """By more than how many per cent the best must beat filling one pack at a time, if at all."""
    deep: bool = False
    slant: int = 20
    """By how many per cent the pieces of a pair are richer than usual, and of a trio poorer."""


def plan_for(difficulty: Difficulty, rng: SeededRandom) -> TwistPlan:
    """The plan for a difficulty. An easy level has one kind of twist, and an expert one all.

    Each mix of sets tends to one kind of answer. Several are on offer, so that none becomes a rule
    of thumb.
    """
    two = ((12, 16), (8, 11))
    wider = ((14, 17), (9, 12))
    roomy = ((15, 18), (11, 14))
    plans = {
        Difficulty.EASY: [
            TwistPlan(7, ((12, 16),), (3,), 0, 0),
            TwistPlan(7, ((9, 12), (6, 8)), (), 1, 0),
        ],
        Difficulty.MEDIUM: [
            TwistPlan(9, two, (3, 2), 0, 0, trap=1),
            TwistPlan(9, two, (2, 2), 1, 0, trap=1),
        ],
        Difficulty.HARD: [
            TwistPlan(10, two, sets, 1, 0, trap=2, deep=True, slant=slant)
            for sets, slant in (((3, 2, 2), 0), ((3, 2), 20), ((3, 3), 0))
        ],
        Difficulty.EXPERT: [
            TwistPlan(12, roomy, (3, 3, 2), 1, 3, trap=2, deep=True, slant=0),
            TwistPlan(11, wider, (3, 2), 1, 3, trap=2, deep=True),
            TwistPlan(11, wider, (3, 3), 1, 3, trap=2, deep=True, slant=40),
        ],
    }
    return rng.pick(plans[difficulty])


def generate(
    difficulty: Difficulty, seed: int | str, cancel_check: CancelCheck = never_cancel
) -> Level:
    """A level on which greed misses the best, and from medium up so does care with each pack."""
    rng = SeededRandom(f"twisted backpack {difficulty.value} {seed}")
    plan = plan_for(difficulty, rng)
    for _ in range(MOST_TRIES):
        cancel_check()
        level = _draw(rng, plan)
        if _is_sound(level) and _is_hard_enough(level, plan):
            return level
    raise RuntimeError(f"No twisted {difficulty.value} level came of seed {seed}.")


def _draw(rng: SeededRandom, plan: TwistPlan) -> Level:
    """Any level of the plan's shape. No two values are alike, and all are below 100."""
    things: list[tuple[str, int, ItemTwist | None]] = []
    for size, (name, members) in zip(plan.sets, rng.shuffled(SETS), strict=False):
        item_set = ItemSet(name, Decimal(5 * rng.between(2 * size, 5 * size - 1)))
        weights = sorted(rng.between(LIGHTEST, HEAVIEST_WITH_A_TWIST) for _ in range(size))
        things += zip(members, weights, [item_set] * size, strict=False)
    name, members = rng.pick(APART_GROUPS)
    weights = sorted(rng.between(LIGHTEST, HEAVIEST_WITH_A_TWIST) for _ in range(plan.apart))
    things += zip(members, weights, [ApartGroup(name)] * plan.apart, strict=False)
    weights = sorted(rng.between(LIGHTEST, HEAVIEST) for _ in range(plan.items - len(things)))
    names = treasure_names(rng, [100 * weight // HEAVIEST for weight in weights])
    things += zip(names, weights, [None] * len(names), strict=True)
    items: list[Treasure] = []
    for name, weight, twist in things:
        rate = _rate(twist, [other for *_, other in things], plan.slant) + rng.between(-20, 20)
        worth = min(99, weight * rate // 10)
        while worth in (int(item.value) for item in items):
            worth -= 1
        items.append(Treasure(name, Decimal(weight), Decimal(worth), False, twist))
    return Level(_party(rng, plan, items), tuple(rng.shuffled(items)))


def _rate(twist: ItemTwist | None, twists: list[ItemTwist | None], slant: int) -> int:
    """What an item is worth for its weight, in per cent of the usual.

    A trio of poor pieces is easily overlooked. Rich pairs, and things that are kept apart, are
    tempting, so that the packs compete for them.
    """
    if isinstance(twist, ItemSet):
        return 100 - slant if twists.count(twist) > 2 else 100 + slant
    return 120 if twist else 100


def _party(rng: SeededRandom, plan: TwistPlan, items: list[Treasure]) -> tuple[Traveller, ...]:
    """The travellers. Each who doubles has a rarity with at least two items to choose from."""
    party = [
        Traveller(name, Decimal(rng.between(*sizes)))
        for name, sizes in zip(TRAVELLERS[1:], plan.packs, strict=False)
    ]
    on_offer = [rarity for rarity in RARITIES if [i.rarity for i in items].count(rarity) > 1]
    packs = rng.shuffled(range(len(party)))[: plan.doublers]
    for pack, rarity in zip(packs, rng.shuffled(on_offer), strict=False):
        party[pack] = Traveller(DOUBLERS[RARITIES.index(rarity)], party[pack].capacity, rarity)
    return tuple(party)


def _is_sound(level: Level) -> bool:
    """Whether a good part of the treasure must stay behind, and every twist can come into play."""
    rooms = [traveller.capacity for traveller in level.travellers]
    set_weights = [sum(level.items[n].weight for n in items) for items in level.sets.values()]
    return (
        4 * sum(item.weight for item in level.items) >= 5 * sum(rooms)
        and max(set_weights, default=0) <= max(rooms)
        and all(
            any(item.weight <= one.capacity and item.rarity == one.doubles for item in level.items)
            for one in level.travellers
            if one.doubles
        )
    )


def _is_hard_enough(level: Level, plan: TwistPlan) -> bool:
    """Whether greed misses the best, and so do the better ways that the plan names."""
    planner = Planner(level)
    planned = () if plan.trap is None else planner.values()
    floors = (value * (100 + (plan.trap or 0)) / 100 for value in planned)
    best = planner.best_above(next(floors, Decimal(0)))
    if best is None or any(value >= best for value in chain(floors, greedy_values(level))):
        return False
    if plan.apart and not _quarrel_costs(level, best):
        return False
    return not plan.deep or is_deep(level, best)


def _quarrel_costs(level: Level, best: Decimal) -> bool:
    """Whether more could be carried if nothing had to be kept apart."""
    friends = tuple(
        item._replace(twist=None) if isinstance(item.twist, ApartGroup) else item
        for item in level.items
    )
    return Planner(level._replace(items=friends)).best_above(best) is not None

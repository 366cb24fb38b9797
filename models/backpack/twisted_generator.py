"""New levels with twists. The same difficulty and seed give the same level on every system."""

import math
from decimal import Decimal
from typing import NamedTuple

from models.backpack.advice.recipe import is_deep
from models.backpack.advice.solver import Solution, solve
from models.backpack.generator import greedy_values
from models.backpack.item import RARITIES
from models.backpack.level import ApartGroup, ItemSet, ItemTwist, Level, Traveller, Treasure
from models.backpack.treasure_names import (
    APART_GROUPS,
    DOUBLERS,
    SETS,
    TRAVELLERS,
    treasure_names,
)
from models.cancel import Checkpoint, carry_on
from models.dice import Dice
from models.difficulty import Difficulty

MOST_TRIES = 2000
LIGHTEST, HEAVIEST = 2, 9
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
    deep: bool


def plan_for(difficulty: Difficulty, dice: Dice) -> TwistPlan:
    """The plan for a difficulty. An easy level has one kind of twist, and an expert one all."""
    two, three = ((12, 16), (8, 11)), ((13, 16), (10, 12), (7, 9))
    plans = {
        Difficulty.EASY: [
            TwistPlan(7, ((12, 16),), (2,), 0, 0, deep=False),
            TwistPlan(7, ((9, 12), (6, 8)), (), 1, 0, deep=False),
        ],
        Difficulty.MEDIUM: [
            TwistPlan(9, two, (3, 2), 0, 0, deep=False),
            TwistPlan(9, two, (2,), 1, 0, deep=False),
        ],
        Difficulty.HARD: [
            TwistPlan(11, two, (3, 2), 1, 0, deep=True),
            TwistPlan(11, two, (2,), 1, 3, deep=True),
        ],
        Difficulty.EXPERT: [TwistPlan(13, three, (3, 2), 2, 3, deep=True)],
    }
    return dice.pick(plans[difficulty])


def generate(difficulty: Difficulty, seed: int | str, checkpoint: Checkpoint = carry_on) -> Level:
    """A level on which greed misses the best. Hard and expert ones are deep."""
    dice = Dice(f"twisted backpack {difficulty.value} {seed}")
    plan = plan_for(difficulty, dice)
    for _ in range(MOST_TRIES):
        level = _draw(dice, plan)
        if _is_worth_playing(level, plan, checkpoint):
            return level
    raise RuntimeError(f"No twisted {difficulty.value} level came of seed {seed}.")


def _draw(dice: Dice, plan: TwistPlan) -> Level:
    """Any level of the plan's shape. No two values are alike, and all are below 100."""
    things: list[tuple[str, int, ItemTwist | None]] = []
    for size, (name, members) in zip(plan.sets, dice.shuffled(SETS), strict=False):
        item_set = ItemSet(name, Decimal(5 * dice.between(2 * size, 3 * size + 1)))
        weights = sorted(dice.between(LIGHTEST, HEAVIEST - size) for _ in range(size))
        things += zip(members, weights, [item_set] * size, strict=False)
    name, members = dice.pick(APART_GROUPS)
    weights = sorted(dice.between(LIGHTEST, HEAVIEST - 2) for _ in range(plan.apart))
    things += zip(members, weights, [ApartGroup(name)] * plan.apart, strict=False)
    weights = sorted(dice.between(LIGHTEST, HEAVIEST) for _ in range(plan.items - len(things)))
    names = treasure_names(dice, [100 * weight // HEAVIEST for weight in weights])
    things += zip(names, weights, [None] * len(names), strict=True)
    items: list[Treasure] = []
    for name, weight, twist in things:
        # What must be kept apart is tempting, and what is in a set is poor by itself.
        rate = {ApartGroup: 120, ItemSet: 85}.get(type(twist), 100) + dice.between(-15, 15)
        unused = set(range(1, 100)) - {int(item.value) for item in items}
        worth = min(sorted(unused), key=lambda worth: abs(10 * worth - weight * rate))
        items.append(Treasure(name, Decimal(weight), Decimal(worth), False, twist))
    return Level(_party(dice, plan, items), tuple(dice.shuffled(items)))


def _party(dice: Dice, plan: TwistPlan, items: list[Treasure]) -> tuple[Traveller, ...]:
    """The travellers. Each who doubles has a rarity with at least two items to choose from."""
    party = [
        Traveller(name, Decimal(dice.between(*sizes)))
        for name, sizes in zip(TRAVELLERS[1:], plan.packs, strict=False)
    ]
    on_offer = [rarity for rarity in RARITIES if [i.rarity for i in items].count(rarity) > 1]
    packs = dice.shuffled(range(len(party)))[: plan.doublers]
    for pack, rarity in zip(packs, dice.shuffled(on_offer), strict=False):
        party[pack] = Traveller(DOUBLERS[RARITIES.index(rarity)], party[pack].capacity, rarity)
    return tuple(party)


def _is_worth_playing(level: Level, plan: TwistPlan, checkpoint: Checkpoint) -> bool:
    """Whether every twist can come into play, and the level is as deep as the plan wants."""
    rooms = [traveller.capacity for traveller in level.travellers]
    set_weights = [sum(level.items[n].weight for n in items) for items in level.sets.values()]
    if 2 * sum(item.weight for item in level.items) < 3 * sum(rooms):
        return False
    if max(set_weights, default=0) > max(rooms) or not all(
        any(item.weight <= one.capacity and item.rarity == one.doubles for item in level.items)
        for one in level.travellers
        if one.doubles
    ):
        return False
    best = solve(level, time_limit=math.inf, checkpoint=checkpoint)
    if not isinstance(best, Solution) or max(greedy_values(level)) >= best.value:
        return False
    return not plan.deep or is_deep(level, best.value, checkpoint)

"""New levels. The same difficulty and seed give the same level on every system.

A level depends on the rng and on best values alone, never on the clock or on which of several
best packings the solver happens to give.
"""

import math
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from models.backpack.advice import greedy
from models.backpack.advice.solver import Solution, solve
from models.backpack.rules.level import Level, Traveller, Treasure
from models.backpack.rules.order import Order
from models.backpack.rules.packing import value
from models.backpack.treasure_names import TRAVELLERS, treasure_names
from models.cancel import CancelCheck, never_cancel
from models.difficulty import Difficulty
from models.seeded_random import SeededRandom

MOST_TRIES = 2000


class JourneyPlan(NamedTuple):
    """What a level is made of. Weights are counted in steps, to keep the sums easy."""

    items: int
    packs: tuple[tuple[int, int], ...]
    """The least and most capacity of each pack, in kg."""
    step: Decimal
    heaviest: int
    """In kg."""
    spread: int
    """How many per cent an item's value strays from what its weight suggests."""
    required: int
    greed_short: int
    """How many per cent, at least, every kind of greed falls short; at 0, some may succeed."""


def plan_for(difficulty: Difficulty) -> JourneyPlan:
    """The plan for a difficulty."""
    half = Decimal("0.5")
    return {
        Difficulty.EASY: JourneyPlan(7, ((12, 18),), Decimal(1), 9, 45, 0, 0),
        Difficulty.MEDIUM: JourneyPlan(11, ((14, 18), (6, 10)), Decimal(1), 10, 35, 0, 4),
        Difficulty.HARD: JourneyPlan(16, ((15, 19), (10, 14), (5, 8)), half, 10, 25, 1, 4),
        Difficulty.EXPERT: JourneyPlan(
            22, ((17, 20), (13, 16), (9, 12), (5, 8)), half, 11, 20, 2, 3
        ),
    }[difficulty]


def generate(
    difficulty: Difficulty, seed: int | str, cancel_check: CancelCheck = never_cancel
) -> Level:
    """A level with more treasure than room. From medium up, greed misses the best."""
    rng = SeededRandom(f"backpack {difficulty.value} {seed}")
    plan = plan_for(difficulty)
    for _ in range(MOST_TRIES):
        cancel_check()
        level = _draw(rng, plan)
        if _is_worth_playing(level, plan, cancel_check):
            return level
    raise RuntimeError(f"No {difficulty.value} level came of seed {seed}.")


def greedy_values(level: Level) -> Iterator[Decimal]:
    """What greed by value and by value for each kg carry, however it chooses among the packs."""
    habits: tuple[greedy.PackChoice, ...] = (
        greedy.tightest,
        lambda room, pack: -room,
        lambda room, pack: pack,
        lambda room, pack: -pack,
    )
    for order in (Order.VALUE_PER_KG, Order.VALUE):
        for habit in habits:
            packing = greedy.grab(level, order, habit)
            yield Decimal(0) if packing is None else value(level, packing)


def _draw(rng: SeededRandom, plan: JourneyPlan) -> Level:
    """Any level of the plan's shape. No two values are alike, and all are below 100."""
    steps = int(plan.heaviest / plan.step)
    least = int(Decimal("1.5") / plan.step)
    weights = sorted(rng.between(least, steps) * plan.step for _ in range(plan.items))
    required = rng.shuffled(range(plan.items))[: plan.required]
    items: list[Treasure] = []
    hefts = [int(100 * weight / plan.heaviest) for weight in weights]
    for n, name in enumerate(treasure_names(rng, hefts)):
        fair = 8 + 7 * hefts[n] // 10
        wanted = fair * (100 + rng.between(-plan.spread, plan.spread)) // 100
        wanted = wanted // 3 if n in required else wanted
        unused = [worth for worth in range(1, 100) if all(item.value != worth for item in items)]
        worth = min(unused, key=lambda worth: abs(worth - wanted))
        items.append(Treasure(name, weights[n], Decimal(worth), n in required))
    names = TRAVELLERS[-max(len(plan.packs), 2) :]
    travellers = (
        Traveller(name, Decimal(rng.between(*sizes)))
        for name, sizes in zip(names, plan.packs, strict=False)
    )
    return Level(tuple(travellers), tuple(rng.shuffled(items)))


def _is_worth_playing(level: Level, plan: JourneyPlan, cancel_check: CancelCheck) -> bool:
    """Whether there is a real choice to make, and greed does as badly as the plan wants."""
    room = sum(traveller.capacity for traveller in level.travellers)
    if 2 * sum(item.weight for item in level.items) < 3 * room:
        return False
    best = solve(level, time_limit=math.inf, cancel_check=cancel_check)
    if not isinstance(best, Solution):
        return False
    most = best.value * (100 - plan.greed_short) / 100
    carried = list(greedy_values(level))
    return max(carried) <= most and min(carried) < best.value

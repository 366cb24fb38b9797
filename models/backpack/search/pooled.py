"""The search for roomy packs: choose the items as if for one big pack, then share them out."""

from collections.abc import Sequence

from models.backpack.search.knapsack import Knapsack, Rivals
from models.backpack.search.problem import Findings, Problem, Work
from models.backpack.search.split import Splitter


def search_pooled(problem: Problem, findings: Findings) -> Work[None]:
    """Walk the sets that fit the pooled packs, from the best down, until one can be split."""
    items, room = problem.portable, sum(problem.capacities)
    pool = Knapsack(problem.weights, problem.values, items, room)
    splitter = Splitter(problem.weights, problem.capacities)
    findings.rule_out_above(pool.bound(room))
    rivals = _rivals(problem, items)
    for floor in findings.floors():
        for pick in pool.picks(room, floor, rivals):
            if pick is None:
                yield None
            elif pick.value <= findings.bound and (
                loads := (yield from splitter.split(pick.items))
            ):
                findings.offer(loads)
            pool.floor = max(floor, findings.value)
        findings.rule_out_above(floor)
        yield None


def _rivals(problem: Problem, items: Sequence[int]) -> dict[int, Rivals]:
    """For each item's bit, which items outdo it and which it outdoes.

    An item that is no heavier and no less valuable can always take another's place, so some
    best packing never has the worse without the better. Of equal items, the first is better.
    """
    weights, values = problem.weights, problem.values
    lighter = _ahead(sorted(items, key=lambda item: (weights[item], -values[item])))
    dearer = _ahead(sorted(items, key=lambda item: (-values[item], weights[item])))
    return {
        1 << item: Rivals(lighter[item] & dearer[item], ~(lighter[item] | dearer[item]))
        for item in items
    }


def _ahead(ranking: Sequence[int]) -> dict[int, int]:
    """For each item, the set of those ranked before it."""
    ahead, seen = {}, 0
    for item in ranking:
        ahead[item] = seen
        seen |= 1 << item
    return ahead

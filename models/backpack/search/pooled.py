"""The search for roomy packs: choose the items as if for one big pack, then share them out."""

from models.backpack.search.instance import Findings, Problem, Work
from models.backpack.search.knapsack import Knapsack
from models.backpack.search.rivals import find_rivals
from models.backpack.search.split import Splitter


def search_pooled(problem: Problem, findings: Findings) -> Work[None]:
    """Walk the sets that fit the pooled packs, from the best down, until one can be split."""
    items, room = problem.portable, sum(problem.capacities)
    pool = Knapsack(problem.weights, problem.values, items, room)
    splitter = Splitter(problem.weights, problem.capacities)
    findings.rule_out_above(pool.bound(room))
    rivals = find_rivals(problem)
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

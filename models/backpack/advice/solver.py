"""The best packing of a level, with a proof when there is time for one."""

from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import chain, cycle
from time import monotonic
from typing import NamedTuple, TypeVar, cast

from models.backpack.level import Level, Packing
from models.backpack.search.instance import Findings, Problem, Work
from models.backpack.search.pooled import search_pooled
from models.backpack.search.priced import search_priced
from models.backpack.search.refill import search_by_refilling, top_up
from models.backpack.search.split import Splitter
from models.backpack.search.sums import fullest, subset_sums
from models.cancel import Checkpoint, carry_on
from models.play.record import Mark

T = TypeVar("T")
TIME_LIMIT = 10.0
LEAST_TIME = 0.05
"""Seconds given to the required items, however short the limit."""
TURNS_BETWEEN_CHECKS = 8
HEAD_START = 20
"""Turns that the pooled search has to itself, which is all that most levels need."""


class Solution(NamedTuple):
    """The best packing found, and a bound that no packing's value exceeds."""

    value: Decimal
    packing: Packing
    bound: Decimal

    @property
    def optimal(self) -> bool:
        """Whether it is proven that nothing is better."""
        return self.value == self.bound

    @property
    def mark(self) -> Mark:
        """The figure for a player to meet."""
        return Mark(float(self.value), self.optimal)


class NoSolution(NamedTuple):
    """No packing was found that has every required item. ``proven`` says that there is none."""

    proven: bool

    @property
    def reason(self) -> str:
        """A sentence for the player."""
        if self.proven:
            return "The required items cannot all fit in the packs."
        return "No way to fit all the required items was found in time, though there may be one."

    @property
    def mark(self) -> Mark:
        """The mark of a level with nothing to meet."""
        return Mark(None, self.proven)


def solve(
    level: Level, *, time_limit: float = TIME_LIMIT, checkpoint: Checkpoint = carry_on
) -> Solution | NoSolution:
    """Find the most valuable packing, or the best that turns up within the limit in seconds."""
    deadline = monotonic() + time_limit
    problem = Problem.of(level)
    required = Splitter(problem.weights, problem.capacities).split(problem.required)
    try:
        loads = _run(required, max(deadline, monotonic() + LEAST_TIME), checkpoint)
    except TimeoutError:
        return NoSolution(proven=False)
    if loads is None:
        return NoSolution(proven=True)
    findings = Findings(problem, top_up(problem, loads))
    with suppress(TimeoutError):
        _run(_search(problem, findings), deadline, checkpoint)
    value, bound = problem.real_value(findings.value), problem.real_value(findings.bound)
    return Solution(value, problem.packing(findings.loads), bound)


def _run(work: Work[T], deadline: float, checkpoint: Checkpoint) -> T:
    """Do the work to its end and return its answer, or raise TimeoutError at the deadline."""
    while True:
        checkpoint()
        try:
            for _ in range(TURNS_BETWEEN_CHECKS):
                next(work)
        except StopIteration as end:
            return cast(T, end.value)
        if monotonic() >= deadline:
            raise TimeoutError


def _search(problem: Problem, findings: Findings) -> Work[None]:
    """Shave off the room that no load can use, then let the searches take turns."""
    sums = (yield from subset_sums(problem.weights, max(problem.capacities, default=0)))[0]
    problem = replace(problem, capacities=tuple(fullest(sums, c) for c in problem.capacities))
    pooled = search_pooled(problem, findings)
    searches = (pooled, search_by_refilling(problem, findings), search_priced(problem, findings))
    for search in chain([pooled] * HEAD_START, cycle(searches)):
        if findings.proven:
            return
        yield next(search, None)

"""The best packing of a level, with a proof when there is time for one."""

from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import chain, cycle
from time import monotonic
from typing import NamedTuple, TypeVar, cast

from models.backpack.rules.layout import Layout
from models.backpack.rules.level import Level, Packing
from models.backpack.search.branch_and_bound import BranchAndBound
from models.backpack.search.choices import Choices
from models.backpack.search.instance import Bounds, Instance, Work
from models.backpack.search.pooled import Splitter, search_pooled
from models.backpack.search.priced import search_priced
from models.backpack.search.refill import search_by_refilling, top_up
from models.backpack.search.sums import fullest, subset_sums
from models.backpack.search.tiling import Bags
from models.cancel import CancelCheck, never_cancel
from models.play.record import Target
from models.words import tr

T = TypeVar("T")
TIME_LIMIT = 10.0
LEAST_TIME = 0.05
"""Seconds given to finding some packing, however short the limit."""
TURNS_BETWEEN_CHECKS = 8
HEAD_START = 20
"""Turns that the pooled search has to itself, which is all that most levels need."""
PRICED_TURNS = 4
"""In each round after that. A level that outlasts the head start is usually a tight one."""


class Solution(NamedTuple):
    """The best packing found, and a bound that no packing's value exceeds."""

    value: Decimal
    packing: Packing
    bound: Decimal
    layout: Layout = ()

    @property
    def optimal(self) -> bool:
        """Whether it is proven that nothing is better."""
        return self.value == self.bound

    @property
    def target(self) -> Target:
        """The figure for a player to meet."""
        return Target(float(self.value), self.optimal)


class NoSolution(NamedTuple):
    """No packing was found that has every required item. ``proven`` says that there is none."""

    proven: bool

    @property
    def reason(self) -> str:
        """A sentence for the player."""
        if self.proven:
            return tr("The required things cannot all fit in the bags.")
        return tr(
            "No way to fit all the required things was found in time, though there may be one."
        )

    @property
    def target(self) -> Target:
        """The target of a level with nothing to meet."""
        return Target(None, self.proven)


def solve(
    level: Level, *, time_limit: float = TIME_LIMIT, cancel_check: CancelCheck = never_cancel
) -> Solution | NoSolution:
    """Find the most valuable packing, or the best that turns up within the limit in seconds."""
    deadline = monotonic() + time_limit
    if level.twisted or level.shaped:
        return _branch_and_bound(level, deadline, cancel_check)
    instance = Instance.of(level)
    required = Splitter(instance.weights, instance.capacities).split(instance.required)
    try:
        loads = _run(required, max(deadline, monotonic() + LEAST_TIME), cancel_check)
    except TimeoutError:
        return NoSolution(proven=False)
    if loads is None:
        return NoSolution(proven=True)
    bounds = Bounds(instance, top_up(instance, loads))
    with suppress(TimeoutError):
        _run(_search(instance, bounds), deadline, cancel_check)
    value = instance.real_value(bounds.value)
    bound = instance.real_value(bounds.bound)
    return Solution(value, instance.packing(bounds.loads), bound)


def _branch_and_bound(
    level: Level, deadline: float, cancel_check: CancelCheck
) -> Solution | NoSolution:
    """Solve a level on which an item's worth or its room depends on its pack and its company."""
    choices = Choices.of(level)
    search = BranchAndBound(choices, bags=Bags(level) if level.shaped else None)
    with suppress(TimeoutError):
        _run(search.run(), max(deadline, monotonic() + LEAST_TIME), cancel_check)
    if search.packing is None:
        return NoSolution(proven=search.bound < 0)
    bound = max(search.value, search.bound)
    return Solution(
        search.value * choices.unit, search.packing, bound * choices.unit, search.layout
    )


def _run(work: Work[T], deadline: float, cancel_check: CancelCheck) -> T:
    """Do the work to its end and return its answer, or raise TimeoutError at the deadline."""
    while True:
        cancel_check()
        try:
            for _ in range(TURNS_BETWEEN_CHECKS):
                next(work)
        except StopIteration as end:
            return cast(T, end.value)
        if monotonic() >= deadline:
            raise TimeoutError


def _search(instance: Instance, bounds: Bounds) -> Work[None]:
    """Shave off the room that no load can use, then let the searches take turns."""
    sums = (yield from subset_sums(instance.weights, max(instance.capacities, default=0)))[0]
    instance = replace(instance, capacities=tuple(fullest(sums, c) for c in instance.capacities))
    pooled = search_pooled(instance, bounds)
    priced = search_priced(instance, bounds)
    searches = (pooled, search_by_refilling(instance, bounds), *[priced] * PRICED_TURNS)
    for search in chain([pooled] * HEAD_START, cycle(searches)):
        if bounds.proven:
            return
        yield next(search, None)

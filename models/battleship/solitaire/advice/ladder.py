"""Solving as a person would: always by the easiest technique that applies."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from models.battleship.solitaire.advice import what_if
from models.battleship.solitaire.advice.deduction import Deduction
from models.battleship.solitaire.advice.solver import solutions
from models.battleship.solitaire.advice.techniques import EASY, HARD, MEDIUM, Finder
from models.battleship.solitaire.rules.position import Chart, propagated
from models.battleship.solitaire.rules.puzzle import Puzzle
from models.battleship.solitaire.rules.violations import is_solved
from models.cancel import CancelCheck, never_cancel
from models.difficulty import Difficulty
from models.words import tr

MOST_SECONDS = 10.0
WITHOUT_WHAT_IFS = (*EASY, *MEDIUM, *HARD)
LADDER = (*WITHOUT_WHAT_IFS, what_if.with_easy_steps, what_if.with_medium_steps)


def easiest(chart: Chart, finders: Sequence[Finder] = LADDER) -> Deduction | None:
    """The first deduction of the first technique that has one."""
    return next((found for find in finders for found in find(chart)), None)


def climb(chart: Chart, finders: Sequence[Finder]) -> Iterator[tuple[Deduction | None, Chart]]:
    """Deduce until the puzzle is solved or the techniques are stuck, giving each position.

    What `propagate` can do is done in bulk, and comes with no deduction.
    """
    while settled := propagated(chart):
        yield None, settled
        if is_solved(settled) or not (found := easiest(settled, finders)):
            return
        chart = settled.marked(found.ships, found.water)
        yield found, chart


def stuck_at(chart: Chart, finders: Sequence[Finder]) -> Chart:
    """As far as these techniques go."""
    return [chart, *(reached for _, reached in climb(chart, finders))][-1]


def grade_of(puzzle: Puzzle, cancel_check: CancelCheck = never_cancel) -> Difficulty | None:
    """That of the hardest technique that it needs. None if the ladder does not solve it in time."""
    grades = {Difficulty.EASY}
    check = _timed(cancel_check, MOST_SECONDS)
    chart = Chart.opening(puzzle)
    with suppress(TimeoutError):
        for found, reached in climb(chart, LADDER):
            check()
            chart = reached
            if found:
                grades.add(found.technique.grade)
    return max(grades, key=list(Difficulty).index) if is_solved(chart) else None


class Solutions(NamedTuple):
    """Up to two of a puzzle's solutions. Unless that is ``proven``, the search ran out of time."""

    found: tuple[int, ...]
    proven: bool

    @property
    def unique(self) -> bool:
        """Whether there is known to be just one."""
        return self.proven and len(self.found) == 1

    @property
    def caveat(self) -> str:
        """What a player should know, if it is not a proper puzzle."""
        if not self.proven:
            return tr("It is not known whether this puzzle has just one solution.")
        if not self.found:
            return tr("This puzzle has no solution.")
        return "" if self.unique else tr("This puzzle has several solutions. Any of them wins.")


def solve(
    chart: Chart, cancel_check: CancelCheck = never_cancel, seconds: float = MOST_SECONDS
) -> Solutions:
    """Search for solutions that keep these marks, from where the quick techniques get stuck."""
    check = _timed(cancel_check, seconds)
    found = []
    try:
        for ships in islice(solutions(stuck_at(chart, WITHOUT_WHAT_IFS), check), 2):
            found.append(ships)
    except TimeoutError:
        return Solutions(tuple(found), proven=False)
    return Solutions(tuple(found), proven=True)


def _timed(cancel_check: CancelCheck, seconds: float) -> CancelCheck:
    deadline = time.monotonic() + seconds

    def check() -> None:
        cancel_check()
        if time.monotonic() >= deadline:
            raise TimeoutError

    return check

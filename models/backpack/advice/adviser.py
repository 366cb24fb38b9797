"""The solver's knowledge of one level, worked out once for the target, the hints and the review."""

from collections.abc import Collection
from decimal import Decimal

from models.backpack.advice import solver
from models.backpack.advice.coach import Coach, PackingHint, PackingReview
from models.backpack.advice.insights import Insight
from models.backpack.advice.shape_coach import ShapeCoach
from models.backpack.advice.solver import NoSolution, Solution
from models.backpack.rules.layout import Arrangement
from models.backpack.rules.level import Level
from models.backpack.rules.packing import value
from models.cancel import CancelCheck
from models.play.record import Target


class Adviser:
    """Only the worker's thread uses it. Whichever question comes first has the level solved."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._known: tuple[Target, Coach | ShapeCoach | NoSolution] | None = None

    def target(self, cancel_check: CancelCheck) -> Target:
        """The value to meet."""
        return self._solve(cancel_check)[0]

    def hint(
        self, position: Arrangement, told: Collection[Insight], cancel_check: CancelCheck
    ) -> PackingHint | NoSolution:
        """A reason that goes beyond what has been told, and one step toward a best packing."""
        coach = self._solve(cancel_check)[1]
        if isinstance(coach, ShapeCoach):
            return coach.hint(position, told, cancel_check)
        return (
            coach.hint(position.packing, told, cancel_check) if isinstance(coach, Coach) else coach
        )

    def review(self, position: Arrangement, cancel_check: CancelCheck) -> PackingReview:
        """A finished packing beside the best. If the solver found none, it is the best found."""
        packing, layout, _ = position
        coach = self._solve(cancel_check)[1]
        if isinstance(coach, NoSolution):
            found = Solution(value(self._level, packing), packing, Decimal("Infinity"), layout)
            coach = self._coach(found)
        if isinstance(coach, ShapeCoach):
            return coach.review(layout, cancel_check)
        return coach.review(packing, cancel_check)

    def _solve(self, cancel_check: CancelCheck) -> tuple[Target, Coach | ShapeCoach | NoSolution]:
        """The target, and a coach if there is a solution."""
        if self._known is None:
            best = solver.solve(self._level, cancel_check=cancel_check)
            self._known = best.target, self._coach(best) if isinstance(best, Solution) else best
        return self._known

    def _coach(self, solution: Solution) -> Coach | ShapeCoach:
        return (ShapeCoach if self._level.shaped else Coach)(self._level, solution)

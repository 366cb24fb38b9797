"""The solver's knowledge of one level, worked out once for the target, the hints and the review."""

from collections.abc import Collection
from decimal import Decimal

from models.backpack import level_file
from models.backpack.advice import solver
from models.backpack.advice.coach import Coach, PackingHint, PackingReview
from models.backpack.advice.insights import Insight
from models.backpack.advice.shape_coach import ShapeCoach
from models.backpack.advice.solver import NoSolution, Solution
from models.backpack.rules.layout import Arrangement
from models.backpack.rules.packing import value
from models.cancel import CancelCheck
from models.files.document import Document
from models.play.record import Target


class Adviser:
    """Only the worker's thread uses it. Whichever question comes first has the level solved."""

    def __init__(self, level: str) -> None:
        self._level = level_file.parse(Document.from_text(level)).level
        self._known: tuple[Target, Coach | ShapeCoach | NoSolution] | None = None

    def target(self, checkpoint: CancelCheck) -> Target:
        """The value to meet."""
        return self._solve(checkpoint)[0]

    def hint(
        self, position: Arrangement, told: Collection[Insight], checkpoint: CancelCheck
    ) -> PackingHint | NoSolution:
        """A reason that goes beyond what has been told, and one step toward a best packing."""
        coach = self._solve(checkpoint)[1]
        if isinstance(coach, ShapeCoach):
            return coach.hint(position, told, checkpoint)
        return coach.hint(position.packing, told, checkpoint) if isinstance(coach, Coach) else coach

    def review(self, position: Arrangement, checkpoint: CancelCheck) -> PackingReview:
        """A finished packing beside the best. If the solver found none, it is the best found."""
        packing, layout, _ = position
        coach = self._solve(checkpoint)[1]
        if isinstance(coach, NoSolution):
            found = Solution(value(self._level, packing), packing, Decimal("Infinity"), layout)
            coach = self._coach(found)
        if isinstance(coach, ShapeCoach):
            return coach.review(layout, checkpoint)
        return coach.review(packing, checkpoint)

    def _solve(self, checkpoint: CancelCheck) -> tuple[Target, Coach | ShapeCoach | NoSolution]:
        """The target, and a coach if there is a solution."""
        if self._known is None:
            best = solver.solve(self._level, checkpoint=checkpoint)
            self._known = best.target, self._coach(best) if isinstance(best, Solution) else best
        return self._known

    def _coach(self, solution: Solution) -> Coach | ShapeCoach:
        return (ShapeCoach if self._level.shaped else Coach)(self._level, solution)

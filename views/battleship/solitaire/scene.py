"""What Solitaire's page draws."""

from collections.abc import Sequence
from typing import NamedTuple

from models.battleship.solitaire.advice.deduction import Deduction
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.violations import Violation


class SolitaireScene(NamedTuple):
    """A position, and what is pointed out on it. Sets of cells are as in the chart."""

    chart: Chart
    live: bool = False
    solved: bool = False
    latest: int = 0
    """The cells of the latest move."""
    broken: Sequence[Violation] = ()
    wrong: int = 0
    deduction: Deduction | None = None

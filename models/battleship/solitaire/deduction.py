"""One step of reasoning, and the techniques that make them."""

from enum import Enum, auto
from typing import NamedTuple

from models.battleship.solitaire.grid import Grid
from models.difficulty import Difficulty
from models.words import plural


class Technique(Enum):
    """A way to reason, easiest first."""

    CORNERS = auto()
    SHAPE = auto()
    LINE_FULL = auto()
    LINE_NEEDS_ALL = auto()
    LONGEST = auto()
    GAP = auto()
    WHICHEVER_SHIP = auto()
    ONLY_PLACE = auto()
    EVERY_PLACE = auto()
    SPARE_CELL = auto()
    EVERY_FIT = auto()
    WHAT_IF = auto()

    @property
    def grade(self) -> Difficulty:
        """The grade of a puzzle that needs this and nothing harder."""
        if self.value <= Technique.LINE_NEEDS_ALL.value:
            return Difficulty.EASY
        if self.value <= Technique.ONLY_PLACE.value:
            return Difficulty.MEDIUM
        return Difficulty.EXPERT if self is Technique.WHAT_IF else Difficulty.HARD


class Deduction(NamedTuple):
    """Why some free cells are ``ships`` or ``water``, and what to look at to see it."""

    technique: Technique
    reason: str
    ships: int = 0
    water: int = 0
    basis: int = 0
    """The cells that it rests on."""
    line: int | None = None
    places: tuple[int, ...] = ()
    """The hulls that it compares."""
    length: int = 0
    """That of the ships that it is about, if there is just one."""
    chain: tuple["Deduction", ...] = ()
    """In a what-if: the supposition, the steps that follow from it, and the rule that breaks."""

    @property
    def cells(self) -> int:
        """All that it marks."""
        return self.ships | self.water

    def sentences(self, grid: Grid) -> str:
        """The reason, and then what follows from it."""
        said = [self.reason]
        if count := self.ships.bit_count():
            names = grid.names(self.ships)
            said += [
                plural(
                    count, "So {cells} is a ship cell.", "So {cells} are ship cells.", cells=names
                )
            ]
        if (count := self.water.bit_count()) and self.ships:
            said += [
                plural(
                    count,
                    "And {cells} is water.",
                    "And {cells} are water.",
                    cells=grid.names(self.water),
                )
            ]
        elif count:
            said += [
                plural(
                    count,
                    "So {cells} is water.",
                    "So {cells} are water.",
                    cells=grid.names(self.water),
                )
            ]
        return " ".join(said)

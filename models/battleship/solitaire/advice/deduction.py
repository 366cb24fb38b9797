"""One step of reasoning, and the techniques that make them."""

from enum import Enum, auto
from typing import NamedTuple

from models.battleship.solitaire.rules.grid import Grid
from models.difficulty import Difficulty
from models.words import plural, sentences

_MOST_NAMED = 6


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

    @property
    def has_much_water(self) -> bool:
        """Whether its water would make a long list."""
        return self.water.bit_count() > _MOST_NAMED

    def in_words(self, grid: Grid, *, brief: bool = False) -> str:
        """The reason, and then what follows. If ``brief``, much water is counted, not named."""
        compares = len(self.places) > 1 and self.technique is not Technique.ONLY_PLACE
        said = [self.reason]
        if self.ships:
            said.append(_are_ships(grid, self.ships, compares=compares))
        if brief and self.has_much_water:
            said.append(
                plural(
                    self.water.bit_count(),
                    "That makes {count} cell water.",
                    "That makes {count} cells water.",
                )
            )
        elif self.water:
            said.append(_are_water(grid, self.water, compares=compares))
        return sentences(*said)


def _are_ships(grid: Grid, cells: int, *, compares: bool) -> str:
    count = cells.bit_count()
    names = grid.names(cells)
    if not compares:
        return plural(
            count, "So {cells} is a ship cell.", "So {cells} are ship cells.", cells=names
        )
    return plural(
        count,
        "Every way covers {cells}, so it is a ship cell.",
        "Every way covers {cells}, so they are ship cells.",
        cells=names,
    )


def _are_water(grid: Grid, cells: int, *, compares: bool) -> str:
    count = cells.bit_count()
    names = grid.names(cells)
    if not compares:
        return plural(count, "That makes {cells} water.", "That makes {cells} water.", cells=names)
    return plural(
        count,
        "Every way touches {cells}, so it is water.",
        "Every way touches {cells}, so they are water.",
        cells=names,
    )

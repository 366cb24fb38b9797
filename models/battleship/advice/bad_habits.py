"""Which habit wasted most. A shot may show several, and then its waste counts for each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from models.battleship.advice.clues import Clues, neighbours
from models.battleship.advice.review import Verdict
from models.battleship.rules import CORNERS, Cell
from models.battleship.rules.placements import along_edge

_WORTH_NAMING = 0.5
"""In shots."""
_NEARLY = 0.9


class BadHabit(Enum):
    """A way of wasting shots. Of two that cost nearly the same, the earlier says more."""

    RINGING = auto()
    """Beside a hit but off its line, when a likelier cell was on a line."""
    DIAGONALS = auto()
    NO_ROOM = auto()
    RIM = auto()
    ROUND_WRECKS = auto()
    LEAVING = auto()
    """Away from the hits, when there was a ship to finish."""
    BESIDE_MISSES = auto()
    CRAMPED = auto()
    """Any other cell that was too unlikely."""


class HabitCost(NamedTuple):
    """A habit, and what the shots that showed it wasted."""

    habit: BadHabit
    wasted: float
    on_last_ship: bool
    """Whether most of that went in the search for the last ship."""


def habits_of(cell: Cell, clues: Clues) -> list[BadHabit]:
    """The habits that a wasteful shot at this cell would show."""
    if clues.finishing and neighbours(cell) & clues.open_hits:
        likelier = (other for other, p in clues.chances.items() if p > clues.chances[cell])
        off_line = not clues.in_line(cell) and any(map(clues.in_line, likelier))
        return [BadHabit.RINGING if off_line else BadHabit.CRAMPED]
    if clues.finishing and neighbours(cell, CORNERS) & clues.open_hits:
        return [BadHabit.DIAGONALS]
    shown = {
        BadHabit.NO_ROOM: not clues.ways(cell),
        BadHabit.RIM: along_edge((cell,), clues.rules),
        BadHabit.ROUND_WRECKS: neighbours(cell) & clues.hits,
        BadHabit.LEAVING: clues.finishing,
        BadHabit.BESIDE_MISSES: neighbours(cell) & clues.misses,
    }
    return [habit for habit, shows in shown.items() if shows] or [BadHabit.CRAMPED]


def costliest_habit(verdicts: Sequence[Verdict]) -> HabitCost | None:
    """The habit that wasted most in a game, unless that was next to nothing."""
    wasted: dict[BadHabit, float] = defaultdict(float)
    on_last_ship: dict[BadHabit, float] = defaultdict(float)
    for verdict in verdicts:
        last_search = len(verdict.clues.afloat) == 1 and not verdict.clues.finishing
        for cell, waste in _shares(verdict):
            for habit in habits_of(cell, verdict.clues):
                wasted[habit] += waste
                on_last_ship[habit] += waste * last_search
    most = max(wasted.values(), default=0)
    if most < _WORTH_NAMING:
        return None
    worst = next(habit for habit in BadHabit if wasted[habit] >= _NEARLY * most)
    return HabitCost(worst, wasted[worst], on_last_ship[worst] > wasted[worst] / 2)


def _shares(verdict: Verdict) -> Iterator[tuple[Cell, float]]:
    """A volley's waste, shared among its wasteful cells."""
    alone = {cell: verdict.waste_of(cell) for cell in verdict.cells}
    for cell, waste in alone.items():
        if waste and verdict.wasted:
            yield cell, verdict.wasted * waste / sum(alone.values())

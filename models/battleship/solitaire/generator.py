"""Makes puzzles that need their grade's techniques, and none harder.

A fleet is scattered, and cells are given until the grade's techniques solve it. Then each given is
taken away again if they still do. The ladder only deduces, so the solution is the only one.
The daily puzzles come from here: a seed must give the same puzzle for ever.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from types import MappingProxyType

from models.battleship.rules import Cell
from models.battleship.solitaire.advice import what_if
from models.battleship.solitaire.advice.deduction import Technique
from models.battleship.solitaire.advice.ladder import WITHOUT_WHAT_IFS, climb, stuck_at
from models.battleship.solitaire.advice.solver import solutions
from models.battleship.solitaire.advice.techniques import EASY, MEDIUM, Finder
from models.battleship.solitaire.rules.grid import grid_of
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import FLEETS, Puzzle, drawn
from models.battleship.solitaire.rules.violations import is_solved
from models.difficulty import Difficulty
from models.seeded_random import SeededRandom

USUAL_SIZE = MappingProxyType(
    {Difficulty.EASY: 6, Difficulty.MEDIUM: 8, Difficulty.HARD: 8, Difficulty.EXPERT: 10}
)
MOST_WHAT_IFS = 3
"""Each finds only one cell, so more are dull."""

_FINDERS = MappingProxyType(
    {
        Difficulty.EASY: EASY,
        Difficulty.MEDIUM: (*EASY, *MEDIUM),
        Difficulty.HARD: WITHOUT_WHAT_IFS,
        Difficulty.EXPERT: WITHOUT_WHAT_IFS,
    }
)


def generate(difficulty: Difficulty, seed: int | str, size: int | None = None) -> Puzzle:
    """A puzzle of this grade, 6, 8 or 10 cells square. The usual size grows with the grade."""
    size = size or USUAL_SIZE[difficulty]
    random = SeededRandom(f"solitaire/{difficulty.value}/{size}/{seed}")
    finders = _FINDERS[difficulty]
    while True:
        puzzle = _clued(size, _scatter(size, random), finders, random)
        if difficulty is Difficulty.EXPERT:
            if harder := next(filter(_is_expert, _with_one_given_less(puzzle)), None):
                return harder
        elif difficulty is Difficulty.EASY or _needs(puzzle, difficulty):
            return puzzle


def _scatter(size: int, random: SeededRandom) -> int:
    grid = grid_of(size, size)
    ships = 0
    for length in FLEETS[size]:
        places = [place for place in grid.places(length) if not (place.hull | place.halo) & ships]
        if not places:
            return _scatter(size, random)
        ships |= random.pick(places).hull
    return ships


def _clued(size: int, ships: int, finders: Sequence[Finder], random: SeededRandom) -> Puzzle:
    """The puzzle of these ships, with no given that these techniques could do without."""
    grid = grid_of(size, size)
    answer = drawn(grid, ships)
    counts = tuple((line & ships).bit_count() for line in grid.lines)
    puzzle = Puzzle(counts[:size], counts[size:], FLEETS[size], {})
    chart = stuck_at(Chart.opening(puzzle), finders)
    while not is_solved(chart):
        # A piece of a ship is a better start than water, so it is chosen more often than by chance.
        cells = chart.free & ships if random.chance(0.5) else chart.free
        cell = random.pick(grid.cells(cells))
        puzzle = replace(puzzle, givens={**puzzle.givens, cell: answer[cell.row][cell.col]})
        known = Chart.opening(puzzle).marked(chart.ships, chart.water)
        chart = stuck_at(known, finders)
    for cell in list(puzzle.givens)[:-1]:
        if is_solved(stuck_at(Chart.opening(fewer := _without(puzzle, cell)), finders)):
            puzzle = fewer
    return puzzle


def _without(puzzle: Puzzle, cell: Cell) -> Puzzle:
    return replace(puzzle, givens={at: mark for at, mark in puzzle.givens.items() if at != cell})


def _with_one_given_less(puzzle: Puzzle) -> list[Puzzle]:
    return [_without(puzzle, cell) for cell in puzzle.givens]


def _needs(puzzle: Puzzle, grade: Difficulty) -> bool:
    steps = climb(Chart.opening(puzzle), _FINDERS[grade])
    return any(found and found.technique.grade is grade for found, _ in steps)


def _is_expert(puzzle: Puzzle) -> bool:
    chart = stuck_at(Chart.opening(puzzle), WITHOUT_WHAT_IFS)
    if is_solved(chart) or len(list(islice(solutions(chart), 2))) > 1:
        return False
    what_ifs = 0
    for found, reached in climb(chart, (*WITHOUT_WHAT_IFS, what_if.with_easy_steps)):
        what_ifs += found is not None and found.technique is Technique.WHAT_IF
        if what_ifs > MOST_WHAT_IFS:
            break
        if is_solved(reached):
            return True
    return False

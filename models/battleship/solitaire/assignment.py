"""Solitaire as an exercise in constraints: what ``solve(level)`` is given, and what it returns."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from models.battleship.rules import Cell, Ship
from models.battleship.solitaire import generator, level_file
from models.battleship.solitaire.advice import ladder
from models.battleship.solitaire.game import SolitaireGame
from models.battleship.solitaire.rules.moves import MarkCells
from models.battleship.solitaire.rules.position import Chart, fitting, propagate
from models.battleship.solitaire.rules.puzzle import UNKNOWN, WATER
from models.battleship.solitaire.rules.violations import fault_in, violations
from models.cancel import CancelCheck
from models.classroom.solvers import Assignment, Best, bad_answer, illegal_step, misshapen
from models.difficulty import Difficulty
from models.play.puzzle_options import PuzzleOptions
from models.play.record import Start
from models.words import tr


class SolitaireLevel:
    """A puzzle, with the steps of a backtracking search."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._puzzle = puzzle = _new_game(text).puzzle
        self.rows = puzzle.rows
        self.columns = puzzle.columns
        self.ships = puzzle.fleet
        self.given = dict(puzzle.givens)
        self._opening = Chart.opening(puzzle)
        for piece in puzzle.pieces:
            self._opening = self._opening.marked(piece.ships, piece.water)

    def places(self, length: int, placed: Iterable[Ship] = ()) -> list[Ship]:
        """Where a ship could lie beside these others, by the counts and the given cells."""
        grid = self._puzzle.grid
        taken = grid.bits(_cells(placed))
        free = self._opening.free & ~(taken | grid.halo(taken))
        known = propagate(grid, self._puzzle.counts, self._opening.ships | taken, free)
        if known is None:
            return []
        _, ships, free = known
        blocked = grid.everything & ~(ships | free) | taken
        return [
            grid.cells(p.hull) for p in fitting(self._puzzle, grid.places(length), ships, blocked)
        ]

    def solved(self, placed: Iterable[Ship]) -> bool:
        """Whether these ships are a solution."""
        return not fault_in(self._puzzle, _cells(placed))


def _cells(ships: Iterable[Ship]) -> Iterator[Cell]:
    return (Cell(*cell) for cell in chain(*ships))


def _fresh_levels(seed: int) -> Iterator[str]:
    for size in (6, 8, 10):
        for difficulty in Difficulty:
            yield level_file.write(generator.generate(difficulty, f"league {seed}", size))


def _moves_of(game: SolitaireGame, answer: Any) -> Iterator[MarkCells]:
    """A move for each ship, up to one that breaks a rule."""
    puzzle = game.puzzle
    cells = _ship_cells(answer)
    on_grid = puzzle.grid.bits(cell for cell in cells if cell in puzzle.grid)
    for step, move in enumerate(_marks(game, on_grid), 1):
        yield move
        if broken := next(violations(game.chart), None):
            raise bad_answer(illegal_step(step, broken.reason))
    if fault := fault_in(puzzle, cells):
        raise bad_answer(fault)


def _marks(game: SolitaireGame, ships: int) -> Iterator[MarkCells]:
    grid = game.puzzle.grid
    for ship in sorted(grid.groups(ships), key=int.bit_count, reverse=True):
        if cells := grid.cells(ship & ~game.puzzle.given_cells):
            yield MarkCells(cells)


def _ship_cells(answer: Any) -> set[Cell]:
    """Read rows of marks, or ships as lists of cells, or just the cells."""
    match answer:
        case [int(row), int(col)]:
            return {Cell(row, col)}
        case [*rows] if rows and all(map(_is_row, rows)):
            marks = ((r, c, mark) for r, row in enumerate(rows) for c, mark in enumerate(row))
            return {Cell(r, c) for r, c, mark in marks if mark not in (WATER, UNKNOWN)}
        case [*parts]:
            return {cell for part in parts for cell in _ship_cells(part)}
    raise misshapen(
        answer, tr('Return ships as lists of (row, col), or rows such as ["<>.", "...", "..S"].')
    )


def _is_row(part: object) -> bool:
    return isinstance(part, str | list) and bool(part) and all(isinstance(m, str) for m in part)


def _best(text: str, cancel_check: CancelCheck) -> Best | None:
    game = _new_game(text)
    found = ladder.solve(game.chart, cancel_check).found
    return Best(list(_marks(game, found[0]))) if found else None


def _new_game(text: str) -> SolitaireGame:
    return SolitaireGame(Start("solitaire", text, "", PuzzleOptions()))


ASSIGNMENT = Assignment(
    "models.battleship.solitaire.assignment", _fresh_levels, _new_game, _moves_of, _best
)

if __name__ == "__main__":
    from models.classroom.host.serve import serve
    from models.classroom.host.solver_host import SolverHost

    serve(partial(SolverHost, SolitaireLevel))

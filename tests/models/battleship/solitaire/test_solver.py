from random import Random

import pytest

from models.battleship.rules import Cell
from models.battleship.solitaire.advice.ladder import grade_of, solve
from models.battleship.solitaire.advice.solver import solutions
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import drawn
from models.battleship.solitaire.rules.violations import fault_in, is_solved, violations
from tests.models.battleship.solitaire.brute_force import (
    all_solutions,
    fleets,
    mark_at,
    puzzle_of,
    random_puzzle,
)

PUZZLES = range(150)


def test_the_solver_finds_each_solution_once():
    kinds = set()
    for seed in PUZZLES:
        puzzle = random_puzzle(Random(seed))
        expected = sorted(map(puzzle.grid.bits, map(as_cells, all_solutions(puzzle))))
        assert sorted(solutions(Chart.opening(puzzle))) == expected
        known = solve(Chart.opening(puzzle))
        assert known.proven
        assert len(known.found) == min(len(expected), 2)
        assert set(known.found) <= set(expected)
        assert known.unique or grade_of(puzzle) is None
        kinds.add(len(known.found))
    assert kinds == {0, 1, 2}


def as_cells(cells):
    return [Cell(*cell) for cell in cells]


def test_an_answer_is_right_only_if_it_is_a_solution():
    for seed in PUZZLES:
        random = Random(seed)
        puzzle = random_puzzle(random)
        right = all_solutions(puzzle)
        others = sorted(fleets(len(puzzle.rows), len(puzzle.columns), puzzle.fleet), key=sorted)
        everywhere = puzzle.grid.cells(puzzle.grid.everything)
        near = [cells ^ set(random.sample(everywhere, n)) for cells in right for n in (1, 2)]
        for cells in [*right, *near[:20], *random.sample(others, 5)]:
            assert (fault_in(puzzle, as_cells(cells)) == "") == (cells in right)
            chart = Chart.opening(puzzle).marked(puzzle.grid.bits(as_cells(cells)))
            if chart.water == Chart.opening(puzzle).water:
                assert is_solved(chart) == (frozenset(puzzle.grid.cells(chart.ships)) in right)


def test_correct_marks_break_no_rule():
    for seed in PUZZLES:
        random = Random(seed)
        puzzle = random_puzzle(random)
        for ships in list(solutions(Chart.opening(puzzle)))[:5]:
            some = random.getrandbits(40) & puzzle.grid.everything
            assert not list(violations(Chart.opening(puzzle).marked(ships & some, ~ships & some)))
            cells = puzzle.grid.cells(ships)
            assert all(drawn(puzzle.grid, ships)[r][c] == mark_at(cells, r, c) for r, c in cells)


@pytest.mark.parametrize(
    ("ships", "reason"),
    [
        ("00 11", "A1 and B2 touch at a corner, which ships never do."),
        ("00 01 20 22", "Row C should have only 1 ship cell."),
        ("00 01", "Row C has no room left for its 1 ship cell."),
        ("00 01 29", "A ship lies off the grid."),
        ("01 02 20", "The answer leaves out the ship that is given at A1."),
    ],
)
def test_a_wrong_answer_is_told_why(ships, reason):
    puzzle = puzzle_of("Solitaire, ships 2 1;1 1 1;2 <??;0 ???;1 ???")
    assert fault_in(puzzle, [Cell(*map(int, cell)) for cell in ships.split()]) == reason


def test_a_ship_on_given_water_is_told_so():
    puzzle = puzzle_of("Solitaire, ships 2 1;1 1 1;2 ??.;0 ???;1 ???")
    ships = [Cell(0, 1), Cell(0, 2), Cell(2, 0)]
    assert fault_in(puzzle, ships) == "The answer has a ship on the water given at A3."


def test_a_search_that_runs_out_of_time_proves_nothing():
    puzzle = puzzle_of("Solitaire, ships 1 1;1 0 1;1 ???;0 ???;1 ???")
    known = solve(Chart.opening(puzzle), seconds=0)
    assert (known.proven, known.unique) == (False, False)
    assert "not known" in known.caveat

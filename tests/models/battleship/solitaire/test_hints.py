"""Every hint's marks are checked by the exact solver, and every sentence by plain sets."""

import re
from functools import cache
from itertools import combinations, islice
from random import Random

import pytest

from models.battleship.solitaire.advice.deduction import Technique
from models.battleship.solitaire.advice.hints import hint_for
from models.battleship.solitaire.advice.ladder import solve
from models.battleship.solitaire.advice.solver import solutions
from models.battleship.solitaire.advice.techniques import EASY, MEDIUM
from models.battleship.solitaire.generator import generate
from models.battleship.solitaire.rules.moves import Erase
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.violations import is_solved, violations
from models.battleship.solitaire.wording import details
from models.difficulty import Difficulty
from tests.models.battleship.solitaire.brute_force import (
    around,
    hulls,
    puzzle_of,
    random_puzzle,
    tallies,
)


def follow(chart):
    """Each position that hints lead through, with its hint."""
    known = solve(Chart.opening(chart.puzzle))
    grid = chart.grid
    while not is_solved(chart):
        hint = hint_for(chart, known)
        yield chart, hint
        if isinstance(hint.move, Erase):
            chart = chart.erased(grid.bits(hint.move.cells))
        else:
            assert grid.bits(hint.move.ships + hint.move.water) & chart.free
            chart = chart.marked(grid.bits(hint.move.ships), grid.bits(hint.move.water))


@cache
def hints():
    """From the opening and from a random correct position, of puzzles of every kind."""
    found = []
    for seed in range(36):
        random = Random(seed)
        puzzle = generate(list(Difficulty)[1 + seed % 3], seed, (6, 8, 8, 10)[seed % 4])
        opening = Chart.opening(puzzle)
        ships = next(solutions(opening))
        some = opening.free & random.getrandbits(120) & random.getrandbits(120)
        found += [*follow(opening), *follow(opening.marked(ships & some, ~ships & some))]
    return found


def of_technique(*techniques):
    found = [(chart, hint.deduction) for chart, hint in hints()]
    found = [(chart, step) for chart, step in found if step.technique in techniques]
    assert {step.technique for _, step in found} == set(techniques)
    return found


def test_no_solution_goes_against_a_hint_and_each_has_a_reason():
    for chart, hint in hints():
        step = hint.deduction
        assert "no short reason" not in hint.text
        assert step.cells & chart.free == step.cells
        for cell in chart.grid.cells(step.cells):
            assert cell.label in " ".join([hint.text, *details(chart.grid, step)])
        [ships] = solutions(chart)
        assert (step.ships & ~ships, step.water & ships) == (0, 0)


def cells_of(chart, bits):
    return frozenset(chart.grid.cells(bits))


def whole_and_missing(chart):
    ships = cells_of(chart, chart.ships)
    open_or_ship = cells_of(chart, chart.ships | chart.free)
    whole = [
        hull
        for length in set(chart.puzzle.fleet)
        for hull in hulls(chart.grid.height, chart.grid.width, length)
        if hull <= ships and around(hull) & open_or_ship == hull
    ]
    missing = list(chart.puzzle.fleet)
    for hull in whole:
        missing.remove(len(hull))
    return whole, missing


def fits(chart, *ships):
    """Whether these ships can be added with no rule broken on the spot."""
    puzzle = chart.puzzle
    marked = cells_of(chart, chart.ships).union(*ships)
    counts = tallies(marked, chart.grid.height, chart.grid.width)
    return (
        not marked & cells_of(chart, chart.water)
        and all(around(hull) & marked == hull for hull in ships)
        and all(puzzle.givens.get(tip) != "M" for hull in ships for tip in (min(hull), max(hull)))
        and all(n <= most for n, most in zip(counts, puzzle.limits, strict=True))
    )


def places(chart, length):
    whole, _ = whole_and_missing(chart)
    every = hulls(chart.grid.height, chart.grid.width, length)
    return {hull for hull in every if hull not in whole and fits(chart, hull)}


def numbers(step):
    return [int(n) for n in re.findall(r"(?<![Cc]olumn )\b\d+\b", step.reason)]


def test_a_hint_about_a_line_counts_it_rightly():
    kinds = Technique.LINE_FULL, Technique.LINE_NEEDS_ALL, Technique.SPARE_CELL
    for chart, step in of_technique(*kinds):
        kind, name = re.search(r"(Row|Column) (\w+)", step.reason.title()).groups()
        label = "row_label" if kind == "Row" else "col_label"
        line = {c for c in cells_of(chart, chart.grid.everything) if getattr(c, label) == name}
        wanted = chart.puzzle.rows[min(line).row] if kind == "Row" else None
        wanted = chart.puzzle.columns[min(line).col] if wanted is None else wanted
        free = line & cells_of(chart, chart.free)
        lacks = wanted - len(line & cells_of(chart, chart.ships))
        if step.technique is Technique.SPARE_CELL:
            assert lacks == len(free) - 1
            assert not cells_of(chart, step.water) & line
            assert cells_of(chart, step.basis) <= around(cells_of(chart, step.water)) & free
            assert step.basis.bit_count() == 2
        else:
            assert numbers(step) == [wanted]
            assert lacks == (0 if step.water else len(free))
            assert cells_of(chart, step.cells) == free


def test_a_hint_about_lengths_knows_which_ships_are_missing():
    for chart, step in of_technique(Technique.LONGEST, Technique.GAP):
        _, missing = whole_and_missing(chart)
        if step.technique is Technique.LONGEST:
            assert numbers(step) == [max(missing)] == [step.basis.bit_count()]
        else:
            assert numbers(step) == [min(missing)]
            gap = cells_of(chart, step.water)
            assert not any(hull & gap for length in missing for hull in places(chart, length))


def test_a_hint_that_compares_places_shows_them_all_and_at_most_six():
    kinds = Technique.WHICHEVER_SHIP, Technique.ONLY_PLACE
    for chart, step in of_technique(*kinds, Technique.EVERY_PLACE, Technique.EVERY_FIT):
        _, missing = whole_and_missing(chart)
        if step.technique is Technique.WHICHEVER_SHIP:
            run = cells_of(chart, step.basis)
            expected = {hull for n in missing for hull in places(chart, n) if hull & run}
            ships = 1
            assert numbers(step) == ([len(expected)] if len(expected) > 1 else [])
        else:
            expected = places(chart, step.length)
            ships = missing.count(step.length)
            every_fit = step.technique is Technique.EVERY_FIT
            assert numbers(step) == (
                [ships, step.length] if every_fit else [step.length, len(expected)]
            )
        assert {cells_of(chart, hull) for hull in step.places} == expected
        assert len(expected) <= 6
        for fit in combinations(expected, ships):
            if fits(chart, *fit):
                covered = frozenset().union(*fit)
                assert cells_of(chart, step.ships) <= covered
                assert cells_of(chart, step.water) <= around(covered) - covered


def check_chain(chart, step):
    supposed, *steps, ending = step.chain
    assert (supposed.ships, supposed.water) == (step.water, step.ships)
    chart = chart.marked(supposed.ships, supposed.water)
    for link in steps:
        again = (found for find in EASY + MEDIUM for found in find(chart))
        assert any(
            found.reason == link.reason
            and link.ships == found.ships
            and not link.water & ~found.water
            for found in again
        )
        chart = chart.marked(link.ships, link.water)
    if "nowhere to go" in ending.reason:
        [length] = numbers(ending)
        assert len(places(chart, length)) < whole_and_missing(chart)[1].count(length)
    else:
        assert ending.reason in [broken.reason for broken in violations(chart)]


def test_a_what_if_follows_from_the_marks_that_it_shows_and_no_others():
    for chart, step in of_technique(Technique.WHAT_IF):
        check_chain(chart, step)


def test_wrong_marks_come_before_any_deduction():
    puzzle = generate(Difficulty.MEDIUM, 1)
    opening = Chart.opening(puzzle)
    ships = next(solutions(opening))
    wrong = puzzle.grid.cells(opening.free & ships)[-1]
    chart = opening.marked(water=puzzle.grid.bit(wrong) | opening.free & ~ships)
    (_, first), (_, second) = islice(follow(chart), 2)
    assert (first.text, first.move) == (f"The mark at {wrong.label} is wrong.", Erase((wrong,)))
    assert second.deduction


def test_hints_solve_any_puzzle_that_can_be_solved_and_blame_only_hopeless_marks():
    said = ""
    for seed in range(150):
        random = Random(seed)
        opening = Chart.opening(random_puzzle(random))
        if not any(solutions(opening)):
            assert hint_for(opening, solve(opening)) == ("This puzzle has no solution.", None, None)
            continue
        guess = opening.grid.bit(random.choice(opening.grid.cells(opening.free)))
        for chart, hint in follow(opening.marked(guess)):
            assert isinstance(hint.move, Erase) == (not any(solutions(chart)))
            if hint.deduction and hint.deduction.chain:
                check_chain(chart, hint.deduction)
            said += hint.text
    assert "no short reason" in said
    assert "No solution has all your marks" in said


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("<???", "A1 is a left end, and its ship goes on to the right. So A2 is a ship cell."),
        ("???>", "A4 is a right end, and its ship goes on to the left. So A3 is a ship cell."),
        (
            "?M??",
            "A2 is the middle of a ship, which can only lie across. So A1 and A3 are ship cells.",
        ),
    ],
)
def test_a_given_piece_says_where_its_ship_goes(row, text):
    opening = Chart.opening(puzzle_of(f"Solitaire, ships 3;? ? ? ?;3 {row}"))
    assert hint_for(opening, solve(opening)).text == text


def test_the_easy_step_that_marks_most_comes_first_and_corners_come_together():
    rows = "? S.???.S;? .?????.;? ???????;0 ???????"
    opening = Chart.opening(puzzle_of(f"Solitaire, ships 1 1 1;? ? ? ? ? ? ?;{rows}"))
    (_, first), (_, second) = islice(follow(opening), 2)
    assert first.text == "Row D has a 0: no ship cells. That makes 7 cells water."
    assert second.text.endswith("even at corners. That makes B2 and B6 water.")

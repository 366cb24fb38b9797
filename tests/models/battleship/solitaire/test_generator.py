from hashlib import sha256
from itertools import product

import pytest

from models.battleship.solitaire.advice.ladder import easiest, grade_of, stuck_at
from models.battleship.solitaire.advice.solver import solutions
from models.battleship.solitaire.advice.techniques import EASY, HARD, MEDIUM
from models.battleship.solitaire.generator import generate
from models.battleship.solitaire.level_file import write
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import FLEETS
from models.battleship.solitaire.rules.violations import is_solved
from models.difficulty import Difficulty

EASIER = dict(zip(Difficulty, [(), EASY, EASY + MEDIUM, EASY + MEDIUM + HARD], strict=True))


@pytest.mark.parametrize(("grade", "size"), list(product(Difficulty, FLEETS)))
def test_a_puzzle_has_one_solution_and_needs_just_its_grade(grade, size):
    for seed in range(3):
        puzzle = generate(grade, seed, size)
        chart = Chart.opening(puzzle)
        assert (len(puzzle.rows), len(puzzle.columns), puzzle.fleet) == (size, size, FLEETS[size])
        assert len(list(solutions(chart))) == 1
        assert grade_of(puzzle) is grade
        assert not is_solved(stuck_at(chart, EASIER[grade]) if EASIER[grade] else chart)
        chains = []
        while not is_solved(chart):
            step = easiest(chart)
            chains += [step.chain[1:-1]] if step.chain else []
            chart = chart.marked(step.ships, step.water)
        assert len(chains) <= 3
        assert all(len(chain) <= 3 for chain in chains)


def test_the_usual_size_grows_with_the_grade():
    assert [len(generate(grade, 0).rows) for grade in Difficulty] == [6, 8, 8, 10]


def test_a_seed_gives_the_same_puzzle_for_ever():
    texts = [
        write(generate(grade, f"daily/2027-01-{day}"))
        for grade in Difficulty
        for day in range(10, 20)
    ]
    assert sha256("".join(texts).encode()).hexdigest()[:16] == "bf55ee70f2cfa0f8"

"""Solitaire's rules again, on plain sets of cells, sharing nothing with the product."""

from functools import cache
from itertools import product

from models.battleship.rules import Cell
from models.battleship.solitaire.level_file import read
from models.battleship.solitaire.rules.puzzle import Puzzle
from models.files.document import Document

ONWARD = {"<": [(0, 1)], ">": [(0, -1)], "^": [(1, 0)], "v": [(-1, 0)], "S": []}


def puzzle_of(text):
    return read(Document.from_text(text.replace(";", "\n")))


@cache
def hulls(height, width, length):
    across = [[(r, c + i) for i in range(length)] for r in range(height) for c in range(width)]
    down = [[(r + i, c) for i in range(length)] for r in range(height) for c in range(width)]
    inside = [ship for ship in across + down if ship[-1][0] < height and ship[-1][1] < width]
    return sorted({frozenset(ship) for ship in inside}, key=sorted)


@cache
def around(ship):
    steps = list(product((-1, 0, 1), repeat=2))
    return frozenset((r + down, c + right) for r, c in ship for down, right in steps)


def mark_at(cells, row, col):
    if (row, col) not in cells:
        return "."
    joined = [(d, r) for d, r in ((0, 1), (0, -1), (1, 0), (-1, 0)) if (row + d, col + r) in cells]
    return next((mark for mark, steps in ONWARD.items() if steps == joined), "M")


def tallies(cells, height, width):
    rows = [sum(r == row for r, _ in cells) for row in range(height)]
    return rows + [sum(c == col for _, c in cells) for col in range(width)]


@cache
def fleets(height, width, lengths):
    """The cells of every way to lay these ships."""
    if not lengths:
        return {frozenset()}
    return {
        others | ship
        for others in fleets(height, width, lengths[:-1])
        for ship in hulls(height, width, lengths[-1])
        if not around(ship) & others
    }


def all_solutions(puzzle):
    size = len(puzzle.rows), len(puzzle.columns)
    return {
        cells
        for cells in fleets(*size, puzzle.fleet)
        if all(mark_at(cells, *cell) == mark for cell, mark in puzzle.givens.items())
        and all(
            wanted in (None, found)
            for wanted, found in zip(
                puzzle.rows + puzzle.columns, tallies(cells, *size), strict=True
            )
        )
    }


def random_puzzle(random):
    """A small one, with any number of solutions, and perhaps hidden counts or a false given."""
    height, width, lengths = random.choice(
        [(4, 5, (3, 2, 1)), (5, 4, (2, 2, 1, 1)), (5, 5, (3, 3, 2)), (1, 7, (2, 1)), (4, 4, (4, 1))]
    )
    cells = random.choice(sorted(fleets(height, width, lengths), key=sorted))
    counts = [None if random.random() < 0.3 else n for n in tallies(cells, height, width)]
    givens = {}
    for _ in range(random.randrange(3)):
        cell = Cell(random.randrange(height), random.randrange(width))
        givens[cell] = random.choice("<>^vSM.") if random.random() < 0.2 else mark_at(cells, *cell)
    return Puzzle(tuple(counts[:height]), tuple(counts[height:]), lengths, givens)

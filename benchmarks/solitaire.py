"""Solitaire's solver beside CP-SAT, its generator, its hints and its board.

    python -m benchmarks.solitaire [CSPLIB.jsonl] [--puzzles 1000] [--only PART]

The file has CSPLib's problem 014 as JSON lines, with ``rows``, ``cols``, ``fleet``, ``givens`` and
``solution``. CP-SAT has one worker, and the building of its model is not timed. Times are CPU
times, and the board's are also taken by the clock.
"""

import argparse
import json
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.stage import Waiter, in_child, scratch, x_server
from models.battleship.rules import Cell
from models.battleship.solitaire import level_file
from models.battleship.solitaire.advice.hints import hint_for
from models.battleship.solitaire.advice.ladder import grade_of, solve
from models.battleship.solitaire.generator import generate
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import FLEETS, Puzzle, drawn
from models.battleship.solitaire.rules.violations import is_solved
from models.difficulty import Difficulty

MARKS = str.maketrans("wcmtblr", ".SM^v<>")


def timed(work: Callable[..., Any], *args: object) -> tuple[Any, float]:
    """A result, and the milliseconds that it took."""
    began = time.process_time()
    return work(*args), 1000 * (time.process_time() - began)


def placements(height: int, width: int, length: int) -> Iterator[tuple[list[Cell], str]]:
    """The cells of each way to lay a ship, and their marks."""
    for row, col, down in product(range(height), range(width), range(1 + (length > 1))):
        cells = [Cell(row + i * down, col + i * (1 - down)) for i in range(length)]
        if cells[-1].row < height and cells[-1].col < width:
            yield cells, "<^"[down] + "M" * (length - 2) + ">v"[down] if length > 1 else "S"


def cp_sat(puzzle: Puzzle) -> tuple[list[set[Cell]], float]:
    """All the solutions and their time, by a model that shares no code with ours.

    It has a variable for each placement. Two ships touch just when they meet the same 2×2 block.
    """
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    covering, blocks, as_mark = defaultdict(list), defaultdict(list), defaultdict(list)
    for length in set(puzzle.fleet):
        chosen = []
        for cells, marks in placements(len(puzzle.rows), len(puzzle.columns), length):
            chosen.append(ship := model.NewBoolVar(""))
            for cell, mark in zip(cells, marks, strict=True):
                covering[cell].append(ship)
                as_mark[cell, mark].append(ship)
            for block in {(r + a, c + b) for r, c in cells for a in (0, 1) for b in (0, 1)}:
                blocks[block].append(ship)
        model.Add(sum(chosen) == puzzle.fleet.count(length))
    for ships in blocks.values():
        model.AddAtMostOne(ships)
    for axis, counts in enumerate((puzzle.rows, puzzle.columns)):
        for line, count in enumerate(counts):
            model.Add(sum(sum(covering[c]) for c in covering if c[axis] == line) == count)
    for cell, mark in puzzle.givens.items():
        model.Add(sum(covering[cell]) == 0 if mark == "." else sum(as_mark[cell, mark]) == 1)
    found = []

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            found.append({Cell(*c) for c in covering if any(map(self.Value, covering[c]))})

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    return found, timed(solver.Solve, model, Collector())[1]


def published(file: Path) -> None:
    """Solve each puzzle and prove it unique, both ways."""
    ours, theirs, right, graded = [], [], 0, 0
    for entry in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        givens = {Cell(row, col): mark.translate(MARKS) for row, col, mark in entry["givens"]}
        puzzle = Puzzle(*(tuple(entry[key]) for key in ("rows", "cols", "fleet")), givens)
        known, ms = timed(solve, Chart.opening(puzzle))
        answers, their_ms = cp_sat(puzzle)
        ours.append(ms)
        theirs.append(their_ms)
        right += (
            known.unique
            and answers == [set(puzzle.grid.cells(known.found[0]))]
            and drawn(puzzle.grid, known.found[0])
            == [r.translate(MARKS) for r in entry["solution"]]
        )
        graded += grade_of(puzzle) is not None
    print(f"CSPLib: {right} of {len(ours)} solved and proven unique; the ladder solves {graded}")
    print(f"  ours: median {median(ours):.1f} ms, worst {max(ours):.0f}")
    print(f"  CP-SAT: median {median(theirs):.1f} ms, worst {max(theirs):.0f}")
    print(f"  {median(theirs) / median(ours):.1f} times as fast (target 4)")


def hint_times(chart: Chart) -> Iterator[tuple[float, bool]]:
    """Follow hints to the end: the time of each, and whether it gave a reason."""
    known = solve(Chart.opening(chart.puzzle))
    while not is_solved(chart):
        hint, ms = timed(hint_for, chart, known)
        yield ms, "no short reason" not in hint.text
        chart = hint.move.applied_to(chart)


def generated(count: int) -> None:
    """Make puzzles of every kind, and follow hints from the start and from some correct marks."""
    kinds = list(product(FLEETS, Difficulty))
    making, hints, unique = defaultdict(list), [], 0
    rng = random.Random(0)
    for number in range(count):
        size, grade = kinds[number % len(kinds)]
        puzzle, ms = timed(generate, grade, f"benchmark {number}", size)
        making[size, grade].append(ms)
        answers, _ = cp_sat(puzzle)
        unique += len(answers) == 1 and grade_of(puzzle) is grade
        ships = puzzle.grid.bits(answers[0])
        opening = Chart.opening(puzzle)
        some = opening.free & rng.getrandbits(120) & rng.getrandbits(120) & rng.getrandbits(120)
        hints += [*hint_times(opening), *hint_times(opening.marked(ships & some, ~ships & some))]
    print(f"{unique} of {count} generated puzzles are of their grade, and unique by CP-SAT")
    for (size, grade), times in making.items():
        print(
            f"  {size}×{size} {grade.value}: median {median(times):.0f} ms, worst {max(times):.0f}"
        )
    print(f"  worst of all: {max(map(max, making.values())):.0f} ms (target 1000)")
    times, reasoned = zip(*hints, strict=True)
    print(f"{len(hints)} hints, {reasoned.count(False)} without a reason")
    print(f"  median {median(times):.2f} ms, worst {max(times):.0f} (target 50)")


def board() -> None:
    """Click every cell of some 10×10 puzzles, from the press to the finished picture."""
    from PyQt5.QtCore import Qt
    from PyQt5.QtTest import QTest

    from app.desktop import start_qt
    from tests.player import Player

    application = start_qt()
    times = []
    with scratch() as home:
        player = Player(Waiter(), home)
        player.window.setGeometry(0, 0, 1920, 1080)
        for seed in range(8):
            puzzle = generate(Difficulty.HARD, seed, 10)
            (home / "puzzle.txt").write_text(level_file.write(puzzle))
            player.open(home / "puzzle.txt")
            chart, widget = Chart.opening(puzzle), player["chart"]
            ships = puzzle.grid.cells(solve(chart).found[0])
            for cell in sorted(puzzle.grid.cells(chart.free), key=lambda _: random.random()):
                button = Qt.LeftButton if cell in ships else Qt.RightButton
                if not widget.scene.solved:
                    began = time.perf_counter()
                    spent = time.process_time()
                    QTest.mouseClick(widget, button, pos=widget.cell_rect(*cell).center())
                    for _ in range(3):
                        application.processEvents()
                    took = time.perf_counter() - began, time.process_time() - spent
                    times.append([1000 * seconds for seconds in took])
            assert widget.scene.solved
        player.quit()
    print(f"{len(times)} marks at 1920×1080 (target: 99% within 16 ms)")
    for name, each in zip(("clock", "CPU"), map(sorted, zip(*times, strict=True)), strict=True):
        print(f"  {name}: median {median(each):.1f} ms, 99% {each[len(each) * 99 // 100]:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--puzzles", type=int, default=1000)
    parser.add_argument("--only", choices=("published", "generated", "board"))
    options = parser.parse_args()
    if options.file and options.only in (None, "published"):
        published(options.file)
    if options.only in (None, "generated"):
        generated(options.puzzles)
    if options.only in (None, "board"):
        with x_server():
            print(in_child("benchmarks.solitaire:board"), end="")

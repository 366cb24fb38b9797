"""``recess solve solitaire``: the solved grid, whether it is the only one, and the grade."""

import argparse
import json
import sys

from app.exits import DONE, NO_SOLUTION
from models.battleship.solitaire.advice import ladder
from models.battleship.solitaire.rules.position import Chart
from models.battleship.solitaire.rules.puzzle import Puzzle, drawn
from models.words import tr


def solve(puzzle: Puzzle, args: argparse.Namespace) -> int:
    """Print the answer and return the exit status. Only the grid goes to standard output."""
    known = ladder.solve(Chart.opening(puzzle))
    grid = drawn(puzzle.grid, known.found[0]) if known.found else None
    grade = ladder.grade_of(puzzle) if known.unique else None
    if args.json:
        answer = {
            "solvable": bool(grid),
            "unique": known.unique,
            "grade": grade.value if grade else None,
            "grid": grid,
        }
        print(json.dumps(answer if known.proven else {**answer, "proven": False}))
    else:
        sys.stdout.writelines(f"{row}\n" for row in grid or ())
        remark = tr("This is the only solution. It takes more than the hints' techniques.")
        if grade:
            remark = tr("This is the only solution. Grade: {grade}.", grade=grade.label)
        print(known.caveat or remark, file=sys.stderr)
    return DONE if grid else NO_SOLUTION

"""Opens the page that shows a solver, on small levels."""

from pathlib import Path

from models.classroom.process import Program
from models.classroom.watching import Watched
from tests.app.test_solvers import LIST, MAP, PUZZLE

LEVELS = {"rush": MAP, "backpack": LIST, "solitaire": PUZZLE}


def watch_solver(player, game, code):
    """As a student's work, which is in no file that could be saved again."""
    spec = player.spec(game)
    program = Program(spec.assignment.host, Path("ana.py"), "", {("ana.py",): code.encode()})
    levels = [(title, LEVELS[game]) for title in ("first.txt", "second.txt")]
    player.shell.opener.watch_solver(spec, Watched("ana.py", program, levels, 0, 60))
    player.settle()

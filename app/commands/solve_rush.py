"""``recess solve rush``: a best route, as commands for the text game."""

import argparse
import json
import sys

from models.files.safe_text import printable
from models.play.record import Move
from models.rush.advice.dead_end import why_unwinnable
from models.rush.advice.solver import best_route
from models.rush.campus import Campus
from models.rush.position import Position
from models.words import aloud, counted


def solve(campus: Campus, args: argparse.Namespace) -> int:
    """Print the answer and return the exit status. Only commands go to standard output."""
    position = Position.opening(campus)
    route = best_route(position)
    if route is None:
        reason = why_unwinnable(position)
        if args.json:
            print(json.dumps({"solvable": False, "reason": reason}))
        else:
            print(printable(f"No route wins. {reason}"), file=sys.stderr)
        return 1
    commands = [command(move) for move in route]
    if args.json:
        print(json.dumps({"solvable": True, "par": len(route), "commands": commands}))
    else:
        aloud("\n".join(commands))
        print(f"Par is {counted(len(route), 'action')}.", file=sys.stderr)
    return 0


def command(move: Move) -> str:
    """What a player types to make this move."""
    verb, what = move
    return {"go": "", "take": "P ", "drop": "DR "}[verb] + str(what)

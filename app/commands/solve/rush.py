"""``recess solve rush``: a best route, as commands for the text game."""

import argparse
import json
import sys

from app.exits import DONE, NO_SOLUTION
from models.files.safe_text import aloud, printable
from models.rush.advice.dead_end import why_unwinnable
from models.rush.advice.solver import best_route
from models.rush.advice.twisted_search import TooHard
from models.rush.rules.campus import Campus
from models.rush.rules.moves import command
from models.rush.rules.position import Position
from models.words import plural, tr


def solve(campus: Campus, args: argparse.Namespace) -> int:
    """Print the answer and return the exit status. Only commands go to standard output."""
    position = Position.opening(campus)
    try:
        route = best_route(position)
    except TooHard as limit:
        if args.json:
            print(json.dumps({"solvable": False, "proven": False, "reason": str(limit)}))
        else:
            print(limit, file=sys.stderr)
        return NO_SOLUTION
    if route is None:
        reason = why_unwinnable(position)
        if args.json:
            print(json.dumps({"solvable": False, "reason": reason}))
        else:
            print(printable(tr("No route wins. {reason}", reason=reason)), file=sys.stderr)
        return NO_SOLUTION
    commands = [command(move) for move in route]
    if args.json:
        print(json.dumps({"solvable": True, "par": len(route), "commands": commands}))
    else:
        aloud("\n".join(commands))
        print(
            plural(len(route), "Par is {count} action.", "Par is {count} actions."), file=sys.stderr
        )
    return DONE

"""``recess arena``: its options. The slow imports wait until it is run."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arena's options."""
    add = parser.add_argument
    add(
        "--shooter",
        required=True,
        metavar="NAME|FILE.py:Class",
        help="random, hunter, density, admiral, or a class of your own",
    )
    add(
        "--hider",
        default="uniform",
        metavar="NAME|DIR",
        help="uniform (the default), rim, admiral, or a folder of layout files",
    )
    add("--games", type=_count, default=1000, metavar="N", help="default: 1000")
    add("--series", type=_count, default=1, metavar="N", help="keep each shooter for N games")
    add("--seed", type=int, default=0, metavar="N", help="fixes the result; default: 0")
    add("--jobs", type=_count, metavar="N", help="processes; default: one for each core")
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    """Measure the shooter, print the result, and return the exit status."""
    from app.commands.arena import measure

    return measure(args)


def _count(text: str) -> int:
    """Read a whole number of at least 1."""
    try:
        if (count := int(text)) >= 1:
            return count
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least 1")

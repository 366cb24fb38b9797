"""Where the words of the rules' classes go: the terminal, unless they are given a ``say``."""

from collections.abc import Callable

from models.plain import printable

Say = Callable[[str], object]


def aloud(line: str) -> None:
    """Print a line. Names from a file can neither steer the terminal nor crash it."""
    line = printable(line)
    try:
        print(line)
    except UnicodeEncodeError:
        print(line.encode("ascii", "backslashreplace").decode())

"""How the games speak. Their words go to the terminal, unless they are given a ``say``."""

from collections.abc import Callable

from models.files.safe_text import printable

Say = Callable[[str], object]


def aloud(line: str) -> None:
    """Print a line. Names from a file can neither steer the terminal nor crash it."""
    line = printable(line)
    try:
        print(line)
    except UnicodeEncodeError:
        print(line.encode("ascii", "backslashreplace").decode())


def counted(number: int, noun: str) -> str:
    """For example ``1 action`` or ``7 actions``."""
    return f"{number} {noun}{'' if number == 1 else 's'}"

"""How the games speak. Their words go to the terminal, unless they are given a ``say``.

A message is a whole sentence with named fields, so that it can be translated as one. A field
holds a name, a figure or a list of them, and never a piece of the sentence's grammar.
"""

from collections.abc import Callable, Iterable

from models.files.safe_text import printable

Say = Callable[[str], object]


def aloud(line: str) -> None:
    """Print a line. Names from a file can neither steer the terminal nor crash it."""
    line = printable(line)
    try:
        print(line)
    except UnicodeEncodeError:
        print(line.encode("ascii", "backslashreplace").decode())


def plural(count: int, one: str, many: str, **fields: object) -> str:
    """The form of a message that suits a count, which fills its field ``{count}``."""
    return (one if count == 1 else many).format(count=count, **fields)


def listed(names: Iterable[str]) -> str:
    """For example ``up, down and left``."""
    return _joined(names, "{others} and {last}")


def either(names: Iterable[str]) -> str:
    """For example ``up, down or left``."""
    return _joined(names, "{others} or {last}")


def capitalised(sentence: str) -> str:
    """A sentence that begins with a field, such as ``the Sword``, with its capital letter."""
    return sentence[:1].upper() + sentence[1:]


def _joined(names: Iterable[str], ending: str) -> str:
    """One or more names, with commas between all but the last two."""
    *others, last = names
    return ending.format(others=", ".join(others), last=last) if others else last

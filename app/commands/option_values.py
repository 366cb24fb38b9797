"""Reading the values of options."""

import math
import os
from argparse import ArgumentTypeError
from collections.abc import Callable

from models.battleship.bots.bot_name import BotName
from models.battleship.bots.roster import OPPONENTS
from models.classroom.limits import LONGEST_LIMIT
from models.words import tr


def default(value: object) -> str:
    """The help for an option whose name says the rest."""
    typed = f"{value:g}" if isinstance(value, float) else str(value)
    return tr("default: {value}", value=typed)


def read_with(read: Callable[[str], object], text: str) -> object:
    """Read a value as a model does. Left alone, argparse would drop the words of its error."""
    try:
        return read(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def shooter_of(text: str) -> str:
    """Read the name of one of our shooters, or of a bot whose file is there."""
    file = BotName.read(text).path
    if file is None and text not in (each.name for each in OPPONENTS):
        names = ", ".join(each.name for each in OPPONENTS)
        raise ArgumentTypeError(
            tr("{text!r} is no FILE.py: choose from {names}", text=text, names=names)
        )
    if file and not os.path.isfile(file):
        raise ArgumentTypeError(tr("{file}: there is no such file", file=file))
    return text


def count_of(text: str) -> int:
    """Read a whole number of at least 1."""
    try:
        if (count := int(text)) >= 1:
            return count
    except ValueError:
        pass
    raise ArgumentTypeError(tr("{text!r} is not a whole number of at least 1", text=text))


def limit_of(text: str) -> float:
    """Read the time that a bot may take for a move."""
    if 0 < (seconds := seconds_of(text)) <= LONGEST_LIMIT:
        return seconds
    raise ArgumentTypeError(
        tr("a limit is above 0 and at most {most:g} seconds", most=LONGEST_LIMIT)
    )


def seconds_of(text: str) -> float:
    """Read a time."""
    try:
        if 0 <= (seconds := float(text)) < math.inf:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(tr("{text!r} is not a number of seconds", text=text))

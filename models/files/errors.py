"""What can be wrong with a file, and where."""

import os
from typing import NamedTuple

from models.files.safe_text import printable
from models.words import tr


class Problem(NamedTuple):
    """One fault or warning. ``line`` counts from 1, and is None when no one line is at fault."""

    source: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        """For example ``campus.txt, line 4: room 9 is not in the file``."""
        where = self.source
        if self.line is not None:
            where = tr("{file}, line {line}", file=self.source, line=self.line)
        return printable(f"{where}: {self.cause}").replace("\n", " ")


class LevelError(ValueError):
    """A level that cannot be read. Its text names the file, line and cause of each problem."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def explain(error: OSError | LevelError) -> str:
    """What to tell the player about a file that could not be used. It names the file."""
    return "\n".join(map(str, problems_of(error)))


def problems_of(error: OSError | LevelError) -> tuple[Problem, ...]:
    """Why a file could not be used."""
    if isinstance(error, LevelError):
        return error.problems
    named = isinstance(error.filename, str | bytes | os.PathLike)
    source = os.fsdecode(error.filename) if named else tr("the file")
    return (Problem(source or "“”", None, _cause(error)),)


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return tr("there is no such file or folder")
    if isinstance(error, IsADirectoryError):
        return tr("this is a folder, not a file")
    if isinstance(error, PermissionError):
        return tr("permission was refused, or another program is using it")
    return error.strerror or str(error) or tr("it could not be opened")

"""What can be wrong with a file, and where."""

from typing import NamedTuple


class Problem(NamedTuple):
    """One fault or warning. ``line`` counts from 1, and is None when no one line is at fault."""

    source: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        """For example ``campus.txt, line 4: room 9 is not in the file``."""
        where = self.source if self.line is None else f"{self.source}, line {self.line}"
        return f"{where}: {self.cause}"


class LevelError(ValueError):
    """A level that cannot be read. Its text names the file, line and cause of each problem."""

    def __init__(self, *problems: Problem) -> None:
        """Hold one or more problems."""
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        """One problem on each line."""
        return "\n".join(map(str, self.problems))

"""The faults and warnings that a parser gathers, so that one run reports several."""

from models.files.document import EMPTY, Document, LevelT, Reading
from models.files.errors import LevelError, Problem

MOST_SHOWN = 10


class Findings:
    """What has been found in one document so far."""

    def __init__(self, document: Document) -> None:
        """Start with nothing found. Raises LevelError if the document is blank."""
        self._source = document.name
        self._faults: list[Problem] = []
        self._warnings: list[Problem] = []
        self._unshown = 0
        if document.blank:
            raise self.refusal(None, EMPTY)

    def fault(self, line: int | None, cause: str) -> None:
        """Note a fault and go on. Raises LevelError once there are too many to show."""
        if len(self._faults) == MOST_SHOWN:
            raise self.refusal(line, "there are more faults from here on")
        self._faults.append(Problem(self._source, line, cause))

    def warn(self, line: int | None, cause: str) -> None:
        """Note something that does not stop the level from being played."""
        if len(self._warnings) == MOST_SHOWN:
            self._unshown += 1
        else:
            self._warnings.append(Problem(self._source, line, cause))

    def refusal(self, line: int | None, cause: str) -> LevelError:
        """The error for a fault that ends the reading, with the faults found before it."""
        return LevelError(*self._faults, Problem(self._source, line, cause))

    def check(self) -> None:
        """Raise LevelError if there has been a fault."""
        if self._faults:
            raise LevelError(*sorted(self._faults, key=lambda problem: problem.line or 0))

    def reading(self, level: LevelT) -> Reading[LevelT]:
        """The level with its warnings. Raises LevelError if there has been a fault."""
        self.check()
        more = Problem(self._source, None, f"further warnings not shown: {self._unshown:,}")
        return Reading(level, (*self._warnings, more) if self._unshown else tuple(self._warnings))

"""The faults and warnings that a parser gathers, so that one run reports several."""

from models.files.document import EMPTY, Document, LevelT, Reading
from models.files.errors import LevelError, Problem
from models.words import tr

MOST_SHOWN = 10


class Findings:
    """What has been found in one document. Each cause goes through ``tr`` with its fields."""

    def __init__(self, document: Document) -> None:
        """Start with nothing found. Raises LevelError if the document is blank."""
        self._source = document.name
        self._faults: list[Problem] = []
        self._doubts = document.doubts
        self._warnings = list(document.doubts)
        self._unshown = 0
        if document.blank:
            raise self.refusal(None, EMPTY)

    def fault(self, line: int | None, cause: str, **fields: object) -> None:
        """Note a fault and go on. Raises LevelError once there are too many to show."""
        if len(self._faults) == MOST_SHOWN:
            raise self.refusal(line, "there are more faults from here on")
        self._faults.append(Problem(self._source, line, tr(cause, **fields)))

    def warn(self, line: int | None, cause: str, **fields: object) -> None:
        """Note something that does not stop the level from being played."""
        if len(self._warnings) == MOST_SHOWN:
            self._unshown += 1
        else:
            self._warnings.append(Problem(self._source, line, tr(cause, **fields)))

    def refusal(self, line: int | None, cause: str, **fields: object) -> LevelError:
        """The error for a fault that ends the reading, with the faults found before it."""
        return LevelError(
            *self._faults, Problem(self._source, line, tr(cause, **fields)), *self._doubts
        )

    def mistaken(self, cause: str, error: LevelError) -> LevelError:
        """The error for a file that is not of this kind at all, with the first of its faults."""
        return LevelError(Problem(self._source, None, cause), error.problems[0], *self._doubts)

    def check(self) -> None:
        """Raise LevelError if there has been a fault."""
        if self._faults:
            faults = sorted(self._faults, key=lambda problem: problem.line or 0)
            raise LevelError(*faults, *self._doubts)

    def reading(self, level: LevelT) -> Reading[LevelT]:
        """The level with its warnings. Raises LevelError if there has been a fault."""
        self.check()
        more = Problem(
            self._source, None, tr("further warnings not shown: {unshown:,}", unshown=self._unshown)
        )
        return Reading(level, (*self._warnings, more) if self._unshown else tuple(self._warnings))

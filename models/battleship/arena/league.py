"""A class's bots, each against the same fleets."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from models.battleship.arena.ranking import ranks
from models.battleship.arena.scores import Scores
from models.battleship.arena.trial import GameReport, Trial
from models.battleship.bots.roster import OPPONENTS
from models.cancel import CancelCheck
from models.classroom.faults import BotLoadError, Fault, FaultKind
from models.classroom.process import Printing
from models.classroom.submissions.submission import Submission

HANGS_IN_A_ROW = 5
HANGS_IN_ALL = 25
CRASHES_IN_A_ROW = 25
"""Any of these retires a bot. Each hang costs the limit, and each crash a new process."""


@dataclass
class Entrant:
    """A bot in a league, and how it has done. A faulty game counts as a shot at every cell."""

    trial: Trial
    scores: Scores = field(default_factory=Scores)
    faults: int = 0
    first_failure: GameReport | None = None
    load_fault: Fault | None = None
    changed: set[str] = field(default_factory=set)
    """The globals and class attributes that it changed as it played."""
    retired_after: int | None = None
    """The games that it had played, if it was not let play them all."""

    @property
    def name(self) -> str:
        """The name of its student."""
        return self.trial.title

    @property
    def student_id(self) -> str:
        """What tells its student from a namesake."""
        return self.trial.submission.id if self.trial.submission else ""

    @property
    def fault(self) -> Fault | None:
        """The first thing that it did wrong."""
        return self.first_failure.fault if self.first_failure else self.load_fault

    @property
    def finished(self) -> bool:
        """Whether every game has been counted."""
        return len(self.scores.shots) == self.trial.games

    @property
    def sank_a_fleet(self) -> bool:
        """Whether it has played any game to the end."""
        return self.faults < len(self.scores.shots)

    def play(self, cancel_check: CancelCheck) -> Iterator[int]:
        """Play its games in order, and yield how many more have been counted at each step."""
        trial = self.trial
        kinds: list[FaultKind | None] = []
        try:
            with closing(trial.play(range(trial.games), Printing.DROPPED, cancel_check)) as reports:
                for report in reports:
                    self._count(report)
                    yield 1
                    kinds.append(report.fault and report.fault.kind)
                    if report.fault and not self.finished and _must_retire(kinds):
                        self.retired_after = len(kinds)
                        break
        except BotLoadError as error:
            self.load_fault = error.fault
        unplayed = trial.games - len(self.scores.shots)
        for _ in range(unplayed):
            self._forfeit()
        yield unplayed

    def _count(self, report: GameReport) -> None:
        if report.fault:
            self.first_failure = self.first_failure or report
            self._forfeit(report.seconds)
        else:
            self.scores.add(report.seconds)
            self.changed.update(report.changed)

    def _forfeit(self, seconds: Sequence[float] = ()) -> None:
        """Count a game as lost to a fault, after any moves that were made in it."""
        self.faults += 1
        self.scores.add(seconds, counts_as=self.trial.rules.size**2)


def _must_retire(kinds: Sequence[FaultKind | None]) -> bool:
    """Whether the faults of a bot's games so far are too costly to go on with."""
    return (
        kinds[-HANGS_IN_A_ROW:].count(FaultKind.HANG) == HANGS_IN_A_ROW
        or kinds.count(FaultKind.HANG) == HANGS_IN_ALL
        or kinds[-CRASHES_IN_A_ROW:].count(FaultKind.CRASH) == CRASHES_IN_A_ROW
    )


def standings(entrants: Sequence[Entrant]) -> list[tuple[int, Entrant]]:
    """The entrants that have finished, best first, each with its rank.

    It takes no statistics to tell a bot that never sank a fleet from one that did. Such bots share
    the last rank, which is not the first even if there is nobody else.
    """
    finished = [each for each in entrants if each.finished]
    finished.sort(key=lambda each: (each.scores.mean, each.faults, each.name, each.student_id))
    working = [each for each in finished if each.sank_a_fleet]
    table = list(zip(ranks([each.scores.shots for each in working]), working, strict=True))
    last = max(len(working), 1) + 1
    return table + [(last, each) for each in finished if not each.sank_a_fleet]


def help_taken(submission: Submission) -> list[str]:
    """Which of our shooters and our odds a bot uses."""
    used = {word for name in submission.ours for word in name.split(".")[2:]}
    shooters = used & {"new_shooter", "roster", *(each.shooter.__name__ for each in OPPONENTS)}
    odds = used & {"odds", "counting", "advice", "heat_map"}
    return [word for word, found in (("shooters", shooters), ("odds", odds)) if found]

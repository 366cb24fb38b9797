"""What to measure, and how its seed fixes every game."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from models.battleship.arena.remote_shooter import HOST, Onlooker, RemoteShooter
from models.battleship.bots.bot_name import BotName
from models.battleship.bots.hiders import new_hider
from models.battleship.rules import Fleet, Rules, Shot
from models.battleship.rules.rule_sets import STANDARD, RuleSet
from models.cancel import CancelCheck, never_cancel
from models.classroom.faults import BotError, Fault
from models.classroom.limits import PATIENT_LIMIT, Limits
from models.classroom.parallel import in_parallel
from models.classroom.process import BotProcess, Printing, Program
from models.classroom.submissions.submission import Submission

STRIDE = 1_000_000_007
"""The step from one game's seed to the next. Being large, it keeps trials with nearby seeds from
sharing games. Being prime, it visits every fleet of a folder before it repeats one."""


class GameReport(NamedTuple):
    """One game of a trial, counted from 0, up to its end or its fault."""

    game: int
    shots: tuple[Shot, ...]
    seconds: tuple[float, ...]
    fault: Fault | None
    changed: tuple[str, ...]
    """The globals and class attributes that the bot changed."""
    last_printed: str
    """What it printed after its last shot, if that was kept."""


@dataclass(frozen=True)
class Trial:
    """A shooter, by name, against a hider's fleets or a list of them."""

    shooter: str
    hider: str | tuple[Fleet, ...] = "uniform"
    games: int = 1000
    series: int = 1
    """How many games one shooter plays before its file is run afresh for a new one."""
    seed: int = 0
    rule_set: RuleSet = STANDARD
    move_limit: float = PATIENT_LIMIT
    submission: Submission | None = None
    """The shooter's files, if it is a student in a download."""

    @property
    def rules(self) -> Rules:
        """What the shooter is told of the rule set."""
        return self.rule_set.rules

    @property
    def title(self) -> str:
        """What the shooter is called."""
        return self.submission.name if self.submission else BotName.read(self.shooter).title

    @property
    def file(self) -> Path | None:
        """The shooter's own file, which its author may be editing."""
        return None if self.submission else BotName.read(self.shooter).path

    @property
    def _program(self) -> Program:
        if self.submission:
            return self.submission.program(HOST)
        return Program(HOST, *BotName.read(self.shooter))

    def ending_with(self, game: int) -> "Trial":
        """The shortest trial whose last game is this one: it has the earlier ones of its series."""
        games = game % self.series + 1
        return replace(self, games=games, series=games, seed=self.seed_of(game - games + 1))

    def seed_of(self, game: int) -> int:
        """The seed of a game, counted from 0. A trial with that seed begins with that game."""
        return self.seed + game * STRIDE

    def share(self, job: int, jobs: int) -> Iterator[int]:
        """One job's games. They are whole series, and no series depends on another."""
        for first in range(job * self.series, self.games, jobs * self.series):
            yield from range(first, min(first + self.series, self.games))

    def fleet(self, game: int) -> Fleet:
        """The fleet of a game."""
        if isinstance(self.hider, str):
            return _hidden(self.hider, self.seed_of(game), self.rules)
        return self.hider[self.seed_of(game) % len(self.hider)]

    def play(
        self,
        games: Iterable[int],
        printing: Printing = Printing.SHOWN,
        cancel_check: CancelCheck = never_cancel,
        onlooker: Onlooker | None = None,
    ) -> Generator[GameReport, None, None]:
        """Play these games, with the bot in a process of its own. Raises BotLoadError."""
        process = shooter = None
        try:
            for game in games:
                if shooter is None or game % self.series == 0:
                    if process and process.spent:
                        process.close()
                    if process is None or process.spent:
                        limits = Limits.for_move(self.move_limit)
                        process = BotProcess(self._program, limits, printing, cancel_check)
                    shooter = RemoteShooter(process)
                report = self._play_one(game, shooter, onlooker)
                if report.fault:
                    shooter = None
                yield report
        finally:
            if process:
                process.close()

    def _play_one(self, game: int, shooter: RemoteShooter, onlooker: Onlooker | None) -> GameReport:
        shooter.seed(self.seed_of(game))
        fault = None
        try:
            shooter.hunt(self.fleet(game), self.rules, onlooker)
        except BotError as error:
            fault = error.fault
        return GameReport(
            game,
            tuple(shooter.shots),
            tuple(shooter.seconds),
            fault,
            tuple(shooter.changed),
            shooter.process.take_printed(),
        )


@lru_cache(maxsize=10_000)
def _hidden(hider: str, seed: int, rules: Rules) -> Fleet:
    """A fleet, which is kept because every bot in a league meets it."""
    return new_hider(hider, f"hider {seed}").hide(rules)


@contextmanager
def running(trial: Trial, jobs: int) -> Iterator[Iterator[GameReport]]:
    """Give a trial's games in order, up to the first with a fault. Raises BotLoadError."""
    shares = [partial(_play_share, trial, job, jobs) for job in range(jobs)]
    with in_parallel(shares, jobs) as reports:
        yield _in_order(reports)


def _play_share(
    trial: Trial, job: int, jobs: int, cancel_check: CancelCheck
) -> Iterator[GameReport]:
    """Play one job's games, up to the first with a fault."""
    with closing(trial.play(trial.share(job, jobs), cancel_check=cancel_check)) as reports:
        for report in reports:
            yield report
            if report.fault:
                return


def _in_order(reports: Iterator[GameReport]) -> Iterator[GameReport]:
    """Hold back each game until those before it are in."""
    arrived = {}
    due = 0
    for report in reports:
        arrived[report.game] = report
        while due in arrived:
            yield (earliest := arrived.pop(due))
            if earliest.fault:
                return
            due += 1

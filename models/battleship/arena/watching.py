"""One game of a bot, told as it is played, for someone who watches."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import NamedTuple

from models.battleship.advice.review import Verdict, review
from models.battleship.arena.remote_shooter import Onlooker
from models.battleship.arena.trial import Trial
from models.battleship.rules import Shot
from models.cancel import CancelCheck
from models.classroom.faults import BotLoadError, Fault
from models.classroom.process import Printing


class Ending(NamedTuple):
    """How a watched game ended."""

    fault: Fault | None
    printed: str = ""
    """After the last shot."""
    changed: tuple[str, ...] = ()
    """The globals and class attributes that the bot changed."""


@dataclass
class Recording:
    """What is known so far of the last game of a trial. The verdicts lag behind the shots."""

    trial: Trial
    shots: list[Shot] = field(default_factory=list)
    printed: list[str] = field(default_factory=list)
    """What the bot printed while it chose each shot."""
    verdicts: list[Verdict] = field(default_factory=list)
    ending: Ending | None = None


class Broadcast:
    """Plays the last game of a trial on one thread, while another judges its shots."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._unjudged: SimpleQueue[Shot | None] = SimpleQueue()

    def play(self, onlooker: Onlooker, cancel_check: CancelCheck) -> Ending:
        """Play the games before it unseen, and then show the onlooker each of its shots."""
        to_come = self._trial.games

        def show(shot: Shot, printed: str) -> None:
            if to_come == 1:
                onlooker(shot, printed)
                self._unjudged.put(shot)

        try:
            for report in self._trial.play(range(to_come), Printing.KEPT, cancel_check, show):
                to_come -= 1
                ending = Ending(report.fault, report.last_printed, report.changed)
        except BotLoadError as error:
            ending = Ending(error.fault, error.printed)
        finally:
            self._unjudged.put(None)
        return ending

    def judge(self, cancel_check: CancelCheck) -> Iterator[Verdict]:
        """The coach's verdict on each shot, soon after it is fired."""
        return review(self._volleys(cancel_check), self._trial.rules, cancel_check)

    def _volleys(self, cancel_check: CancelCheck) -> Iterator[list[Shot]]:
        """Each shot by itself, until the game ends."""
        while True:
            cancel_check()
            with suppress(Empty):
                if (shot := self._unjudged.get(timeout=0.05)) is None:
                    return
                yield [shot]

"""Running a solver on a puzzle's levels, and playing each answer by the game's own rules."""

import reprlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from models.cancel import CancelCheck
from models.classroom import protocol
from models.classroom.faults import BotError, BotLoadError, Fault
from models.classroom.limits import Limits
from models.classroom.process import BotProcess, Printing, Program
from models.play.game import Game, IllegalMove
from models.play.record import Move, Result, Target
from models.words import tr


class Best(NamedTuple):
    """Our own answer to a level."""

    moves: Sequence[Move]
    target: Target | None = None


class Assignment(NamedTuple):
    """What a puzzle supplies, so that solvers can be written for it."""

    host: str
    """The module that serves its solvers."""
    fresh_levels: Callable[[int], Iterable[str]]
    """The league's own for a seed, from the smallest."""
    new_game: Callable[[str], Game[Any]]
    moves_of: Callable[[Any, Any], Iterable[Move]]
    """The moves that an answer means in a game, each made before the next is asked for."""
    best: Callable[[str, CancelCheck], Best | None]


class Exercise(NamedTuple):
    """A level to be solved."""

    name: str
    text: str
    best: Best


class Attempt(NamedTuple):
    """What came of a solver on one level."""

    moves: Sequence[Move] = ()
    """Those that could be made."""
    result: Result | None = None
    fault: Fault | None = None
    printed: str = ""
    seconds: float = 0.0

    @property
    def solved(self) -> bool:
        """Whether the game was won."""
        return bool(self.result and self.result.won)

    @property
    def best(self) -> bool:
        """Whether it was won as well as it can be."""
        return bool(self.result and self.result.won and (self.result.score or 0) <= 0)


def bad_answer(cause: str, advice: str = "") -> BotError:
    """The error for an answer that means no move, or that stops short."""
    return BotError(Fault(cause, advice=advice))


def illegal_step(step: int, reason: str) -> str:
    """The cause of a fault at a step, counted from 1."""
    return tr("step {step} is not legal: {reason}", step=step, reason=reason)


def misshapen(part: object, advice: str) -> BotError:
    """The error for an answer that is not in its puzzle's form."""
    return bad_answer(tr("{part} makes no sense in an answer", part=reprlib.repr(part)), advice)


def judge(assignment: Assignment, exercise: Exercise, answer: object) -> Attempt:
    """Play an answer, as far as it is legal."""
    game = assignment.new_game(exercise.text)
    made: list[Move] = []
    try:
        for move in assignment.moves_of(game, answer):
            game.apply(move)
            made.append(move)
    except IllegalMove as error:
        return Attempt(made, fault=Fault(illegal_step(len(made) + 1, str(error))))
    except BotError as error:
        return Attempt(made, fault=error.fault)
    return Attempt(made, result=game.result(exercise.best.target))


@dataclass
class Solver:
    """A student's solver, and how it has done so far."""

    assignment: Assignment
    program: Program
    limit: float
    """The seconds for a level."""
    attempts: list[Attempt] = field(default_factory=list)
    loads: bool = True

    @property
    def score(self) -> tuple[int, int]:
        """The levels solved, and those solved best."""
        return sum(each.solved for each in self.attempts), sum(each.best for each in self.attempts)

    def play(
        self,
        exercises: Sequence[Exercise],
        cancel_check: CancelCheck,
        printing: Printing = Printing.DROPPED,
    ) -> Iterator[int]:
        """Try each level with the file run afresh, and yield 1 as each is counted."""
        process = None
        try:
            for exercise in exercises:
                if not self.loads:
                    self.attempts.append(self.attempts[-1])
                else:
                    if process and process.spent:
                        process.close()
                    if process is None or process.spent:
                        limits = Limits.for_move(self.limit)
                        process = BotProcess(self.program, limits, printing, cancel_check)
                    attempt = self._try(exercise, process)
                    self.attempts.append(
                        attempt._replace(printed=attempt.printed + process.take_printed())
                    )
                yield 1
        finally:
            if process:
                process.close()

    def _try(self, exercise: Exercise, process: BotProcess) -> Attempt:
        try:
            process.load()
            process.call(protocol.request("start", exercise.text))
            answer = process.call(protocol.request("solve"))
        except BotLoadError as error:
            self.loads = False
            return Attempt(fault=error.fault, printed=error.printed)
        except BotError as error:
            return Attempt(fault=error.fault, seconds=process.seconds)
        return judge(self.assignment, exercise, answer)._replace(seconds=process.seconds)


def ranks(scores: Sequence[tuple[int, int]]) -> list[int]:
    """Equal scores share a rank. A solver that solved nothing is never first."""
    return [
        max(1 + sum(other > score for other in scores), 1 if score[0] else 2) for score in scores
    ]

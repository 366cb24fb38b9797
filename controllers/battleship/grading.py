"""Grades finished games off the UI thread, and records the shots that the player wasted."""

from collections.abc import Iterator
from functools import partial
from threading import Event
from time import perf_counter, sleep

from PyQt5.QtCore import QObject, pyqtSignal

from controllers.session import GameSession
from controllers.worker import Task
from models.battleship.advice.review import Verdict, review
from models.battleship.game import BattleshipGame
from models.battleship.rules.rule_sets import Turn
from models.cancel import CancelCheck
from models.play.play import Play
from models.play.record import Target

_SLICE = 0.001
"""In seconds: how long grading runs before it lets the window go first."""
_PAUSE = 0.1
"""In seconds: how long it then keeps out of the way of a move, which has yet to be painted."""


class Gradebook:
    """The verdicts on one game so far, for each side that was played at this screen."""

    def __init__(self, play: Play[BattleshipGame]) -> None:
        self.play = play
        self.salvo = play.game.setup.rule_set.turn is Turn.SALVO
        self.volleys = {side: play.game.battle.volleys(side) for side in play.game.people}
        self.verdicts: dict[int, list[Verdict]] = {side: [] for side in self.volleys}

    def complete(self, side: int) -> bool:
        """Whether all of a side's shots are graded."""
        return len(self.verdicts[side]) == len(self.volleys[side])


class Grading(QObject):
    """A game goes on being graded when the player moves on to the next."""

    graded = pyqtSignal(Gradebook)
    """A gradebook has grown."""

    def __init__(self, session: GameSession[BattleshipGame]) -> None:
        super().__init__()
        self._session = session
        self._worker = session.services.worker.new_worker()
        self._books: dict[str, Gradebook] = {}
        """By the play's id: the latest, and any that are not finished."""
        self._run_until = 0.0
        self._moved_at = 0.0
        session.moved.connect(self._note_move)
        session.opened.connect(self._follow)
        session.ended.connect(self._grade_if_owed)
        session.page.end_bar.copy.activated.connect(self._grade_if_owed)

    def grade(self, play: Play[BattleshipGame]) -> Gradebook:
        """The gradebook of a finished game, which is begun if need be."""
        if play.id not in self._books:
            owed = {key: book for key, book in self._books.items() if book.play.awaits_grade}
            self._books = owed | {play.id: self._begin(play)}
        return self._books[play.id]

    def _follow(self) -> None:
        """If a game has been loaded again, have its grade go to this copy."""
        play = self._session.play
        if play.id in self._books:
            self._books[play.id].play = play

    def _grade_if_owed(self) -> None:
        if self._session.play.awaits_grade:
            self.grade(self._session.play)

    def _begin(self, play: Play[BattleshipGame]) -> Gradebook:
        book = Gradebook(play)
        rules = play.game.setup.rules

        def work(check: CancelCheck) -> Iterator[tuple[int, Verdict]]:
            cancel_check = partial(self._give_way, check)
            for side, volleys in book.volleys.items():
                for verdict in review(volleys, rules, cancel_check, salvo=book.salvo):
                    yield side, verdict

        def arrive(found: tuple[int, Verdict]) -> None:
            side, verdict = found
            book.verdicts[side].append(verdict)
            if book.complete(side) and book.play.awaits_grade:
                wasted = round(sum(each.wasted for each in book.verdicts[side]), 1)
                target = book.play.target or Target(None)
                self._session.set_target(book.play, target._replace(wasted=wasted))
            self.graded.emit(book)

        Task(self._worker).stream(work, arrive)
        return book

    def _note_move(self) -> None:
        self._moved_at = perf_counter()

    def _give_way(self, check: CancelCheck) -> None:
        """On the worker's thread: now and then, wait until the UI thread has nothing else to do.

        Python runs one thread at a time. Beside a busy thread, a click would have to wait for its
        turn again after each of its calls into Qt.
        """
        check()
        if perf_counter() > self._run_until:
            answered = Event()
            self._worker.post(answered.set)
            while not answered.wait(_PAUSE):
                check()
            sleep(max(0, self._moved_at + _PAUSE - perf_counter()))
            self._run_until = perf_counter() + _SLICE

"""Grades finished games off the UI thread, and records the player's accuracy in them."""

from collections.abc import Iterator

from PyQt5.QtCore import QObject, pyqtSignal

from controllers.session import GameSession
from controllers.worker import Task
from models.battleship.advice.review import Verdict, accuracy, review
from models.battleship.game import BattleshipGame
from models.cancel import CancelCheck
from models.play.play import Play
from models.play.record import Target


class Gradebook:
    """The verdicts on one game so far, for each side that was played at this screen."""

    def __init__(self, play: Play[BattleshipGame]) -> None:
        self.play = play
        self.verdicts: dict[int, list[Verdict]] = {side: [] for side in play.game.people}

    def accuracy(self, side: int) -> float | None:
        """A side's accuracy, once all its shots are graded."""
        verdicts, shots = self.verdicts[side], self.play.game.battle.shots(side)
        return accuracy(verdicts) if shots and len(verdicts) == len(shots) else None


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
        """If a game has been loaded again, have its accuracy go to this copy."""
        play = self._session.play
        if play.id in self._books:
            self._books[play.id].play = play

    def _grade_if_owed(self) -> None:
        if self._session.play.awaits_grade:
            self.grade(self._session.play)

    def _begin(self, play: Play[BattleshipGame]) -> Gradebook:
        book, battle, sides = Gradebook(play), play.game.battle, play.game.people

        def work(checkpoint: CancelCheck) -> Iterator[tuple[int, Verdict]]:
            """Judge one shot after another."""
            for side in sides:
                for verdict in review(battle.volleys(side), battle.setup.rules, checkpoint):
                    yield side, verdict

        def arrive(found: tuple[int, Verdict]) -> None:
            """Enter one more. The last settles the accuracy."""
            book.verdicts[found[0]].append(found[1])
            if book.play.awaits_grade and (mark := book.accuracy(sides[0])) is not None:
                self._session.set_target(book.play, Target(round(mark, 1)))
            self.graded.emit(book)

        Task(self._worker).stream(work, arrive)
        return book

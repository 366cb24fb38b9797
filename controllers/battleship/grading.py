"""Grades finished games off the UI thread, and records the player's accuracy in them."""

from collections.abc import Callable, Iterator

from controllers.worker import Task, Worker
from models.battleship.advice.review import Verdict, accuracy, review
from models.battleship.game import BattleshipGame
from models.cancel import CancelCheck
from models.play.play import Play
from models.play.record import Target
from models.store.store import Store


class Gradebook:
    """The verdicts on one game so far, for each side that was played at this screen."""

    def __init__(self, play: Play[BattleshipGame]) -> None:
        self.play = play
        self.verdicts: dict[int, list[Verdict]] = {side: [] for side in play.game.people}
        self.awaited_by: Callable[[Play[BattleshipGame]], None] | None = None
        """What is to be done with the game, once its accuracy is recorded."""

    def accuracy(self, side: int) -> float | None:
        """A side's accuracy, once all its shots are graded."""
        verdicts, shots = self.verdicts[side], self.play.game.battle.shots(side)
        return accuracy(verdicts) if shots and len(verdicts) == len(shots) else None


class Grading:
    """A game goes on being graded when the player moves on to the next."""

    def __init__(self, worker: Worker, store: Store, news: Callable[[Gradebook], None]) -> None:
        """Work on this worker, and tell the ``news`` whenever a gradebook has grown."""
        self._worker, self._store, self._news = worker, store, news
        self._books: dict[str, Gradebook] = {}
        """By the play's id: the latest, and any that are not finished."""

    def follow(self, play: Play[BattleshipGame]) -> None:
        """Note that a game has been loaded again, so that its accuracy goes to this copy."""
        if play.id in self._books:
            self._books[play.id].play = play

    def grade(self, play: Play[BattleshipGame]) -> Gradebook:
        """The gradebook of a finished game, which is begun if need be."""
        if play.id not in self._books:
            owed = {key: book for key, book in self._books.items() if accuracy_is_owed(book.play)}
            self._books = owed | {play.id: self._begin(play)}
        return self._books[play.id]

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
            if accuracy_is_owed(book.play) and (mark := book.accuracy(sides[0])) is not None:
                self._record(book, mark)
            self._news(book)

        Task(self._worker).stream(work, arrive)
        return book

    def _record(self, book: Gradebook, mark: float) -> None:
        book.play.set_target(Target(round(mark, 1)))
        if self._store.entries(id=book.play.id):  # Or it was deleted in the meantime.
            self._store.save(book.play)
        if book.awaited_by:
            book.awaited_by(book.play)


def accuracy_is_owed(play: Play[BattleshipGame]) -> bool:
    """Whether a finished game is yet to get one. A game between two people has none of its own."""
    game = play.game
    has_one = game.has_odds and not game.screen_is_shared and bool(game.battle.shots(0))
    return has_one and play.target is None

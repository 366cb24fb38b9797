"""Connects the coach's panel and board to a review, and has finished games graded."""

from collections.abc import Callable

from controllers.battleship.grading import Gradebook, Grading
from controllers.battleship.review import ShotReview
from controllers.services import Services
from controllers.worker import Task
from models.battleship.bots.habits import PastFleet
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell
from models.play.play import Play
from views.battleship.page import BattleshipPage


class Coaching:
    """Holds the review, for as long as one is open."""

    def __init__(
        self,
        page: BattleshipPage,
        services: Services,
        *,
        play: Callable[[], Play[BattleshipGame]],
        seek: Callable[[int], None],
        redraw: Callable[[], None],
    ) -> None:
        """``play`` gives the game in hand, and ``seek`` shows one of its steps."""
        self._page, self._sounds = page, services.sounds
        self._play, self._seek, self._redraw = play, seek, redraw
        self.review: ShotReview | None = None
        self.grading = Grading(services.worker.new_worker(), services.store, self._show_grades)
        self._studying = Task(services.worker)
        page.guess_panel.guessed.connect(self._attempt)
        page.coach.chart.shot_wanted.connect(self.go_to_shot)
        page.coach.show_me.activated.connect(self._reveal)
        page.coach.next_mistake.activated.connect(self._go_to_mistake)
        page.coach.other_player.activated.connect(self._turn_to_other_player)

    def begin(self, past: list[PastFleet] | None) -> None:
        """Review the game in hand. ``past`` is what the Admiral has seen, if he may learn."""
        self.review = ShotReview(self.grading.grade(self._play()))
        self.review.study(self._studying, past, self._redraw)
        self.go_to_shot(0)

    def end(self) -> None:
        """Close the review. Grading goes on."""
        self.review = None
        self._studying.cancel()

    def go_to_shot(self, shot: int) -> None:
        """Step to a shot. Shots cannot be undone, so they are the game's last steps."""
        if review := self.review:
            play, review.at = self._play(), shot
            self._seek(len(play.steps()) - 1 - play.game.moves_since(review.side, shot))

    def _go_to_mistake(self) -> None:
        """Step to the next mistake, ready for a try."""
        if review := self.review:
            self.go_to_shot(review.next_mistake)
            if review.verdict and review.unsolved:
                self._page.guess_panel.aim_at(review.verdict.shot.cell)

    def _turn_to_other_player(self) -> None:
        if review := self.review:
            review.side = 1 - review.side
            self.go_to_shot(0)

    def _attempt(self, cell: Cell) -> None:
        if self.review and (better := self.review.attempt(cell)) is not None:
            self._sounds.play("bonus" if better else "miss")
            self._show_answer(self.review)
            self._page.guess_panel.canvas.cheer()

    def _reveal(self) -> None:
        if self.review:
            self.review.reveal()
            self._show_answer(self.review)

    def _show_answer(self, review: ShotReview) -> None:
        """Draw what the coach says. Once a mistake is dealt with, the next is one key away."""
        self._redraw()
        if not review.unsolved:
            self._page.coach.next_mistake.setFocus()

    def _show_grades(self, book: Gradebook) -> None:
        """Show a verdict or an accuracy that has just arrived, if it belongs on the page."""
        news = self.review or book.play.target is not None
        if news and book.play is self._play() and self._page.isVisible():
            self._redraw()

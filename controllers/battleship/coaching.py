"""Connects the coach's panel and board to the review of a finished battle."""

from controllers.battleship.grading import Gradebook, Grading
from controllers.battleship.hint import NO_ODDS
from controllers.battleship.review import ShotReview
from controllers.battleship.starts import Starts
from controllers.session import GameSession
from controllers.worker import Task
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell
from models.words import tr
from views.battleship.page import BattleshipPage
from views.widgets.status import Tone


class Coaching:
    """A review is a replay that stops at each of one side's shots."""

    def __init__(self, session: GameSession[BattleshipGame], page: BattleshipPage) -> None:
        self._session = session
        self._page = page
        self.review: ShotReview | None = None
        self._stops: list[int] = []
        self._studying = Task(session.services.worker)
        self._grading = Grading(session)
        self._grading.graded.connect(self._show_grades)
        session.moved.connect(self._follow)
        page.end_bar.review.activated.connect(self._begin)
        page.guess_panel.guessed.connect(self._attempt)
        page.coach.chart.shot_wanted.connect(self._go_to_shot)
        page.coach.show_me.activated.connect(self._reveal)
        page.coach.next_mistake.activated.connect(self._go_to_mistake)
        page.coach.other_player.activated.connect(self._turn_to_other_player)

    def draw(self) -> None:
        """Show the open review."""
        if review := self.review:
            self._page.show_coach(review.scene)
            tone = Tone.WON if review.found else Tone.HINT
            self._page.status.say(review.status(self._session.shown.game), tone)

    def _begin(self) -> None:
        """Have the coach go through the game, or just replay it if there is nothing to grade."""
        session = self._session
        if not (session.game.has_odds and session.game.battle.shots(0)):
            session.replay()
            if not session.game.remote:
                session.services.notify(tr(NO_ODDS))
            return
        starts = Starts(session.services.store)
        past = starts.past_fleets() if starts.learning else None
        self.review = ShotReview(self._grading.grade(session.play))
        self.review.study(self._studying, past, session.redraw)
        self._replay(self.review)

    def _replay(self, review: ShotReview) -> None:
        """Shots cannot be undone, so they are the game's last steps."""
        game = self._session.game
        steps = self._session.play.steps()
        shots = range(len(game.battle.shots(review.side)))
        self._stops = [0, *(steps[-1 - game.moves_since(review.side, shot)] for shot in shots)]
        self._session.replay(self._stops, step=1)

    def _follow(self) -> None:
        """Keep to the shot on show, or close the review with its replay. Grading goes on."""
        if self.review and self._session.stops is self._stops:
            self.review.at = self._session.step - 1
        else:
            self.review = None
            self._studying.cancel()

    def _go_to_shot(self, shot: int) -> None:
        if self.review:
            self._session.seek(shot + 1)

    def _go_to_mistake(self) -> None:
        """Step to the next mistake, ready for a try."""
        if review := self.review:
            self._go_to_shot(review.next_mistake)
            if review.verdict and review.unsolved:
                self._page.guess_panel.aim_at(review.verdict.shot.cell)

    def _turn_to_other_player(self) -> None:
        if review := self.review:
            review.side = 1 - review.side
            self._replay(review)

    def _attempt(self, cell: Cell) -> None:
        if self.review and (better := self.review.attempt(cell)) is not None:
            self._session.services.sounds.play("bonus" if better else "miss")
            self._show_answer(self.review)
            self._page.guess_panel.canvas.cheer()

    def _reveal(self) -> None:
        if self.review:
            self.review.reveal()
            self._show_answer(self.review)

    def _show_answer(self, review: ShotReview) -> None:
        """Draw what the coach says. Once a mistake is dealt with, the next is one key away."""
        self._session.redraw()
        if not review.unsolved:
            self._page.coach.next_mistake.setFocus()

    def _show_grades(self, book: Gradebook) -> None:
        if self.review and self.review.book is book:
            self._session.redraw()

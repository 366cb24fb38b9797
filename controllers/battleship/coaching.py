"""Connects the coach's panel and board to the review of a finished battle."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import accumulate

from controllers.battleship.grading import Gradebook, Grading
from controllers.battleship.hint import NO_ODDS
from controllers.battleship.lessons import Lessons
from controllers.battleship.review import ShotReview
from controllers.battleship.starts import Starts
from controllers.session import GameSession
from controllers.worker import Task
from models.battleship.advice import remarks
from models.battleship.advice.hiding import learnt_habit, lifetime
from models.battleship.advice.lessons import Topic
from models.battleship.bots.habits import PastFleet
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell, Fleet, Rules
from models.cancel import CancelCheck
from models.words import sentences, tr
from views.battleship.page import BattleshipPage
from views.widgets.status import Tone


class Coaching:
    """A review is a replay that stops at each of one side's shots or salvos."""

    def __init__(self, session: GameSession[BattleshipGame], page: BattleshipPage) -> None:
        self._session = session
        self._page = page
        self.review: ShotReview | None = None
        self._stops: list[int] = []
        self._hiding = ""
        self._studying = Task(session.services.worker)
        self._grading = Grading(session)
        self._grading.graded.connect(self._show_grades)
        session.moved.connect(self._follow)
        page.end_bar.review.activated.connect(self._begin)
        page.guess_panel.guessed.connect(self._attempt)
        page.coach.chart.shot_wanted.connect(self._go_to_shot)
        page.coach.show_me.activated.connect(self._reveal)
        page.coach.moment_wanted.connect(self._go_to_moment)
        page.coach.lesson_wanted.connect(self._teach)
        page.more.offer(tr("Lessons"), "lessons", partial(self._teach, Topic.HIT))
        page.coach.other_player.activated.connect(self._turn_to_other_player)

    def draw(self) -> None:
        """Show the open review."""
        if review := self.review:
            self._page.show_coach(review.scene(self._hiding))
            tone = Tone.WON if review.found else Tone.HINT
            self._page.status.say(review.status(self._session.shown.game), tone)

    def _begin(self) -> None:
        """Have the coach go through the game, or just replay it if there is nothing to grade."""
        session = self._session
        game = session.game
        sides = [side for side in game.people if game.battle.shots(side)]
        if game.has_odds and sides:
            self._open(ShotReview(self._grading.grade(session.play), sides[0]))
            return
        session.replay()
        if not game.remote:
            session.services.notify(tr(NO_ODDS))

    def _open(self, review: ShotReview) -> None:
        """Shots cannot be undone, so they are the game's last steps."""
        session = self._session
        game = session.game
        self.review = review
        self._hiding = tr("Trying your fleet against Navigator Vega…")
        past = [] if game.screen_is_shared else Starts(session.services.store).past_fleets()
        study = partial(_on_hiding, game.ships(review.side), game.setup.rules, past)
        self._studying.start(study, self._show_hiding)
        steps = session.play.steps()
        fired = accumulate(map(len, review.book.volleys[review.side]))
        self._stops = [0, *(steps[-1 - game.moves_since(review.side, n - 1)] for n in fired)]
        session.replay(self._stops, step=1)

    def _show_hiding(self, words: str) -> None:
        self._hiding = words
        self._session.redraw()

    @cached_property
    def _lessons(self) -> Lessons:
        return Lessons(self._session.services)

    def _teach(self, topic: Topic) -> None:
        self._lessons.teach(topic)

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

    def _go_to_moment(self, shot: int) -> None:
        """Step to a costly shot, ready for a try."""
        self._go_to_shot(shot)
        if self.review and self.review.verdict and self.review.unsolved:
            self._page.guess_panel.aim_at(self.review.verdict.weakest)

    def _turn_to_other_player(self) -> None:
        if self.review:
            self._open(ShotReview(self.review.book, 1 - self.review.side))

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
        """Draw what the coach says. Once a moment is dealt with, the next is one key away."""
        self._session.redraw()
        if not review.unsolved:
            self._page.coach.focus_next_moment()

    def _show_grades(self, book: Gradebook) -> None:
        if self.review and self.review.book is book:
            self._session.redraw()


def _on_hiding(
    fleet: Fleet | None, rules: Rules, past: Sequence[PastFleet], check: CancelCheck
) -> str:
    lasts = remarks.on_lifetime(lifetime(fleet, rules, check) if fleet else None)
    return sentences(lasts, remarks.on_hiding_habit(learnt_habit(past, rules)))

"""The wiring of the review page."""

from collections.abc import Callable
from functools import partial

from controllers.rush.scene import SceneBuilder
from controllers.services import Services
from controllers.worker import Task
from models.cancel import CancelCheck
from models.play.play import Play
from models.play.record import Start
from models.rush.advice.review import Route, RouteReview, review
from models.rush.advice.twisted_search import TooHard
from models.rush.game import RushGame
from models.rush.rules import wording
from models.rush.rules.moves import Go, RushMove
from models.rush.rules.options import RushOptions
from models.words import plural, sentences, tr, tr_noop
from views.look.theme import theme
from views.rush.map.cast import Arrival
from views.rush.map.notes import Note
from views.rush.review.page import ReviewPage, RoutePanel
from views.widgets.screen_reader import announce


class RouteReviewController:
    """Judges a won game off the UI thread, and then walks it beside a best one."""

    def __init__(self, services: Services) -> None:
        self.page = page = ReviewPage()
        self._services = services
        self._scenes = {panel: SceneBuilder() for panel in (page.played, page.best)}
        self._review = RouteReview(Route((), ()), Route((), ()))
        self._step = 0
        page.bar.sought.connect(self._seek)
        page.slip.activated.connect(lambda: self._pick(self._review.first_slip or 0))
        for panel in self._scenes:
            panel.steps.picked.connect(self._pick)

    def open(self, play: Play[RushGame], task: Task, say: Callable[[str], None]) -> None:
        """Go to the review of a game, unless it is called off first, or say why there is none."""

        def judged(found: RouteReview | TooHard) -> None:
            if isinstance(found, TooHard):
                say(tr("You win! There is no review. {reason}", reason=found))
            else:
                self._show(play, found)

        task.start(partial(_judge, play.start, tuple(play.game.route)), judged)

    def _show(self, play: Play[RushGame], found: RouteReview) -> None:
        page = self.page
        self._review = found
        page.status.say(_verdict(found, play.game))
        page.subtitle.setText(tr("Review · {title}", title=play.start.title))
        page.slip.setVisible(found.first_slip is not None)
        for panel, title, route in zip(
            self._scenes, (tr("Your route"), tr("A best route")), found, strict=True
        ):
            scene = self._scenes[panel].scene(route.positions[0])
            panel.title.setText(f"{title} · {wording.actions(len(route.steps))}")
            words = [_in_words(route, number) for number in range(len(route.steps))]
            panel.steps.show_steps(route.steps, words, scene.legend)
            panel.map.finder.show_scene(scene, scene.position.room, afresh=True)
        self._seek(0)
        self._services.window.show_page(page)
        page.bar.walk(on=theme().motion)

    def _pick(self, number: int) -> None:
        """Stop just after one action."""
        self.page.bar.walk(on=False)
        self._seek(number + 1)

    def _seek(self, step: int) -> None:
        """Show both students after so many actions. One who has won waits in the exam."""
        page = self.page
        played = self._review.played
        walked = step == self._step + 1
        self._step = step
        page.bar.show_step(step, len(played.steps))
        for panel, route in zip(self._scenes, self._review, strict=True):
            done = min(step, len(route.steps))
            self._stand(panel, route, done, walked=walked and done == step)
        announce(page, page.played.action.text())

    def _stand(self, panel: RoutePanel, route: Route, done: int, *, walked: bool) -> None:
        """Show one student after so many actions, and mark the last if it was wasted."""
        scene = self._scenes[panel].scene(route.positions[done])
        last = route.steps[:done][-1:]
        panel.map.trail = route.steps[:done]
        panel.map.finder.show_scene(scene, scene.position.room)
        before = route.positions[done - 1].twist_state
        panel.map.show_arrival(Arrival(last, before) if walked else Arrival())
        cell = scene.map_index.cells[scene.position.room]
        note = None
        if done == len(route.steps):
            note = Note(cell, tr("Won in {done}", done=done), "good")
        elif last and last[0].wasted:
            note = Note(cell, "", "error")
        panel.map.show_note(note)
        panel.action.setText(_in_words(route, done - 1) if done else tr("At the start."))
        panel.steps.mark(done - 1)


def _judge(
    start: Start[RushOptions], moves: tuple[RushMove, ...], cancel_check: CancelCheck
) -> RouteReview | TooHard:
    try:
        return review(start, moves, cancel_check)
    except TooHard as limit:
        return limit


def _done(route: Route, number: int) -> str:
    move = route.steps[number].move
    position = route.positions[number + 1]
    action = wording.in_words(move)
    course = position.here.course
    if isinstance(move, Go):
        return tr("{go} to {course}", go=action, course=course)
    return tr("{action} in {course}", action=action, course=course)


def _in_words(route: Route, number: int) -> str:
    """One action of a route, and what it cost if it was wasted."""
    done = tr("Action {number}: {action}.", number=number + 1, action=_done(route, number))
    wasted = route.steps[number].wasted
    cost = plural(wasted, "It cost {count} action.", "It cost {count} actions.")
    return sentences(done, cost if wasted else "")


def _verdict(found: RouteReview, game: RushGame) -> str:
    slip = found.first_slip
    if slip is None:
        verdict = tr("No action was wasted: your route is as short as any.")
    else:
        words = tr_noop("Your first mistake was action {number}: {mine}. Better: {better}.")
        if game.exploring:
            words = tr_noop(
                "Without the fog, action {number} could have been better. "
                "Yours: {mine}. Shorter: {better}."
            )
        mine = _done(found.played, slip)
        verdict = tr(words, number=slip + 1, mine=mine, better=_done(found.best, slip))
    undone = game.actions - len(found.played.steps)
    undos = plural(undone, "You also undid {count} action.", "You also undid {count} actions.")
    return sentences(verdict, undos if undone else "")

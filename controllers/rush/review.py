"""The wiring of the review page."""

from dataclasses import replace
from functools import partial

from controllers.rush.scene import SceneBuilder
from controllers.services import Services
from controllers.worker import Errand
from models.play.play import Play
from models.rush import wording
from models.rush.advice import coach
from models.rush.advice.coach import RouteReview, Step
from models.rush.game import RushGame
from models.rush.moves import Go
from models.rush.position import Position
from views.rush.review.page import ReviewPage, RoutePanel
from views.widgets.status import Tone


class RouteReviewController:
    """Judges a won game off the UI thread, and then shows it with all fog lifted."""

    def __init__(self, services: Services) -> None:
        """Build the page."""
        self.page = ReviewPage()
        self._services = services
        self._scenes = {panel: SceneBuilder() for panel in (self.page.played, self.page.best)}
        self._opening: Position | None = None
        for panel in self._scenes:
            panel.steps.picked.connect(partial(self._pick, panel))

    def open(self, play: Play[RushGame], errand: Errand) -> None:
        """Go to the review of a game, unless the errand is called off first."""
        history = [replace(position, exploring=False) for position in play.game.history()]
        moves = tuple(play.game.route)
        errand.start(
            lambda checkpoint: coach.review(history, moves, checkpoint),
            partial(self._show, play, history[0]),
        )

    def _show(self, play: Play[RushGame], opening: Position, review: RouteReview) -> None:
        """Fill the page, and go to it."""
        page, self._opening = self.page, opening
        page.subtitle.setText(f"Review · {play.start.title}")
        for panel, title, steps in (
            (page.played, "Your route", review.played),
            (page.best, "A best route", review.best),
        ):
            scene = self._scenes[panel].scene(opening)
            panel.title.setText(f"{title} · {wording.actions(len(steps))}")
            words = [_in_words(opening, number, step) for number, step in enumerate(steps)]
            panel.steps.show_steps(steps, words, scene.legend)
            panel.map.show_route(scene, steps, opening.room, afresh=True)
        page.status.say(_verdict(review, play.game))
        self._services.window.show_page(page)

    def _pick(self, panel: RoutePanel, number: int) -> None:
        """Put the student where one action ends, and say what it was."""
        assert self._opening is not None
        step = panel.steps.steps[number]
        scene = self._scenes[panel].scene(replace(self._opening, room=step.to))
        panel.map.show_route(scene, panel.steps.steps, step.to, afresh=False)
        tone = Tone.REFUSAL if step.wasted else Tone.PLAIN
        self.page.status.say(_in_words(self._opening, number, step), tone)


def _in_words(opening: Position, number: int, step: Step) -> str:
    """One action of a route, and what it cost if it was wasted."""
    action, course = wording.in_words(step.move), opening.campus[step.to].course
    if isinstance(step.move, Go):
        done = f"Action {number + 1}: {action} to {course}."
    else:
        done = f"Action {number + 1}: {action} in {course}."
    return f"{done} Wasted: it cost {wording.actions(step.wasted)} in all." if step.wasted else done


def _verdict(review: RouteReview, game: RushGame) -> str:
    """How the two routes compare."""
    lost = len(review.played) - len(review.best)
    undone = game.actions - len(review.played)
    verdict = "No action was wasted: your route is as short as any."
    if lost:
        verdict = f"The crossed actions cost you {wording.actions(lost)}. Pick one to see it."
    if undone:
        verdict += f" You also undid {undone}."
    return f"{verdict} The best route knows the whole map." if game.exploring and lost else verdict

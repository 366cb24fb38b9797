"""The controller. A signal becomes a move, and the session's ``changed`` a redraw."""

from typing import Any

from controllers.frame import GameFrame
from controllers.game_spec import GameSpec
from controllers.puzzle.levels import Levels
from controllers.services import Services
from controllers.session import GameSession
from examples.stairs.game import LONGEST_STRIDE, Climb, StairsGame
from examples.stairs.page import HELP_TEXT, StairsPage, draw_stairs
from models.files.document import Reading
from models.words import tr


class StairsController:
    """The frame and the levels bring undo, saving, replay, dailies and stars with them."""

    def __init__(self, spec: GameSpec[Any], services: Services) -> None:
        self.page = page = StairsPage()
        self.session = session = GameSession(spec, services, page, StairsGame)
        self.frame = GameFrame(session, HELP_TEXT)
        self.levels = Levels(
            session, self.frame.dailies, picture=lambda _, painter, box: draw_stairs(painter, box)
        )
        page.climb_wanted.connect(self._climb)
        page.hint.activated.connect(self._hint)
        page.end_bar.review.activated.connect(session.replay)
        session.changed.connect(self._draw)

    def enter(self, entrance: str = "") -> None:
        self.levels.enter(entrance)

    def open(self, reading: Reading[Any], title: str, shared: object = None) -> None:
        self.levels.open(reading, title, shared)

    def _climb(self, steps: int) -> None:
        self.session.make(Climb(steps), sound="step")

    def _hint(self) -> None:
        self.session.note_hint()
        steps = min(LONGEST_STRIDE, self.session.game.left)
        self.page.status.say(tr("Go up {steps}.", steps=steps))

    def _draw(self) -> None:
        game = self.session.shown.game
        climbing = tr("Climb: {progress}.", progress=game.progress)
        self.page.status.say(tr("You win!") if game.over else climbing)

"""What the gauge under the board shows."""

from decimal import Decimal

from controllers.backpack.scene import UiState, at_best, gain_of
from models.backpack.game import BackpackGame
from models.backpack.rules import scoring
from models.play.play import HINTED_STARS, Play
from models.words import plural, tr
from views.backpack.scene import GaugeScene


def gauge_scene(play: Play[BackpackGame], state: UiState) -> GaugeScene:
    """The value carried, the marks for the stars, and what the item in hand would change."""
    game = play.game
    best = scoring.best_of(play.target)
    intent = state.intent(game)
    return GaugeScene(
        game.value,
        scoring.star_marks(game.level, best) if best else (),
        _goal(play),
        gain_of(game, intent) if intent and not game.objection(intent) else Decimal(0),
        play.most_stars,
        at_best(play),
    )


def _goal(play: Play[BackpackGame]) -> str:
    target = play.target
    if target is None:
        return tr("Working out what earns a star…")
    if target.value is None:
        return tr("No solution") if target.proven else tr("No solution found")
    if missing := len(play.game.missing):
        return plural(missing, "{count} required thing to pack", "{count} required things to pack")
    if play.most_stars == HINTED_STARS:
        return tr("With help, you can get two stars")
    return "" if target.proven else tr("Stars go by the best found so far")

"""The hint: the odds of the position on show, worked out off the UI thread."""

from collections.abc import Callable, Iterator, Sequence

from controllers.worker import Errand
from models.battleship.advice.review import best_cells, untried_chances
from models.battleship.counting.exact_odds import Odds
from models.battleship.counting.quick_odds import estimate
from models.battleship.counting.reckoning import reckon
from models.battleship.rules import Rules, Shot
from models.cancel import Checkpoint
from views.battleship.guess_panel import GuessPanel
from views.battleship.scene import Chances

NO_ODDS = "There are no odds for this layout, as it does not split into five ships."


def chances_of(table: Odds, shots: Sequence[Shot]) -> Chances:
    """Odds in the form that a board draws."""
    untried = untried_chances(table, shots)
    return Chances(untried, best_cells(untried))


class OddsHint:
    """A quick estimate first, then the exact odds."""

    def __init__(self, errand: Errand, panel: GuessPanel, redraw: Callable[[], None]) -> None:
        """Work on the errand, and call ``redraw`` when ``chances`` have arrived."""
        self._errand, self._panel, self._redraw = errand, panel, redraw
        self.chances: Chances | None = None
        self._exact = False

    def ask(self, shots: tuple[Shot, ...], rules: Rules) -> None:
        """Have the odds after these shots worked out and drawn."""

        def work(checkpoint: Checkpoint) -> Iterator[tuple[Odds, bool]]:
            """Estimate, then count."""
            yield estimate(shots, rules, checkpoint=checkpoint), False
            yield reckon(shots, rules, checkpoint)

        def show(found: tuple[Odds, bool]) -> None:
            """Draw what has arrived, and aim at the best cell unless the player has aimed since."""
            earlier = self.chances
            self.chances, self._exact = chances_of(found[0], shots), found[1]
            self._redraw()
            if earlier is None or self._panel.aim == earlier.best[0]:
                self._panel.aim_at(self.chances.best[0])

        self._errand.stream(work, show)

    @property
    def words(self) -> str:
        """What the status line says beside the odds."""
        assert self.chances is not None
        best, *equals = self.chances.best
        chance = self.chances.by_cell[best]
        figure = f"{chance:.1%}" if self._exact else f"about {chance:.0%}"
        if equals:
            more = len(equals)
            return (
                f"The best shot is {best.label} (or {more} more as good), at {figure}. Your turn."
            )
        return f"The best shot is {best.label}, at {figure}. Your turn."

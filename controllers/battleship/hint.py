"""The hint: the odds of the position on show, worked out off the UI thread."""

from collections.abc import Callable, Iterator

from controllers.worker import Task
from models.battleship.advice.review import best_cells, good_salvo, untried_chances
from models.battleship.battle.position import Battle
from models.battleship.counting.best_odds import OddsResult, best_odds
from models.battleship.counting.quick_odds import estimate
from models.battleship.rules import Cell
from models.cancel import CancelCheck
from models.words import listed
from views.battleship.board.guess_panel import GuessPanel
from views.battleship.scene import Chances

NO_ODDS = "There are no odds for this layout, as it does not split into five ships."


class OddsHint:
    """A quick estimate first, then the exact odds if they can be had in good time."""

    def __init__(self, errand: Task, panel: GuessPanel, redraw: Callable[[], None]) -> None:
        """Work on the errand, and call ``redraw`` when ``chances`` have arrived."""
        self._errand, self._panel, self._redraw = errand, panel, redraw
        self.chances: Chances | None = None
        self._exact = self._salvo = False

    def ask(self, battle: Battle) -> None:
        """Have the odds worked out and drawn, for the side whose turn it is."""
        shots, rules, due = battle.shots(battle.to_move), battle.setup.rules, battle.shots_due

        def work(checkpoint: CancelCheck) -> Iterator[tuple[OddsResult, tuple[Cell, ...]]]:
            salvo = good_salvo(shots, rules, due) if due > 1 else ()
            yield OddsResult(estimate(shots, rules, checkpoint=checkpoint), exact=False), salvo
            yield best_odds(shots, rules, checkpoint), salvo

        def show(found: tuple[OddsResult, tuple[Cell, ...]]) -> None:
            """Draw what has arrived, and aim at the best cell unless the player has aimed since."""
            (odds, self._exact), salvo = found
            earlier, untried = self.chances, untried_chances(odds, shots)
            self.chances, self._salvo = Chances(untried, salvo or best_cells(untried)), bool(salvo)
            self._redraw()
            if earlier is None or self._panel.aim == earlier.best[0]:
                self._panel.aim_at(self.chances.best[0])

        self._errand.stream(work, show)

    @property
    def words(self) -> str:
        """What the status line says beside the odds."""
        assert self.chances is not None
        best, *others = self.chances.best
        if self._salvo:
            cells = listed(cell.label for cell in self.chances.best)
            caveat = "" if self._exact else " The odds are an estimate."
            return f"A good salvo is {cells}: each finds what the others would not.{caveat}"
        chance = self.chances.by_cell[best]
        figure = f"{chance:.1%}" if self._exact else f"about {chance:.0%} (an estimate)"
        if others:
            return f"The best shot is {best.label} (or {len(others)} more as good), at {figure}."
        return f"The best shot is {best.label}, at {figure}."

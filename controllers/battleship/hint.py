"""The hint: the odds of the position on show, worked out off the UI thread."""

from collections.abc import Iterator

from controllers.session import GameSession
from models.battleship.advice.clues import best_cells, untried_chances
from models.battleship.advice.salvo import good_salvo
from models.battleship.battle.position import Battle
from models.battleship.counting.best_odds import OddsResult, best_odds
from models.battleship.counting.quick_odds import estimate
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell
from models.cancel import CancelCheck
from models.words import listed, sentences, tr, tr_noop
from views.battleship.page import BattleshipPage
from views.battleship.scene import Chances

NO_ODDS = tr_noop("There are no odds for this layout, as it does not split into five ships.")


class OddsHint:
    """A quick estimate first, then the exact odds if they can be had in good time."""

    def __init__(self, session: GameSession[BattleshipGame], page: BattleshipPage) -> None:
        self._session = session
        self._panel = page.guess_panel
        self.chances: Chances | None = None
        self._exact = False
        self._salvo = False
        session.moved.connect(self._clear)
        page.hint.activated.connect(self._toggle)

    def _clear(self) -> None:
        self.chances = None

    def _toggle(self) -> None:
        """Draw the odds on the enemy's waters, or take them away again."""
        session = self._session
        if self.chances or session.thinking.busy:
            session.deselect()
        elif not session.game.has_odds:
            session.refuse(sentences(tr(NO_ODDS), tr("Your turn.")))
        else:
            session.note_hint()
            self._ask(session.game.battle)

    def _ask(self, battle: Battle) -> None:
        shots = battle.shots(battle.to_move)
        rules = battle.setup.rules
        due = battle.shots_due

        def work(cancel_check: CancelCheck) -> Iterator[tuple[OddsResult, tuple[Cell, ...]]]:
            salvo = good_salvo(shots, rules, due) if due > 1 else ()
            yield OddsResult(estimate(shots, rules, cancel_check=cancel_check), exact=False), salvo
            yield best_odds(shots, rules, cancel_check), salvo

        def show(found: tuple[OddsResult, tuple[Cell, ...]]) -> None:
            """Draw what has arrived, and aim at the best cell unless the player has aimed since."""
            (odds, self._exact), salvo = found
            earlier = self.chances
            untried = untried_chances(odds, shots)
            self.chances = Chances(untried, salvo or best_cells(untried))
            self._salvo = bool(salvo)
            self._session.redraw()
            if earlier is None or self._panel.aim == earlier.best[0]:
                self._panel.aim_at(self.chances.best[0])

        self._session.thinking.stream(work, show)

    @property
    def words(self) -> str:
        """What the status line says beside the odds, if they are on show."""
        if self.chances is None:
            return ""
        best, *others = self.chances.best
        if self._salvo:
            cells = listed(cell.label for cell in self.chances.best)
            good = tr("Each cell shows its chance of a ship. A good salvo is {cells}.", cells=cells)
            return sentences(good, "" if self._exact else tr("The odds are an estimate."))
        chance = self.chances.by_cell[best]
        figure = tr("{chance:.1%}", chance=chance)
        if not self._exact:
            figure = tr("about {chance:.0%} (an estimate)", chance=chance)
        advice = tr(
            "{cell} has the best chance of a ship: {chance}.", cell=best.label, chance=figure
        )
        return sentences(advice, tr("Any gold cell is as good.") if others else "")

"""The hint and the review, whose odds are worked out off the UI thread."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from controllers.worker import Errand
from models.battleship import wording
from models.battleship.battle import Battle
from models.battleship.counting.exact_odds import Odds, odds
from models.battleship.counting.quick_odds import estimate
from models.battleship.review import Verdict, best_cells, costliest, luck, review
from models.battleship.rules import Rules, Shot
from models.cancel import Checkpoint
from views.battleship.board import Chances
from views.widgets.status import Tone

if TYPE_CHECKING:
    from controllers.battleship.controller import BattleshipController

NO_ODDS = "There are no odds for this layout, as it does not split into five ships."


def _chances(table: Odds, shots: Sequence[Shot]) -> Chances:
    """Odds in the form that a board draws."""
    tried = {shot.cell for shot in shots}
    untried = {cell: table[cell.row][cell.col] for cell in Rules().cells if cell not in tried}
    return Chances(untried, best_cells(table, tried))


class Hint:
    """The odds of the position on show: a quick estimate first, then the exact ones."""

    def __init__(self, owner: "BattleshipController") -> None:
        """Start with none."""
        self._owner = owner
        self.chances: Chances | None = None
        self._exact = False

    def ask(self, shots: tuple[Shot, ...], rules: Rules) -> None:
        """Have the odds after these shots worked out and drawn."""

        def work(checkpoint: Checkpoint) -> Iterator[tuple[Odds, bool]]:
            """Estimate, then count."""
            yield estimate(shots, rules, checkpoint=checkpoint), False
            yield odds(shots, rules, checkpoint=checkpoint), True

        def show(found: tuple[Odds, bool]) -> None:
            """Draw what has arrived, and aim at the best cell unless the player has aimed since."""
            panel, earlier = self._owner.page.guess_panel, self.chances
            self.chances, self._exact = _chances(found[0], shots), found[1]
            self._owner.draw()
            if earlier is None or panel.aim == earlier.best[0]:
                panel.aim_at(self.chances.best[0])

        self._owner.thinking.stream(work, show)

    @property
    def words(self) -> str:
        """What the status line says beside the odds."""
        assert self.chances is not None
        best = self.chances.best
        chance = self.chances.by_cell[best[0]]
        figure = f"{chance:.1%}" if self._exact else f"about {chance:.0%}"
        equals = f" (or {len(best) - 1} more as good)" if len(best) > 1 else ""
        return f"The best shot is {best[0].label}{equals}, at {figure}. Your turn."


class Review:
    """A verdict on every shot of a finished game, shown beside its replay."""

    def __init__(self, owner: "BattleshipController") -> None:
        """Start closed."""
        self._owner, self._page = owner, owner.page
        self._errand = Errand(owner.services.worker)
        self._verdicts: dict[int, list[Verdict]] = {}
        self.wanted = False
        """Whether the player asked for a review, and not a plain replay."""
        self._page.review.shot_wanted.connect(lambda place: self.go_to(self.side, place))

    @property
    def open(self) -> bool:
        """Whether the replay on show is a review."""
        return self.wanted and self._owner.replaying and self._owner.play.game.has_odds

    @property
    def side(self) -> int:
        """Whose shots are under review: the player's or, of two, those of who fired last."""
        battle = self._owner.shown.game.battle
        return battle.log[-1][0] if battle.setup.two_players and battle.log else 0

    def drop(self) -> None:
        """Stop working, and forget the verdicts."""
        self._errand.cancel()
        self._verdicts = {}

    def chances(self) -> Chances | None:
        """The odds as they stood just before the latest shot on show."""
        if (verdict := self._verdict) is None:
            return None
        shots = self._owner.shown.game.battle.shots(self.side)
        return _chances(verdict.odds, shots)._replace(best=(verdict.best_cell,))

    def draw(self) -> None:
        """Fill the panel and the status line, and have any missing verdicts worked out."""
        final, shown = self._owner.play.game.battle, self._owner.shown.game.battle
        if not self._verdicts:
            self._begin(final)
        side, panel = self.side, self._page.review
        verdicts, total = self._verdicts[side], len(final.shots(side))
        fired = len(shown.shots(side))
        whose = f"{wording.side_name(final.setup, side)}'s" if final.setup.two_players else "your"
        panel.show_chart(whose, verdicts, total, fired - 1 if fired else None)
        if len(verdicts) == total:
            costly = [(place, verdicts[place]) for place in costliest(verdicts)]
            panel.show_findings(wording.luck_in_words(luck(verdicts)), costly)
        else:
            panel.show_findings(f"Working out the odds: {len(verdicts)} of {total} shots.", None)
        if self._verdict:
            words = wording.verdict_in_words(fired, self._verdict)
            ending = "" if shown.winner is None else f" {self._page.status.text()}"
            self._page.status.say(words + ending, Tone.HINT)

    def _begin(self, battle: Battle) -> None:
        """Work through each human side's shots."""
        sides = (0, 1) if battle.setup.two_players else (0,)
        self._verdicts = {side: [] for side in sides}

        def work(checkpoint: Checkpoint) -> Iterator[tuple[int, Verdict]]:
            """Judge one shot after another."""
            for side in sides:
                for verdict in review(battle.shots(side), battle.setup.rules, checkpoint):
                    yield side, verdict

        def arrive(found: tuple[int, Verdict]) -> None:
            """Show one more."""
            self._verdicts[found[0]].append(found[1])
            self._owner.draw()

        self._errand.stream(work, arrive)

    @property
    def _verdict(self) -> Verdict | None:
        """The verdict on the latest shot on show, once it is known."""
        fired = len(self._owner.shown.game.battle.shots(self.side))
        verdicts = self._verdicts.get(self.side, [])
        return verdicts[fired - 1] if 0 < fired <= len(verdicts) else None

    def go_to(self, side: int, place: int) -> None:
        """Step to a side's shot. Shots cannot be undone, so they are the game's last steps."""
        play = self._owner.play
        battle = play.game.battle
        turns = [who for who, _ in battle.log if battle.setup.two_players or who == 0]
        turn = [number for number, who in enumerate(turns) if who == side][place]
        self._owner.seek(len(play.steps()) - len(turns) + turn)

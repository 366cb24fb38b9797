"""The review: a verdict on every shot of a finished game, worked out off the UI thread."""

from collections.abc import Callable, Iterator

from controllers.worker import Errand
from models.battleship import wording
from models.battleship.advice.review import Verdict, luck, review
from models.battleship.game import BattleshipGame
from models.cancel import Checkpoint
from views.battleship.review_panel import ShotReviewPanel
from views.battleship.scene import Chances


def reviewed_side(shown: BattleshipGame) -> int:
    """Whose shots are under review: those of whoever at this screen fired last."""
    shooters = (side for side, _ in reversed(shown.battle.log) if side in shown.people)
    return next(shooters, shown.people[0])


class ShotReviewController:
    """Keeps the verdicts, and shows them beside the replay of their game."""

    def __init__(self, errand: Errand, panel: ShotReviewPanel, redraw: Callable[[], None]) -> None:
        """Work on the errand, and call ``redraw`` as each verdict arrives."""
        self._errand, self._panel, self._redraw = errand, panel, redraw
        self._verdicts: dict[int, list[Verdict]] = {}

    def drop(self) -> None:
        """Stop working, and forget the verdicts."""
        self._errand.cancel()
        self._verdicts = {}

    def chances(self, shown: BattleshipGame) -> Chances | None:
        """The odds as they stood just before the latest shot on show."""
        if (verdict := self._verdict(shown)) is None:
            return None
        return Chances(verdict.chances, (verdict.better,))

    def words(self, shown: BattleshipGame) -> str:
        """The verdict on the latest shot on show, once it is known."""
        verdict, fired = self._verdict(shown), len(shown.battle.shots(reviewed_side(shown)))
        return wording.verdict_in_words(fired, verdict) if verdict else ""

    def draw(self, final: BattleshipGame, shown: BattleshipGame) -> None:
        """Fill the panel, and have any missing verdicts worked out."""
        if not self._verdicts:
            self._begin(final)
        side, panel = reviewed_side(shown), self._panel
        verdicts, total = self._verdicts[side], len(final.battle.shots(side))
        fired, persona = len(shown.battle.shots(side)), final.players[side].persona
        panel.show_chart(persona.say(persona.shots), verdicts, total, fired - 1 if fired else None)
        if len(verdicts) == total:
            costly = [
                (place, verdict) for place, verdict in enumerate(verdicts) if verdict.is_lesson
            ]
            panel.show_findings(wording.luck_in_words(luck(verdicts)), costly)
        else:
            panel.show_findings(f"Working out the odds: {len(verdicts)} of {total} shots.", None)

    def _begin(self, final: BattleshipGame) -> None:
        """Work through the shots of each side that was played at this screen."""
        battle, sides = final.battle, final.people
        self._verdicts = {side: [] for side in sides}

        def work(checkpoint: Checkpoint) -> Iterator[tuple[int, Verdict]]:
            """Judge one shot after another."""
            for side in sides:
                for verdict in review(battle.volleys(side), battle.setup.rules, checkpoint):
                    yield side, verdict

        def arrive(found: tuple[int, Verdict]) -> None:
            """Show one more."""
            self._verdicts[found[0]].append(found[1])
            self._redraw()

        self._errand.stream(work, arrive)

    def _verdict(self, shown: BattleshipGame) -> Verdict | None:
        """The verdict on the latest shot on show, once it is known."""
        side = reviewed_side(shown)
        fired, verdicts = len(shown.battle.shots(side)), self._verdicts.get(side, [])
        return verdicts[fired - 1] if 0 < fired <= len(verdicts) else None

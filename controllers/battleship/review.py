"""The review: where a finished game's shots went, and another try at the costliest."""

from collections import defaultdict

from controllers.battleship.grading import Gradebook
from models.battleship import wording
from models.battleship.advice import remarks
from models.battleship.advice.bad_habits import costliest_habit
from models.battleship.advice.lessons import topic_for
from models.battleship.advice.review import Account, Grade, Verdict, costliest
from models.battleship.battle.sea import Sea
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell
from models.words import sentences, tr
from views.battleship.scene import Chances, CoachScene, FramedSea, GameFindings, Marks, ShotRemark

TRIES = 2
"""How often the player may try for the better shot, before being shown it."""


class ShotReview:
    """One side's review: which volley is on show, and what has been tried in its place."""

    def __init__(self, book: Gradebook, side: int) -> None:
        self.book = book
        self.side = side
        self.at = 0
        self._game = book.play.game
        self._tries: dict[int, list[Cell]] = defaultdict(list)
        self._revealed: set[int] = set()
        self._findings: GameFindings | None = None

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the volley on show, once it is known."""
        verdicts = self.book.verdicts[self.side]
        return verdicts[self.at] if self.at < len(verdicts) else None

    @property
    def findings(self) -> GameFindings:
        """What the coach makes of the whole game or, until then, how far it has come."""
        verdicts = self.book.verdicts[self.side]
        if not self.book.complete(self.side):
            done = len(verdicts) / len(self.book.volleys[self.side])
            return GameFindings(None, ("", tr("Grading your shots: {done:.0%}", done=done), ""))
        self._findings = self._findings or self._sum_up(verdicts)
        return self._findings

    def _sum_up(self, verdicts: list[Verdict]) -> GameFindings:
        account = Account.of(verdicts)
        cost = costliest_habit(verdicts)
        winner = self._game.battle.winner
        praise = remarks.praise(account, lost=winner == 1 - self.side)
        return GameFindings(
            wasted=account.wasted,
            lines=remarks.on_account(account, won=winner == self.side),
            result=remarks.on_result(account, won=winner == self.side),
            advice=sentences(praise, remarks.on_bad_habit(cost)),
            topic=topic_for(cost) if cost else None,
            moments=costliest(verdicts),
        )

    @property
    def unsolved(self) -> bool:
        """Whether one of the costliest moments is on show, with its better shot yet to be found."""
        return self.at in self.findings.moments and self.at not in self._revealed

    @property
    def found(self) -> Cell | None:
        """The better shot, if the player has found one for the volley on show."""
        verdict = self.verdict
        return next(filter(verdict.is_mended_by, self._tries[self.at]), None) if verdict else None

    def attempt(self, cell: Cell) -> bool | None:
        """Try a cell in place of the weakest. Returns whether it is better, if it is a new try."""
        verdict = self.verdict
        tries = self._tries[self.at]
        if not (verdict and self.unsolved and cell in verdict.clues.chances):
            return None
        if cell in tries or cell in verdict.cells:
            return None
        tries.append(cell)
        if self.found or len(tries) == TRIES:
            self.reveal()
        return self.found is not None

    def reveal(self) -> None:
        """Show the better shot."""
        self._revealed.add(self.at)

    def status(self, shown: BattleshipGame) -> str:
        """What the status line says of the volley on show. At the end it tells who won, too."""
        said = remarks.on_grade(self.verdict, self._name) if self.verdict else ""
        now: str
        if self.found:
            said = tr("Well spotted!")
        if self.unsolved:
            now = tr("Find the better shot.")
        elif shown.over:
            now = ""
        elif not self._revealed.issuperset(self.findings.moments):
            now = tr("Click a bar of the chart, or try one of your worst shots again.")
        else:
            now = tr("Click a bar of the chart to see another shot.")
        end = wording.instruction(shown.battle, shown.players, self.side) if shown.over else ""
        return sentences(said, now, end)

    def scene(self, hiding: str) -> CoachScene:
        """All that the page shows."""
        game = self._game
        both_fired = self.book.volleys.get(1 - self.side)
        return CoachScene(
            title=tr("Review · {title}", title=game.start.title),
            sea=self._sea(),
            verdicts=tuple(self.book.verdicts[self.side]),
            volleys=len(self.book.volleys[self.side]),
            salvo=self.book.salvo,
            at=self.at,
            remark=self._remark(),
            findings=self.findings,
            hiding=hiding,
            other_player=game.players[1 - self.side].persona.name if both_fired else "",
        )

    @property
    def _name(self) -> str:
        return remarks.volley_name(self.at + 1, salvo=self.book.salvo)

    def _sea(self) -> FramedSea:
        """The enemy's sea as it stood when the volley was aimed, and then the volley itself."""
        game = self._game
        known = [shot for volley in self.book.volleys[self.side][: self.at] for shot in volley]
        sea = Sea.seen(known, game.setup.rules)
        if game.setup.classic:
            sea = sea._replace(roll=())
        heading = wording.waters_of(game.players[1 - self.side].persona)
        framed = FramedSea(1 - self.side, heading, sea, "")
        if (verdict := self.verdict) is None:
            return framed
        gold = verdict.better if verdict.wasted else ()
        chances = None if self.unsolved else Chances(verdict.clues.chances, gold)
        failed = (cell for cell in self._tries[self.at] if cell != self.found)
        sights = (*verdict.cells[1:], *failed)
        graded = (verdict.weakest, verdict.grade)
        yours = (
            tr("Your salvo is marked.") if len(verdict.cells) > 1 else tr("Your shot is framed.")
        )
        caption = sentences(yours, tr("Gold cells are better.") if chances and gold else "")
        return framed._replace(
            heading=tr("The chance of a ship") if chances else heading,
            caption=caption,
            marks=Marks(chances, sights, graded, self.found),
        )

    def _remark(self) -> ShotRemark:
        if (verdict := self.verdict) is None:
            return ShotRemark(self._name, tr("Working out the odds…"))
        clues = verdict.clues
        heading = remarks.on_aim(verdict)
        if found := self.found:
            why = remarks.why(clues, found, verdict.weakest)
            return ShotRemark(remarks.on_try(clues, found, right=True), sentences(*why), Grade.BEST)
        if not self.unsolved:
            return ShotRemark(heading, sentences(*remarks.on_choice(verdict)), verdict.grade)
        words: str = tr("Click the cell that you would choose in its place.")
        if tries := self._tries[self.at]:
            tried = remarks.on_try(clues, tries[-1], right=False)
            words = sentences(tried, remarks.nudge(clues, verdict.better[0]))
        return ShotRemark(heading, words, verdict.grade, unsolved=True)

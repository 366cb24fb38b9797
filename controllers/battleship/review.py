"""The review: the coach goes through a finished game, and lets the player mend each mistake."""

from collections.abc import Callable
from typing import NamedTuple

from controllers.battleship.grading import Gradebook
from controllers.worker import Task
from models.battleship import wording
from models.battleship.advice import remarks
from models.battleship.advice.hiding import lifetime, shots_to_sink
from models.battleship.advice.reasons import Clues
from models.battleship.advice.review import Grade, Verdict, luck
from models.battleship.battle.sea import Sea
from models.battleship.bots.habits import Memory, PastFleet
from models.battleship.game import BattleshipGame
from models.battleship.rules import Cell
from models.cancel import CancelCheck
from views.battleship.scene import Chances, CoachScene, FramedSea, Lesson, Marks

TRIES = 2
"""How often the player may try for the better shot, before being shown it."""


class _Findings(NamedTuple):
    """What our shooters make of one side's fleet, and of the fleet that it hunted."""

    hiding: str = "Trying your fleet against the Navigator…"
    admiral: str = ""


class ShotReview:
    """Which shot is on show, and what the player has tried in the place of each mistake."""

    def __init__(self, book: Gradebook) -> None:
        self.book, self._game = book, book.play.game
        self.side, self.at = self._game.people[0], 0
        self._tries: dict[tuple[int, int], list[Cell]] = {}
        self._revealed: set[tuple[int, int]] = set()
        self._findings: dict[int, _Findings] = {}

    def study(self, errand: Task, past: list[PastFleet] | None, then: Callable[[], None]) -> None:
        """Have the fleets tried out. ``past`` is what the Admiral has seen, if he may learn."""
        game, rules = self._game, self._game.setup.rules
        fleets, sides = (game.ships(0), game.ships(1)), game.people

        def work(checkpoint: CancelCheck) -> dict[int, _Findings]:
            habit = remarks.on_habit(None if past is None else Memory(past, rules).habit())
            found = {}
            for side in sides:
                own, hunted = fleets[side], fleets[1 - side]
                hiding = remarks.on_lifetime(lifetime(own, rules, checkpoint) if own else None)
                needed = shots_to_sink("admiral", hunted, rules, checkpoint) if hunted else None
                found[side] = _Findings(
                    hiding if len(sides) > 1 else f"{hiding} {habit}",
                    f"The Admiral would need {needed:.0f}." if needed else "",
                )
            return found

        def arrive(found: dict[int, _Findings]) -> None:
            self._findings = found
            then()

        errand.start(work, arrive)

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the shot on show, once it is known."""
        verdicts = self.book.verdicts[self.side]
        return verdicts[self.at] if self.at < len(verdicts) else None

    @property
    def unsolved(self) -> bool:
        """Whether the shot on show is a mistake, whose better shot is yet to be found."""
        verdict = self.verdict
        return bool(verdict and verdict.is_lesson) and (self.side, self.at) not in self._revealed

    @property
    def found(self) -> Cell | None:
        """The better shot, if the player has found one for the mistake on show."""
        return self._found_for(self.at)

    @property
    def _mistakes(self) -> list[int]:
        return [at for at, each in enumerate(self.book.verdicts[self.side]) if each.is_lesson]

    def _found_for(self, at: int) -> Cell | None:
        """The try that has bettered the shot at this place, if any has."""
        tries = self._tries.get((self.side, at), [])
        return next((c for c in tries if self.book.verdicts[self.side][at].is_bettered_by(c)), None)

    @property
    def next_mistake(self) -> int:
        """The place of the next mistake. After the last comes the first."""
        return min(self._mistakes, key=lambda place: place <= self.at, default=self.at)

    def attempt(self, cell: Cell) -> bool | None:
        """Try a cell in place of the mistake. Returns whether it is better, if it is a new try."""
        verdict, tries = self.verdict, self._tries.setdefault((self.side, self.at), [])
        if not (verdict and self.unsolved) or cell in tries or cell not in verdict.worths:
            return None
        tries.append(cell)
        if verdict.is_bettered_by(cell) or len(tries) == TRIES:
            self.reveal()
        return verdict.is_bettered_by(cell)

    def reveal(self) -> None:
        """Show the better shot."""
        self._revealed.add((self.side, self.at))

    def status(self, shown: BattleshipGame) -> str:
        """What the status line says of the shot on show. At the end it tells who won, too."""
        sentences = [f"Grading shot {self.at + 1}…"]
        if verdict := self.verdict:
            sentences = [remarks.on_grade(verdict, self.at)]
        if self.found:
            mended = sum(self._found_for(at) is not None for at in self._mistakes)
            sentences = [remarks.on_mending(mended, len(self._mistakes))]
        elif self.unsolved:
            sentences.append("Find the better shot.")
        elif not shown.over:
            sentences.append("Step with the arrow keys, or click a bar of the chart.")
        if shown.over:
            sentences.append(wording.instruction(shown.battle, shown.players, self.side))
        return " ".join(sentences)

    @property
    def scene(self) -> CoachScene:
        """All that the page shows."""
        game, side, verdicts = self._game, self.side, self.book.verdicts[self.side]
        shots, found = len(game.battle.shots(side)), self._findings.get(side, _Findings())
        summary = f"Grading: {len(verdicts)} of {wording.shots(shots)}."
        if len(verdicts) == shots:
            won, fired = game.battle.winner == side, wording.shots(shots)
            result = f"Won in {fired}." if won else f"Lost after {fired}."
            summary = " ".join(
                filter(None, (result, found.admiral, remarks.on_luck(luck(verdicts))))
            )
        both_fired = game.screen_is_shared and game.battle.shots(1 - side)
        other = game.players[1 - side].persona.name if both_fired else ""
        return CoachScene(
            title=f"Review · {game.start.title}",
            sea=self._sea(),
            verdicts=tuple(verdicts),
            shots=shots,
            at=self.at,
            lesson=self._lesson(),
            accuracy=self.book.accuracy(side),
            summary=summary,
            hiding=found.hiding,
            other_player=other,
        )

    def _sea(self) -> FramedSea:
        """The enemy's sea as it stood when the shot was aimed, and then the shot itself."""
        game, verdict = self._game, self.verdict
        shots, enemy = game.battle.shots(self.side), game.players[1 - self.side].persona
        known = verdict.known if verdict else self.at
        sea, caption = Sea.seen(shots[:known], game.setup.rules), f"Before shot {self.at + 1}"
        if game.setup.classic:
            sea = sea._replace(roll=())
        framed = FramedSea(1 - self.side, wording.waters_of(enemy), sea, caption)
        if verdict is None:
            return framed
        salvo = [cell for cell in verdict.chances if cell not in verdict.worths]
        if salvo:
            framed = framed._replace(caption=f"{caption}. The rest of its salvo is in the sights.")
        offer = {cell: verdict.chances[cell] for cell in verdict.worths}
        chances = None if self.unsolved else Chances(offer, verdict.overlooked)
        graded = (verdict.shot.cell, verdict.grade)
        failed = (cell for cell in self._tried if cell != self.found)
        return framed._replace(marks=Marks(chances, (*salvo, *failed), graded, self.found))

    @property
    def _tried(self) -> list[Cell]:
        """The cells that have been tried in place of the shot on show."""
        return self._tries.get((self.side, self.at), [])

    def _lesson(self) -> Lesson:
        if (verdict := self.verdict) is None:
            return Lesson(f"Shot {self.at + 1}", "Working out the odds…")
        cell, chance = verdict.shot.cell, remarks.on_chance(verdict, verdict.shot.cell)
        heading = f"{chance}, and hit" if verdict.shot.hit else f"{chance}, and missed"
        if verdict.grade is Grade.GOOD and verdict.spared:
            return Lesson(heading, remarks.on_spared(verdict), verdict.grade)
        if verdict.grade is Grade.BEST or verdict.better == cell:
            return Lesson(heading, remarks.on_best(verdict), verdict.grade)
        clues = Clues(self._game.battle.shots(self.side)[: verdict.known], self._game.setup.rules)
        if self.unsolved:
            words = "Click the cell that you would choose now."
            if self._tried:
                tried = remarks.on_chance(verdict, self._tried[-1])
                words = f"Not yet: {tried}. {clues.nudge(verdict.better)} Try once more."
            return Lesson(heading, words, verdict.grade, unsolved=True)
        better = self.found or verdict.better
        offer = remarks.on_chance(verdict, better)
        why = clues.why(better, verdict.chances[better], cell, verdict.chance)
        why = f"{why} {remarks.on_spared(verdict)}".strip()
        if self.found:
            return Lesson(f"★ Yes! {offer}", f"In the game, {chance}. {why}", Grade.BEST)
        return Lesson(heading, f"Better: {offer}. {why}", verdict.grade)

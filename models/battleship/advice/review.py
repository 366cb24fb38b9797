"""Going back over a game: a grade for each shot, and an accuracy for them all.

A shot's worth is its chance of a hit as a share of the best on offer. The likeliest hit is not
always the quickest way to win, so a shot that the Admiral's search rates higher is worth that.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from random import Random
from statistics import fmean
from typing import NamedTuple

from models.battleship.bots.admiral import Admiral
from models.battleship.bots.roster import new_shooter
from models.battleship.counting.best_odds import best_odds
from models.battleship.counting.evidence import Evidence
from models.battleship.counting.exact_odds import Odds
from models.battleship.rules import Cell, Rules, Shot
from models.bits import members, union
from models.cancel import CancelCheck, never_cancel

BEST, GOOD = 0.95, 0.55
"""The least that a shot of each grade is worth."""
BLUNDER = 0.5
"""A mistake that gives up this much of a hit is a blunder, as is one that could not hit at all."""
WORTHLESS = 0.1
"""Accuracy gives no marks to a shot of this worth, and full marks to a best one."""
FOUND = 0.85
"""What a second try has to be worth."""


class Grade(Enum):
    """How good a shot was."""

    BEST = auto()
    GOOD = auto()
    MISTAKE = auto()
    BLUNDER = auto()


class Verdict(NamedTuple):
    """One shot, beside what was on offer when it was aimed."""

    shot: Shot
    known: int
    """How many shots had been answered by then. In a salvo, that is those before the salvo."""
    chances: Mapping[Cell, float]
    """By untried cell."""
    exact: bool
    worths: Mapping[Cell, float]
    """Of this shot, and of each that could have been fired in its place."""
    better: Cell
    """The likeliest cell of those that it is measured against, which may be its own."""
    grade: Grade
    repeats: int | None = None
    """The place in the game, from 0, of an earlier mistake that this one only makes again."""

    @property
    def chance(self) -> float:
        """The chance that it had."""
        return self.chances[self.shot.cell]

    @property
    def best_chance(self) -> float:
        """The best chance on offer."""
        return max(self.chances[cell] for cell in self.worths)

    @property
    def spared(self) -> Cell | None:
        """The likeliest cell, if only an earlier mistake is charged with overlooking it."""
        likeliest = max(self.worths, key=self.chances.__getitem__)
        return likeliest if self.chances[likeliest] > self.chances[self.better] + 1e-9 else None

    @property
    def overlooked(self) -> tuple[Cell, ...]:
        """The cells to point out in its place. Any likeliest one is among them."""
        if self.grade is Grade.BEST:
            return ()
        if self.spared is None:
            return (self.better,)
        return (self.spared,) if self.grade is Grade.GOOD else (self.spared, self.better)

    @property
    def is_lesson(self) -> bool:
        """Whether it is a mistake or a blunder of its own."""
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER) and self.repeats is None

    def is_bettered_by(self, cell: Cell) -> bool:
        """Whether a second try at this cell has found the better shot, or one as good."""
        return self.worths.get(cell, 0) >= FOUND


class Luck(NamedTuple):
    """The hits made, against the hits that the same shots would make on average."""

    hits: int
    expected: float

    @property
    def surplus(self) -> float:
        """Hits owed to luck: above zero for good luck, below it for bad."""
        return self.hits - self.expected


def review(
    volleys: Iterable[Sequence[Shot]], rules: Rules, checkpoint: CancelCheck = never_cancel
) -> Iterator[Verdict]:
    """A verdict on each shot in turn. A volley is the shots that were aimed together.

    Raises ValueError on reaching shots that no fleet fits.
    """
    judge = _Judge(rules)
    for volley in volleys:
        yield from judge.verdicts(volley, checkpoint)


def untried_chances(odds: Odds, shots: Iterable[Shot]) -> dict[Cell, float]:
    """The odds of the cells that have not been tried, row by row."""
    tried = {shot.cell for shot in shots}
    cells = (Cell(row, col) for row in range(len(odds)) for col in range(len(odds)))
    return {cell: odds[cell.row][cell.col] for cell in cells if cell not in tried}


def best_cells(chances: Mapping[Cell, float]) -> tuple[Cell, ...]:
    """The cells that share the best chance."""
    bar = max(chances.values(), default=0) - 1e-12
    return tuple(cell for cell, chance in chances.items() if chance >= bar)


def good_salvo(shots: Iterable[Shot], rules: Rules, count: int) -> tuple[Cell, ...]:
    """The likeliest cells often hold the same ship, so a salvo is spread as the Admiral's is."""
    admiral = new_shooter("admiral", 0)
    admiral.start(rules)
    for shot in shots:
        admiral.observe(*shot)
    return tuple(admiral.aim_salvo(count))


def accuracy(verdicts: Iterable[Verdict]) -> float:
    """The mean of the shots' marks, in per cent. Each weighs as much as there was to get wrong.

    So a search in which any cell is as good as the next, as for the last boat, earns nothing.
    """
    earned = at_stake = 0.0
    for verdict in verdicts:
        mark = _mark(verdict.worths[verdict.shot.cell])
        blind = fmean(_mark(worth) for worth in verdict.worths.values() if worth)
        weight = 1 - min(mark, blind)
        earned, at_stake = earned + weight * mark, at_stake + weight
    return 100 * (earned / at_stake) if at_stake else 100.0


def _mark(worth: float) -> float:
    """From 0 for a worthless shot to 1 for a best one."""
    return min(1.0, max(0.0, (worth - WORTHLESS) / (BEST - WORTHLESS)))


def grades(verdicts: Iterable[Verdict]) -> Counter[Grade]:
    """How many shots have each grade. A mistake that is repeated counts once."""
    return Counter(verdict.grade for verdict in verdicts if verdict.repeats is None)


def luck(verdicts: Sequence[Verdict]) -> Luck:
    """How these shots fared against their chances."""
    return Luck(sum(each.shot.hit for each in verdicts), sum(each.chance for each in verdicts))


class _Judge:
    """Grades one game, and remembers what has been overlooked, so as to charge for it once."""

    def __init__(self, rules: Rules) -> None:
        """Begin before the first shot."""
        self._rules, self._admiral = rules, Admiral(Random(0))
        self._admiral.start(rules)
        self._named: dict[Cell, int] = {}
        """The better cell of each mistake so far, with that mistake's place in the game."""
        self._leads: dict[Cell, int] = {}
        """Likewise the other cells of a lead that it passed over, until the lead is taken up."""

    def verdicts(self, volley: Sequence[Shot], checkpoint: CancelCheck) -> Iterator[Verdict]:
        """Grade the shots of one volley, and then take in their results."""
        earlier, cells = tuple(self._admiral.shots), [shot.cell for shot in volley]
        odds, exact = best_odds(earlier, self._rules, checkpoint)
        chances = untried_chances(odds, earlier)
        for at, shot in enumerate(volley):
            on_offer = {c: p for c, p in chances.items() if c == shot.cell or c not in cells}
            judged = self._judge(shot.cell, on_offer, self._admiral.ratings(cells[:at]))
            verdict = Verdict(shot, len(earlier), chances, exact, *judged)
            if verdict.is_lesson:
                self._charge(verdict, len(earlier) + at)
            yield verdict
        for shot in volley:
            self._admiral.observe(*shot)
            if shot.hit and shot.cell in self._leads:
                self._leads.clear()

    def _judge(
        self, aimed: Cell, on_offer: Mapping[Cell, float], ratings: Sequence[float]
    ) -> tuple[Mapping[Cell, float], Cell, Grade, int | None]:
        """The worths, the better cell, the grade, and the mistake that it repeats."""
        charged = self._leads | self._named
        fresh = {c: p for c, p in on_offer.items() if c == aimed or c not in charged}
        measure = fresh if any(fresh.values()) else on_offer
        worths, best = self._worths(on_offer, measure, ratings), best_cells(measure)
        better = aimed if aimed in best else min(best, key=self._steps_from_a_hit)
        if self._worths(on_offer, on_offer, ratings)[aimed] >= BEST:
            return worths, better, Grade.BEST, None
        if worths[aimed] >= GOOD:
            return worths, better, Grade.GOOD, None
        grave = not on_offer[aimed] or on_offer[better] - on_offer[aimed] >= BLUNDER
        return worths, better, Grade.BLUNDER if grave else Grade.MISTAKE, charged.get(better)

    def _steps_from_a_hit(self, cell: Cell) -> int:
        """Of equally good cells, the one nearest to a hit is the easiest to explain."""
        hits = (shot.cell for shot in self._admiral.shots if shot.hit)
        return min((abs(cell.row - row) + abs(cell.col - col) for row, col in hits), default=0)

    def _worths(
        self, chances: Mapping[Cell, float], measure: Iterable[Cell], ratings: Sequence[float]
    ) -> dict[Cell, float]:
        """Each cell's worth beside the best of ``measure``. With no chance, all are alike."""
        rated = {cell: ratings[self._rules.number(cell)] for cell in chances}
        top_chance, top_rating = (max(by[cell] for cell in measure) for by in (chances, rated))
        if not top_chance:
            return dict.fromkeys(chances, 1.0)
        return {
            cell: chance and min(1.0, max(chance / top_chance, rated[cell] / (top_rating or 1)))
            for cell, chance in chances.items()
        }

    def _charge(self, verdict: Verdict, place: int) -> None:
        """Note what a mistake overlooked: its better cell, and any lead that this belongs to."""
        self._named[verdict.better] = place
        evidence = Evidence.of(self._admiral.shots, self._rules)
        table, cells = evidence.table, self._rules.cells
        struck = evidence.possible & ~evidence.untouched if evidence.open_hits else 0
        hits = union(table.hull, struck & table.through[self._rules.number(verdict.better)])
        reach = union(table.hull, struck & union(table.through, hits & evidence.hits))
        likely = (cell for cell, chance in verdict.chances.items() if chance >= BLUNDER)
        self._leads |= dict.fromkeys([*(cells[n] for n in members(reach)), *likely], place)

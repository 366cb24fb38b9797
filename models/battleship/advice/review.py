"""Going back over a game: what each shot or salvo wasted, and what that adds up to."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from models.battleship.advice.clues import Clues
from models.battleship.advice.waste import WasteScale, scale_for
from models.battleship.rules import Cell, Rules, Shot
from models.cancel import CancelCheck, never_cancel

MISTAKE, BLUNDER = 0.2, 0.7
"""The least that a shot of each grade wastes. A salvo's grade goes by its mean."""
MOMENTS = 3


class Grade(IntEnum):
    """How good a shot was, from best to worst."""

    BEST = auto()
    GOOD = auto()
    MISTAKE = auto()
    BLUNDER = auto()


class Verdict(NamedTuple):
    """A volley, which is one shot or a whole salvo, beside what was known when it was aimed."""

    cells: tuple[Cell, ...]
    """From the least likely, so the order of the clicks plays no part."""
    hits: int
    clues: Clues
    scale: WasteScale
    wasted: float

    @property
    def weakest(self) -> Cell:
        """The cell that was least likely."""
        return self.cells[0]

    @property
    def better(self) -> tuple[Cell, ...]:
        """The likeliest cells that could have taken its place, if they were likelier."""
        chances = self.clues.chances
        cells = self.clues.likeliest(besides=self.cells)
        return tuple(cell for cell in cells if chances[cell] > chances[self.weakest] + 1e-9)

    @property
    def grade(self) -> Grade:
        """Best if no likelier cell was left out. Otherwise it goes by the waste."""
        mean = self.wasted / len(self.cells)
        if mean < MISTAKE:
            return Grade.GOOD if self.better else Grade.BEST
        return Grade.MISTAKE if mean < BLUNDER else Grade.BLUNDER

    def waste_of(self, cell: Cell) -> float:
        """What a shot at a cell would waste by itself."""
        return self.scale.waste(self.clues.chances[cell], self.clues.best)

    def is_mended_by(self, cell: Cell) -> bool:
        """Whether this cell, in place of the weakest, wastes no more than the likeliest would."""
        return bool(self.better) and self.waste_of(cell) <= self.waste_of(self.better[0]) + 1e-9


def judge(volley: Sequence[Shot], clues: Clues, scale: WasteScale) -> Verdict:
    """The verdict on shots that were aimed together."""
    cells = sorted((shot.cell for shot in volley), key=lambda cell: (clues.chances[cell], cell))
    wasted = scale.waste_together(cells, clues.chances)
    return Verdict(tuple(cells), sum(shot.hit for shot in volley), clues, scale, wasted)


def review(
    volleys: Iterable[Sequence[Shot]],
    rules: Rules,
    cancel_check: CancelCheck = never_cancel,
    *,
    salvo: bool = False,
    quick: bool = False,
) -> Iterator[Verdict]:
    """A verdict on each volley in turn. Raises ValueError on reaching shots that no fleet fits."""
    scale = scale_for(rules, salvo=salvo)
    known: list[Shot] = []
    for volley in volleys:
        yield judge(volley, Clues(known, rules, cancel_check, quick=quick), scale)
        known += volley


def wasted_in(shots: Iterable[Shot], rules: Rules) -> float:
    """The shots wasted in a game that was fired one shot at a time, by the quick odds."""
    return sum(each.wasted for each in review(([shot] for shot in shots), rules, quick=True))


class Account(NamedTuple):
    """Where the shots of one side's game went."""

    shots: int
    searching: float
    finishing: float
    """The shots wasted with no ship to finish, and with one."""
    lucky_hits: float
    """The hits made, less the sum of the shots' chances."""
    par: float | None

    @classmethod
    def of(cls, verdicts: Sequence[Verdict]) -> "Account":
        """Add up the verdicts, of which there is at least one."""
        expected = sum(each.clues.chances[cell] for each in verdicts for cell in each.cells)
        wasteful = [each for each in verdicts if each.wasted]
        return cls(
            shots=sum(len(each.cells) for each in verdicts),
            searching=sum(each.wasted for each in wasteful if not each.clues.finishing),
            finishing=sum(each.wasted for each in wasteful if each.clues.finishing),
            lucky_hits=sum(each.hits for each in verdicts) - expected,
            par=verdicts[0].scale.par,
        )

    @property
    def wasted(self) -> float:
        """The shots wasted in all."""
        return self.searching + self.finishing

    @property
    def lucky_shots(self) -> float | None:
        """For a win: how many shots sooner it came than such play needs, if there is a par."""
        return None if self.par is None else self.par + self.wasted - self.shots


def costliest(verdicts: Sequence[Verdict]) -> list[int]:
    """The places in the game of the few volleys that wasted most, worst first.

    Of those that wasted alike, one that overlooked another cell has more to teach.
    """
    left = [at for at, verdict in enumerate(verdicts) if verdict.wasted >= MISTAKE]
    places: list[int] = []
    taught: set[Cell] = set()
    while left and len(places) < MOMENTS:
        worst = max(
            left, key=lambda at: (verdicts[at].wasted, taught.isdisjoint(verdicts[at].better))
        )
        left.remove(worst)
        places.append(worst)
        taught.update(verdicts[worst].better)
    return places

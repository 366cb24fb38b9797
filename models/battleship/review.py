"""Going back over a game: what each shot's chance was, and what was on offer."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from models.battleship.counting.evidence import PlainShot
from models.battleship.counting.exact_odds import Odds, odds
from models.battleship.rules import Cell, Rules, Shot
from models.cancel import Checkpoint, carry_on


class Verdict(NamedTuple):
    """One shot, beside the odds just before it was fired."""

    shot: Shot
    odds: Odds
    chance: float
    best_chance: float
    best_cell: Cell
    """The untried cell with the best chance: the one fired at, if no other was better."""

    @property
    def cost(self) -> float:
        """The chance of a hit that this shot gave up."""
        return self.best_chance - self.chance


class Luck(NamedTuple):
    """The hits made, against the hits that the same shots would make on average."""

    hits: int
    expected: float

    @property
    def surplus(self) -> float:
        """Hits owed to luck: above zero for good luck, below it for bad."""
        return self.hits - self.expected


def review(
    shots: Iterable[PlainShot], rules: Rules, checkpoint: Checkpoint = carry_on
) -> Iterator[Verdict]:
    """A verdict on each shot in turn. Raises ValueError on reaching shots that no fleet fits."""
    earlier: list[Shot] = []
    for cell, hit, sunk in shots:
        shot = Shot(Cell(*cell), hit, sunk)
        before = odds(earlier, rules, checkpoint=checkpoint)
        best = best_cells(before, [each.cell for each in earlier])
        pick = shot.cell if shot.cell in best else best[0]
        chance = before[shot.cell.row][shot.cell.col]
        yield Verdict(shot, before, chance, before[pick.row][pick.col], pick)
        earlier.append(shot)


def best_cells(chances: Odds, tried: Iterable[tuple[int, int]]) -> tuple[Cell, ...]:
    """The untried cells that share the best chance, row by row."""
    closed = set(tried)
    untried = {
        Cell(row, col): chance
        for row, line in enumerate(chances)
        for col, chance in enumerate(line)
        if (row, col) not in closed
    }
    bar = max(untried.values(), default=0) - 1e-12
    return tuple(cell for cell, chance in untried.items() if chance >= bar)


def costliest(verdicts: Sequence[Verdict], how_many: int = 3) -> tuple[int, ...]:
    """The places in the game, from 0, of the shots that gave up most, worst first.

    A shot that was the best on offer is never among them.
    """
    costly = (at for at, verdict in enumerate(verdicts) if verdict.cost > 0)
    return tuple(sorted(costly, key=lambda at: -verdicts[at].cost)[:how_many])


def luck(verdicts: Sequence[Verdict]) -> Luck:
    """How these shots fared against their chances."""
    return Luck(sum(each.shot.hit for each in verdicts), sum(each.chance for each in verdicts))

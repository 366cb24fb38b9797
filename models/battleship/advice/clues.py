"""What can be seen of a position: its odds, the hits that are open, and the room for ships."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count, takewhile

from models.battleship.counting.best_odds import best_odds
from models.battleship.counting.evidence import Evidence
from models.battleship.counting.exact_odds import Odds
from models.battleship.counting.quick_odds import estimate
from models.battleship.rules import SIDES, Cell, Rules, Shot
from models.cancel import CancelCheck, never_cancel

_CLASSIC_LEAD = 0.25
"""Where no sinking is told, a ship counts as unfinished while a cell beside it is this likely."""


def untried_chances(odds: Odds, shots: Iterable[Shot]) -> dict[Cell, float]:
    """The odds of the cells that have not been tried, row by row."""
    tried = {shot.cell for shot in shots}
    cells = (Cell(row, col) for row in range(len(odds)) for col in range(len(odds)))
    return {cell: odds[cell.row][cell.col] for cell in cells if cell not in tried}


def best_cells(chances: Mapping[Cell, float]) -> tuple[Cell, ...]:
    """The cells that share the best chance."""
    bar = max(chances.values(), default=0) - 1e-12
    return tuple(cell for cell, chance in chances.items() if chance >= bar)


def neighbours(cell: Cell, steps: Iterable[tuple[int, int]] = SIDES) -> set[Cell]:
    """The cells that are one of these steps away, whether or not they are on the board."""
    return {Cell(cell.row + down, cell.col + right) for down, right in steps}


class Clues:
    """A position that is not yet won. Raises ValueError if no fleet fits the shots."""

    def __init__(
        self,
        shots: Sequence[Shot],
        rules: Rules,
        cancel_check: CancelCheck = never_cancel,
        *,
        quick: bool = False,
    ) -> None:
        """The ``quick`` odds are an estimate, which is close enough for a mean over games."""
        self.shots = tuple(shots)
        self.rules = rules
        if quick:
            odds = estimate(shots, rules, cancel_check=cancel_check)
            self.exact = False
        else:
            odds, self.exact = best_odds(shots, rules, cancel_check)
        self.chances = untried_chances(odds, shots)
        self.best = max(self.chances.values())
        self.hits = {shot.cell for shot in shots if shot.hit}
        self.misses = {shot.cell for shot in shots if not shot.hit}
        self._evidence = evidence = Evidence.of(shots, rules)
        self.afloat = evidence.afloat
        """The lengths of the ships that are not known to be sunk."""
        self.open_hits = {hit for hit in self.hits if evidence.open_hits and self._through(hit)}
        """The hits that a ship afloat could be on."""

    @cached_property
    def finishing(self) -> bool:
        """Whether there is a ship to finish. If not, the player is searching."""
        if self.rules.tell_sunk:
            return self._evidence.open_hits > 0
        return any(p >= _CLASSIC_LEAD and self.lead(cell) for cell, p in self.chances.items())

    def likeliest(self, besides: Iterable[Cell] = ()) -> tuple[Cell, ...]:
        """The likeliest of the other cells. First come those that are easiest to explain."""
        taken = set(besides)
        cells = best_cells({cell: p for cell, p in self.chances.items() if cell not in taken})
        return tuple(sorted(cells, key=lambda cell: -len(self.lead(cell))))

    def lead(self, cell: Cell) -> list[Cell]:
        """The longest line of open hits that a ship could follow to this cell, nearest first."""
        return max((self._run(cell, *step) for step in SIDES), key=len)

    def is_gap(self, cell: Cell) -> bool:
        """Whether a cell lies between two open hits."""
        return any(self._run(cell, *step) and self._run(cell, -step[0], -step[1]) for step in SIDES)

    def surely_afloat(self, hit: Cell) -> bool:
        """Whether the ship under a hit is afloat in every fleet that fits."""
        through = self._evidence.table.through[self.rules.number(hit)]
        return self.rules.tell_sunk and not any(through & each for each in self._evidence.sinkings)

    def in_line(self, cell: Cell) -> bool:
        """Whether a cell lengthens a line of open hits, or closes a gap in one."""
        return len(self.lead(cell)) > 1 or self.is_gap(cell)

    def ways(self, cell: Cell) -> int:
        """In how many ways a ship afloat could cover a cell, each ship taken by itself."""
        through = self._through(cell)
        of_length = self._evidence.table.of_length
        return sum((through & of_length[length]).bit_count() for length in self.afloat)

    def _run(self, cell: Cell, down: int, right: int) -> list[Cell]:
        line = (Cell(cell.row + down * n, cell.col + right * n) for n in count(1))
        run = list(takewhile(self.open_hits.__contains__, line))
        return run if run and self._through(cell) & self._through(run[0]) else []

    def _through(self, cell: Cell) -> int:
        return self._evidence.possible & self._evidence.table.through[self.rules.number(cell)]

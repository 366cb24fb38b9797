"""Ways of playing Battleship, good and bad, against which the coach is checked."""

import random
from collections.abc import Callable, Iterable
from functools import cached_property
from math import dist

from models.battleship import Shooter, new_shooter
from models.battleship.advice.bad_habits import BadHabit
from models.battleship.bots.density import Density
from models.battleship.bots.hunter import RandomShooter
from models.battleship.counting.wrecks import wrecks
from models.battleship.rules import CORNERS, SIDES, Cell, cells_of


class Board:
    """What a style sees as it aims."""

    def __init__(self, shooter: Density, salvo: list[Cell]) -> None:
        self.rules = shooter.rules
        self.rng = shooter.rng
        self.shots = shooter.shots
        self.salvo = salvo
        self._ratings = shooter.ratings(salvo)
        plain = RandomShooter(self.rng)
        plain.rules = self.rules
        plain.shots = self.shots
        free = [cell for cell in shooter.untried() if cell not in salvo]
        self.cells = [cell for cell in plain.targets() if cell not in salvo] or free
        self.misses = {shot.cell for shot in self.shots if not shot.hit}

    @cached_property
    def sunk(self) -> frozenset[Cell]:
        return cells_of(wrecks(self.shots, self.rules))

    @cached_property
    def hits(self) -> set[Cell]:
        """The hits that are worth following. Without sinkings, those beside a likely cell."""
        hits = {shot.cell for shot in self.shots if shot.hit}
        if self.rules.tell_sunk:
            return hits - self.sunk if len(hits) > sum(s.sunk or 0 for s in self.shots) else set()
        return hits & around([cell for cell in self.cells if self.rating(cell) > 0.3])

    def rating(self, cell: Cell) -> float:
        return self._ratings[self.rules.number(cell)]

    def where(self, test: Callable[[Cell], object]) -> list[Cell]:
        return list(filter(test, self.cells))

    def beside(self, cells: Iterable[Cell], steps=SIDES) -> list[Cell]:
        return self.where(around(cells, steps).__contains__)

    def likeliest(self, cells: list[Cell]) -> list[Cell]:
        top = max(map(self.rating, cells), default=0)
        return [cell for cell in cells if self.rating(cell) >= top * 0.999]

    def on_rim(self, cell: Cell) -> bool:
        return bool({0, self.rules.size - 1} & set(cell))


def around(cells: Iterable[Cell], steps=SIDES) -> set[Cell]:
    """The cells that are one of these steps from any of those."""
    return {Cell(row + down, col + right) for row, col in cells for down, right in steps}


Choose = Callable[[Board], list[Cell]]
"""The cells among which a style picks at random. With none, it fires as Density does."""


def style(search: Choose | None = None, finish: Choose | None = None, rate: float = 1):
    """What makes a shooter that, at this rate, searches and finishes so."""

    class Styled(Density):
        def aim_salvo(self, count: int) -> list[Cell]:
            salvo: list[Cell] = []
            for _ in range(count):
                board = Board(self, salvo)
                choose = finish if board.hits else search
                cells = choose(board) if choose and self.rng.random() < rate else []
                salvo.append(self.rng.choice(cells or board.likeliest(board.cells)))
            return salvo

    return lambda seed: Styled(random.Random(f"style {seed}"))


def rival(name: str) -> Callable[[int], Shooter]:
    """What makes one of the built-in shooters."""
    return lambda seed: new_shooter(name, seed)


def _anywhere(board: Board) -> list[Cell]:
    return board.cells


def _rim(board: Board) -> list[Cell]:
    return board.where(board.on_rim)


def _chequerboard(board: Board) -> list[Cell]:
    return board.where(lambda cell: sum(cell) % 2)


FITTED = {
    "Density": rival("density"),
    "Captain": rival("captain"),
    "Gunner": rival("hunter"),
    "Random": rival("random"),
    "A quarter at random": style(_anywhere, _anywhere, 0.25),
    "Searches at random": style(_anywhere),
    "A whole chequerboard first": style(_chequerboard, _chequerboard),
    "The rim first": style(_rim),
    "Row by row": style(lambda board: board.cells[:1]),
}
"""The styles to which the coach's constants were fitted."""


def _from_the_middle(board: Board) -> list[Cell]:
    middle = (board.rules.size - 1) / 2
    return [min(board.cells, key=lambda cell: max(abs(line - middle) for line in cell))]


def _far_from_other_shots(board: Board) -> list[Cell]:
    others = [*(shot.cell for shot in board.shots), *board.salvo]
    room = {cell: min((dist(cell, other) for other in others), default=0) for cell in board.cells}
    return board.where(lambda cell: room[cell] == max(room.values()))


def _away_from_hits(board: Board) -> list[Cell]:
    lines = {(axis, hit[axis]) for hit in board.hits for axis in (0, 1)}
    corners = around(board.hits, CORNERS)
    return board.where(lambda cell: lines.isdisjoint(enumerate(cell)) and cell not in corners)


def _at_corners(board: Board) -> list[Cell]:
    return sorted(set(board.beside(board.hits, CORNERS)) - around(board.hits))


def _without_room(board: Board) -> list[Cell]:
    return board.where(lambda cell: not board.rating(cell))


PLANTED = {
    "Often beside a miss": (BadHabit.BESIDE_MISSES, style(lambda b: b.beside(b.misses), rate=0.6)),
    "Often on the rim": (BadHabit.RIM, style(_rim, rate=0.5)),
    "Round every hit": (BadHabit.RINGING, style(finish=lambda b: b.beside(b.hits))),
    "Often leaves a hit": (BadHabit.LEAVING, style(finish=_away_from_hits, rate=0.5)),
    "At the corners of hits": (
        BadHabit.DIAGONALS,
        style(finish=_at_corners, rate=0.4),
    ),
    "Round every wreck": (BadHabit.ROUND_WRECKS, style(lambda b: b.beside(b.sunk))),
    "Where no ship has room": (BadHabit.NO_ROOM, style(_without_room)),
}
"""Styles with one bad habit, which the review should name."""

UNSEEN = {
    "Searches a chequerboard at random": style(_chequerboard),
    "From the middle outward": style(_from_the_middle),
    "Far from its other shots": style(_far_from_other_shots),
    **{name: make for name, (_, make) in PLANTED.items()},
}
"""The styles that were written after the fitting."""

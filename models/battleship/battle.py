"""A battle's position as an immutable value, and the rules that lead to the next."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from models.battleship.fleet import Misfit, answer, misfit
from models.battleship.placements import ship_at
from models.battleship.rules import SPOTS, Cell, Fleet, Ship, Shot
from models.battleship.setup import Setup
from models.play.game import IllegalMove

T = TypeVar("T")


@dataclass(frozen=True)
class Battle:
    """Both boards. Side 0 places and fires first.

    A position needs only the answers to the shots. So a side that is ``ready`` may have an empty
    fleet, which is one that is kept somewhere else.
    """

    setup: Setup
    fleets: tuple[Fleet, Fleet]
    ready: tuple[bool, bool] = (False, False)
    """Which sides have finished hiding. Firing the first shot says so too."""
    log: tuple[tuple[int, Shot], ...] = ()
    """Every shot in order, with the side that fired it."""

    def shots(self, side: int) -> tuple[Shot, ...]:
        """The shots that a side has fired."""
        return self._shots[side]

    def hits(self, side: int) -> int:
        """How many of them hit."""
        return sum(shot.hit for shot in self.shots(side))

    def spots_left(self, side: int) -> int:
        """How many spots a side has yet to place."""
        return SPOTS - sum(map(len, self.fleets[side]))

    @property
    def placer(self) -> int | None:
        """The side that may still change its fleet, if any."""
        return None if self.log or all(self.ready) else self.ready.index(False)

    @cached_property
    def winner(self) -> int | None:
        """The side that has hit all 17 spots, if any."""
        return self.log[-1][0] if self.log and self.hits(self.log[-1][0]) == SPOTS else None

    @property
    def shooter(self) -> int | None:
        """The side that may fire now, if any."""
        if not self.log:
            return 0 if self.ready[1] and not self.spots_left(0) else None
        if self.winner is not None:
            return None
        side, shot = self.log[-1]
        return side if shot.hit and self.setup.hit_again else 1 - side

    @property
    def to_move(self) -> int:
        """The side that places or fires next."""
        return (self.shooter or 0) if self.placer is None else self.placer

    def misfit(self, number: int, ship: Ship) -> Misfit | None:
        """Why the placer's ship of this number cannot lie there. None if it can."""
        own = self.fleets[self._placer()]
        return misfit(ship, own[:number] + own[number + 1 :], self.setup.rules)

    def placed(self, number: int, cell: Cell, vertical: bool) -> "Battle":
        """After the next ship is placed, or one that was placed is moved."""
        own = self.fleets[self._placer()]
        if number not in range(min(len(own) + 1, len(self.setup.lengths))):
            raise IllegalMove("That ship is not the next to be placed.")
        ship = ship_at(cell, self.setup.lengths[number], vertical)
        if fault := self.misfit(number, ship):
            raise IllegalMove(fault.reason)
        return self.arranged((*own[:number], ship, *own[number + 1 :]))

    def arranged(self, fleet: Fleet) -> "Battle":
        """After the placer's whole fleet is exchanged for another."""
        return replace(self, fleets=_with(self.fleets, self._placer(), fleet))

    def turned(self, number: int, pivot: Cell) -> Ship:
        """A placed ship turned about one of its cells, and slid as little as it takes to fit."""
        ship = self.fleets[self._placer()][number]
        vertical, along = ship[0].row == ship[-1].row, ship.index(pivot)
        choices = [
            ship_at(
                Cell(pivot.row - back * vertical, pivot.col - back * (not vertical)),
                len(ship),
                vertical,
            )
            for back in sorted(range(len(ship)), key=lambda back: abs(back - along))
        ]
        return next((each for each in choices if not self.misfit(number, each)), choices[0])

    def hidden(self) -> "Battle":
        """After the placer has finished hiding."""
        if self.spots_left(self._placer()):
            raise IllegalMove("The fleet is not complete.")
        return replace(self, ready=_with(self.ready, self._placer(), True))

    def fired(self, cell: Cell) -> "Battle":
        """After the side whose turn it is has fired at a fleet that is known here."""
        side = self._shooter_at(cell)
        if self.spots_left(1 - side):
            raise IllegalMove("Only the other side can answer that shot.")
        tried = {shot.cell for shot in self.shots(side)}
        return self.answered(answer(self.fleets[1 - side], tried, cell, self.setup.rules))

    def answered(self, shot: Shot) -> "Battle":
        """After the side whose turn it is has fired, and been given this answer."""
        return replace(self, log=(*self.log, (self._shooter_at(shot.cell), shot)))

    def _shooter_at(self, cell: Cell) -> int:
        """The side that may fire now, which must be able to fire at this cell."""
        side = self.shooter
        if side is None:
            raise IllegalMove("Nothing can be fired now.")
        if any(shot.cell == cell for shot in self.shots(side)) or not self.setup.rules.on_board(
            cell
        ):
            raise IllegalMove(f"{cell.label} is not an untried cell.")
        return side

    @cached_property
    def _shots(self) -> tuple[tuple[Shot, ...], ...]:
        """The log, split by side."""
        return tuple(tuple(shot for who, shot in self.log if who == side) for side in (0, 1))

    def _placer(self) -> int:
        """The placer, who must exist."""
        if self.placer is None:
            raise IllegalMove("The ships cannot be moved any more.")
        return self.placer


def _with(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    """A pair with one side's value changed."""
    return (pair[0], value) if side else (value, pair[1])

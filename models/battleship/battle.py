"""A battle's position as an immutable value, and the rules that lead to the next."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from models.battleship.fleet import answer, misfit, ship_at
from models.battleship.rules import SPOTS, Cell, Fleet, Ship, Shot
from models.battleship.setup import Setup
from models.play.game import IllegalMove

T = TypeVar("T")


@dataclass(frozen=True)
class Battle:
    """Both boards. Side 0 is the player, and side 1 the computer or a second person."""

    setup: Setup
    fleets: tuple[Fleet, Fleet]
    log: tuple[tuple[int, Shot], ...] = ()
    """Every shot in order, with the side that fired it."""
    handed_over: int = 0
    """With two players, how many have finished hiding."""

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
        if self.setup.two_players:
            return self.handed_over if self.handed_over < 2 else None
        return None if self.log else 0

    @cached_property
    def winner(self) -> int | None:
        """The side that has hit all 17 spots, if any."""
        return self.log[-1][0] if self.log and self.hits(self.log[-1][0]) == SPOTS else None

    @property
    def shooter(self) -> int | None:
        """The side that may fire now, if any."""
        if not self.log:
            hidden = self.placer is None if self.setup.two_players else not self.spots_left(0)
            return 0 if hidden else None
        if self.winner is not None:
            return None
        side, shot = self.log[-1]
        return side if shot.hit and self.setup.hit_again else 1 - side

    def misfit(self, number: int, ship: Ship) -> str | None:
        """Why the placer's ship of this number cannot lie there. None if it can."""
        own = self.fleets[self._placer()]
        return misfit(ship, own[:number] + own[number + 1 :], self.setup.rules)

    def placed(self, number: int, cell: Cell, vertical: bool) -> "Battle":
        """After the next ship is placed, or one that was placed is moved."""
        own = self.fleets[self._placer()]
        if number not in range(min(len(own) + 1, len(self.setup.lengths))):
            raise IllegalMove("That ship is not the next to be placed.")
        ship = ship_at(cell, self.setup.lengths[number], vertical)
        if reason := self.misfit(number, ship):
            raise IllegalMove(f"Not there: {reason}.")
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
        """After one of two players has finished hiding."""
        if not self.setup.two_players or self.spots_left(self._placer()):
            raise IllegalMove("The fleet is not complete.")
        return replace(self, handed_over=self.handed_over + 1)

    def fired(self, cell: Cell) -> "Battle":
        """After the side whose turn it is has fired."""
        side, rules = self.shooter, self.setup.rules
        if side is None:
            raise IllegalMove("Nothing can be fired now.")
        tried = {shot.cell for shot in self.shots(side)}
        if cell in tried or not rules.on_board(cell):
            raise IllegalMove(f"{cell.label} is not an untried cell.")
        shot = answer(self.fleets[1 - side], tried, cell, rules)
        return replace(self, log=(*self.log, (side, shot)))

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

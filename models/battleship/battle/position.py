"""A battle's position as an immutable value, and the rules that lead to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from models.battleship.battle.setup import Setup
from models.battleship.counting.wrecks import round_wrecks
from models.battleship.rules import Cell, Fleet, Ship, Shot
from models.battleship.rules.fleet import Misfit, answer, misfit
from models.battleship.rules.placements import ship_at
from models.battleship.rules.rule_sets import Turn
from models.play.game import IllegalMove
from models.words import plural, tr

T = TypeVar("T")


@dataclass(frozen=True)
class Battle:
    """Both boards. Side 0 places first.

    A position needs only the answers to the shots. So a side that is ``ready`` may have an empty
    fleet, which is one that is kept somewhere else.
    """

    setup: Setup
    fleets: tuple[Fleet, Fleet]
    ready: tuple[bool, bool] = (False, False)
    """Which sides have finished hiding. Firing the first shot says so too."""
    log: tuple[tuple[int, Shot], ...] = ()
    """Every shot in order, with the side that fired it."""
    first: int = 0
    """The side that fires first."""

    def shots(self, side: int) -> tuple[Shot, ...]:
        """The shots that a side has fired."""
        return self._shots[side]

    def volleys(self, side: int) -> list[tuple[Shot, ...]]:
        """A side's shots in the groups that were aimed together: salvos, or else one by one."""
        return [volley for who, volley in self.volleys_since(0) if who == side]

    def turns(self, side: int) -> list[list[Shot]]:
        """A side's shots in the runs that no shot of the other side came between."""
        runs = groupby(self.log, itemgetter(0))
        return [[shot for _, shot in run] for who, run in runs if who == side]

    def volleys_since(self, known: int) -> list[tuple[int, tuple[Shot, ...]]]:
        """The volleys of both sides after so many shots of the log, each with its side."""
        if self.setup.rule_set.turn is not Turn.SALVO:
            return [(side, (shot,)) for side, shot in self.log[known:]]
        runs = groupby(self.log[known:], itemgetter(0))
        return [(side, tuple(shot for _, shot in run)) for side, run in runs]

    def open_cells(self, side: int) -> set[Cell]:
        """Where a side may fire: the untried cells, less those that a wreck shows to be water."""
        rules = self.setup.rules
        shots = self.shots(side)
        return set(rules.cells) - {shot.cell for shot in shots} - round_wrecks(shots, rules)

    def hits(self, side: int) -> int:
        """How many of a side's shots hit."""
        return sum(shot.hit for shot in self.shots(side))

    def spots_left(self, side: int) -> int:
        """How many spots a side has yet to place."""
        return self.setup.spots - sum(map(len, self.fleets[side]))

    @property
    def placer(self) -> int | None:
        """The side that may still change its fleet, if any."""
        return None if self.log or all(self.ready) else self.ready.index(False)

    @cached_property
    def winner(self) -> int | None:
        """The side that has hit every spot, if any."""
        last = self.log[-1][0] if self.log else 0
        return last if self.hits(last) == self.setup.spots else None

    @property
    def shooter(self) -> int | None:
        """The side that may fire now, if any."""
        if not self.log:
            return self.first if self.ready[1] and not self.spots_left(0) else None
        if self.winner is not None:
            return None
        side, shot = self.log[-1]
        return side if shot.hit and self.setup.rule_set.turn is Turn.HIT_AGAIN else 1 - side

    @cached_property
    def shots_due(self) -> int:
        """How many cells the side whose turn it is fires at together."""
        if self.setup.rule_set.turn is not Turn.SALVO:
            return 1
        lost = sum(bool(shot.sunk) for shot in self.shots(1 - self.to_move))
        return min(len(self.setup.lengths) - lost, len(self.open_cells(self.to_move)))

    @property
    def to_move(self) -> int:
        """The side that places or fires next."""
        return (self.shooter or 0) if self.placer is None else self.placer

    def misfit(self, number: int, ship: Ship) -> Misfit | None:
        """Why the placer's ship of this number cannot lie there. None if it can."""
        own = self.fleets[self._placer()]
        return misfit(ship, own[:number] + own[number + 1 :], self.setup.rules)

    @property
    def boxed_in(self) -> bool:
        """Whether the ships placed so far leave the placer's next one nowhere to lie."""
        number = len(self.fleets[self._placer()])
        ships = (
            ship_at(cell, length, vertical)
            for length in self.setup.lengths[number : number + 1]
            for cell in self.setup.rules.cells
            for vertical in (False, True)
        )
        return number < len(self.setup.lengths) and all(self.misfit(number, s) for s in ships)

    def placed(self, number: int, cell: Cell, vertical: bool) -> "Battle":
        """After the next ship is placed, or one that was placed is moved."""
        own = self.fleets[self._placer()]
        if number not in range(min(len(own) + 1, len(self.setup.lengths))):
            raise IllegalMove(tr("That ship is not the next to be placed."))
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
        vertical = ship[0].row == ship[-1].row
        along = ship.index(pivot)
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
            raise IllegalMove(tr("The fleet is not complete."))
        return replace(self, ready=_with(self.ready, self._placer(), True))

    def fired(self, *cells: Cell) -> "Battle":
        """After the side whose turn it is has fired its shots at a fleet that is known here."""
        side = self._check_aim(cells)
        if self.spots_left(1 - side):
            raise IllegalMove(tr("Only the other side can answer that shot."))
        fleet = self.fleets[1 - side]
        tried = [shot.cell for shot in self.shots(side)]
        return self.answered(
            *(
                answer(fleet, (*tried, *cells[:at]), cell, self.setup.rules)
                for at, cell in enumerate(cells)
            )
        )

    def answered(self, *shots: Shot) -> "Battle":
        """After the side whose turn it is has fired, and been given these answers."""
        side = self._check_aim([shot.cell for shot in shots])
        return replace(self, log=(*self.log, *((side, shot) for shot in shots)))

    def check_guess(self, cells: Sequence[Cell]) -> None:
        """Raise IllegalMove unless a person may now choose these cells.

        Only a new guess is kept off the water round a wreck: older saved battles have such shots.
        """
        if not self.open_cells(self._check_aim(cells)).issuperset(cells):
            raise IllegalMove(tr("The cells round a wreck are water."))

    def _check_aim(self, cells: Sequence[Cell]) -> int:
        """The side that may fire now. Raises IllegalMove unless it can fire at just these cells."""
        side = self.shooter
        if side is None:
            raise IllegalMove(tr("Nothing can be fired now."))
        if len(cells) != self.shots_due:
            due = self.shots_due
            raise IllegalMove(
                plural(due, "This turn has {count} shot.", "This turn has {count} shots.")
            )
        tried = {shot.cell for shot in self.shots(side)}
        for cell in cells:
            if cell in tried or not self.setup.rules.on_board(cell):
                raise IllegalMove(tr("{cell} is not an untried cell.", cell=cell.label))
            tried.add(cell)
        return side

    @cached_property
    def _shots(self) -> tuple[tuple[Shot, ...], ...]:
        return tuple(tuple(shot for who, shot in self.log if who == side) for side in (0, 1))

    def _placer(self) -> int:
        if self.placer is None:
            raise IllegalMove(tr("The ships cannot be moved any more."))
        return self.placer


def _with(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if side else (value, pair[1])

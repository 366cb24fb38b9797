"""One board as someone is allowed to see it."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from models.battleship.battle import Battle
from models.battleship.counting.wrecks import wrecks
from models.battleship.rules import Cell, Fleet, Shot


class CellState(Enum):
    """What is known of a cell."""

    UNTRIED = auto()
    MISS = auto()
    HIT = auto()
    SUNK = auto()

    @classmethod
    def after(cls, shot: Shot) -> "CellState":
        """The state of the cell that a shot fell on."""
        return cls.SUNK if shot.sunk else cls.HIT if shot.hit else cls.MISS


class ShipState(Enum):
    """What has become of one ship of a fleet."""

    TO_PLACE = auto()
    AFLOAT = auto()
    SUNK = auto()


class Sea(NamedTuple):
    """The ships in sight, the shots that fell here, and which of those were the latest."""

    ships: Fleet = ()
    wrecks: Fleet = ()
    shots: tuple[Shot, ...] = ()
    latest: tuple[Cell, ...] = ()
    roll: tuple[tuple[int, ShipState], ...] = ()
    """The length and state of every ship, as far as the shots have told."""

    @classmethod
    def of(cls, battle: Battle, side: int, *, open_: bool, own: bool = False) -> "Sea":
        """A side's sea: with all its ships if open, or else with just the wrecks pinned down.

        Only in one's ``own`` sea is it told which ships are yet to be placed.
        """
        shots, rules = battle.shots(1 - side), battle.setup.rules
        latest = tuple(shot.cell for shot in latest_run(battle, 1 - side))
        roll = _roll(battle, side, own=own)
        if not open_ or not battle.fleets[side]:
            sunk = any(shot.sunk for shot in shots)
            return cls((), wrecks(shots, rules) if sunk else (), shots, latest, roll)
        sinkings = {shot.cell for shot in shots if shot.sunk}
        afloat = tuple(ship for ship in battle.fleets[side] if sinkings.isdisjoint(ship))
        return cls(
            afloat, tuple(s for s in battle.fleets[side] if s not in afloat), shots, latest, roll
        )

    @property
    def states(self) -> dict[Cell, CellState]:
        """The state of each cell that has been tried."""
        states = {shot.cell: CellState.after(shot) for shot in self.shots}
        return states | {cell: CellState.SUNK for ship in self.wrecks for cell in ship}


def _roll(battle: Battle, side: int, *, own: bool) -> tuple[tuple[int, ShipState], ...]:
    """A side's ships in order. In Classic each hit sinks a spot, though nobody announces it."""
    shots, setup = battle.shots(1 - side), battle.setup
    sunk = Counter(1 if setup.classic else shot.sunk for shot in shots if shot.hit)
    placed = len(battle.fleets[side]) if own else len(setup.lengths)
    roll = []
    for number, length in enumerate(setup.lengths):
        state = ShipState.SUNK if sunk[length] > 0 else ShipState.AFLOAT
        roll.append((length, state if number < placed else ShipState.TO_PLACE))
        sunk[length] -= 1
    return tuple(roll)


def latest_run(battle: Battle, side: int) -> list[Shot]:
    """A side's latest shots that came one after another."""
    run: list[Shot] = []
    for shooter, shot in reversed(battle.log):
        if shooter == side:
            run.insert(0, shot)
        elif run:
            break
    return run

"""One board as someone is allowed to see it."""

from typing import NamedTuple

from models.battleship.battle import Battle
from models.battleship.counting.wrecks import wrecks
from models.battleship.rules import Cell, Fleet, Shot


class Sea(NamedTuple):
    """The ships in sight, the shots that fell here, and which of those were the latest."""

    ships: Fleet = ()
    wrecks: Fleet = ()
    shots: tuple[Shot, ...] = ()
    latest: tuple[Cell, ...] = ()

    @classmethod
    def of(cls, battle: Battle, side: int, *, open_: bool) -> "Sea":
        """A side's sea: with all its ships if open, or else with just the wrecks pinned down."""
        shots, rules = battle.shots(1 - side), battle.setup.rules
        latest = tuple(shot.cell for shot in latest_run(battle, 1 - side))
        if not open_:
            sunk = any(shot.sunk for shot in shots)
            return cls((), wrecks(shots, rules) if sunk else (), shots, latest)
        sinkings = {shot.cell for shot in shots if shot.sunk}
        afloat = tuple(ship for ship in battle.fleets[side] if sinkings.isdisjoint(ship))
        return cls(afloat, tuple(s for s in battle.fleets[side] if s not in afloat), shots, latest)

    @property
    def states(self) -> dict[Cell, str]:
        """``miss``, ``hit`` or ``sunk``, for each cell that has been tried."""
        states = {s.cell: "sunk" if s.sunk else "hit" if s.hit else "miss" for s in self.shots}
        return states | {cell: "sunk" for ship in self.wrecks for cell in ship}

    @property
    def sunk_lengths(self) -> list[int]:
        """The lengths of the ships announced as sunk."""
        return [shot.sunk for shot in self.shots if shot.sunk]


def latest_run(battle: Battle, side: int) -> list[Shot]:
    """A side's latest shots that came one after another."""
    run: list[Shot] = []
    for shooter, shot in reversed(battle.log):
        if shooter == side:
            run.insert(0, shot)
        elif run:
            break
    return run

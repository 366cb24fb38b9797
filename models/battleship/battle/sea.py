"""One board as someone is allowed to see it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from models.battleship.battle.position import Battle
from models.battleship.counting.wrecks import wrecks
from models.battleship.rules import SIZE, Cell, Fleet, Layout, Rules, Ship, Shot, cells_of
from models.battleship.rules.placements import berth, ship_at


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


class ShipKind(Enum):
    """What a ship is called, and looks like. The rules know only its length."""

    SPOT = auto()
    PATROL_BOAT = auto()
    DESTROYER = auto()
    CRUISER = auto()
    SUBMARINE = auto()
    BATTLESHIP = auto()
    CARRIER = auto()


_BY_LENGTH = (ShipKind.PATROL_BOAT, ShipKind.DESTROYER, ShipKind.CRUISER, ShipKind.BATTLESHIP)


def kinds_of(lengths: Iterable[int]) -> list[ShipKind]:
    """The kind of each ship in a list. Every second ship of three is a submarine."""
    kinds = [_BY_LENGTH[n - 1] if n <= len(_BY_LENGTH) else ShipKind.CARRIER for n in lengths]
    for at in [at for at, kind in enumerate(kinds) if kind is ShipKind.CRUISER][1::2]:
        kinds[at] = ShipKind.SUBMARINE
    return kinds


@lru_cache(maxsize=8)
def hulls(spots: Layout) -> Fleet:
    """Classic's spots joined into ships, for show: each time, the longest line that is left."""
    left = set(spots)
    found = []
    while left:
        lines = (
            tuple(takewhile(left.__contains__, ship_at(cell, len(left), vertical)))
            for cell in sorted(left)
            for vertical in (False, True)
        )
        found.append(max(lines, key=len))
        left.difference_update(found[-1])
    return tuple(found)


class RollEntry(NamedTuple):
    """One ship in the list of a fleet."""

    length: int
    kind: ShipKind
    state: ShipState


class Sea(NamedTuple):
    """The ships in sight, the shots that fell here, and which of those were the latest."""

    size: int = SIZE
    ships: Fleet = ()
    wrecks: Fleet = ()
    kinds: tuple[tuple[Ship, ShipKind], ...] = ()
    """Of the ships and the wrecks."""
    shots: tuple[Shot, ...] = ()
    latest: tuple[Cell, ...] = ()
    cleared: frozenset[Cell] = frozenset()
    """The untried cells round a wreck, which are water where ships may not touch."""
    roll: tuple[RollEntry, ...] = ()
    """Every ship, as far as the shots have told."""
    open_: bool = False
    """Whether the whole fleet is in sight."""

    @classmethod
    def of(cls, battle: Battle, side: int, *, open_: bool, own: bool = False) -> "Sea":
        """A side's sea: with all its ships if open, or else with just the wrecks pinned down.

        Only in one's ``own`` sea is it told which ships are yet to be placed, and which is which
        of two alike. To anyone else the first to sink is the first, also once they are revealed.
        """
        setup = battle.setup
        fleet = battle.fleets[side] if open_ else ()
        fleet = hulls(cells_of(fleet)) if setup.classic else fleet
        shots = battle.shots(1 - side)
        volleys = battle.volleys(1 - side)
        sea = cls.seen(shots, setup.rules, fleet if own else sunk_first(fleet, shots))
        sea = sea._replace(latest=tuple(shot.cell for volley in volleys[-1:] for shot in volley))
        placed = len(battle.fleets[side]) if own else len(setup.lengths)
        if setup.classic:
            spot = RollEntry(1, ShipKind.SPOT, ShipState.AFLOAT)
            sea = sea._replace(roll=(spot,) * setup.spots if battle.placer is not None else ())
        to_place = (entry._replace(state=ShipState.TO_PLACE) for entry in sea.roll[placed:])
        return sea._replace(roll=(*sea.roll[:placed], *to_place))

    @classmethod
    def seen(cls, shots: Sequence[Shot], rules: Rules, fleet: Fleet = ()) -> "Sea":
        """A sea as its shots show it, with its whole fleet too if that is given."""
        if fleet:
            kinds = tuple(zip(fleet, kinds_of(map(len, fleet)), strict=True))
        else:
            kinds = _pinned_wrecks(shots, rules)
        sunk = _sunk(tuple(ship for ship, _ in kinds), shots)
        afloat = tuple(ship for ship in fleet if ship not in sunk)
        around = frozenset[Cell]().union(*(berth(ship, rules) for ship in sunk))
        cleared = around - {shot.cell for shot in shots}
        roll = _roll(rules, shots, [kind for ship, kind in kinds if ship in sunk])
        return cls(
            size=rules.size,
            ships=afloat,
            wrecks=sunk,
            kinds=kinds,
            shots=tuple(shots),
            cleared=cleared,
            roll=roll,
            open_=bool(fleet),
        )

    @property
    def states(self) -> dict[Cell, CellState]:
        """The state of each cell that has been tried, or is shown to be water."""
        states = dict.fromkeys(self.cleared, CellState.MISS)
        states |= {shot.cell: CellState.after(shot) for shot in self.shots}
        return states | {cell: CellState.SUNK for ship in self.wrecks for cell in ship}


def sunk_first(fleet: Fleet, shots: Iterable[Shot]) -> Fleet:
    """A fleet in the order in which its ships keep the kinds that they had as wrecks."""
    sunk = _sunk(fleet, shots)
    return (*sunk, *(ship for ship in fleet if ship not in sunk))


def _sunk(fleet: Fleet, shots: Iterable[Shot]) -> Fleet:
    return tuple(ship for shot in shots if shot.sunk for ship in fleet if shot.cell in ship)


def _pinned_wrecks(shots: Sequence[Shot], rules: Rules) -> tuple[tuple[Ship, ShipKind], ...]:
    """The wrecks whose place is known. One that is still in doubt has its kind kept for it."""
    sinkings = {shot.cell: shot.sunk for shot in shots if shot.sunk}
    pinned = wrecks(shots, rules) if sinkings else ()
    kinds = zip(sinkings, kinds_of(sinkings.values()), strict=True)
    return tuple((ship, kind) for cell, kind in kinds for ship in pinned if cell in ship)


def _roll(rules: Rules, shots: Iterable[Shot], wrecked: list[ShipKind]) -> tuple[RollEntry, ...]:
    """The ships in order. Among those of one length, the kinds seen as wrecks are the sunk ones."""
    sunk, seen = Counter(shot.sunk for shot in shots), Counter(wrecked)
    roll = [
        RollEntry(length, kind, ShipState.AFLOAT)
        for length, kind in zip(rules.lengths, kinds_of(rules.lengths), strict=True)
    ]
    for at in sorted(range(len(roll)), key=lambda at: not seen[roll[at].kind]):
        if sunk[roll[at].length]:
            sunk[roll[at].length] -= 1
            roll[at] = roll[at]._replace(state=ShipState.SUNK)
    return tuple(roll)

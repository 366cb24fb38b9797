"""The moves of Battleship."""

from dataclasses import dataclass

from models.battleship.rules import Cell
from models.battleship.rules.fleet import StoredShip
from models.play.record import Move


@dataclass(frozen=True)
class Place(Move):
    """Place the next spot or ship, or move one that is placed. They are numbered from 0."""

    number: int
    ship: StoredShip


@dataclass(frozen=True)
class Arrange(Move):
    """Lay out several ships at once, in place of those that were there."""

    ships: tuple[StoredShip, ...]


@dataclass(frozen=True)
class Hide(Move):
    """Finish placing, and let the other side place."""


@dataclass(frozen=True)
class Fire(Move):
    """A guess or a salvo, and the cells that the other side fired at, if it replies at once."""

    cells: tuple[Cell, ...]
    replies: tuple[Cell, ...] = ()

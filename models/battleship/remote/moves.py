"""The moves that only a network game has. The other side's shots are ordinary ``Fire`` moves."""

from dataclasses import dataclass

from models.battleship.remote.endings import EarlyEnd
from models.battleship.rules import Cell, Fleet, Shot
from models.play.record import Move


class NetworkMove(Move):
    """A move that both computers know of, so that it cannot be taken back."""


@dataclass(frozen=True)
class Meet(NetworkMove):
    """The first move, which makes the game one to be saved before a ship is placed.

    Release 2 agreed no key, so its games have a second when they are resumed.
    """

    key: str = ""


@dataclass(frozen=True)
class Commit(NetworkMove):
    """The other side has hidden its fleet, as we have. KNavalBattle's commitment is empty."""

    commitment: str


@dataclass(frozen=True)
class Launch(NetworkMove):
    """Our shot or salvo, which is saved before it is sent."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Land(NetworkMove):
    """The answers to it."""

    shots: tuple[Shot, ...]


@dataclass(frozen=True)
class Reveal(NetworkMove):
    """What the other side says that its fleet was."""

    ships: Fleet
    salt: str


@dataclass(frozen=True)
class CallOff(NetworkMove):
    """The game ends early, or without the other side's fleet."""

    ending: EarlyEnd

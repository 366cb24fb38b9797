"""A network game's moves and pairing as the store holds them."""

from collections.abc import Sequence
from typing import Any

from models.battleship.remote.address import Address
from models.battleship.remote.endings import EarlyEnd
from models.battleship.remote.moves import CallOff, Commit, Land, Launch, Meet, NetworkMove, Reveal
from models.battleship.remote.pairing import Pairing
from models.battleship.rules import Cell, Shot


def write_network_move(move: NetworkMove) -> list[Any]:
    """A verb and its arguments."""
    match move:
        case Meet(key) if key:
            return ["meet", key]
        case Commit(commitment):
            return ["commit", commitment]
        case Launch(cells):
            return ["launch", cells]
        case Land(shots):
            return ["land", shots]
        case Reveal(ships, salt):
            return ["reveal", ships, salt]
        case CallOff(ending):
            return ["call_off", ending.value]
    return ["meet"]


def read_network_move(data: Sequence[Any]) -> NetworkMove:
    """The move that was written so. Raises ValueError if none was."""
    match data:
        case ["meet"]:
            return Meet()
        case ["meet", str(key)]:
            return Meet(key)
        case ["commit", commitment]:
            return Commit(commitment)
        case ["launch", cells]:
            return Launch(tuple(Cell(*cell) for cell in cells))
        case ["land", shots]:
            return Land(tuple(Shot(Cell(*cell), hit, sunk) for cell, hit, sunk in shots))
        case ["reveal", ships, salt]:
            return Reveal(tuple(tuple(Cell(*cell) for cell in ship) for ship in ships), salt)
        case ["call_off", ending]:
            return CallOff(EarlyEnd(ending))
    raise ValueError(f"{data!r} is not a move in Battleship")


def read_pairing(data: Any) -> Pairing | None:
    """A pairing, which JSON writes as an array. None for anything else."""
    match data:
        case [
            str(name),
            bool(hosting),
            [str(host), int(port)],
            str(series),
            str(salt),
            int(number),
            int(won),
            int(lost),
        ]:
            return Pairing(name, hosting, Address(host, port), series, salt, number, won, lost)
    return None

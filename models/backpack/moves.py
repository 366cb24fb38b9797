"""The moves of Backpack. Items and packs are numbered from 0, in file order."""

from dataclasses import dataclass

from models.play.record import Move


@dataclass(frozen=True)
class Put(Move):
    """Put an item in a pack. It may come straight from another."""

    item: int
    pack: int


@dataclass(frozen=True)
class TakeOut(Move):
    """Leave a packed item behind."""

    item: int


@dataclass(frozen=True)
class SetOff(Move):
    """End the journey with the packs as they are."""


def item_of(move: Move | None) -> int | None:
    """The item that a move is about, if any."""
    return move.item if isinstance(move, Put | TakeOut) else None

"""The moves of Backpack. Items and packs are numbered from 0, in file order."""

from dataclasses import dataclass

from models.backpack.rules.layout import Spot
from models.play.record import Move


@dataclass(frozen=True)
class Put(Move):
    """Put an item in a pack. It may come straight from another."""

    item: int
    pack: int


@dataclass(frozen=True)
class Lay(Move):
    """Lay an item with a shape on a spot. It may come from elsewhere in the same pack."""

    item: int
    spot: Spot


@dataclass(frozen=True)
class RuleOut(Move):
    """Mark an item as one to leave behind, which takes it out of its pack; or rub the mark out."""

    item: int
    marked: bool = True


@dataclass(frozen=True)
class TakeOut(Move):
    """Leave a packed item behind."""

    item: int


@dataclass(frozen=True)
class Swap(Move):
    """Put an item in the place of a packed one, which goes to where the first has been."""

    item: int
    other: int


@dataclass(frozen=True)
class SetOff(Move):
    """End the journey with the packs as they are."""

    stakes: bool = True
    """Whether the journey can be lost. In games stored by release 1 it could not."""


def items_of(move: Move | None) -> tuple[int, ...]:
    """The items that a move shifts, beginning with the one in hand."""
    if isinstance(move, Swap):
        return move.item, move.other
    return (move.item,) if isinstance(move, Put | Lay | RuleOut | TakeOut) else ()
